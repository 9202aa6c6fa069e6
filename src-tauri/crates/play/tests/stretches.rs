use clearwater_board::{Cell, Gesture, Layout, Options, Size};
use clearwater_play::{Moment, Patch, Stretch, Timeline};
use clearwater_replay::{Event, Recording};

/// Opens each safe cell of a board with no opening, by mouse.
fn long_game() -> Recording {
    let size = Size::new(90, 90).unwrap();
    let is_mine = |cell: &Cell| cell.x % 3 == 1 && cell.y % 3 == 1;
    let gestures = [Gesture::Move, Gesture::LeftDown, Gesture::LeftUp];
    let clicks =
        size.cells().filter(|cell| !is_mine(cell)).flat_map(|it| gestures.map(|g| (g, it)));
    let event = |(ms, (gesture, cell))| Event::at_centre(ms, gesture, cell, Recording::CELL_SIZE);
    let layout = Layout::from_mines(size, size.cells().filter(is_mine));
    Recording::new(layout, Options::default(), (0..).zip(clicks).map(event).collect())
}

fn apply(tiles: &mut [u8], Patch { area, tiles: patch }: &Patch) {
    for (cell, symbol) in area.cells().zip(patch.bytes()) {
        tiles[usize::from(cell.y) * 90 + usize::from(cell.x)] = symbol;
    }
}

#[test]
fn the_stretches_of_a_timeline_join_up_to_the_whole_game() {
    let recording = long_game();
    let (spans, whole) = (Timeline::of(&recording).spans, Stretch::of(&recording, 0..usize::MAX));
    assert!(spans.len() > 3);
    let mut expected = whole.moments.iter();
    let mut tiles = whole.opening.patch.tiles.clone().into_bytes();
    for span in spans {
        let Stretch { opening, moments, path } = Stretch::of(&recording, span.from..span.to);
        assert_eq!(opening.patch.tiles.as_bytes(), tiles);
        assert!(path[0].0 <= span.ms && whole.path.windows(path.len()).any(|part| part == path));
        for Moment { index, update } in moments {
            let next = expected.next().unwrap();
            assert_eq!((index, &update), (next.index, &next.update));
            update.patch.iter().for_each(|patch| apply(&mut tiles, patch));
        }
    }
    assert!(expected.next().is_none());
}

#[test]
fn a_recording_with_no_events_has_one_empty_span() {
    let recording = Recording { events: Vec::new(), ..long_game() };
    assert_eq!(Timeline::of(&recording).spans.len(), 1);
    assert!(Stretch::of(&recording, 5..9).moments.is_empty());
}
