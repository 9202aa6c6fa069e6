use std::time::{Duration, Instant};

use clearwater_board::{Cell, Gesture, Options, below, seeded_rng};
use clearwater_generator::{FirstClick, Generator};
use clearwater_play::{
    Effect, GameRequest, Input, Mode, Now, Phase, Play, Practice, Preferences, RequestError,
    SavedGame, Stretch, Update, Variant,
};
use clearwater_replay::{Figures, Outcome, Playback};

const PREFERENCES: Preferences = Preferences {
    options: Options { question_marks: true, left_click_chord: true, auto_flag: false },
    first_click: FirstClick::Opening,
};
const CENTRE: Cell = Cell::new(4, 4);

fn request(level: &str, mode: Mode) -> GameRequest {
    GameRequest::fresh(Variant::new(level.parse().unwrap(), mode, None))
}

fn now() -> Now {
    Now { instant: Instant::now(), date_ms: 1_000_000, utc_offset_ms: 0 }
}

/// A game driven by a clock in milliseconds.
struct Player {
    play: Play,
    epoch: Now,
}

impl Player {
    fn new(request: GameRequest) -> Self {
        Self { play: Play::new(request, PREFERENCES, 7, now()).unwrap(), epoch: now() }
    }

    fn beginner() -> Self {
        Self::new(request("9x9/10", Mode::Classic))
    }

    fn at(&self, ms: u64) -> Now {
        self.epoch.after(Duration::from_millis(ms))
    }

    fn send(&mut self, gesture: Gesture, cell: Cell, ms: u64) -> Option<Update> {
        let at = self.at(ms);
        self.play.input(Input::at_centre(gesture, cell), at, || at)
    }

    fn saved(&self, ms: u64) -> Option<SavedGame> {
        self.play.saved("", self.at(ms))
    }

    fn retried(&mut self) -> Option<Play> {
        Some(Play::branch(&self.saved(0)?, 0, Practice::Retried, PREFERENCES, 8))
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
    let mut player = Player::beginner();
    let flagged = player.send(Gesture::FlagKey, Cell::new(0, 0), 500).unwrap();
    assert_eq!((flagged.effect, flagged.progress.phase), (Effect::Mark, Phase::Ready));
    player.send(Gesture::FlagKey, Cell::new(0, 0), 600);
    player.send(Gesture::OpenKey, CENTRE, 1000);
    assert_eq!(player.play.pause(player.at(3000)).unwrap().progress.phase, Phase::Paused);
    assert_eq!(player.send(Gesture::OpenKey, player.covered(true)[0], 4000), None);
    player.play.resume(player.at(60_000));

    let safe = player.covered(false);
    let won =
        safe.into_iter().filter_map(|cell| player.send(Gesture::OpenKey, cell, 60_345)).last();
    let Update { effect, progress, patch, .. } = won.unwrap();
    assert_eq!((effect, progress.elapsed_ms, progress.mines_left), (Effect::Won, 2345, 0));
    assert_eq!(patch.unwrap().tiles.matches('F').count(), 10);
    assert_eq!(player.play.progress(player.at(99_000)), progress);
}

#[test]
fn dealing_is_not_on_the_clock() {
    let mut player = Player::beginner();
    let dealt = player.at(900);
    player.play.input(Input::at_centre(Gesture::OpenKey, CENTRE), player.at(0), || dealt);
    assert_eq!(player.play.elapsed_ms(player.at(1000)), 100);
}

#[test]
fn mines_are_named_only_by_a_loss() {
    let mut player = Player::beginner();
    player.send(Gesture::OpenKey, CENTRE, 0);
    let (mines, safe) = (player.covered(true), player.covered(false));
    player.send(Gesture::FlagKey, mines[0], 0);
    player.send(Gesture::FlagKey, safe[0], 0);
    let during = player.play.snapshot(player.at(0)).patch.tiles;
    assert!(during.chars().all(|symbol| "012345678.F".contains(symbol)));

    let lost = player.send(Gesture::OpenKey, mines[1], 0).unwrap();
    let after = lost.patch.unwrap().tiles;
    assert_eq!(lost.effect, Effect::Explosion);
    assert_eq!(['!', 'M', '*', 'X', '.'].map(|s| after.matches(s).count()), [1, 1, 8, 1, 0]);
    for (during, after) in during.chars().zip(after.chars()) {
        assert_eq!(during.is_ascii_digit(), after.is_ascii_digit(), "only opened cells are digits");
    }
}

#[test]
fn a_pause_forgets_held_buttons() {
    let mut player = Player::beginner();
    player.send(Gesture::OpenKey, CENTRE, 0);
    let mine = player.covered(true)[0];
    assert_eq!(player.send(Gesture::LeftDown, mine, 0).unwrap().progress.pressed, [mine]);
    player.play.pause(player.at(0));
    player.play.resume(player.at(0));
    assert_eq!(player.send(Gesture::LeftUp, mine, 0), None);
}

#[test]
fn a_seeded_board_opens_itself_whatever_the_preferences_and_waits() {
    let request = GameRequest { seed: Some(7), ..request("9x9/10", Mode::Classic) };
    let safe_only = Preferences { first_click: FirstClick::Safe, ..PREFERENCES };
    let seeded = Play::new(request, safe_only, 123, now()).unwrap();
    let mut clicked = Player::beginner();
    clicked.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(seeded.game().view(), clicked.play.game().view());
    assert_eq!(seeded.snapshot(now()).progress.phase, Phase::Ready);
}

#[test]
fn a_retry_has_the_same_mines_all_covered() {
    let mut player = Player::beginner();
    assert!(player.retried().is_none());
    player.send(Gesture::OpenKey, CENTRE, 0);
    let layout = player.play.game().layout().clone();
    player.play = player.retried().unwrap();
    let snapshot = player.play.snapshot(player.at(5000));
    assert_eq!((snapshot.start, snapshot.progress.unopened), (Some(CENTRE), 81));
    player.send(Gesture::OpenKey, Cell::new(0, 0), 0);
    assert_eq!(player.play.game().layout(), &layout);
}

#[test]
fn a_no_guess_board_is_the_generators_and_shows_its_grade_only_at_the_end() {
    let request = request("9x9/20", Mode::NoGuess);
    let mut player = Player::new(request);
    let corner = Cell::new(8, 0);
    assert_eq!(player.send(Gesture::OpenKey, corner, 0).unwrap().progress.grade, None);
    let deal = Generator::default().no_guess(request.variant.level, corner, None, 7).unwrap();
    assert_eq!(player.play.game().layout(), &deal.layout);
    let lost = player.send(Gesture::OpenKey, player.covered(true)[0], 0).unwrap();
    assert_eq!(lost.progress.grade, Some(deal.grade));
}

#[test]
fn a_board_that_cannot_be_made_is_refused_and_nothing_is_dealt() {
    let mut player = Player::new(request("1000x1000/999000", Mode::NoGuess));
    let Update { effect, origin, progress, .. } = player.send(Gesture::OpenKey, CENTRE, 0).unwrap();
    assert_eq!((effect, origin, progress.phase), (Effect::Refused, Some(CENTRE), Phase::Ready));
    assert!(!player.play.game().is_dealt());
}

#[test]
fn fair_punishes_a_needless_guess_but_a_retry_keeps_its_mines() {
    let mut player = Player::new(request("30x16/60", Mode::Fair));
    player.send(Gesture::OpenKey, CENTRE, 0);
    let far_safe_cell = *player.covered(false).last().unwrap();
    let mut retried = Player { play: player.retried().unwrap(), epoch: player.epoch };
    assert_eq!(player.send(Gesture::OpenKey, far_safe_cell, 0).unwrap().effect, Effect::Explosion);
    retried.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(retried.send(Gesture::OpenKey, far_safe_cell, 0).unwrap().effect, Effect::Reveal);
    assert_eq!(
        request("101x100/9", Mode::Fair).check(),
        Err(RequestError::TooLargeForFair(10_100))
    );
}

/// Plays at random with keys and buttons, changing options and pausing, and mostly avoiding mines.
fn play_sloppily(player: &mut Player, seed: u64, moves: u64) {
    let rng = &mut seeded_rng(seed);
    for ms in (1..=moves).map(|step| step * 100) {
        let cell = player.play.game().view().size().cell_at(below(rng, 81) as usize);
        let is_mine = player.play.game().layout().is_mine(cell);
        let gestures: &[_] = match below(rng, 8) {
            _ if is_mine => &[Gesture::RightDown, Gesture::RightUp],
            0 => &[Gesture::FlagKey],
            1 => &[Gesture::OpenKey],
            2 => &[Gesture::LeftDown],
            _ => &[Gesture::Move, Gesture::LeftDown, Gesture::LeftUp],
        };
        gestures.iter().for_each(|&gesture| drop(player.send(gesture, cell, ms)));
        if below(rng, 6) == 0 {
            let options = Options {
                question_marks: below(rng, 2) == 0,
                left_click_chord: below(rng, 2) == 0,
                auto_flag: below(rng, 2) == 0,
            };
            player.play.pause(player.at(ms));
            player.play.prefer(Preferences { options, ..PREFERENCES });
            player.play.resume(player.at(ms + 50));
        }
    }
}

#[test]
fn a_game_of_any_mode_replays_and_restores_exactly() {
    for (seed, mode) in (0..150).zip([Mode::NoGuess, Mode::Classic, Mode::Fair].into_iter().cycle())
    {
        let mut player = Player::new(request("9x9/12", mode));
        play_sloppily(&mut player, seed, 10 + seed);
        let (saved, live) =
            (player.saved(20_000).unwrap(), player.play.snapshot(player.at(20_000)));
        let playback = Playback::finished(&saved.recording);
        assert_eq!(playback.game().view(), player.play.game().view(), "seed {seed}");
        let figures = Figures::of(&saved.recording);
        assert_eq!(
            (figures.clicks, figures.time_ms),
            (live.progress.clicks, live.progress.elapsed_ms)
        );

        let last =
            Stretch::of(&saved.recording, 0..usize::MAX).moments.pop().unwrap().update.progress;
        assert_eq!(
            (last.unopened, last.mines_left),
            (live.progress.unopened, live.progress.mines_left)
        );
        if saved.outcome.is_none() {
            let restored = Play::restore(&saved, PREFERENCES).snapshot(player.at(90_000));
            assert_eq!((restored.patch, restored.progress.phase), (live.patch, Phase::Paused));
            assert_eq!(restored.progress.elapsed_ms, live.progress.elapsed_ms);
        }
    }
}

#[test]
fn only_a_fresh_unaided_game_is_not_practice() {
    let practice = |play: &Play| play.snapshot(now()).progress.practice;
    let mut player = Player::beginner();
    player.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(practice(&player.play), None);
    assert_eq!(practice(&player.retried().unwrap()), Some(Practice::Retried));
    player.play.make_practice(Practice::Hint, player.at(0));
    player.play.make_practice(Practice::Shared, player.at(0));
    assert_eq!(practice(&player.play), Some(Practice::Hint));
    let seeded = GameRequest { seed: Some(7), ..request("9x9/10", Mode::Classic) };
    assert_eq!(practice(&Player::new(seeded).play), Some(Practice::Seeded));
}

#[test]
fn taking_back_a_loss_makes_a_new_game_from_just_before_it() {
    let mut player = Player::beginner();
    player.send(Gesture::OpenKey, CENTRE, 0);
    let (before, mine) = (player.play.game().view().clone(), player.covered(true)[0]);
    player.send(Gesture::LeftDown, mine, 900);
    player.send(Gesture::LeftUp, mine, 1000);
    let lost = player.saved(5000).unwrap();
    assert_eq!(lost.outcome, Some(Outcome::Lost));

    player.play = Play::branch(&lost, usize::MAX, Practice::Undo, PREFERENCES, 9);
    assert_eq!(player.play.game().view(), &before);
    assert_eq!(player.send(Gesture::LeftUp, mine, 6000), None);
    let update = player.send(Gesture::FlagKey, mine, 7000).unwrap();
    assert_eq!((update.progress.elapsed_ms, update.progress.practice), (900, Some(Practice::Undo)));
    assert_ne!(player.saved(7000).unwrap().uid, lost.uid);
}

#[test]
fn pauses_and_help_are_recorded_and_cannot_be_sent_as_input() {
    let mut player = Player::beginner();
    player.send(Gesture::OpenKey, CENTRE, 0);
    assert_eq!(player.send(Gesture::OutOfTime, CENTRE, 100), None);
    player.play.make_practice(Practice::Hint, player.at(400));
    player.play.pause(player.at(700));
    let saved = player.saved(9000).unwrap();
    let events: Vec<_> = saved.recording.events.iter().map(|it| (it.gesture, it.ms)).collect();
    assert_eq!(events[1..3], [(Gesture::Help, 400), (Gesture::Pause, 700)]);

    let pauses_after_restart =
        |saved| Play::restore(&saved, PREFERENCES).saved("", now()).unwrap().pauses;
    assert_eq!(pauses_after_restart(SavedGame { pauses: 4, ..saved.clone() }), 4);
    assert_eq!(pauses_after_restart(saved), 1);
    player.play.resume(player.at(9000));
    player.send(Gesture::FlagKey, player.covered(true)[0], 9100);
    assert_eq!(pauses_after_restart(player.saved(9200).unwrap()), 2);
}
