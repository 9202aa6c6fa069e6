use clearwater_board::{Cell, Layout, Level, Shape, Size};
use clearwater_history::{BoardId, Column, Filter, History, Kind};
use clearwater_play::{Mode, SavedGame, Variant};
use clearwater_replay::Outcome;

use crate::support::*;

/// The same figures on every shape, each won in a time of its own.
fn wins() -> Vec<SavedGame> {
    let win = |(shape, number)| {
        let variant = Variant::new(Level::INTERMEDIATE.shaped(shape).unwrap(), Mode::Classic, None);
        game_of(variant, number, Some(Outcome::Won), 1000 + number)
    };
    Shape::all_with_wrapped().zip(1..).map(win).collect()
}

fn assert_kept_apart(history: &History, wins: &[SavedGame]) {
    for win in wins {
        let filter = Filter { kind: Some(Kind { variant: win.variant }), ..Filter::default() };
        let [record] = &history.records(filter, Column::Time).unwrap()[..] else {
            panic!("{} has one record", win.variant.level)
        };
        assert_eq!(&history.load(record.id).unwrap(), win);
    }
    assert_eq!(history.kinds(false).unwrap().len(), wins.len());
    assert_eq!(history.recent_bests(Filter::default(), 99).unwrap().len(), wins.len());
}

#[test]
fn each_shape_has_its_own_records_after_a_restore_and_a_rescue_too() {
    let wins = wins();
    let (folder, file) = file_of(wins.clone());
    assert_kept_apart(&file.open().unwrap(), &wins);

    let (backup, (_other_folder, other)) = (folder.path().join("backup.db"), history_of([]));
    file.open().unwrap().back_up(&backup).unwrap();
    other.restore(&backup).unwrap();
    assert_kept_apart(&other, &wins);

    overwrite(file.path(), 0..4096);
    file.rescue().unwrap();
    assert_kept_apart(&file.open().unwrap(), &wins);
}

#[test]
fn a_history_of_format_2_is_converted_or_rescued_as_plain_squares() {
    for is_damaged in [false, true] {
        let (_folder, file) = file_of([win(1, 900)]);
        sql(
            file.path(),
            "ALTER TABLE games DROP COLUMN shape; ALTER TABLE damaged_games DROP COLUMN shape;
            DROP TABLE puzzles; PRAGMA user_version = 2",
        );
        if is_damaged {
            overwrite(file.path(), 0..4096);
            file.rescue().unwrap();
        }
        assert_kept_apart(&file.open().unwrap(), &[win(1, 900)]);
    }
}

#[test]
fn the_shape_is_the_last_column_of_a_spreadsheet() {
    let (_folder, history) = history_of(wins());
    let mut csv = Vec::new();
    history.write_csv(Filter::default(), &mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(csv.lines().next().unwrap().ends_with(",auto_flag,shape"));
    for (line, shape) in csv.lines().skip(1).zip(Shape::all_with_wrapped()) {
        assert!(line.contains(",16,16,40,") && line.ends_with(&format!(",{shape}")), "{line}");
    }
}

#[test]
fn the_same_mines_on_another_shape_are_another_board() {
    let id = |shape: &str| {
        let size = Size::shaped(8, 8, shape.parse().unwrap()).unwrap();
        BoardId::of(&Layout::from_mines(size, [Cell::new(0, 0)]))
    };
    assert_eq!(format!("{:?}", id("squares")), "BoardId(-5430378226385806518)");
    assert!(id("squares") != id("knight") && id("squares") != id("wrapped squares"));
}
