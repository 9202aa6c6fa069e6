use clearwater_board::{Cell, Gesture, Tile, View, below, seeded_rng};
use clearwater_coach::{Advice, Ask, Cue, Exercise, Misstep};
use clearwater_solver::{Certainty, Solver};

fn view(exercise: &Exercise) -> &View {
    exercise.referee().game().view()
}

/// Checks what the cue's words claim, and returns its move.
fn checked(view: &View, cue: Cue) -> (Gesture, Cell) {
    let known = Solver::default().certainties(view).unwrap();
    let around = |clue, tile| -> Vec<_> {
        view.board().neighbours(clue).filter(|&cell| view.tile(cell) == tile).collect()
    };
    let assert_has_its_mine = |clue| {
        let flags: Vec<_> = around(clue, Tile::Flag).iter().map(|&flag| known[flag]).collect();
        assert_eq!((view.tile(clue), flags), (Tile::Open(1), vec![Certainty::Mine]));
    };
    match cue {
        Cue::Begin { cell } => (Gesture::OpenKey, cell),
        Cue::Unflag { cell } => {
            assert!(view.tile(cell) == Tile::Flag && known[cell] != Certainty::Mine);
            (Gesture::FlagKey, cell)
        }
        Cue::Spread { cell, clue } => {
            assert!(view.tile(clue) == Tile::Open(0) && clue.distance(cell) == 1);
            (Gesture::OpenKey, cell)
        }
        Cue::Flag { cell, clue } => {
            assert_eq!((view.tile(clue), around(clue, Tile::Covered)), (Tile::Open(1), vec![cell]));
            assert_eq!(around(clue, Tile::Flag), []);
            (Gesture::FlagKey, cell)
        }
        Cue::Open { cell, clue } => {
            assert_has_its_mine(clue);
            assert_eq!(clue.distance(cell), 1);
            (Gesture::OpenKey, cell)
        }
        Cue::Chord { clue } => {
            assert_has_its_mine(clue);
            (Gesture::OpenKey, clue)
        }
    }
}

/// Follows the cues, and the hints where there is none. Returns the cues.
fn follow_to_the_win(mut exercise: Exercise) -> Vec<Cue> {
    let mut cues = Vec::new();
    for _ in 0..100 {
        if exercise.is_done() {
            return cues;
        }
        cues.extend(exercise.cue());
        let (gesture, cell) = match exercise.cue() {
            Some(cue) => checked(view(&exercise), cue),
            None => match exercise.hint(Ask::default()).unwrap().advice {
                Advice::Safe(proof) => (Gesture::OpenKey, proof.safe()[0]),
                advice => panic!("{advice:?}"),
            },
        };
        let turn = exercise.handle(gesture, Some(cell)).unwrap().unwrap();
        assert!(turn.change.area.is_some(), "{cues:?}");
    }
    panic!("it goes round in circles: {cues:?}");
}

#[test]
fn it_teaches_a_flag_a_click_and_a_chord() {
    let cues = follow_to_the_win(Exercise::tutorial());
    assert!(
        matches!(
            cues[..],
            [Cue::Begin { .. }, Cue::Flag { .. }, Cue::Open { .. }, Cue::Chord { .. }]
        ),
        "{cues:?}"
    );
}

#[test]
fn following_the_cues_wins_after_any_moves() {
    for seed in 0..100 {
        let (rng, mut exercise) = (&mut seeded_rng(seed), Exercise::tutorial());
        for _ in 0..30 {
            let before = view(&exercise).clone();
            let anywhere = before.size().cell_at(below(rng, before.size().area()) as usize);
            let (gesture, cell) = match (below(rng, 8), exercise.cue()) {
                (0, Some(cue)) => checked(&before, cue),
                (1, Some(cue)) => (Gesture::FlagKey, checked(&before, cue).1),
                (2, _) => (Gesture::OpenKey, Cell::new(0, 0)),
                (3 | 4, _) => (Gesture::FlagKey, anywhere),
                _ => (Gesture::OpenKey, anywhere),
            };
            if let Err(refusal) = exercise.handle(gesture, Some(cell)) {
                let is_mine = matches!(refusal.misstep, Misstep::OpenedMine | Misstep::ChordedMine);
                let known = Solver::default().certainties(&before).unwrap()[refusal.cell];
                assert_eq!(known, if is_mine { Certainty::Mine } else { Certainty::Unknown });
            }
            follow_to_the_win(exercise.clone());
        }
    }
}
