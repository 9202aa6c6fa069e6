use clearwater_board::{Cell, Game, Gesture, Level, Status, Tile, seeded_rng};
use clearwater_coach::{
    Advice, Ask, Coach, Cue, Drill, Exercise, Pattern, Standing, StartRule, demonstration,
};

use crate::checker::{check, covered};

fn assert_needs_its_pattern(Drill { pattern, layout, view }: &Drill) {
    assert!(
        view.tiles()
            .iter()
            .all(|(cell, tile)| tile.clue().is_none() || tile.clue() == layout.clue(cell))
    );
    assert_eq!(view.mines(), layout.mine_count());
    let Advice::Safe(proof) = Coach::default().hint(view, Ask::default()).unwrap().advice else {
        panic!("{view:?}")
    };
    assert_eq!(proof.grade, pattern.grade(), "{:#?}", view.rows());
    let flags: Vec<_> =
        covered(view).into_iter().filter(|&cell| view.tile(cell) == Tile::Flag).collect();
    check(view, &proof, &flags);
}

#[test]
fn every_pattern_has_drills_that_hold_when_turned() {
    let (coach, rng) = (&mut Coach::default(), &mut seeded_rng(3));
    for pattern in Pattern::ALL {
        let drill = coach.invent_drill(pattern, rng);
        let forms: std::collections::HashSet<_> = (0..60)
            .map(|_| drill.turned(rng))
            .inspect(assert_needs_its_pattern)
            .map(|it| it.view)
            .collect();
        assert_eq!(forms.len(), 8, "{pattern:?}");
    }
}

#[test]
fn slow_moves_become_small_drills() {
    let mut drills = Vec::new();
    for seed in 0..20 {
        let (layout, start) = StartRule::Modern.deal(Level::EXPERT, seed);
        let mut recording = demonstration(layout, start);
        let middle = recording.events.len() / 2;
        recording.events[middle..].iter_mut().for_each(|event| event.ms += 5000);
        let review = Coach::default().review(&recording);
        drills.extend(Coach::default().drills_from(&recording, &review));
    }
    assert!(drills.len() >= 12, "{}", drills.len());
    assert!(drills.iter().all(|drill| drill.view.size().area() <= 144));
    drills.iter().for_each(assert_needs_its_pattern);
}

#[test]
fn a_lucky_click_is_turned_down_and_counts_as_a_miss() {
    let drill = Coach::default().invent_drill(Pattern::OneOne, &mut seeded_rng(1));
    let standing_after = |cell| {
        let mut exercise = Exercise::of(drill.clone());
        let is_played = exercise.handle(Gesture::OpenKey, Some(cell)).is_ok();
        assert_eq!(is_played, exercise.referee().game().view() != &drill.view);
        exercise.standing()
    };
    let safe = covered(&drill.view).into_iter().filter(|&cell| !drill.layout.is_mine(cell));
    let standings: Vec<_> = safe.map(standing_after).collect();
    assert!(standings.contains(&Standing::Solved) && standings.contains(&Standing::Missed));
}

#[test]
fn the_tutorial_can_be_followed_and_finished() {
    let mut exercise = Exercise::tutorial();
    let tile = |game: &Game, cell: Cell| game.view().tile(cell);
    for cue in Exercise::TUTORIAL_CUES {
        let (gesture, at, cell) = match cue {
            Cue::Begin { cell } | Cue::Open { cell, .. } => (Gesture::OpenKey, cell, cell),
            Cue::Flag { cell, .. } => (Gesture::FlagKey, cell, cell),
            Cue::Chord { cell, clue } => (Gesture::OpenKey, clue, cell),
        };
        assert_eq!(tile(exercise.referee().game(), cell), Tile::Covered, "{cue:?}");
        exercise.handle(gesture, Some(at)).unwrap();
        assert_ne!(tile(exercise.referee().game(), cell), Tile::Covered, "{cue:?}");
    }
    while let Advice::Safe(proof) =
        Coach::default().hint(exercise.referee().game().view(), Ask::default()).unwrap().advice
    {
        assert!(matches!(proof.pattern, Pattern::Corner | Pattern::Single));
        exercise.handle(Gesture::OpenKey, Some(proof.safe()[0])).unwrap();
    }
    assert_eq!(exercise.referee().game().status(), Status::Won);
}
