use clearwater_board::{Bbbv, Clicks, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Playback, Recording};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
}

/// What is counted in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub outcome: Outcome,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub openings: u32,
    pub islands: u32,
    pub clicks: Clicks,
    pub effective_clicks: u32,
    /// Flags standing at the end, before a win flags the rest.
    pub flags: u32,
    pub no_flags: bool,
}

/// What follows from the figures. A ratio over zero has no value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rates {
    pub bbbv_per_second: Option<f64>,
    pub efficiency: Option<f64>,
    pub correctness: Option<f64>,
    pub throughput: Option<f64>,
    pub estimated_ms: Option<f64>,
}

impl Figures {
    pub fn of(recording: &Recording) -> Self {
        let playback = Playback::finished(recording);
        let game = playback.game();
        let bbbv = Bbbv::with_progress(game.layout(), game.view());
        Self {
            outcome: match game.status() {
                Status::Won => Outcome::Won,
                Status::Lost => Outcome::Lost,
                Status::Ready | Status::Playing => Outcome::Abandoned,
            },
            time_ms: playback.time_ms(),
            bbbv: bbbv.total,
            bbbv_solved: bbbv.solved,
            openings: bbbv.openings,
            islands: bbbv.islands,
            clicks: playback.referee().clicks(),
            effective_clicks: playback.effective_clicks(),
            flags: game.flags(),
            no_flags: !playback.used_flags(),
        }
    }

    pub fn rates(&self) -> Rates {
        let ratio = |above: f64, below: u32| (below > 0).then(|| above / f64::from(below));
        let solved = f64::from(self.bbbv_solved);
        Rates {
            bbbv_per_second: ratio(solved * 1000.0, self.time_ms),
            efficiency: ratio(solved, self.clicks.total()),
            correctness: ratio(self.effective_clicks.into(), self.clicks.total()),
            throughput: ratio(solved, self.effective_clicks),
            estimated_ms: ratio(f64::from(self.time_ms) * f64::from(self.bbbv), self.bbbv_solved),
        }
    }
}
