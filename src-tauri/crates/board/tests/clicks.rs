use clearwater_board::{Cell, Clicks, Gesture, Gesture::*, Layout, Options, Referee, Status};

const MINE: Option<Cell> = Some(Cell::new(0, 0));
const NUMBER: Option<Cell> = Some(Cell::new(1, 1));
const CORNER: Option<Cell> = Some(Cell::new(0, 2));

type Step = (Gesture, Option<Cell>);

/// A board whose centre is an open 1.
fn referee(options: Options) -> Referee {
    let mut referee = Referee::new(Layout::from_rows(&["*..", "...", "..."]).unwrap(), options);
    referee.handle(OpenKey, NUMBER);
    referee
}

/// The status, and the left, right and double clicks that the steps add.
fn play(options: Options, steps: &[Step]) -> (Status, [u32; 3]) {
    let mut referee = referee(options);
    for &(gesture, cell) in steps {
        referee.handle(gesture, cell);
    }
    let Clicks { left, right, double } = referee.clicks();
    (referee.game().status(), [left - 1, right, double])
}

fn after_flagging(options: Options, gestures: &[Gesture]) -> (Status, [u32; 3]) {
    let mut steps = vec![(RightDown, MINE), (RightUp, MINE)];
    steps.extend(gestures.iter().map(|&gesture| (gesture, NUMBER)));
    play(options, &steps)
}

#[test]
fn every_chord_form_is_one_double_click() {
    for gestures in [
        &[LeftDown, RightDown, LeftUp, RightUp][..],
        &[LeftDown, RightDown, RightUp, LeftUp],
        &[RightDown, LeftDown, LeftUp, RightUp],
        &[RightDown, LeftDown, RightUp, LeftUp],
        &[MiddleDown, MiddleUp],
        &[OpenKey],
    ] {
        assert_eq!(after_flagging(Options::default(), gestures), (Status::Won, [0, 1, 1]));
    }
}

#[test]
fn a_left_click_chords_only_with_the_option() {
    let chording = Options { left_click_chord: true, ..Options::default() };
    assert_eq!(after_flagging(chording, &[LeftDown, LeftUp]), (Status::Won, [0, 1, 1]));
    let plain = after_flagging(Options::default(), &[LeftDown, LeftUp]);
    assert_eq!(plain, (Status::Playing, [1, 1, 0]));
}

#[test]
fn the_one_and_a_half_click_is_one_right_and_one_double() {
    let steps = [(RightDown, MINE), (LeftDown, NUMBER), (LeftUp, NUMBER), (RightUp, NUMBER)];
    assert_eq!(play(Options::default(), &steps), (Status::Won, [0, 1, 1]));
}

#[test]
fn the_second_release_of_a_chord_is_free() {
    let steps = [(LeftDown, NUMBER), (RightDown, NUMBER), (RightUp, NUMBER), (LeftUp, MINE)];
    assert_eq!(play(Options::default(), &steps), (Status::Playing, [0, 0, 1]));
}

#[test]
fn a_left_click_acts_where_it_is_released() {
    let play = |steps: &[Step]| play(Options::default(), steps);
    assert_eq!(play(&[(LeftDown, CORNER), (LeftUp, MINE)]), (Status::Lost, [1, 0, 0]));
    assert_eq!(play(&[(LeftDown, MINE), (LeftUp, None)]), (Status::Playing, [1, 0, 0]));
    assert_eq!(play(&[(LeftDown, MINE), (LetGo, None), (LeftUp, MINE)]), (Status::Playing, [0; 3]));
}

#[test]
fn a_right_click_that_begins_on_a_number_counts_and_marks_nothing() {
    let mut referee = referee(Options::default());
    referee.handle(RightDown, NUMBER);
    referee.handle(RightUp, MINE);
    assert_eq!((referee.clicks().right, referee.game().flags()), (1, 0));
}

#[test]
fn the_pressed_look_shows_what_a_release_would_try() {
    let mut referee = referee(Options::default());
    let mut pressed = |gesture, cell: Option<Cell>| {
        referee.handle(gesture, cell);
        referee.pressed(cell.unwrap()).len()
    };
    assert_eq!(pressed(FlagKey, CORNER), 0);
    assert_eq!(pressed(LeftDown, MINE), 1);
    assert_eq!(pressed(Move, CORNER), 0);
    assert_eq!(pressed(RightDown, NUMBER), 7);
    assert_eq!(pressed(RightUp, MINE), 0);
}

#[test]
fn a_refused_deal_leaves_the_game_untouched() {
    let mut referee = Referee::undealt("3x3/1".parse().unwrap(), Options::default());
    assert_eq!(referee.handle_dealing(OpenKey, NUMBER, |_, _| Err("no")), Err("no"));
    assert_eq!((referee.game().status(), referee.clicks()), (Status::Ready, Clicks::default()));
}

#[test]
fn a_number_flags_its_neighbours_only_when_they_are_forced_and_the_option_is_on() {
    let rows_after = |auto_flag, gestures: &[Gesture], cell| {
        let options = Options { question_marks: true, auto_flag, ..Options::default() };
        let layout = Layout::from_rows(&["*.*.", "....", "...."]).unwrap();
        let mut referee = Referee::new(layout, options);
        referee.handle(OpenKey, CORNER);
        // A question mark is no obstacle.
        referee.handle(FlagKey, MINE);
        referee.handle(FlagKey, MINE);
        referee.handle(OpenKey, Some(Cell::new(1, 0)));
        for &gesture in gestures {
            referee.handle(gesture, cell);
        }
        assert_eq!(referee.has_auto_flagged(), referee.game().flags() > 0);
        referee.game().view().rows().remove(0)
    };
    for gestures in [&[LeftDown, LeftUp][..], &[MiddleDown, MiddleUp], &[OpenKey]] {
        assert_eq!(rows_after(true, gestures, NUMBER), "F2F.");
        assert_eq!(rows_after(false, gestures, NUMBER), "?2..");
        assert_eq!(rows_after(true, gestures, Some(Cell::new(3, 1))), "?2..");
    }
    assert_eq!(rows_after(true, &[RightDown, RightUp], NUMBER), "?2..");
    assert_eq!(rows_after(false, &[ToggleAutoFlag, OpenKey], NUMBER), "F2F.");
}
