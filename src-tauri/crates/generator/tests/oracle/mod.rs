//! A slow, plain player that shares no code with the generator's bitboards.

use std::collections::HashSet;

use clearwater_board::{Cell, Game, Layout, Status, View};
use clearwater_generator::Grade;
use clearwater_solver::{Certainty, Solver};

pub fn subsets(cells: &[Cell], count: u32) -> impl Iterator<Item = Vec<Cell>> {
    let masks = (0..1u32 << cells.len()).filter(move |mask| mask.count_ones() == count);
    masks.map(|mask| {
        (0..cells.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| cells[bit]).collect()
    })
}

/// A clue's undecided neighbours and the mines among them.
type Clue = (Cell, Vec<Cell>, u32);

/// The cells that are the same in every way of meeting both clues. Cells that are in the same
/// clues are alike, so a way is a number of mines in the shared ones.
fn forced(a: &Clue, b: &Clue) -> Vec<Cell> {
    let part = |of: &Clue, other: &Clue, is_shared| -> Vec<Cell> {
        of.1.iter().copied().filter(|cell| other.1.contains(cell) == is_shared).collect()
    };
    let parts = [part(a, b, true), part(a, b, false), part(b, a, false)];
    let ways = (0..=a.2.min(b.2)).map(|shared| [shared, a.2 - shared, b.2 - shared]);
    let ways: Vec<_> =
        ways.filter(|way| (0..3).all(|at| way[at] <= parts[at].len() as u32)).collect();
    let is_forced = |&at: &usize| {
        [0, parts[at].len() as u32].iter().any(|&mines| ways.iter().all(|way| way[at] == mines))
    };
    (0..3).filter(is_forced).flat_map(|at| parts[at].clone()).collect()
}

/// Cells that are safe under at least one of the mine totals, but a mine under none.
fn safe_whatever_the_total(view: &View, totals: impl Iterator<Item = u32>) -> Vec<Cell> {
    let mut solver = Solver::default();
    let answers: Vec<_> = totals
        .filter_map(|total| solver.certainties(&View::new(view.tiles().clone(), total)).ok())
        .collect();
    view.size()
        .cells()
        .filter(|&cell| answers.iter().all(|answer| answer[cell] == Certainty::Safe))
        .collect()
}

pub fn grade(layout: &Layout, start: Cell) -> Option<Grade> {
    let size = layout.size();
    let mut game = Game::new(layout.clone());
    let mut mines = HashSet::new();
    let mut grade = Grade::Basic;
    game.open(start);
    while game.status() == Status::Playing {
        let view = game.view();
        let clue = |cell| {
            let covered =
                view.board().neighbours(cell).filter(|&near| view.tile(near).clue().is_none());
            let (found, undecided): (Vec<_>, Vec<_>) =
                covered.partition(|near| mines.contains(near));
            let need = u32::from(view.tile(cell).clue()?) - found.len() as u32;
            (!undecided.is_empty()).then_some((cell, undecided, need))
        };
        let clues: Vec<Clue> = size.cells().filter_map(clue).collect();
        let step = |grade| -> Vec<Cell> {
            match grade {
                Grade::Basic => clues.iter().flat_map(|clue| forced(clue, clue)).collect(),
                Grade::Pairs => {
                    let pairs = clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)));
                    pairs
                        .filter(|(a, b)| a.1.iter().any(|cell| b.1.contains(cell)))
                        .flat_map(|(a, b)| forced(a, b))
                        .collect()
                }
                Grade::Chains => safe_whatever_the_total(view, 0..=size.area()),
                Grade::Counting => safe_whatever_the_total(view, [view.mines()].into_iter()),
            }
        };
        let (needed, cells) = Grade::ALL
            .into_iter()
            .map(|grade| (grade, step(grade)))
            .find(|(_, cells)| !cells.is_empty())?;
        grade = grade.max(needed);
        for cell in cells {
            if layout.is_mine(cell) {
                mines.insert(cell);
            } else {
                game.open(cell);
            }
        }
    }
    (game.status() == Status::Won).then_some(grade)
}
