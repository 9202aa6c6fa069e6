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

/// The cells that are the same in every way of meeting both clues.
fn forced(a: &Clue, b: &Clue) -> Vec<Cell> {
    let mut cells = a.1.clone();
    cells.extend(b.1.iter().filter(|cell| !a.1.contains(cell)));
    let mask = |clue: &Clue| {
        (0..cells.len()).map(|bit| u32::from(clue.1.contains(&cells[bit])) << bit).sum::<u32>()
    };
    let (in_a, in_b) = (mask(a), mask(b));
    let ways = (0..1 << cells.len())
        .filter(|way| (way & in_a).count_ones() == a.2 && (way & in_b).count_ones() == b.2);
    let (always, ever) = ways.fold((!0, 0), |(always, ever), way| (always & way, ever | way));
    (0..cells.len()).filter(|bit| (always ^ ever) >> bit & 1 == 0).map(|bit| cells[bit]).collect()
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
