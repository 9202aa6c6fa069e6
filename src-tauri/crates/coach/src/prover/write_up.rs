//! Turns a set of clues that proves the goal into steps.

use clearwater_board::Cell;
use clearwater_generator::Grade;
use clearwater_solver::{Certainty, Clue};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Goal, Prover,
    clues::{ClueId, shared},
    easy::{Derivation, Inference},
    refute::refute,
    squared_distance,
};
use crate::{Proof, Reason, Step, pattern};

/// More steps in a row than this that each read one full clue are told as one.
const MOST_FULL_STEPS: usize = 3;
/// Limits on the clues of the last step, for trimming them and for walking through their cases.
const MOST_CLUES_TRIMMED: usize = 64;
const MOST_CELLS_REFUTED: usize = 6;

/// Whether each settled cell is a mine.
type Known = FxHashMap<Cell, bool>;

impl Prover<'_> {
    pub(super) fn write_up(
        &mut self,
        members: &[ClueId],
        grade: Grade,
        near: Cell,
    ) -> Option<Proof> {
        let derivation = self.clues.derive(members, grade.min(Grade::Pairs), self.goal, false);
        let mut known: Known = self.clues.given.iter().map(|&mine| (mine, true)).collect();
        let mut steps = Vec::new();
        for &inference in &derivation.inferences {
            let (reason, clues) = match inference {
                Inference::Full(clue) => (Reason::Full, vec![clue]),
                Inference::Satisfied(clue) => (Reason::Satisfied, vec![clue]),
                Inference::Pair { fewer, more } => {
                    let shared = shared(fewer, more).cells().collect();
                    (Reason::Pair { needs: [fewer.need, more.need], shared }, vec![fewer, more])
                }
            };
            steps.push(self.step(reason, &clues, &known, inference.cells()));
            known.extend(inference.cells());
        }
        if derivation.reached.is_empty() {
            steps.push(self.hard_step(&derivation, &known, grade, near)?);
        }
        let steps = joined(needed(steps));
        let given: FxHashSet<_> = self.clues.given.iter().collect();
        let trusts_flags =
            steps.iter().flat_map(|step| &step.known_mines).any(|mine| given.contains(mine));
        let (pattern, is_reduced) = pattern::of(self.view, grade, &steps, &self.clues.given);
        Some(Proof { grade, pattern, is_reduced, trusts_flags, steps })
    }

    fn step(
        &self,
        reason: Reason,
        clues: &[Clue],
        known: &Known,
        settled: impl Iterator<Item = (Cell, bool)>,
    ) -> Step {
        let around = clues.iter().flat_map(|clue| self.view.size().neighbours(clue.cell));
        let (known_safe, known_mines) = match reason.uses_total() {
            true => sorted_apart(known.iter().map(|(&cell, &is_mine)| (cell, is_mine))),
            false => sorted_apart(around.filter_map(|cell| Some((cell, *known.get(&cell)?)))),
        };
        let (safe, mines) = sorted_apart(settled);
        Step {
            reason,
            clues: clues.iter().map(|clue| clue.cell).collect(),
            known_mines,
            known_safe,
            safe,
            mines,
        }
    }

    /// The step that takes three clues or more, or the total.
    fn hard_step(
        &mut self,
        derivation: &Derivation,
        known: &Known,
        grade: Grade,
        near: Cell,
    ) -> Option<Step> {
        let mut position = self.position(derivation);
        // Some clues were wanted only by the easy steps.
        for place in (0..position.clues.len()).rev().take(MOST_CLUES_TRIMMED) {
            let clue = position.clues.remove(place);
            if self.goal_cells(&position, derivation, grade)?.is_empty() {
                position.clues.insert(place, clue);
            }
        }
        let settled = self.settle(&position, derivation, grade)?;
        let (mut cells, is_mine) = match self.goal {
            Goal::Cell(cell) => (vec![cell], settled.mines.contains(&cell)),
            Goal::AnySafe => (settled.safe, false),
        };
        let left =
            (grade == Grade::Counting).then_some(position.total_mines - position.found_mines);
        let (region, _) = sorted_apart(
            position.clues.iter().flat_map(|clue| clue.cells()).map(|cell| (cell, false)),
        );
        let is_outside = |cell: &Cell| {
            region.binary_search_by_key(&(cell.y, cell.x), |cell| (cell.y, cell.x)).is_err()
        };
        let reason = if let Some(left) =
            left.filter(|_| settled.interior != Certainty::Unknown && cells.iter().any(is_outside))
        {
            cells.retain(is_outside);
            Reason::Total { left, region }
        } else {
            cells.sort_by_key(|&cell| squared_distance(cell, near));
            let attempts = cells.iter().take(MOST_CELLS_REFUTED);
            let refutations =
                attempts.filter_map(|&cell| Some((cell, refute(&position, left, cell, !is_mine)?)));
            let shortest = refutations.min_by_key(|(_, links)| links.len());
            // A walk through the cases is about one cell.
            cells.retain(|cell| shortest.as_ref().is_none_or(|(refuted, _)| cell == refuted));
            Reason::Contradiction {
                left,
                links: shortest.map(|(_, links)| links).unwrap_or_default(),
            }
        };
        Some(self.step(
            reason,
            &position.clues,
            known,
            cells.into_iter().map(|cell| (cell, is_mine)),
        ))
    }
}

/// The safe cells and the mines, each in reading order.
fn sorted_apart(cells: impl Iterator<Item = (Cell, bool)>) -> (Vec<Cell>, Vec<Cell>) {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_unstable_by_key(|(cell, _)| (cell.y, cell.x));
    cells.dedup();
    let those = |wanted| {
        cells.iter().filter(|&&(_, is_mine)| is_mine == wanted).map(|&(cell, _)| cell).collect()
    };
    (those(false), those(true))
}

/// The last step, and those that it rests on.
fn needed(mut steps: Vec<Step>) -> Vec<Step> {
    let (mut cited, mut is_last) = (FxHashSet::default(), true);
    steps.reverse();
    steps.retain(|step| {
        let is_needed = std::mem::take(&mut is_last)
            || step.mines.iter().chain(&step.safe).any(|cell| cited.contains(cell));
        if is_needed {
            cited.extend(step.known_mines.iter().chain(&step.known_safe).copied());
        }
        is_needed
    });
    steps.reverse();
    steps
}

fn joined(steps: Vec<Step>) -> Vec<Step> {
    let join = |run: &[Step]| {
        if run.len() <= MOST_FULL_STEPS {
            return run.to_vec();
        }
        let all = |cells: fn(&Step) -> &Vec<Cell>| {
            sorted_apart(run.iter().flat_map(cells).map(|&cell| (cell, false))).0
        };
        let (clues, mines, known_safe) =
            (all(|step| &step.clues), all(|step| &step.mines), all(|step| &step.known_safe));
        // A full clue needs no mine to be known.
        vec![Step {
            reason: Reason::Full,
            clues,
            known_mines: Vec::new(),
            known_safe,
            safe: Vec::new(),
            mines,
        }]
    };
    steps
        .chunk_by(|a, b| a.reason == Reason::Full && b.reason == Reason::Full)
        .flat_map(join)
        .collect()
}
