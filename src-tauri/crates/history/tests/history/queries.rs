use std::{
    fs,
    path::{Path, PathBuf},
};

use clearwater_board::Level;
use clearwater_coach::Pattern;
use clearwater_history::{
    Change, Column, DrillDay, Filter, HistoryError, HistoryFile, Kind, Mastery, Placings,
};
use clearwater_play::{Challenge, Day, Mode, Practice, SavedGame, Variant};
use clearwater_replay::{Outcome, ReadError};
use tempfile::tempdir;

use crate::support::*;

#[test]
fn a_game_is_kept_whole_and_once_from_start_to_end() {
    let (_folder, file) = file_of([game(1, None, 700)]);
    let history = file.open().unwrap();
    file.write(&[Change::Time { uid: win(1, 0).uid, elapsed_ms: 1200 }]).unwrap();
    assert_eq!(
        history.unfinished().unwrap().games,
        [SavedGame { elapsed_ms: 1200, ..game(1, None, 700) }]
    );
    assert_eq!(count(&history, beginner()), 0);

    save(&file, [win(1, 5000)]);
    let page = history.list(beginner(), NEWEST, 0, 10).unwrap();
    assert_eq!((page.total, history.unfinished().unwrap().games.len()), (1, 0));
    assert_eq!(history.load(page.entries[0].id).unwrap(), win(1, 5000));
    assert_eq!(history.kinds(false).unwrap(), [page.entries[0].kind]);
}

#[test]
fn records_are_the_ten_best_fresh_wins() {
    let others = [
        SavedGame { practice: Some(Practice::Hint), ..win(20, 10) },
        game(21, Some(Outcome::Lost), 10),
        SavedGame { variant: Variant { mode: Mode::Classic, ..VARIANT }, ..win(22, 10) },
        SavedGame { pauses: 1, ..win(23, 900) },
    ];
    let (_folder, history) = history_of((1..=12).map(|n| win(n, 1000 * n)).chain(others));
    let times = |filter| -> Vec<_> {
        history
            .records(filter, Column::Time)
            .unwrap()
            .iter()
            .map(|e| e.figures.time_ms / 100)
            .collect()
    };
    assert_eq!(times(beginner()), [9, 10, 20, 30, 40, 50, 60, 70, 80, 90]);
    assert_eq!(times(Filter { no_pauses: true, ..beginner() })[..2], [10, 20]);
    let placings =
        |number| history.placings(history.id_of(win(number, 0).uid).unwrap().unwrap()).unwrap();
    assert_eq!(
        (placings(2).time, placings(12).time, placings(20)),
        (Some(3), None, Placings::default())
    );
}

#[test]
fn a_board_too_easy_for_its_level_sets_no_record() {
    let expert = Variant { level: Level::EXPERT, ..VARIANT };
    let (_folder, history) = history_of([SavedGame { variant: expert, ..win(1, 500) }]);
    let filter = Filter { kind: Some(Kind { variant: expert }), ..Filter::default() };
    assert_eq!(
        (count(&history, filter), history.records(filter, Column::Time).unwrap().len()),
        (1, 0)
    );
}

#[test]
fn abandoning_or_taking_help_ends_a_streak_and_a_retry_does_not() {
    let games = [
        win(0, 1000),
        SavedGame { practice: Some(Practice::Retried), ..game(1, Some(Outcome::Lost), 10) },
        win(2, 2000),
        win(3, 6000),
        game(4, Some(Outcome::Abandoned), 10),
        win(5, 3000),
        SavedGame { practice: Some(Practice::Hint), ..win(7, 10) },
        win(8, 6000),
    ];
    let statistics = history_of(games).1.statistics(beginner(), 0).unwrap();
    assert_eq!(
        (statistics.played, statistics.won, statistics.streak, statistics.longest_streak),
        (6, 5, 1, 3)
    );
    let latest: Vec<_> = statistics.latest.iter().map(|it| (it.time_ms, it.best_ms)).collect();
    assert_eq!(latest, [1000, 2000, 6000, 3000, 6000].map(|ms| (ms, Some(1000))));
    assert_eq!(statistics.fastest.iter().map(|it| it.number).collect::<Vec<_>>(), [1, 2, 4]);
    let weeks: Vec<_> =
        statistics.weeks.iter().map(|w| (w.begins_at, w.wins, w.best_ms, w.mean_ms)).collect();
    assert_eq!(weeks, [(MONDAY_MS, 4, 1000, 3000.0), (MONDAY_MS + 7 * DAY_MS, 1, 6000, 6000.0)]);
}

#[test]
fn a_name_stays_text_in_a_query_and_a_spreadsheet() {
    let (_folder, file) = file_of([win(0, 1000), win(1, 2000)]);
    let rename = |id, name: &str| file.write(&[Change::Rename { id, name: name.into() }]);
    rename(1, "=1+1").unwrap();
    rename(2, "x'); DROP TABLE games; -- \"雷\", ").unwrap();
    let mut bytes = Vec::new();
    assert_eq!(file.open().unwrap().write_csv(Filter::default(), &mut bytes), Ok(2));
    let rows: Vec<_> = csv::Reader::from_reader(&bytes[..]).records().map(Result::unwrap).collect();
    assert_eq!([&rows[0][0], &rows[0][1]], ["2025-01-06T00:00:00Z", "'=1+1"]);
    assert_eq!(&rows[1][1], "x'); DROP TABLE games; -- \"雷\",");
}

#[test]
fn a_backup_restores_elsewhere_without_doubling() {
    let (folder, here) = history_of([win(1, 1000), win(2, 2000), game(3, None, 10)]);
    let path = folder.path().join("backup.db");
    assert_eq!(here.back_up(&path), Ok(2));
    assert_eq!(here.back_up(&folder.path().join("history.db")), Err(HistoryError::InUse));
    let (_other_folder, there) = history_of([win(9, 9000), win(2, 2000)]);
    assert_eq!((there.restore(&path), there.restore(&path)), (Ok(1), Ok(0)));
    assert_eq!(there.load(there.id_of(win(1, 0).uid).unwrap().unwrap()), Ok(win(1, 1000)));
    assert_eq!((count(&there, beginner()), there.unfinished().unwrap().games.len()), (3, 0));
    for junk in ["", "not a database"] {
        fs::write(&path, junk).unwrap();
        assert_eq!(there.restore(&path), Err(HistoryError::Damaged));
    }
    assert_eq!(there.delete_all(Filter::default()), Ok(3));
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_and_left_whole() {
    let refusal = |path: &Path| {
        let before = fs::read(path).unwrap();
        let error = HistoryFile::new(path.into()).open().err();
        assert_eq!(fs::read(path).unwrap(), before);
        error
    };
    let (folder, history) = history_of([win(1, 1000)]);
    drop(history);
    let path = folder.path().join("history.db");
    let set = |sql| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    set("PRAGMA user_version = 999");
    assert_eq!(refusal(&path), Some(HistoryError::Newer));
    set("PRAGMA user_version = 1; PRAGMA application_id = 5");
    assert_eq!(refusal(&path), Some(HistoryError::Damaged));
    fs::write(&path, [7; 5000]).unwrap();
    assert_eq!(refusal(&path), Some(HistoryError::Damaged));
}

#[test]
fn a_folder_imports_each_game_once_apart_and_lists_what_failed() {
    let (folder, history) = history_of([win(1, 1000)]);
    fs::create_dir(folder.path().join("old")).unwrap();
    fs::write(folder.path().join("old/EMPTY.AVF"), "").unwrap();
    // One game, in seven files of five formats.
    let fixtures = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../replay/tests/fixtures");
    let import = history.import(&[fixtures, folder.path().into()], |_| true).unwrap();
    assert_eq!((import.files, import.added, import.known), (8, 1, 6));
    assert_eq!(import.failures[0].cause, ReadError::Empty);
    let imported =
        history.list(Filter { imported: true, ..Filter::default() }, NEWEST, 0, 9).unwrap();
    assert_eq!(
        (imported.entries[0].figures.time_ms, count(&history, Filter::default())),
        (3080, 1)
    );
}

#[test]
fn a_missed_drill_comes_back_sooner_than_a_solved_one() {
    let (folder, file) = new_file();
    let history = file.open().unwrap();
    let (missed, solved) = (drill(1), drill(2));
    for (drill, is_solved, at) in [(&missed, false, 0), (&solved, true, 1)] {
        let answer = Change::DrillAnswer { drill: drill.clone(), is_solved, at: MONDAY_MS + at };
        file.write(&[Change::Drill { drill: drill.clone(), at: MONDAY_MS }, answer]).unwrap();
    }
    let due_after =
        |minutes: i64| history.take_due_drill(None, MONDAY_MS + minutes * 60_000).unwrap();
    assert_eq!(
        [due_after(0), due_after(2), due_after(2)],
        [None, Some((missed.clone(), true)), None]
    );
    assert_eq!([due_after(11), due_after(11)], [Some((missed, true)), Some((solved, true))]);

    let backup = folder.path().join("backup.db");
    history.back_up(&backup).unwrap();
    let (_other_folder, other) = history_of([]);
    (0..2).for_each(|_| _ = other.restore(&backup).unwrap());
    let mastery = other.mastery(MONDAY_MS + DAY_MS, 0).unwrap();
    let days = vec![DrillDay { begins_at: MONDAY_MS, tries: 2, solved: 1 }];
    assert_eq!(mastery[2], Mastery { pattern: Pattern::OneOne, due: 2, days });
}

#[test]
fn the_first_attempt_at_a_daily_makes_the_streak() {
    let attempt = |number, day, outcome| SavedGame {
        variant: Variant { challenge: Some(Challenge::Daily), ..VARIANT },
        seed: Day(day).seed(),
        ..game(number, Some(outcome), 900)
    };
    let (won, lost) = (Outcome::Won, Outcome::Lost);
    let tries = [(10, lost), (10, won), (11, won), (12, won), (12, lost), (14, won), (15, lost)];
    let (_folder, history) =
        history_of((1..).zip(tries).map(|(number, (day, outcome))| attempt(number, day, outcome)));
    let streaks =
        [10, 11, 12, 13, 14, 15, 17].map(|today| history.calendar(Day(today)).unwrap().streak);
    assert_eq!(streaks, [0, 1, 2, 2, 1, 0, 0]);
    assert_eq!(count(&history, beginner()), 0);
}

#[test]
fn each_time_limit_has_its_own_records() {
    let variant = VARIANT.limited(Some(30));
    let (_folder, history) = history_of([win(1, 900), SavedGame { variant, ..win(2, 5000) }]);
    let filter = Filter { kind: Some(Kind { variant }), ..Filter::default() };
    let records = history.records(filter, Column::Time).unwrap();
    assert_eq!(
        records.iter().map(|entry| (entry.kind.variant, entry.figures.time_ms)).collect::<Vec<_>>(),
        [(variant, 5000)]
    );
}

#[test]
fn a_new_file_can_be_opened_by_several_threads_at_once() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                HistoryFile::new(folder.path().join("history.db"))
                    .open()
                    .unwrap()
                    .kinds(false)
                    .unwrap()
            });
        }
    });
}
