use clearwater_board::Level;
use clearwater_play::{Challenge, Variant};
use clearwater_replay::Outcome;
use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::entry::{name_of, read_variant, stored_shape};

/// Other shapes may have more cells than that, and were never stored without a safe one.
const HAS_SAFE_CELL: &str = "(max(mines, 1) < width * height OR shape IS NOT NULL)";

/// Games that can be compared, and so share a list of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Kind {
    pub variant: Variant,
}

impl Kind {
    pub(crate) const COLUMNS: &str =
        "width, height, mines, mode, asked_grade, is_daily, limit_seconds, shape";

    pub(crate) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { variant: read_variant(row)? })
    }

    /// Below this a board is too easy for a record.
    pub(crate) fn least_bbbv(self) -> u32 {
        match self.variant.level {
            Level::INTERMEDIATE => 30,
            Level::EXPERT => 100,
            _ => 2,
        }
    }

    fn condition(self) -> String {
        let Variant { level, mode, grade, challenge } = self.variant;
        let ((width, height), mines) = (level.size().nominal(), level.mines());
        format!(
            "width = {width} AND height = {height} AND mines = {mines} AND mode = {} AND asked_grade IS {}
            AND is_daily = {} AND limit_seconds IS {} AND shape IS {}",
            literal(Some(mode)),
            literal(grade),
            challenge == Some(Challenge::Daily),
            self.variant.limit_seconds().map_or("NULL".into(), |seconds| seconds.to_string()),
 literal(stored_shape(level.shape())),
        )
    }
}

/// Chooses among finished games. Imported ones are never mixed with those played here.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Filter {
    pub imported: bool,
    pub kind: Option<Kind>,
    pub outcome: Option<Outcome>,
    pub no_flags: bool,
    pub no_pauses: bool,
}

impl Filter {
    /// SQL made of numbers and the names of enums and shapes; no text of a user's is in it.
    pub(crate) fn condition(self) -> String {
        let parts = [
            Some(format!("outcome IS NOT NULL AND imported = {}", u8::from(self.imported))),
            // A kind has a valid level. Without one, 1.0.0's boards with no safe cell would match.
            Some(self.kind.map_or(HAS_SAFE_CELL.into(), Kind::condition)),
            self.outcome.map(|outcome| format!("outcome = {}", literal(Some(outcome)))),
            self.no_flags.then(|| "no_flags".into()),
            self.no_pauses.then(|| "pauses = 0".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" AND ")
    }

    /// The condition for the wins that may be records.
    pub(crate) fn record_condition(self) -> String {
        let wins = Self { outcome: Some(Outcome::Won), ..self }.condition();
        format!("{wins} AND practice IS NULL AND bbbv >= {}", self.kind.map_or(2, Kind::least_bbbv))
    }
}

fn literal(word: Option<impl Serialize>) -> String {
    word.map_or("NULL".into(), |word| format!("'{}'", name_of(word)))
}
