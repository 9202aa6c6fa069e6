//! Finds the easiest proof: the lowest grade, then the fewest clues, then the nearest.
//!
//! A set of clues proves a goal at a grade if that grade's steps, kept to those clues, reach it.
//! `clues` holds the position, `easy` takes the steps of one and two clues, `search` looks for a
//! small set, and `write_up` turns a set into `pages`. A hard step is told by `direct`, as a chain of
//! `limits`, or failing that by `refute`.

mod clues;
mod direct;
mod easy;
mod limits;
mod pages;
mod places;
mod refute;
mod search;
mod write_up;

use clearwater_board::{Cell, Rect, View};
use clearwater_generator::Grade;
use clearwater_solver::{CertainCells, Certainty, Position, Solver};

use self::{
    clues::{ClueId, Clues},
    easy::Derivation,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnySafe,
    /// Whichever this cell is.
    Cell(Cell),
}

pub struct Prover<'a> {
    view: &'a View,
    solver: &'a mut Solver,
    clues: Clues,
    goal: Goal,
    /// Clues looked at so far.
    work: usize,
}

impl<'a> Prover<'a> {
    /// Reads the clues in `area`. `given` are mines that need no proof.
    pub fn new(
        view: &'a View,
        area: Rect,
        solver: &'a mut Solver,
        given: Vec<Cell>,
        goal: Goal,
    ) -> Self {
        Self { view, solver, clues: Clues::of(view, area, given), goal, work: 0 }
    }

    /// How far from `near` the cells that `members` prove are, if they reach the goal.
    fn reach(&mut self, members: &[ClueId], grade: Grade, near: Cell) -> Option<u32> {
        self.proved(members, grade, false)
            .into_iter()
            .map(|cell| squared_distance(cell, near))
            .min()
    }

    /// The goal's cells that `members` prove: the first found, or with `all` as many as need no
    /// other safe cell first.
    fn proved(&mut self, members: &[ClueId], grade: Grade, all: bool) -> Vec<Cell> {
        self.work += members.len();
        let derivation = self.clues.derive(members, grade.min(Grade::Pairs), self.goal, all);
        if !derivation.reached.is_empty() || grade < Grade::Chains {
            return derivation.reached;
        }
        let position = self.position(&derivation);
        self.goal_cells(&position, &derivation, grade).unwrap_or_default()
    }

    /// What is left for the solver after the easy steps.
    fn position(&self, derivation: &Derivation) -> Position {
        let mines = derivation.settled(self.view.board()).filter(|&(_, is_mine)| is_mine).count();
        Position {
            board: self.view.board().clone(),
            clues: derivation.rest.clone(),
            undecided: self.clues.undecided - derivation.settled(self.view.board()).count() as u32,
            found_mines: (self.clues.given.len() + mines) as u32,
            total_mines: self.view.mines(),
        }
    }

    fn goal_cells(
        &mut self,
        position: &Position,
        derivation: &Derivation,
        grade: Grade,
    ) -> Option<Vec<Cell>> {
        let CertainCells { mut safe, mines, .. } = self.settle(position, derivation, grade)?;
        if let Goal::Cell(goal) = self.goal {
            safe.extend(mines);
            safe.retain(|&cell| cell == goal);
        }
        Some(safe)
    }

    /// The certain cells, the interior's included.
    fn settle(
        &mut self,
        position: &Position,
        derivation: &Derivation,
        grade: Grade,
    ) -> Option<CertainCells> {
        let mut settled = self.solver.settle(position, grade == Grade::Counting).ok()?;
        let list = match settled.interior {
            Certainty::Safe => &mut settled.safe,
            Certainty::Mine => &mut settled.mines,
            _ => return Some(settled),
        };
        self.work += self.view.size().area() as usize / 32;
        let mut is_interior = self.clues.is_undecided.clone();
        let frontier = position.clues.iter().flat_map(|clue| clue.cells(self.view.board()));
        frontier
            .chain(derivation.settled(self.view.board()).map(|(cell, _)| cell))
            .for_each(|cell| is_interior[cell] = false);
        list.extend(
            is_interior.iter().filter_map(|(cell, is_interior)| is_interior.then_some(cell)),
        );
        Some(settled)
    }
}

fn squared_distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
}
