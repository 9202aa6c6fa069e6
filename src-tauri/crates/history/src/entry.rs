//! A finished game as a list shows it, and how a row of `games` is read.

use clearwater_board::{Clicks, Level, Shape, Size};
use clearwater_generator::Grade;
use clearwater_play::{Challenge, Practice, Variant};
use clearwater_replay::{Figures, Rates};
use rusqlite::{
    Row, ToSql,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use sha1_smol::Sha1;
use ts_rs::TS;

use crate::Kind;

pub type EntryId = i64;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: EntryId,
    pub imported: bool,
    pub started_at: Option<i64>,
    pub kind: Kind,
    pub grade: Option<Grade>,
    pub practice: Option<Practice>,
    pub pauses: u32,
    pub has_left_chorded: bool,
    pub has_auto_flagged: bool,
    pub name: String,
    pub figures: Figures,
    pub rates: Rates,
}

impl Entry {
    pub(crate) fn read(row: &Row) -> rusqlite::Result<Self> {
        let figures = Figures {
            outcome: row.get::<_, Word<_>>("outcome")?.0,
            time_ms: row.get("time_ms")?,
            bbbv: row.get("bbbv")?,
            bbbv_solved: row.get("bbbv_solved")?,
            openings: row.get("openings")?,
            islands: row.get("islands")?,
            clicks: Clicks {
                left: row.get("left_clicks")?,
                right: row.get("right_clicks")?,
                double: row.get("double_clicks")?,
            },
            effective_clicks: row.get("effective_clicks")?,
            flags: row.get("flags")?,
            no_flags: row.get("no_flags")?,
        };
        Ok(Self {
            id: row.get("id")?,
            imported: row.get("imported")?,
            started_at: row.get("started_at")?,
            kind: Kind::read(row)?,
            grade: word(row, "grade")?,
            practice: word(row, "practice")?,
            pauses: row.get("pauses")?,
            has_left_chorded: row.get("left_chorded")?,
            has_auto_flagged: read_auto_flagged(row)?,
            name: row.get("name")?,
            figures,
            rates: figures.rates(),
        })
    }
}

pub(crate) fn read_auto_flagged(row: &Row) -> rusqlite::Result<bool> {
    Ok(row.get::<_, Option<bool>>("auto_flagged")?.unwrap_or(false))
}

pub(crate) fn read_variant(row: &Row) -> rusqlite::Result<Variant> {
    let [width, height, mines] = ["width", "height", "mines"].map(|name| row.get::<_, u32>(name));
    let (width, height, mines) = (width?.into(), height?.into(), mines?.into());
    let shape = row.get::<_, Option<String>>("shape")?;
    let level = (shape.map_or(Ok(Shape::SQUARES), |shape| shape.parse()))
        .and_then(|shape| Level::new(Size::shaped(width, height, shape)?, mines));
    let level = level.map_err(|error| FromSqlError::Other(error.into()))?;
    let variant = Variant::new(level, row.get::<_, Word<_>>("mode")?.0, word(row, "asked_grade")?);
    Ok(match row.get("is_daily")? {
        true => Variant { challenge: Some(Challenge::Daily), ..variant },
        false => variant.limited(row.get("limit_seconds")?),
    })
}

/// Plain squares are NULL, like the games from before there were shapes.
pub(crate) fn stored_shape(shape: Shape) -> Option<String> {
    (!shape.is_plain()).then(|| shape.to_string())
}

pub(crate) fn id_from(hash: &Sha1) -> i64 {
    i64::from_be_bytes(*hash.digest().bytes().first_chunk().expect("a digest has 20 bytes"))
}

/// An enum, stored under its name in JSON.
pub(crate) struct Word<T>(pub T);

pub(crate) fn word<T: DeserializeOwned>(
    row: &Row,
    column: impl rusqlite::RowIndex,
) -> rusqlite::Result<Option<T>> {
    Ok(row.get::<_, Option<Word<T>>>(column)?.map(|word| word.0))
}

pub(crate) fn name_of(value: impl Serialize) -> String {
    serde_plain::to_string(&value).expect("a plain value")
}

impl<T: Serialize> ToSql for Word<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(name_of(&self.0).into())
    }
}

impl<T: DeserializeOwned> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_plain::from_str(value.as_str()?)
            .map(Self)
            .map_err(|error| FromSqlError::Other(error.into()))
    }
}
