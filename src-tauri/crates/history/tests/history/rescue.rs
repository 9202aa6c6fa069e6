use std::{fs, thread};

use clearwater_history::{BoardId, Change, Filter, HistoryError};
use clearwater_play::{Day, Practice, SavedGame};
use clearwater_replay::Event;

use crate::support::*;

const PAGE: usize = 4096;

/// Bytes with no pattern, the same in each run.
fn noise() -> impl Iterator<Item = u8> {
    (0u64..).map(|n| (n.wrapping_mul(n).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as u8)
}

#[test]
fn every_kind_of_row_survives_a_lost_first_page() {
    // Its recording fills several pages.
    let mut long = game(3, None, 10);
    let last = *long.recording.events.last().unwrap();
    long.recording.events.extend(noise().take(20_000).map(|x| Event { x: x.into(), ..last }));
    let (_folder, file) = file_of([daily(10, win(1, 900)), win(2, 900), long.clone()]);
    let board = BoardId::of(&long.recording.layout);
    file.write(&[
        Change::Shown { board, reason: Practice::Shared },
        Change::DrillAnswer { drill: drill(1), is_solved: false, at: 5 },
        Change::ChannelTime { side: 5, time_ms: 70, at: -1 },
    ])
    .unwrap();
    file.open().unwrap().delete(1).unwrap();
    overwrite(file.path(), 0..PAGE);
    let damaged = fs::read(file.path()).unwrap();
    assert_eq!(file.write(&[]), Err(HistoryError::Damaged));

    let rescue = file.rescue().unwrap();
    assert_eq!((rescue.games, fs::read(&rescue.kept_as).unwrap()), (2, damaged));
    assert!(rescue.kept_as.file_name().unwrap().to_str().unwrap().starts_with("history.damaged-"));
    let history = file.open().unwrap();
    assert_eq!(
        (history.load(2), history.unfinished().unwrap().games),
        (Ok(win(2, 900)), vec![long])
    );
    assert_eq!(history.calendar(Day(10)).unwrap().streak, 1);
    assert_eq!(history.shown(board), Ok(Some(Practice::Shared)));
    assert_eq!(history.take_due_drill(None, DAY_MS), Ok(Some((drill(1), false))));
    assert_eq!(history.mastery(0, 0).unwrap()[2].days[0].tries, 1);
    assert_eq!(history.channel_times(5).unwrap(), [70]);
}

/// With `--nocapture` it prints the table in docs/files.md.
#[test]
fn damage_costs_only_the_games_that_it_touches() {
    type Damage = fn(&mut Vec<u8>);
    fn scramble(bytes: &mut [u8]) {
        bytes.iter_mut().zip(noise()).for_each(|(byte, noise)| *byte = noise);
    }
    let cases: [(&str, Damage, usize); 6] = [
        ("header destroyed", |file| scramble(&mut file[..100]), 5000),
        ("first 16 pages overwritten", |file| scramble(&mut file[..16 * PAGE]), 5000),
        (
            "every tenth page overwritten",
            |file| file.chunks_mut(PAGE).skip(9).step_by(10).for_each(scramble),
            4200,
        ),
        ("last tenth cut off", |file| file.truncate(file.len() * 9 / 10), 4400),
        ("second half cut off", |file| file.truncate(file.len() / 2), 2300),
        ("all garbage", |file| scramble(file), 0),
    ];
    let (_folder, original) = file_of(many(5000));
    for (name, damage, least) in cases {
        let (mut bytes, (_folder, file)) = (fs::read(original.path()).unwrap(), new_file());
        damage(&mut bytes);
        fs::write(file.path(), bytes).unwrap();
        let games = file.rescue().unwrap().games;
        let (history, first) = (file.open().unwrap(), win(1, 900));
        let loaded = (1..=5000).filter_map(|id| Some((id - 1, history.load(id).ok()?)));
        let replays = loaded
            .inspect(|(uid, game)| assert_eq!(*game, SavedGame { uid: *uid, ..first.clone() }));
        let replays = replays.count();
        println!("{name}: {games} games, {replays} with their replays");
        assert!(games >= least && replays >= least * 4 / 5, "{name}");
        save(&file, [win(2, 900)]);
        assert_eq!(count(&history, beginner()) as usize, games + 1);
    }
}

#[test]
fn scattered_bad_bytes_never_stop_a_rescue() {
    let (_folder, original) = file_of(many(40));
    let original = fs::read(original.path()).unwrap();
    for gap in (50..2000).step_by(61) {
        let (mut bytes, (_folder, file)) = (original.clone(), new_file());
        bytes.iter_mut().skip(gap).step_by(gap).zip(noise()).for_each(|(byte, bad)| *byte = bad);
        fs::write(file.path(), bytes).unwrap();
        assert!(matches!(file.rescue(), Ok(_) | Err(HistoryError::NotDamaged)), "{gap}");
        save(&file, [win(2, 900)]);
        let history = file.open().unwrap();
        history.unfinished().unwrap();
        history.statistics(Filter::default(), 0).unwrap();
        history.list(Filter::default(), NEWEST, 0, 50).unwrap();
    }
}

#[test]
fn deleted_games_stay_deleted() {
    let (_folder, file) = file_of(many(500).chain([loss(2)]));
    let won = Filter { outcome: win(1, 0).outcome, ..Filter::default() };
    assert_eq!(file.open().unwrap().delete_all(won), Ok(500));
    overwrite(file.path(), 100..PAGE);
    assert_eq!(file.rescue().unwrap().games, 1);
}

#[test]
fn of_two_rescues_only_one_moves_the_file() {
    let (folder, file) = file_of([win(1, 900)]);
    overwrite(file.path(), 0..100);
    let results = thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| file.rescue().map(|it| it.games)))
            .map(|it| it.join().unwrap())
    });
    assert!(results.contains(&Ok(1)) && results.contains(&Err(HistoryError::NotDamaged)));
    assert_eq!(names_in(&folder).len(), 3, "the new file, the damaged one and the reserve");
}

#[test]
fn a_newer_file_is_never_rescued() {
    let (folder, file) = file_of([win(1, 900)]);
    sql(file.path(), "PRAGMA user_version = 999");
    assert_eq!(file.rescue(), Err(HistoryError::Newer));
    overwrite(file.path(), 100..PAGE);
    assert_eq!((file.rescue(), names_in(&folder).len()), (Err(HistoryError::Newer), 2));
}

#[test]
fn another_programs_database_gives_nothing() {
    let (_folder, file) = new_file();
    sql(
        file.path(),
        "CREATE TABLE t (id INTEGER PRIMARY KEY, a, b); INSERT INTO t VALUES (1, 5, 70)",
    );
    assert_eq!(file.rescue().unwrap().games, 0);
    assert!(file.open().unwrap().channel_times(5).unwrap().is_empty());
}
