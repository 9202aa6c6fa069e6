use std::io::{self, Write};

use clearwater_play::Challenge;
use jiff::Timestamp;

use crate::{
    Entry, Filter, History,
    entry::name_of,
    error::{Result, readable},
};

/// Without it Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Field = fn(&Entry) -> String;

const COLUMNS: [(&str, Field); 30] = [
    ("started", |e| {
        name_of(e.started_at.and_then(|ms| Some(Timestamp::from_millisecond(ms).ok()?.to_string())))
    }),
    ("name", |e| as_text(&e.name)),
    ("width", |e| name_of(e.kind.variant.level.size().nominal().0)),
    ("height", |e| name_of(e.kind.variant.level.size().nominal().1)),
    ("mines", |e| name_of(e.kind.variant.level.mines())),
    ("mode", |e| name_of(e.kind.variant.mode)),
    ("asked_grade", |e| name_of(e.kind.variant.grade)),
    ("daily", |e| name_of(e.kind.variant.challenge == Some(Challenge::Daily))),
    ("limit_seconds", |e| name_of(e.kind.variant.limit_seconds())),
    ("grade", |e| name_of(e.grade)),
    ("outcome", |e| name_of(e.figures.outcome)),
    ("practice", |e| name_of(e.practice)),
    ("pauses", |e| name_of(e.pauses)),
    ("left_click_chord", |e| name_of(e.has_left_chorded)),
    ("no_flags", |e| name_of(e.figures.no_flags)),
    ("time_ms", |e| name_of(e.figures.time_ms)),
    ("bbbv", |e| name_of(e.figures.bbbv)),
    ("bbbv_solved", |e| name_of(e.figures.bbbv_solved)),
    ("openings", |e| name_of(e.figures.openings)),
    ("islands", |e| name_of(e.figures.islands)),
    ("left", |e| name_of(e.figures.clicks.left)),
    ("right", |e| name_of(e.figures.clicks.right)),
    ("double", |e| name_of(e.figures.clicks.double)),
    ("flags", |e| name_of(e.figures.flags)),
    ("bbbv_per_second", |e| name_of(e.rates.bbbv_per_second)),
    ("efficiency", |e| name_of(e.rates.efficiency)),
    ("correctness", |e| name_of(e.rates.correctness)),
    ("throughput", |e| name_of(e.rates.throughput)),
    ("auto_flag", |e| name_of(e.has_auto_flagged)),
    ("shape", |e| e.kind.variant.level.shape().to_string()),
];

impl History {
    /// Writes the games as CSV, oldest first, and returns how many there were.
    pub fn write_csv(&self, filter: Filter, mut out: impl Write) -> Result<usize> {
        let query =
            format!("SELECT * FROM games WHERE {} ORDER BY started_at, id", filter.condition());
        // Read first, since no game can be saved during a query and `out` may be slow.
        let entries: Vec<_> =
            readable(self.connection.prepare(&query)?.query_map([], Entry::read)?)
                .collect::<Result<_>>()?;
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(COLUMNS.map(|(name, _)| name)).map_err(cause)?;
        for entry in &entries {
            csv.write_record(COLUMNS.map(|(_, read)| read(entry))).map_err(cause)?;
        }
        csv.flush()?;
        Ok(entries.len())
    }
}

/// The csv crate's own conversion hides the kind, and with it a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// A spreadsheet would run what begins like a formula.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.into() }
}
