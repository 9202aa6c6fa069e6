use std::time::{Duration, Instant};

use clearwater_board::{Cell, Gesture, Level, Options};
use clearwater_generator::{AskedGrade, FirstClick, Generator};
use clearwater_play::{
    Challenge, Day, Effect, GameRequest, Input, Mode, Now, Phase, Play, Practice, Preferences,
    Stretch, Variant,
};
use clearwater_replay::{Figures, Outcome};

const PREFERENCES: Preferences = Preferences {
    options: Options { question_marks: false, left_click_chord: false, auto_flag: false },
    first_click: FirstClick::Safe,
};
/// 4 January 2027.
const MONDAY: u32 = 20_822;

fn now() -> Now {
    Now { instant: Instant::now(), date_ms: 0, utc_offset_ms: 0 }
}

fn open(play: &mut Play, cell: Cell, at: Now) -> Option<Effect> {
    play.input(Input::at_centre(Gesture::OpenKey, cell), at, || at).map(|update| update.effect)
}

#[test]
fn each_date_has_one_solvable_board_that_grows_through_the_week() {
    let mut mines = Vec::new();
    for day in (MONDAY..MONDAY + 371).map(Day) {
        let play = Play::daily(day, PREFERENCES, 1);
        assert_eq!(play.game().layout(), Play::daily(day, PREFERENCES, 2).game().layout());
        let snapshot = play.snapshot(now());
        let grade = Generator::default().grade(play.game().layout(), snapshot.start.unwrap());
        let grade = grade.map(|grade| grade.map(AskedGrade::Exactly));
        assert_eq!((grade, snapshot.progress.practice), (Ok(play.variant().grade), None));
        mines.push(play.variant().level.mines());
    }
    assert!(mines.chunks(7).all(|week| week.is_sorted_by(|a, b| a < b)));
}

#[test]
fn a_date_keeps_its_board() {
    let play = Play::daily(Day(MONDAY), PREFERENCES, 1);
    assert_eq!(
        format!(
            "{} {}",
            play.snapshot(now()).start.unwrap(),
            play.game().layout().rows().join("/")
        ),
        "1,1 ........./........./......*../..**...../........./....*...*/........./*.*...*../*......*."
    );
}

#[test]
fn the_daily_begins_only_at_its_start() {
    let (mut play, now) = (Play::daily(Day(MONDAY), PREFERENCES, 1), now());
    assert_eq!(open(&mut play, Cell::new(0, 0), now), Some(Effect::Refused));
    let start = play.snapshot(now).start.unwrap();
    assert_eq!(open(&mut play, start, now), Some(Effect::Reveal));
}

#[test]
fn a_countdown_ends_at_zero_even_if_a_click_comes_first() {
    let variant = Variant {
        challenge: Some(Challenge::Countdown { seconds: 10 }),
        ..Variant::new(Level::EXPERT, Mode::Classic, None)
    };
    for is_clicked in [false, true] {
        let (mut play, began) =
            (Play::new(GameRequest::fresh(variant), PREFERENCES, 1, now()).unwrap(), now());
        open(&mut play, Cell::new(5, 5), began);
        let (view, late) = (play.game().view().clone(), began.after(Duration::from_millis(10_400)));
        assert_eq!(play.watch_clock(began.after(Duration::from_millis(9999))), None);

        let end = if is_clicked {
            open(&mut play, Cell::new(20, 9), late)
        } else {
            play.watch_clock(late).map(|it| it.effect)
        };

        assert_eq!((end, play.game().view()), (Some(Effect::Explosion), &view));
        let saved = play.saved("", late).unwrap();
        assert_eq!(
            (saved.outcome, saved.elapsed_ms, Figures::of(&saved.recording).time_ms),
            (Some(Outcome::Lost), 10_000, 10_000)
        );
        assert_eq!((play.pause(late), play.phase()), (None, Phase::Lost));
        assert_eq!(Figures::of(&saved.recording).outcome, Outcome::Lost);
        let last = Stretch::of(&saved.recording, 0..usize::MAX).moments.pop().unwrap().update;
        assert_eq!((last.effect, last.progress.is_out_of_time), (Effect::Explosion, true));
    }
}

#[test]
fn a_retried_daily_may_begin_anywhere() {
    let saved = Play::daily(Day(MONDAY), PREFERENCES, 1).saved("", now()).unwrap();
    let mut play = Play::branch(&saved, 0, Practice::Retried, PREFERENCES, 2);
    assert_eq!(open(&mut play, Cell::new(0, 0), now()), Some(Effect::Reveal));
}
