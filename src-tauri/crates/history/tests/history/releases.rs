//! What a release stored must open whole in every later one. The fixtures never change.

use std::{fs, path::Path};

use clearwater_coach::Pattern;
use clearwater_history::{Column, Filter, HistoryFile, Sort};
use clearwater_play::Day;
use clearwater_replay::{Figures, Outcome, Playback};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_history_from_1_0_0_opens_whole() {
    let (_folder, file) = file_from(FIXTURE);
    let history = file.open().unwrap();

    let list = |imported| {
        let sort = Sort { column: Column::Date, descending: false };
        history.list(Filter { imported, ..Filter::default() }, sort, 0, 10).unwrap().entries
    };
    let entries = [list(true), list(false)].concat();
    let games: Vec<_> = entries
        .iter()
        .map(|it| (it.name.as_str(), it.figures.outcome, it.figures.time_ms))
        .collect();
    let (own, won) = ("海 Tester", Outcome::Won);
    assert_eq!(
        games,
        [("扫雷玩家", won, 3080), (own, won, 673), (own, won, 987), (own, Outcome::Lost, 547)]
    );
    for entry in entries {
        assert_eq!(Figures::of(&history.load(entry.id).unwrap().recording), entry.figures);
    }

    let [unfinished] = &history.unfinished().unwrap().games[..] else {
        panic!("one game was left unfinished")
    };
    assert_eq!((unfinished.variant.limit_seconds(), unfinished.elapsed_ms), (Some(300), 1334));
    assert!(Playback::finished(&unfinished.recording).game().unopened() < 256);

    assert_eq!(history.calendar(Day(20_822)).unwrap().streak, 1);
    assert_eq!(history.channel_times(5).unwrap(), [714]);
    let later = 1_800_000_000_000;
    let drills = [(); 2].map(|()| {
        history.take_due_drill(None, later).unwrap().map(|(drill, is_own)| (drill.pattern, is_own))
    });
    assert_eq!(drills, [Some((Pattern::Corner, true)), Some((Pattern::OneTwo, false))]);
    assert_eq!(history.mastery(later, 0).unwrap()[3].days[0].tries, 1);
}

/// What 1.0.0 left when it was killed: the fixture, with its loss renamed in the log alone.
fn killed() -> (TempDir, HistoryFile) {
    let ((running, live), (folder, file)) = (file_from(FIXTURE), new_file());
    let connection = Connection::open(live.path()).unwrap();
    let sql = "PRAGMA journal_mode = WAL; UPDATE games SET name = 'logged' WHERE id = 10";
    connection.execute_batch(sql).unwrap();
    for name in ["history.db", "history.db-wal", "history.db-shm"] {
        fs::copy(running.path().join(name), folder.path().join(name)).unwrap();
    }
    (folder, file)
}

fn name_on_loss(file: &HistoryFile) -> String {
    file.open().unwrap().load(10).unwrap().recording.details.player
}

fn back_up_as_1_0_0(path: &Path) {
    let (folder, file) = file_from(FIXTURE);
    let made = folder.path().join("backup.db");
    sql(file.path(), &format!("PRAGMA journal_mode = WAL; VACUUM INTO '{}'", made.display()));
    sql(&made, "DELETE FROM games WHERE outcome IS NULL");
    fs::copy(made, path).unwrap();
}

#[test]
fn a_log_left_by_1_0_0_is_folded_into_the_one_file() {
    let (folder, file) = killed();
    assert_eq!(name_on_loss(&file), "logged");
    assert_eq!(names_in(&folder), ["history.db"]);
    assert_eq!(fs::read(file.path()).unwrap()[18..20], [1, 1], "the rollback journal's mark");
}

#[test]
fn a_stale_log_is_not_applied_to_a_backup_copied_over_the_history() {
    let (folder, file) = killed();
    back_up_as_1_0_0(file.path());
    assert_eq!(name_on_loss(&file), "海 Tester");
    let [_, log] = &names_in(&folder)[..] else { panic!("the log is kept") };
    assert!(log.starts_with("history.stale-") && log.ends_with(".db-wal"), "{log}");
}

#[test]
fn a_stale_log_does_not_cut_a_longer_history_short() {
    let ((_folder, file), (_other_folder, longer)) = (killed(), file_of(many(300)));
    sql(longer.path(), "PRAGMA journal_mode = WAL");
    fs::copy(longer.path(), file.path()).unwrap();
    assert_eq!(count(&file.open().unwrap(), beginner()), 300);
}

#[test]
fn a_rescue_of_a_1_0_0_file_includes_its_log() {
    let (_folder, file) = killed();
    overwrite(file.path(), 0..4096);
    assert_eq!(file.rescue().unwrap().games, 5);
    assert_eq!(name_on_loss(&file), "logged");
    assert_eq!(file.open().unwrap().calendar(Day(20_822)).unwrap().streak, 1);
}

#[test]
fn a_backup_from_1_0_0_restores_whole() {
    let (folder, history) = history_of([]);
    let backup = folder.path().join("backup.db");
    back_up_as_1_0_0(&backup);
    let before = fs::read(&backup).unwrap();
    assert_eq!(history.restore(&backup), Ok(4));
    assert_eq!(history.calendar(Day(20_822)).unwrap().streak, 1);
    assert_eq!(history.channel_times(5).unwrap(), [714]);
    assert_eq!(fs::read(&backup).unwrap(), before);
}

#[test]
fn the_ids_of_1_0_0_give_the_order_of_finishing() {
    let (_folder, file) = file_from(FIXTURE);
    // The loss has the last id. Now it was also begun before both wins.
    sql(file.path(), "UPDATE games SET started_at = 1799000000000 WHERE id = 10");
    assert_eq!(streaks(&file.open().unwrap()), (0, 2));
    save(&file, [win(1, 900)]);
    assert_eq!(streaks(&file.open().unwrap()), (1, 2));
}
