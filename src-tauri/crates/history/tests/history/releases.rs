//! What a release stored must open whole in every later one. The fixtures never change.

use std::fs;

use clearwater_coach::Pattern;
use clearwater_history::{Column, Filter, HistoryFile, Sort};
use clearwater_play::Day;
use clearwater_replay::{Figures, Outcome, Playback};
use tempfile::tempdir;

const FIXTURE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/1.0.0/history.db");

#[test]
fn a_history_from_1_0_0_opens_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.db");
    fs::copy(FIXTURE, &path).unwrap();
    let history = HistoryFile::new(path).open().unwrap();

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
