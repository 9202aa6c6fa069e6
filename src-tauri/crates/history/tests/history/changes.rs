use clearwater_board::Layout;
use clearwater_history::{Attempt, BoardId, Change, Filter, Written};
use clearwater_play::{Day, Practice, SavedGame};
use clearwater_replay::Outcome;

use crate::support::*;

#[test]
fn a_finished_game_keeps_its_outcome_id_and_name() {
    let (_folder, file) = file_of([win(1, 900), win(2, 900)]);
    let history = file.open().unwrap();
    let id = history.id_of(win(1, 0).uid).unwrap().unwrap();
    file.write(&[Change::Rename { id, name: " Ada ".into() }]).unwrap();
    let unfinished = helped(Practice::Hint, game(1, None, 10));
    save(&file, [unfinished, helped(Practice::Hint, loss(1)), win(1, 5)]);
    file.write(&[Change::Time { uid: win(1, 0).uid, elapsed_ms: 1 }]).unwrap();

    let mut expected = win(1, 900);
    expected.recording.details.player = "Ada".into();
    assert_eq!(history.load(id), Ok(expected));
    assert_eq!((count(&history, beginner()), history.unfinished().unwrap().games), (2, vec![]));
}

#[test]
fn the_first_reason_for_practice_stays() {
    let (_folder, file) = file_of([helped(Practice::Hint, game(1, None, 10)), win(2, 900)]);
    save(&file, [game(1, None, 20), helped(Practice::Shared, game(1, None, 30)), win(1, 900)]);
    save(&file, [win(1, 900), helped(Practice::Unsaved, win(2, 900)), win(2, 900)]);
    let entries = file.open().unwrap().list(beginner(), NEWEST, 0, 9).unwrap().entries;
    let reasons: Vec<_> = entries.iter().map(|entry| entry.practice).collect();
    assert_eq!(reasons, [Some(Practice::Unsaved), Some(Practice::Hint)]);
}

#[test]
fn unfinished_games_come_last_saved_first() {
    let (_folder, history) = history_of([game(1, None, 10), game(2, None, 10), game(1, None, 20)]);
    assert_eq!(history.unfinished().unwrap().games, [game(1, None, 20), game(2, None, 10)]);
}

#[test]
fn a_shown_board_outlives_its_games() {
    let (_folder, file) = file_of([loss(1)]);
    let [board, other] = [1, 2].map(|number| BoardId::of(&loss(number).recording.layout));
    let reasons = [Practice::Shared, Practice::Retried];
    file.write(&reasons.map(|reason| Change::Shown { board, reason })).unwrap();
    let history = file.open().unwrap();
    assert_eq!(history.delete_all(Filter::default()), Ok(1));
    assert_eq!([board, other].map(|it| history.shown(it)), [Ok(Some(Practice::Shared)), Ok(None)]);
}

#[test]
fn a_board_id_never_changes_and_tells_sizes_apart() {
    let id = |rows: &[&str]| BoardId::of(&Layout::from_rows(rows).unwrap());
    // The first eight bytes of the SHA-1 of 00 04 00 02 40 in hexadecimal.
    assert_eq!(format!("{:x?}", id(&[".*..", "...."])), "BoardId(cc061ae762fced55)");
    assert_ne!(id(&[".*..", "...."]), id(&[".*", "..", "..", ".."]));
}

#[test]
fn a_daily_follows_its_first_attempt_and_outlives_it() {
    let (_folder, file) = file_of([daily(11, win(1, 900)), daily(12, game(2, None, 10))]);
    let history = file.open().unwrap();
    let today = || history.calendar(Day(12)).map(|it| (it.attempts[1], it.streak)).unwrap();
    file.write(&[Change::Time { uid: loss(2).uid, elapsed_ms: 70 }]).unwrap();
    let begun = Attempt { day: Day(12), outcome: None, time_ms: 70, is_practice: false };
    assert_eq!(today(), (begun, 1));

    save(&file, [daily(12, win(3, 5)), daily(12, helped(Practice::Hint, game(2, None, 80)))]);
    assert_eq!(today(), (Attempt { time_ms: 80, is_practice: true, ..begun }, 1));

    save(&file, [daily(12, loss(2))]);
    let lost = Attempt { outcome: Some(Outcome::Lost), time_ms: 900, is_practice: true, ..begun };
    assert_eq!(history.delete_all(Filter::default()), Ok(3));
    assert_eq!((today(), history.calendar(Day(11)).unwrap().streak), ((lost, 0), 1));
    save(&file, [daily(12, game(2, None, 5)), daily(12, win(2, 5)), daily(12, win(4, 5))]);
    assert_eq!(today(), (lost, 0));
}

#[test]
fn a_streak_follows_the_order_of_finishing_whatever_the_clock_says() {
    let parked = game(1, None, 10);
    let set_back = SavedGame { ended_at: Some(0), ..win(4, 900) };
    let (folder, here) = history_of([parked, win(2, 900), win(3, 900), loss(1), set_back]);
    assert_eq!(streaks(&here), (1, 2));

    let backup = folder.path().join("backup.db");
    here.back_up(&backup).unwrap();
    here.delete(here.id_of(loss(1).uid).unwrap().unwrap()).unwrap();
    assert_eq!(streaks(&here), (3, 3), "a deleted game counts for nothing");
    assert_eq!((here.restore(&backup), streaks(&here)), (Ok(1), (1, 2)));

    let (_other_folder, there) = history_of([win(0, 900), win(9, 900)]);
    assert_eq!((there.restore(&backup), streaks(&there)), (Ok(4), (2, 3)));
}

#[test]
fn no_change_fails_for_being_odd_or_repeated() {
    let (_folder, file) = new_file();
    let changes = [
        Change::Time { uid: 7, elapsed_ms: u32::MAX },
        Change::Rename { id: 7, name: "\0".repeat(500) },
        Change::Game(SavedGame { ended_at: Some(i64::MAX), ..win(1, 900) }.into()),
        Change::Game(SavedGame { ended_at: None, seed: u64::MAX, ..win(2, 900) }.into()),
        Change::DrillAnswer { drill: drill(1), is_solved: false, at: i64::MAX },
        Change::Drill { drill: drill(1), at: i64::MIN },
        Change::ChannelTime { side: usize::MAX, time_ms: 0, at: 0 },
    ];
    assert_eq!([file.write(&changes), file.write(&changes)], [Ok(Written::All), Ok(Written::All)]);
    assert_eq!(count(&file.open().unwrap(), beginner()), 2);
}
