use std::{io, path::Path};

use clearwater_history::{
    BoardId, Change, Column, Filter, History, HistoryError, Kind, Unfinished,
};
use clearwater_play::{Day, Practice};
use clearwater_replay::Outcome;

use crate::support::*;

#[test]
fn a_bad_unfinished_game_is_reported_once_and_its_bytes_are_kept() {
    let (_folder, file) = file_of((1..=4).map(|number| game(number, None, 10)));
    sql(
        file.path(),
        "UPDATE recordings SET packed = x'0102' WHERE id = 1; DELETE FROM recordings WHERE id = 2;
        UPDATE games SET mines = 81 WHERE id = 4",
    );
    let (history, games) = (file.open().unwrap(), vec![game(3, None, 10)]);
    assert_eq!(history.unfinished(), Ok(Unfinished { games: games.clone(), damaged: 3 }));
    assert_eq!(history.unfinished(), Ok(Unfinished { games, damaged: 0 }));
    let kept = rusqlite::Connection::open(file.path()).unwrap().query_row(
        "SELECT packed FROM damaged_games WHERE id = 1",
        [],
        |row| row.get(0),
    );
    assert_eq!(kept, Ok([1u8, 2]));
}

#[test]
fn a_bad_finished_game_is_listed_but_cannot_be_watched() {
    let (_folder, file) = file_of([win(1, 900), win(2, 900)]);
    sql(file.path(), "UPDATE recordings SET packed = substr(packed, 1, 30) WHERE id = 1");
    let history = file.open().unwrap();
    assert_eq!(
        [1, 2, 3].map(|id| history.load(id)),
        [Err(HistoryError::DamagedGame), Ok(win(2, 900)), Err(HistoryError::NoSuchGame)]
    );
    assert_eq!(count(&history, beginner()), 2);
    assert_eq!(history.placings(3), Err(HistoryError::NoSuchGame));
}

#[test]
fn the_shared_cases_lose_one_game_each() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/cases/storage");
    if !cases.exists() {
        return skip("../shared/cases/storage is absent");
    }
    for (name, expected) in [
        ("bad-unfinished-recording.db", (1, 1, [None, None])),
        ("bad-finished-recording.db", (2, 0, [None, Some(HistoryError::DamagedGame)])),
    ] {
        let (_folder, file) = file_from(cases.join(name));
        let history = file.open().unwrap();
        let Unfinished { games, damaged } = history.unfinished().unwrap();
        assert_eq!((games.len(), damaged, [19, 36].map(|id| history.load(id).err())), expected);
    }
}

#[test]
fn a_row_that_makes_no_sense_costs_that_row_alone() {
    let check = |history: &History| {
        let all = Filter::default();
        assert_eq!(history.kinds(false).unwrap(), [Kind { variant: VARIANT }]);
        assert_eq!(history.list(all, NEWEST, 0, 50).unwrap().entries.len(), 11);
        let records = history.records(all, Column::Time).unwrap();
        assert_eq!((records.len(), records[0].figures.time_ms), (10, 200));
        assert_eq!(history.statistics(beginner(), 0).unwrap().won, 11);
        assert_eq!(history.write_csv(all, io::sink()), Ok(11));
    };
    for damage in [
        "mines = 81",
        "width = 0",
        "mode = 'odd'",
        "outcome = 'odd'",
        "practice = CAST(x'ff' AS TEXT)",
        "time_ms = -1",
        "bbbv = NULL",
    ] {
        let (folder, file) = file_of((1..=12).map(|number| win(number, 100 * number)));
        sql(file.path(), &format!("UPDATE games SET {damage} WHERE id = 1"));
        let (history, backup) = (file.open().unwrap(), folder.path().join("backup.db"));
        check(&history);
        save(&file, [win(1, 100)]);
        history.back_up(&backup).unwrap();
        let (_other_folder, other) = history_of([]);
        other.restore(&backup).unwrap();
        check(&other);
    }
}

#[test]
fn a_board_with_no_safe_cell_is_not_counted() {
    let (_folder, file) = file_from(FIXTURE);
    sql(file.path(), "UPDATE games SET mines = 81 WHERE id = 10");
    let history = file.open().unwrap();
    assert_eq!((count(&history, Filter::default()), streaks(&history)), (2, (2, 2)));
}

#[test]
fn a_bad_word_gives_back_no_daily_and_no_shown_board() {
    let (_folder, file) = file_of([daily(10, loss(1))]);
    let board = BoardId::of(&loss(1).recording.layout);
    file.write(&[Change::Shown { board, reason: Practice::Shared }]).unwrap();
    sql(file.path(), "UPDATE shown SET reason = 'odd'; UPDATE dailies SET outcome = 'odd'");
    let history = file.open().unwrap();
    assert_eq!(history.shown(board), Ok(Some(Practice::Retried)));
    assert_eq!(history.calendar(Day(10)).unwrap().attempts[0].outcome, Some(Outcome::Abandoned));
}

#[test]
fn a_bad_drill_or_time_is_passed_over() {
    let (_folder, file) = new_file();
    let time = Change::ChannelTime { side: 5, time_ms: 70, at: 1 };
    file.write(&[Change::Drill { drill: drill(1), at: 5 }, time]).unwrap();
    sql(
        file.path(),
        "UPDATE drills SET run = -1; INSERT INTO channel_times VALUES (2, 5, -1);
        INSERT INTO drills SELECT 'junk', pattern, 1, 0, 0 FROM drills;
        INSERT INTO drill_answers SELECT 0, pattern, 9 FROM drills LIMIT 1;
        INSERT INTO drills VALUES ('', 'odd', 1, 0, 0)",
    );
    let history = file.open().unwrap();
    assert_eq!(history.take_due_drill(None, 9), Ok(Some((drill(1), true))));
    assert_eq!(history.take_due_drill(None, 9), Ok(None));
    file.write(&[Change::DrillAnswer { drill: drill(1), is_solved: true, at: 9 }]).unwrap();
    assert_eq!(history.mastery(9, 0).unwrap()[2].weakness(), 0.25);
    assert_eq!(history.channel_times(5).unwrap(), [70]);
}
