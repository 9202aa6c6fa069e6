//! The names that saved files are offered under, such as `expert-47.120s-2027-01-04`.

use clearwater_board::Level;
use jiff::{Timestamp, tz::Offset};
use serde_json::json;

use super::{Content, Flow};
use crate::levels::PresetName;

impl Flow {
    pub(super) fn dated(&self, name: &str) -> String {
        format!("{name}-{}", self.date_of(self.now.date_ms))
    }

    /// Only a game that has ended has a time, and a replay keeps the date of its game.
    pub(crate) fn name_of_board(&self) -> String {
        let (level, ms, ended_at) = match &self.content {
            Content::Play(play) => {
                (play.variant().level, play.is_over().then(|| play.elapsed_ms(self.now)), None)
            }
            Content::Replay(saved) => (saved.variant.level, Some(saved.elapsed_ms), saved.ended_at),
            _ => return self.dated("position"),
        };
        let time = ms.map(|ms| format!("-{}.{:03}s", ms / 1000, ms % 1000)).unwrap_or_default();
        let date = self.date_of(ended_at.unwrap_or(self.now.date_ms));
        format!("{}{time}-{date}", name_of(level))
    }

    fn date_of(&self, ms: i64) -> String {
        let local = Timestamp::from_millisecond(ms.saturating_add(self.now.utc_offset_ms));
        Offset::UTC.to_datetime(local.unwrap_or_default()).date().to_string()
    }
}

fn name_of(level: Level) -> String {
    let (width, height) = level.size().nominal();
    let name = match json!(PresetName::of(level)).as_str() {
        Some(preset) => preset.to_lowercase(),
        None => format!("{width}x{height}-{}", level.mines()),
    };
    if level.shape().is_plain() {
        name
    } else {
        format!("{name} {}", level.shape()).replace(' ', "-")
    }
}
