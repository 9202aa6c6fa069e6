use std::time::Instant;

use clearwater_board::View;
use clearwater_coach::{Cue, Exercise};
use clearwater_play::{Play, SavedGame, Snapshot};
use clearwater_replay::Playback;
use serde::Serialize;
use ts_rs::TS;

use super::{Learning, Topic};

/// What is on the board.
pub enum Seat {
    /// Only for the moment between one and the next.
    Empty,
    Play(Box<Play>),
    Replay(Box<SavedGame>),
    Position(View),
    Exercise(Box<Learning>),
}

impl From<Play> for Seat {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Role {
    Play,
    Replay { player: String, program: String, started_at: Option<i64> },
    Position,
    Exercise { topic: Topic, cues: Vec<Cue> },
}

/// A seat, as the interface is told of it.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sitting {
    role: Role,
    snapshot: Snapshot,
    /// Whether an unfinished game is waiting.
    has_parked: bool,
}

impl Seat {
    pub fn sitting(&self, has_parked: bool) -> Option<Sitting> {
        let (role, snapshot) = match self {
            Self::Empty => return None,
            Self::Play(play) => (Role::Play, play.snapshot(Instant::now())),
            Self::Replay(log) => {
                let details = log.recording.details.clone();
                let covered = Snapshot::of_view(Playback::new(&log.recording).game().view());
                let role = Role::Replay {
                    player: details.player,
                    program: details.program,
                    started_at: details.started_at,
                };
                (role, Snapshot { variant: log.variant, ..covered })
            }
            Self::Position(view) => (Role::Position, Snapshot::of_view(view)),
            Self::Exercise(learning) => {
                let topic = learning.topic;
                let cues = if matches!(topic, Topic::Tutorial) {
                    Exercise::TUTORIAL_CUES.into()
                } else {
                    Vec::new()
                };
                (
                    Role::Exercise { topic, cues },
                    Snapshot::of_view(learning.exercise.referee().game().view()),
                )
            }
        };
        Some(Sitting { role, snapshot, has_parked })
    }
}
