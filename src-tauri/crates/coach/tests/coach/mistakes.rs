use clearwater_board::{
    Cell, Game, Gesture, Layout, Level, Options, Status, Tile, below, chance, seeded_rng,
};
use clearwater_coach::{
    Advice, Ask, Class, Coach, Drill, Exercise, Standing, StartRule, Task, demonstration,
};
use clearwater_replay::{Event, Recording};
use clearwater_solver::{Certainty, Solver};
use rand::Rng;

use crate::drills::{assert_teaches_its_pattern, sweep};

type Moves = Vec<(Gesture, Cell)>;

fn pick(cells: Vec<Cell>, rng: &mut impl Rng) -> Option<Cell> {
    (!cells.is_empty()).then(|| cells[below(rng, cells.len() as u32) as usize])
}

fn certain(game: &Game, wanted: Certainty) -> Vec<Cell> {
    let (view, known) = (game.view(), Solver::default().certainties(game.view()).unwrap());
    view.size().cells().filter(|&it| view.tile(it).can_open() && known[it] == wanted).collect()
}

/// Plays soundly for a while, and flags some of the mines.
fn under_way(level: Level, seed: u64, rng: &mut impl Rng) -> (Game, Moves) {
    let (layout, start) = StartRule::Modern.deal(level, seed);
    let (mut game, mut moves) = (Game::new(layout), vec![(Gesture::OpenKey, start)]);
    game.open(start);
    for _ in 0..below(rng, level.size().area() / 3) {
        let Some(cell) = pick(certain(&game, Certainty::Safe), rng) else { break };
        game.open(cell);
        moves.push((Gesture::OpenKey, cell));
    }
    for mine in certain(&game, Certainty::Mine).into_iter().filter(|_| chance(rng, 0.4)) {
        game.mark(mine, false);
        moves.push((Gesture::FlagKey, mine));
    }
    (game, moves)
}

/// Flags at random around a number until it has enough, and chords.
fn careless_chord(game: &mut Game, rng: &mut impl Rng) -> Option<Moves> {
    let size = game.view().size();
    let around = |game: &Game, clue, tile| -> Vec<_> {
        game.view()
            .board()
            .neighbours(clue)
            .filter(|&cell| game.view().tile(cell) == tile)
            .collect()
    };
    let need = |game: &Game, clue| {
        Some(usize::from(game.view().tile(clue).clue()?) - around(game, clue, Tile::Flag).len())
    };
    let has_choice = |&it: &Cell| {
        need(game, it).is_some_and(|n| n > 0 && n < around(game, it, Tile::Covered).len())
    };
    let (clue, mut moves) = (pick(size.cells().filter(has_choice).collect(), rng)?, Vec::new());
    for _ in 0..need(game, clue)? {
        let flag = pick(around(game, clue, Tile::Covered), rng)?;
        game.mark(flag, false);
        moves.push((Gesture::FlagKey, flag));
    }
    moves.push((Gesture::OpenKey, clue));
    Some(moves)
}

/// The drill from the last move, if that was a mistake.
fn drill_from(layout: &Layout, moves: &Moves) -> Option<Drill> {
    let events = moves.iter().map(|&(gesture, cell)| Event::at_centre(0, gesture, cell, 16));
    let recording = Recording::new(layout.clone(), Options::default(), events.collect());
    let review = Coach::default().review(&recording);
    let class = review.moves.last()?.class;
    matches!(class, Class::Blunder | Class::NeedlessGuess).then(|| {
        let drill = Coach::default().drills_from(&recording, &review).into_iter().next();
        drill.unwrap_or_else(|| panic!("no drill from {:#?} {moves:?}", layout.rows()))
    })
}

fn assert_is_solved_by_its_focus(drill: &Drill) {
    assert_teaches_its_pattern(drill);
    let mut exercise = Exercise::of(drill.clone());
    let flags = exercise.task() == Task::FlagMine;
    exercise.handle(if flags { Gesture::FlagKey } else { Gesture::OpenKey }, drill.focus).unwrap();
    assert_eq!(exercise.standing(), Standing::Solved);
    assert_eq!(exercise.finding().unwrap().pattern, drill.pattern);
}

#[test]
fn every_blunder_and_every_chord_on_a_wrong_flag_becomes_a_drill() {
    for level in [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT] {
        let (mut clicks, mut chords) = (0, 0);
        for seed in 0..sweep(30) {
            let rng = &mut seeded_rng(seed);
            let (mut game, moves) = under_way(level, seed, rng);
            if game.status() != Status::Playing {
                continue;
            }
            if let Some(mine) = pick(certain(&game, Certainty::Mine), rng) {
                let moves = [&moves[..], &[(Gesture::OpenKey, mine)]].concat();
                let drill = drill_from(game.layout(), &moves).unwrap();
                let ask = Ask { about: Some(mine), ..Ask::default() };
                let advice = Coach::default().hint(game.view(), ask).unwrap().advice;
                assert!(matches!(advice, Advice::Mine(missed) if missed.pattern == drill.pattern));
                assert!(drill.layout.is_mine(drill.focus.unwrap()));
                assert_is_solved_by_its_focus(&drill);
                clicks += 1;
            }
            let chord = careless_chord(&mut game, rng);
            if let Some(drill) =
                chord.and_then(|it| drill_from(game.layout(), &[moves, it].concat()))
            {
                assert_is_solved_by_its_focus(&drill);
                chords += 1;
            }
        }
        assert!(clicks >= 10 && chords >= 5, "{clicks} clicks and {chords} chords");
    }
}

#[test]
fn slow_moves_become_drills() {
    let mut drills = Vec::new();
    for seed in 0..10 {
        let (layout, start) = StartRule::Modern.deal(Level::EXPERT, seed);
        let mut recording = demonstration(layout, start);
        let middle = recording.events.len() / 2;
        recording.events[middle..].iter_mut().for_each(|event| event.ms += 5000);
        let review = Coach::default().review(&recording);
        drills.extend(Coach::default().drills_from(&recording, &review));
    }
    assert!(drills.len() >= 8, "{}", drills.len());
    assert!(drills.iter().all(|drill| drill.view.size().area() <= 144));
    drills.iter().for_each(assert_is_solved_by_its_focus);
}
