use std::{
    fs,
    io::{self, Write},
    ops::Range,
    path::Path,
    time::{Duration, Instant},
};

use clearwater_board::{Gesture, Level, Options, seeded_rng};
use clearwater_coach::{Coach, Drill, Pattern};
use clearwater_generator::FirstClick;
use clearwater_history::{Change, Column, Filter, History, HistoryFile, Kind, Sort};
use clearwater_play::{
    Challenge, Day, GameRequest, Input, Mode, Now, Play, Practice, Preferences, SavedGame, Variant,
};
use clearwater_replay::Outcome;
use tempfile::{TempDir, tempdir};

pub const FIXTURE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/1.0.0/history.db");
pub const VARIANT: Variant =
    Variant { level: Level::BEGINNER, mode: Mode::NoGuess, grade: None, challenge: None };
pub const NEWEST: Sort = Sort { column: Column::Date, descending: true };
/// Monday 6 January 2025.
pub const MONDAY_MS: i64 = 1_736_121_600_000;
pub const DAY_MS: i64 = 86_400_000;

/// A game begun on day `number`, whose moves after the first are all made at `time_ms`.
pub fn game(number: u64, outcome: Option<Outcome>, time_ms: u64) -> SavedGame {
    game_of(VARIANT, number, outcome, time_ms)
}

pub fn game_of(variant: Variant, number: u64, outcome: Option<Outcome>, time_ms: u64) -> SavedGame {
    let preferences = Preferences { options: Options::default(), first_click: FirstClick::Opening };
    let date_ms = MONDAY_MS + number as i64 * DAY_MS;
    let began = Now { instant: Instant::now(), date_ms, utc_offset_ms: 0 };
    let mut play = Play::new(GameRequest::fresh(variant), preferences, number, began).unwrap();
    let (size, ended) = (variant.level.size(), began.after(Duration::from_millis(time_ms)));
    play.input(Input::at_centre(Gesture::OpenKey, size.centre()), began, || began);
    let layout = play.game().layout().clone();
    let is_opened = |&cell: &_| {
        outcome == Some(if layout.is_mine(cell) { Outcome::Lost } else { Outcome::Won })
    };
    for cell in size.cells().filter(is_opened) {
        play.input(Input::at_centre(Gesture::OpenKey, cell), ended, || ended);
    }
    SavedGame {
        outcome,
        ended_at: outcome.map(|_| ended.date_ms),
        ..play.saved("", ended).unwrap()
    }
}

pub fn win(number: u64, time_ms: u64) -> SavedGame {
    game(number, Some(Outcome::Won), time_ms)
}

pub fn loss(number: u64) -> SavedGame {
    game(number, Some(Outcome::Lost), 900)
}

pub fn daily(day: u32, game: SavedGame) -> SavedGame {
    let variant = Variant { challenge: Some(Challenge::Daily), ..VARIANT };
    SavedGame { variant, seed: Day(day).seed(), ..game }
}

pub fn helped(reason: Practice, game: SavedGame) -> SavedGame {
    SavedGame { practice: Some(reason), ..game }
}

pub fn drill(seed: u64) -> Drill {
    Coach::default().invent_drill(Pattern::OneOne, &mut seeded_rng(seed))
}

pub fn save(file: &HistoryFile, games: impl IntoIterator<Item = SavedGame>) {
    let changes: Vec<_> = games.into_iter().map(|game| Change::Game(game.into())).collect();
    file.write(&changes).unwrap();
}

pub fn new_file() -> (TempDir, HistoryFile) {
    let folder = tempdir().unwrap();
    let file = HistoryFile::new(folder.path().join("history.db"));
    (folder, file)
}

pub fn file_of(games: impl IntoIterator<Item = SavedGame>) -> (TempDir, HistoryFile) {
    let (folder, file) = new_file();
    save(&file, games);
    (folder, file)
}

pub fn history_of(games: impl IntoIterator<Item = SavedGame>) -> (TempDir, History) {
    let (folder, file) = file_of(games);
    (folder, file.open().unwrap())
}

pub fn beginner() -> Filter {
    Filter { kind: Some(Kind { variant: VARIANT }), ..Filter::default() }
}

pub fn count(history: &History, filter: Filter) -> u32 {
    history.list(filter, NEWEST, 0, 1).unwrap().total
}

/// The current streak and the longest.
pub fn streaks(history: &History) -> (u32, u32) {
    let statistics = history.statistics(Filter::default(), 0).unwrap();
    (statistics.streak, statistics.longest_streak)
}

/// One win many times over, with uids from 0.
pub fn many(count: i64) -> impl Iterator<Item = SavedGame> {
    let game = win(1, 900);
    (0..count).map(move |uid| SavedGame { uid, ..game.clone() })
}

pub fn file_from(original: impl AsRef<Path>) -> (TempDir, HistoryFile) {
    let (folder, file) = new_file();
    // A copy would also be read-only if the original is.
    fs::write(file.path(), fs::read(original).unwrap()).unwrap();
    (folder, file)
}

pub fn sql(path: &Path, statements: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(statements).unwrap();
}

pub fn overwrite(path: &Path, range: Range<usize>) {
    let mut bytes = fs::read(path).unwrap();
    bytes[range].fill(0xAA);
    fs::write(path, bytes).unwrap();
}

pub fn names_in(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Written past the test runner's capture, so that it is seen.
pub fn skip(why: &str) {
    _ = writeln!(io::stderr(), "SKIPPED: {why}");
}
