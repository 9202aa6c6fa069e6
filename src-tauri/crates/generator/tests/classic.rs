use std::collections::HashMap;

use clearwater_board::{Cell, Level};
use clearwater_generator::{FirstClick, classic};
use serde_json::Value;

#[test]
fn seeds_give_the_pinned_layouts() {
    let pinned = include_str!("../../../../tests/fixtures/seeds.json");
    let boards: Vec<Value> = serde_json::from_str(pinned).unwrap();
    assert_eq!(boards.len(), 3);
    for board in boards {
        let level = board["board"].as_str().unwrap().parse().unwrap();
        let seed = board["seed"].as_str().unwrap().parse().unwrap();
        let start = serde_json::from_value(board.clone()).unwrap();
        let rows = classic(level, start, FirstClick::Opening, seed).rows();
        assert_eq!(Value::from(rows), board["rows"]);
    }
}

#[test]
fn the_first_click_is_an_opening_wherever_there_is_room() {
    for mines in 0..20 {
        let level: Level = format!("5x4/{mines}").parse().unwrap();
        for (seed, start) in (0..).zip(level.size().cells()) {
            let layout = classic(level, start, FirstClick::Opening, seed);
            let has_room =
                clearwater_board::Board::of(level.size()).neighbours(start).count() < 20 - mines;
            assert_eq!(layout.mine_count() as usize, mines);
            assert_eq!(layout.clue(start).map(|clue| clue == 0), Some(has_room));
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let (level, start) = ("3x3/3".parse().unwrap(), Cell::new(1, 0));
    let mut counts = HashMap::new();
    for seed in 0..56_000 {
        *counts.entry(classic(level, start, FirstClick::Safe, seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 56, "8 choose 3");
    let chi_squared: f64 = counts.values().map(|n| (n - 1000.0_f64).powi(2) / 1000.0).sum();
    assert!(chi_squared < 93.2, "{chi_squared} passes the 0.1% point for 55 degrees of freedom");
}
