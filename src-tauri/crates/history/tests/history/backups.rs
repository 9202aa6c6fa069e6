use clearwater_history::{BoardId, Change, HistoryError};
use clearwater_play::{Day, Practice};
use clearwater_replay::Outcome::{Abandoned, Lost, Won};

use crate::support::*;

#[test]
fn a_restore_keeps_the_earlier_attempt_at_each_daily() {
    let (folder, there) = file_of([
        daily(10, loss(1)),
        daily(11, win(4, 900)),
        daily(12, loss(5)),
        daily(13, game(6, None, 10)),
    ]);
    let board = BoardId::of(&loss(1).recording.layout);
    there.write(&[Change::Shown { board, reason: Practice::Shared }]).unwrap();
    let backup = folder.path().join("backup.db");
    there.open().unwrap().back_up(&backup).unwrap();

    let (_other_folder, here) =
        history_of([daily(10, win(2, 900)), daily(11, loss(3)), daily(12, game(5, None, 10))]);
    assert_eq!(here.restore(&backup), Ok(3));
    let attempts = here.calendar(Day(13)).unwrap().attempts;
    let outcomes: Vec<_> = attempts.iter().map(|attempt| attempt.outcome).collect();
    assert_eq!(outcomes, [Lost, Lost, Lost, Abandoned].map(Some));
    assert_eq!(here.unfinished().unwrap().games, [], "it was lost elsewhere");
    assert_eq!(here.load(here.id_of(loss(5).uid).unwrap().unwrap()), Ok(daily(12, loss(5))));
    assert_eq!(here.shown(board), Ok(Some(Practice::Shared)));

    save(&there, [daily(13, win(6, 900))]);
    there.open().unwrap().back_up(&backup).unwrap();
    assert_eq!(here.restore(&backup), Ok(1));
    assert_eq!(here.calendar(Day(13)).unwrap().attempts[3].outcome, Some(Won));
}

#[test]
fn a_wrong_path_gives_its_cause() {
    let (folder, history) = history_of([]);
    for (name, cause) in [
        ("", HistoryError::IsFolder),
        ("history.db", HistoryError::InUse),
        ("absent/backup.db", HistoryError::NotFound),
    ] {
        let path = folder.path().join(name);
        assert_eq!(history.back_up(&path), Err(cause.clone()));
        assert_eq!(history.restore(&path), Err(cause));
    }
}

#[test]
fn an_error_reaches_the_interface_without_its_text() {
    let json = serde_json::to_string(&HistoryError::Io { text: "English".into() }).unwrap();
    assert_eq!(json, r#"{"kind":"io"}"#);
    assert!(!<HistoryError as ts_rs::TS>::inline(&ts_rs::Config::default()).contains("string"));
}
