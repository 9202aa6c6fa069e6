use clearwater_board::{Cell, Gesture, Tile, View, chance, seeded_rng};
use clearwater_coach::{Advice, Ask, Coach, Drill, Exercise, Misstep, Pattern, Proof, Standing};

use crate::{checker::covered, pages::check};

/// Set `SWEEP` to try that many times more positions.
pub fn sweep(usual: u64) -> u64 {
    usual * std::env::var("SWEEP").map_or(1, |times| times.parse().unwrap())
}

pub fn taught(exercise: &Exercise, ask: Ask) -> Proof {
    match exercise.hint(ask).unwrap().advice {
        Advice::Safe(proof) | Advice::Mine(proof) => proof,
        advice => panic!("{advice:?}"),
    }
}

pub fn assert_teaches_its_pattern(drill: &Drill) {
    let Drill { pattern, layout, view, .. } = drill;
    let agrees =
        |(cell, tile): (Cell, Tile)| tile.clue().is_none() || tile.clue() == layout.clue(cell);
    assert!(view.tiles().iter().all(agrees));
    assert_eq!(view.mines(), layout.mine_count());
    let proof = taught(&Exercise::of(drill.clone()), Ask::default());
    assert_eq!(proof.pattern, *pattern, "{:#?}", view.rows());
    check(view, &proof, &flags(view));
}

fn flags(view: &View) -> Vec<Cell> {
    covered(view).into_iter().filter(|&cell| view.tile(cell) == Tile::Flag).collect()
}

fn assert_ends_as_described(proof: &Proof) {
    let (mines, safe_facing_a_number) = match proof.pattern {
        Pattern::OneTwoOne => (2, 1),
        Pattern::OneTwoTwoOne => (2, 2),
        Pattern::OneThreeOneCorner => (1, 0),
        _ => return,
    };
    assert!(proof.steps.iter().flat_map(|step| &step.mines).count() >= mines, "{proof:?}");
    for step in proof.steps.iter().rev().take(safe_facing_a_number) {
        let [cell] = step.safe[..] else { panic!("{proof:?}") };
        assert!(proof.clues().iter().any(|it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y) == 1));
    }
}

#[test]
fn every_pattern_has_drills_that_hold_when_turned() {
    for (pattern, seed) in
        Pattern::ALL.into_iter().flat_map(|it| (0..sweep(1)).map(move |seed| (it, seed)))
    {
        let rng = &mut seeded_rng(seed);
        let drill = Coach::default().invent_drill(pattern, rng);
        (0..16).for_each(|_| assert_teaches_its_pattern(&drill.turned(rng)));
        // As 1.0.0 stored it.
        assert_teaches_its_pattern(&Drill { focus: None, ..drill });
    }
}

#[test]
fn a_lesson_begins_plain_and_its_hints_keep_to_the_pattern() {
    for pattern in Pattern::ALL {
        for seed in 0..sweep(2) {
            let rng = &mut seeded_rng(seed);
            let drill = Coach::default().invent_plain_drill(pattern, rng);
            let (view, mut exercise) = (drill.view.clone(), Exercise::of(drill));
            let proof = taught(&exercise, Ask::default());
            assert_eq!((proof.pattern, proof.is_reduced), (pattern, false));
            check(&view, &proof, &flags(&view));
            assert_ends_as_described(&proof);
            let mut shown: Vec<_> = proof.clues().into_iter().map(|it| view.tile(it)).collect();
            for &number in pattern.numbers() {
                shown.remove(shown.iter().position(|&it| it == Tile::Open(number)).unwrap());
            }
            for cell in covered(&view).into_iter().filter(|_| chance(rng, 0.3)) {
                exercise.handle(Gesture::FlagKey, Some(cell)).unwrap();
                assert_eq!(taught(&exercise, Ask { near: Some(cell), ..Ask::default() }), proof);
            }
        }
    }
}

#[test]
fn the_praise_names_the_pattern_of_the_cell_that_was_opened() {
    for pattern in [Pattern::Corner, Pattern::OneOne, Pattern::OneTwoOne] {
        let drill = Coach::default().invent_drill(pattern, &mut seeded_rng(2));
        let lesson = taught(&Exercise::of(drill.clone()), Ask::default());
        for cell in covered(&drill.view) {
            let mut exercise = Exercise::of(drill.clone());
            let ask = Ask { about: Some(cell), ..Ask::default() };
            let Advice::Safe(own) = exercise.hint(ask).unwrap().advice else { continue };
            exercise.handle(Gesture::OpenKey, Some(cell)).unwrap();
            let expected = if lesson.safe().contains(&cell) { pattern } else { own.pattern };
            assert_eq!(exercise.finding().unwrap().pattern, expected);
        }
    }
}

#[test]
fn a_lucky_click_is_turned_down_and_stays_a_miss() {
    let drill = Coach::default().invent_drill(Pattern::OneOne, &mut seeded_rng(1));
    let mut exercise = Exercise::of(drill.clone());
    let mut safe = covered(&drill.view).into_iter().filter(|&cell| !drill.layout.is_mine(cell));
    let lucky = safe.find(|&cell| exercise.clone().handle(Gesture::OpenKey, Some(cell)).is_err());
    for number in 1..=2 {
        let refusal = exercise.handle(Gesture::OpenKey, lucky).unwrap_err();
        assert_eq!((refusal.misstep, refusal.number), (Misstep::OpenedUncertain, number));
    }
    assert_eq!(exercise.referee().game().view(), &drill.view);
    exercise.handle(Gesture::OpenKey, drill.focus).unwrap();
    assert_eq!((exercise.is_done(), exercise.standing()), (true, Standing::Missed));
}
