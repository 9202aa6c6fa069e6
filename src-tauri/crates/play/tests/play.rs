use std::time::{Duration, Instant};

use clearwater_board::{Cell, Gesture, Options, below, seeded_rng};
use clearwater_generator::{FirstClick, Generator};
use clearwater_play::{
    Effect, GameRequest, Input, Mode, Phase, Play, Practice, Preferences, RequestError, SavedGame,
    Seed, Timeline, Update, Variant,
};
use clearwater_replay::{Figures, Outcome, Playback};

const PREFERENCES: Preferences = Preferences {
    options: Options { question_marks: true, left_click_chord: true },
    first_click: FirstClick::Opening,
    live_bbbv: false,
};
const CENTRE: Cell = Cell::new(4, 4);

fn order(level: &str, mode: Mode) -> GameRequest {
    GameRequest::fresh(Variant::new(level.parse().unwrap(), mode, None))
}

/// A game driven by a clock in milliseconds.
struct Table {
    play: Play,
    epoch: Instant,
}

impl Table {
    fn new(order: GameRequest) -> Self {
        Self { play: Play::new(order, PREFERENCES, 7).unwrap(), epoch: Instant::now() }
    }

    fn beginner() -> Self {
        Self::new(order("9x9/10", Mode::Classic))
    }

    fn at(&self, ms: u64) -> Instant {
        self.epoch + Duration::from_millis(ms)
    }

    fn send(&mut self, gesture: Gesture, cell: Cell, ms: u64) -> Option<Update> {
        let at = self.at(ms);
        self.play.input(Input::at_centre(gesture, cell), at, || at)
    }

    fn log(&mut self, ms: u64) -> Option<SavedGame> {
        self.play.log(self.at(ms), 1_000_000)
    }

    fn retried(&mut self) -> Option<Play> {
        Some(Play::retry(&self.log(0)?, PREFERENCES, 8))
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
    assert_eq!((flagged.effect, flagged.progress.phase), (Effect::Mark, Phase::Ready));
    table.send(Gesture::FlagKey, Cell::new(0, 0), 600);
    table.send(Gesture::OpenKey, CENTRE, 1000);
    assert_eq!(table.play.pause(table.at(3000)).progress.phase, Phase::Paused);
    assert_eq!(table.send(Gesture::OpenKey, table.covered(true)[0], 4000), None);
    table.play.resume(table.at(60_000));

    let safe = table.covered(false);
    let won = safe.into_iter().filter_map(|cell| table.send(Gesture::OpenKey, cell, 60_345)).last();
    let Update { effect, progress, patch, .. } = won.unwrap();
    assert_eq!((effect, progress.elapsed_ms, progress.mines_left), (Effect::Won, 2345, 0));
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
    assert_eq!(lost.effect, Effect::Explosion);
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
    let order = GameRequest { seed: Some(Seed(7)), ..order("9x9/10", Mode::Classic) };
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
    assert!(table.retried().is_none());
    table.send(Gesture::OpenKey, CENTRE, 0);
    let layout = table.play.game().layout().clone();
    table.play = table.retried().unwrap();
    let snapshot = table.play.snapshot(table.at(5000));
    assert_eq!((snapshot.start, snapshot.progress.unopened), (Some(CENTRE), 81));
    table.send(Gesture::OpenKey, Cell::new(0, 0), 0);
    assert_eq!(table.play.game().layout(), &layout);
}

#[test]
fn a_no_guess_board_is_the_generators_and_shows_its_grade_only_at_the_end() {
    let order = order("9x9/20", Mode::NoGuess);
    let mut table = Table::new(order);
    let corner = Cell::new(8, 0);
    assert_eq!(table.send(Gesture::OpenKey, corner, 0).unwrap().progress.grade, None);
    let deal = Generator::default().no_guess(order.variant.level, corner, None, 7).unwrap();
    assert_eq!(table.play.game().layout(), &deal.layout);
    let lost = table.send(Gesture::OpenKey, table.covered(true)[0], 0).unwrap();
    assert_eq!(lost.progress.grade, Some(deal.grade));
}

#[test]
fn a_board_that_cannot_be_made_is_refused_and_nothing_is_dealt() {
    let mut table = Table::new(order("1000x1000/999000", Mode::NoGuess));
    let Update { effect, origin, progress, .. } = table.send(Gesture::OpenKey, CENTRE, 0).unwrap();
    assert_eq!((effect, origin, progress.phase), (Effect::Refused, Some(CENTRE), Phase::Ready));
    assert!(!table.play.game().is_dealt());
}

#[test]
fn fair_punishes_a_needless_guess_but_a_retry_keeps_its_mines() {
    let mut table = Table::new(order("30x16/60", Mode::Fair));
    table.send(Gesture::OpenKey, CENTRE, 0);
    let far_safe_cell = *table.covered(false).last().unwrap();
    let mut retried = Table { play: table.retried().unwrap(), epoch: table.epoch };
    assert_eq!(table.send(Gesture::OpenKey, far_safe_cell, 0).unwrap().effect, Effect::Explosion);
    retried.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(retried.send(Gesture::OpenKey, far_safe_cell, 0).unwrap().effect, Effect::Reveal);
    assert_eq!(order("101x100/9", Mode::Fair).check(), Err(RequestError::TooLargeForFair(10_100)));
}

/// Plays at random with keys and buttons, changing options and pausing, and mostly avoiding mines.
fn play_sloppily(table: &mut Table, seed: u64, moves: u64) {
    let rng = &mut seeded_rng(seed);
    for ms in (1..=moves).map(|step| step * 100) {
        let cell = table.play.game().view().size().cell_at(below(rng, 81) as usize);
        let is_mine = table.play.game().layout().is_mine(cell);
        let gestures: &[_] = match below(rng, 8) {
            _ if is_mine => &[Gesture::RightDown, Gesture::RightUp],
            0 => &[Gesture::FlagKey],
            1 => &[Gesture::OpenKey],
            2 => &[Gesture::LeftDown],
            _ => &[Gesture::Move, Gesture::LeftDown, Gesture::LeftUp],
        };
        gestures.iter().for_each(|&gesture| drop(table.send(gesture, cell, ms)));
        if below(rng, 6) == 0 {
            let options = Options {
                question_marks: below(rng, 2) == 0,
                left_click_chord: below(rng, 2) == 0,
            };
            table.play.pause(table.at(ms));
            table.play.prefer(Preferences { options, ..PREFERENCES });
            table.play.resume(table.at(ms + 50));
        }
    }
}

#[test]
fn a_game_of_any_mode_replays_and_restores_exactly() {
    for (seed, mode) in (0..150).zip([Mode::NoGuess, Mode::Classic, Mode::Fair].into_iter().cycle())
    {
        let mut table = Table::new(order("9x9/12", mode));
        play_sloppily(&mut table, seed, 10 + seed);
        let (log, live) = (table.log(20_000).unwrap(), table.play.snapshot(table.at(20_000)));
        let playback = Playback::finished(&log.recording);
        assert_eq!(playback.game().view(), table.play.game().view(), "seed {seed}");
        let figures = Figures::of(&log.recording);
        assert_eq!(
            (figures.clicks, figures.time_ms),
            (live.progress.clicks, live.progress.elapsed_ms)
        );

        let last = Timeline::of(&log.recording).moments.pop().unwrap().update.progress;
        assert_eq!(
            (last.unopened, last.mines_left),
            (live.progress.unopened, live.progress.mines_left)
        );
        if log.outcome.is_none() {
            let restored = Play::restore(log, PREFERENCES).snapshot(table.at(90_000));
            assert_eq!((restored.patch, restored.progress.phase), (live.patch, Phase::Paused));
            assert_eq!(restored.progress.elapsed_ms, live.progress.elapsed_ms);
        }
    }
}

#[test]
fn only_a_fresh_unaided_game_is_not_practice() {
    let practice = |play: &Play| play.snapshot(Instant::now()).progress.practice;
    let mut table = Table::beginner();
    table.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(practice(&table.play), None);
    assert_eq!(practice(&table.retried().unwrap()), Some(Practice::Retried));
    table.play.prefer(Preferences { live_bbbv: true, ..PREFERENCES });
    table.play.prefer(PREFERENCES);
    assert_eq!(practice(&table.play), Some(Practice::LiveFigures));
    let seeded = GameRequest { seed: Some(Seed(7)), ..order("9x9/10", Mode::Classic) };
    assert_eq!(practice(&Table::new(seeded).play), Some(Practice::Seeded));
}

#[test]
fn taking_back_a_loss_makes_a_new_game_from_just_before_it() {
    let mut table = Table::beginner();
    table.send(Gesture::OpenKey, CENTRE, 0);
    let (before, mine) = (table.play.game().view().clone(), table.covered(true)[0]);
    table.send(Gesture::LeftDown, mine, 900);
    table.send(Gesture::LeftUp, mine, 1000);
    let lost = table.log(5000).unwrap();
    assert_eq!(lost.outcome, Some(Outcome::Lost));

    table.play = Play::branch(&lost, usize::MAX, Practice::Undo, PREFERENCES, 9);
    assert_eq!(table.play.game().view(), &before);
    assert_eq!(table.send(Gesture::LeftUp, mine, 6000), None);
    let update = table.send(Gesture::FlagKey, mine, 7000).unwrap();
    assert_eq!((update.progress.elapsed_ms, update.progress.practice), (900, Some(Practice::Undo)));
    assert_ne!(table.log(7000).unwrap().uid, lost.uid);
}
