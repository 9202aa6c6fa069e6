use clearwater_board::{
    Cell, Gesture::*, Layout, Options, Referee, Shape, Size, below, chance, seeded_rng,
};
use clearwater_replay::{Event, Recording};

pub fn random_game(seed: u64, question_marks: bool) -> Recording {
    random_game_on(Shape::SQUARES, seed, question_marks)
}

/// A sloppy player: keys, every kind of chord, pauses in mid-click, and clicks off the board.
pub fn random_game_on(shape: Shape, seed: u64, question_marks: bool) -> Recording {
    let rng = &mut seeded_rng(seed);
    let size =
        Size::shaped((6 + below(rng, 12)).into(), (6 + below(rng, 8)).into(), shape).unwrap();
    let mut layout = Layout::empty(size);
    let start = Cell::new(2, 2);
    layout.place_random_mines(size.area() / 6, rng, |cell| cell == start).unwrap();
    let options = Options { question_marks, left_click_chord: chance(rng, 0.5), auto_flag: false };
    let mut referee = Referee::new(layout.clone(), options);
    let mut events = vec![Event::at_centre(0, OpenKey, start, 16)];
    referee.handle(OpenKey, Some(start));
    for _ in 0..below(rng, 400) {
        let cell = size.cell_at(below(rng, size.area()) as usize);
        let gestures: &[_] = match below(rng, 12) {
            _ if layout.is_mine(cell) && chance(rng, 0.97) => &[RightDown, RightUp],
            0 => &[OpenKey],
            1 if chance(rng, 0.2) => &[FlagKey],
            2 => &[MiddleDown, MiddleUp],
            3 => &[LeftDown, RightDown, RightUp, LeftUp],
            4 if chance(rng, 0.2) => &[RightDown, LeftDown, LeftUp, RightUp],
            5 if chance(rng, 0.1) => &[LeftDown, LetGo],
            6 => &[ToggleLeftClickChord],
            7 => &[ShiftLeftDown, LeftUp],
            _ => &[Move, LeftDown, Move, LeftUp],
        };
        let is_off_board = chance(rng, 0.05);
        for &gesture in gestures {
            let ms = events[events.len() - 1].ms + below(rng, 400);
            let event = Event::at_centre(ms, gesture, cell, 16);
            let event = if is_off_board { Event { x: -1, ..event } } else { event };
            if !referee.game().status().is_over() {
                referee.handle(gesture, event.cell(size, 16));
                events.push(event);
            }
        }
    }
    Recording::new(layout, options, events)
}
