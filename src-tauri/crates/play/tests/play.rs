use std::time::{Duration, Instant};

use clearwater_board::{Cell, Gesture, Level, Options};
use clearwater_generator::FirstClick;
use clearwater_play::{Happening, Input, Order, Phase, Play, Preferences, Seed, Update};

const PREFERENCES: Preferences = Preferences {
    options: Options { question_marks: true, left_click_chord: true },
    first_click: FirstClick::Opening,
};
const CENTRE: Cell = Cell::new(4, 4);

/// A game driven by a clock in milliseconds.
struct Table {
    play: Play,
    epoch: Instant,
}

impl Table {
    fn new(order: Order) -> Self {
        Self { play: Play::new(order, PREFERENCES, 7).unwrap(), epoch: Instant::now() }
    }

    fn beginner() -> Self {
        Self::new(Order::fresh(Level::BEGINNER))
    }

    fn at(&self, ms: u64) -> Instant {
        self.epoch + Duration::from_millis(ms)
    }

    fn send(&mut self, gesture: Gesture, cell: Cell, ms: u64) -> Option<Update> {
        let at = self.at(ms);
        self.play.input(Input::at_centre(gesture, cell), at, || at)
    }

    fn covered(&self, mined: bool) -> Vec<Cell> {
        let game = self.play.game();
        let fits = |&cell: &Cell| {
            game.view().tile(cell).clue().is_none() && game.layout().is_mine(cell) == mined
        };
        game.view().size().cells().filter(fits).collect()
    }
}

#[test]
fn the_clock_runs_from_the_first_opened_cell_to_the_last_without_pauses() {
    let mut table = Table::beginner();
    let flagged = table.send(Gesture::FlagKey, Cell::new(0, 0), 500).unwrap();
    assert_eq!((flagged.happening, flagged.progress.phase), (Happening::Mark, Phase::Ready));
    table.send(Gesture::FlagKey, Cell::new(0, 0), 600);
    table.send(Gesture::OpenKey, CENTRE, 1000);
    assert_eq!(table.play.pause(table.at(3000)).progress.phase, Phase::Paused);
    assert_eq!(table.send(Gesture::OpenKey, table.covered(true)[0], 4000), None);
    table.play.resume(table.at(60_000));

    let safe = table.covered(false);
    let won = safe.into_iter().filter_map(|cell| table.send(Gesture::OpenKey, cell, 60_345)).last();
    let Update { happening, progress, patch, .. } = won.unwrap();
    assert_eq!((happening, progress.elapsed_ms, progress.mines_left), (Happening::Won, 2345, 0));
    assert_eq!(patch.unwrap().tiles.matches('F').count(), 10);
    assert_eq!(table.play.pause(table.at(99_000)).progress, progress);
}

#[test]
fn dealing_is_not_on_the_clock() {
    let mut table = Table::beginner();
    let dealt = table.at(900);
    table.play.input(Input::at_centre(Gesture::OpenKey, CENTRE), table.at(0), || dealt);
    assert_eq!(table.play.running_time(table.at(1000)), Some(Duration::from_millis(100)));
}

#[test]
fn mines_are_named_only_by_a_loss() {
    let mut table = Table::beginner();
    table.send(Gesture::OpenKey, CENTRE, 0);
    let (mines, safe) = (table.covered(true), table.covered(false));
    table.send(Gesture::FlagKey, mines[0], 0);
    table.send(Gesture::FlagKey, safe[0], 0);
    let during = table.play.snapshot(table.at(0)).patch.tiles;
    assert!(during.chars().all(|symbol| "012345678.F".contains(symbol)));

    let lost = table.send(Gesture::OpenKey, mines[1], 0).unwrap();
    let after = lost.patch.unwrap().tiles;
    assert_eq!(lost.happening, Happening::Explosion);
    assert_eq!(['!', 'M', '*', 'X', '.'].map(|s| after.matches(s).count()), [1, 1, 8, 1, 0]);
}

#[test]
fn a_pause_forgets_held_buttons() {
    let mut table = Table::beginner();
    table.send(Gesture::OpenKey, CENTRE, 0);
    let mine = table.covered(true)[0];
    assert_eq!(table.send(Gesture::LeftDown, mine, 0).unwrap().progress.pressed, [mine]);
    table.play.pause(table.at(0));
    table.play.resume(table.at(0));
    assert_eq!(table.send(Gesture::LeftUp, mine, 0), None);
}

#[test]
fn a_seeded_board_opens_itself_whatever_the_preferences_and_waits() {
    let order = Order { seed: Some(Seed(7)), ..Order::fresh(Level::BEGINNER) };
    let safe_only = Preferences { first_click: FirstClick::Safe, ..PREFERENCES };
    let seeded = Play::new(order, safe_only, 123).unwrap();
    let mut clicked = Table::beginner();
    clicked.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(seeded.game().view(), clicked.play.game().view());
    assert_eq!(seeded.snapshot(Instant::now()).progress.phase, Phase::Ready);
}

#[test]
fn a_retry_has_the_same_mines_all_covered() {
    let mut table = Table::beginner();
    assert!(table.play.retry().is_none());
    table.send(Gesture::OpenKey, CENTRE, 0);
    let layout = table.play.game().layout().clone();
    table.play = table.play.retry().unwrap();
    let snapshot = table.play.snapshot(table.at(5000));
    assert_eq!((snapshot.start, snapshot.progress.unopened), (Some(CENTRE), 81));
    table.send(Gesture::OpenKey, Cell::new(0, 0), 0);
    assert_eq!(table.play.game().layout(), &layout);
}
