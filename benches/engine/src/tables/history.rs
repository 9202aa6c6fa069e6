//! The queries behind launch and the Statistics page, over a long history.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use clearwater_board::{Gesture, Level, Options};
use clearwater_generator::FirstClick;
use clearwater_history::{Change, Column, Filter, History, HistoryError, HistoryFile, Kind, Sort};
use clearwater_play::{GameRequest, Input, Mode, Now, Play, Preferences, Variant};

use crate::{
    markdown::{begin_table, row, time},
    plan::{Plan, seeds},
    sample::{Sample, timed},
};

const GAMES: u32 = 100_000;
/// Each write waits for the disk, so only the last games are stored one at a time.
const TIMED_WRITES: usize = 200;
const FIRST_DATE_MS: i64 = 1_700_000_000_000;
const GAP_MS: i64 = 900_000;
const VARIANT: Variant =
    Variant { level: Level::BEGINNER, mode: Mode::NoGuess, grade: None, challenge: None };
const NOTE: &str = "Every game is of the kind asked about, which is the slowest case, and two in \
    three are wins. Each query opens its own connection, as in the window. Median of 5 runs.";

pub fn print(plan: Plan, keep: Option<&Path>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = keep.map_or(folder.path().join("history.db"), Path::to_path_buf);
    let file = HistoryFile::new(path);
    let saves = fill(&file, plan)?;
    begin_table(&format!("History of {} games", plan.count(GAMES)), NOTE, &["Work", "Time"]);
    row(&["Store a result".into(), time(saves.quantile(0.5))]);

    let filter = Filter { kind: Some(Kind { variant: VARIANT }), ..Filter::default() };
    let sort = Sort { column: Column::Date, descending: true };
    type Query<'a> = &'a dyn Fn(History) -> Result<(), HistoryError>;
    let queries: [(&str, Query); 6] = [
        ("Find the game in progress, at launch", &|history| history.unfinished().map(drop)),
        ("Kinds of game", &|history| history.kinds(false).map(drop)),
        ("Win rate, streaks and weeks", &|history| history.statistics(filter, 0).map(drop)),
        ("Top ten", &|history| history.records(filter, Column::Time).map(drop)),
        ("A page of the list", &|history| history.list(filter, sort, 0, 50).map(drop)),
        ("CSV of every game", &|history| history.write_csv(filter, std::io::sink()).map(drop)),
    ];
    for (name, query) in queries {
        let runs = (0..5).map(|_| timed(|| file.open().and_then(query)));
        let seconds: Result<Sample, _> =
            runs.map(|(outcome, seconds)| outcome.map(|()| seconds)).collect();
        row(&[name.into(), time(seconds?.quantile(0.5))]);
    }
    Ok(())
}

/// Returns the time that each of the last games took to store.
fn fill(file: &HistoryFile, plan: Plan) -> Result<Sample> {
    let preferences = Preferences { options: Options::default(), first_click: FirstClick::Opening };
    let play = |(number, seed): (i64, u64)| -> Result<Change> {
        let (size, date_ms) = (VARIANT.level.size(), FIRST_DATE_MS + number * GAP_MS);
        let mut at = Now { instant: Instant::now(), date_ms, utc_offset_ms: 0 };
        let mut play = Play::new(GameRequest::fresh(VARIANT), preferences, seed, at)?;
        for cell in [size.centre()].into_iter().chain(size.cells()) {
            if seed % 3 == 0 || !play.game().layout().is_mine(cell) {
                at = at.after(Duration::from_millis(100 + seed % 200));
                play.input(Input::at_centre(Gesture::OpenKey, cell), at, || at);
            }
        }
        let saved = play.saved("", at).expect("the game was dealt");
        Ok(Change::Game(Box::new(saved)))
    };
    let games = (0..).zip(seeds(plan.seed)).take(plan.count(GAMES));
    let changes = games.map(play).collect::<Result<Vec<_>>>()?;
    let (earlier, last) = changes.split_at(changes.len().saturating_sub(TIMED_WRITES));
    file.write(earlier)?;
    let store = |change| {
        let (outcome, seconds) = timed(|| file.write(change));
        Ok(outcome.map(|_| seconds)?)
    };
    last.chunks(1).map(store).collect()
}
