//! Answers for the clue form. Ordinary numbers go to the solver and the coach, as on any board, and
//! other rules to the puzzles' own logic.

use std::fmt;

use anyhow::Result;
use clearwater_board::Bbbv;
use clearwater_coach::{Advice, Ask, Coach, Pattern};
use clearwater_generator::{Generator, Grade};
use clearwater_puzzle::{CellId, ClueId, Logic, Plain, Puzzle, Step};
use clearwater_solver::Solver;
use serde::Serialize;

use crate::commands::verdict::Verdict;

pub fn verdict(generator: &mut Generator, puzzle: &Puzzle) -> Result<Verdict> {
    if let Some(plain) = Plain::whole(puzzle).filter(Plain::has_only_numbers) {
        let (layout, given) = plain.layout();
        if let Ok(grade) = generator.grade_from(&layout, &given) {
            return Ok(Verdict::new(grade, Some(Bbbv::of(&layout))));
        }
    }
    Ok(Verdict::new(puzzle.grade()?, None))
}

pub fn probabilities(solver: &mut Solver, puzzle: &Puzzle) -> Result<Vec<f64>> {
    let by_solver = Plain::at_start(puzzle).and_then(|it| solver.probabilities(&it.view()).ok());
    let Some(chances) = by_solver else { return Ok(Logic::of(puzzle).probabilities()?) };
    let mut chances = chances.values()[..puzzle.cells.len()].to_vec();
    puzzle.given.iter().for_each(|&cell| chances[cell as usize] = puzzle.is_mine(cell).into());
    Ok(chances)
}

/// Cells are ids, and clues are places in the form's list.
#[derive(Default, Serialize)]
pub struct Hint {
    safe: Vec<CellId>,
    /// Proved on the way, or all that can be proved.
    mines: Vec<CellId>,
    clues: Vec<ClueId>,
    uses_mine_count: bool,
    grade: Option<Grade>,
    pattern: Option<Pattern>,
    guess: Option<CellId>,
    risk: Option<f64>,
}

impl Hint {
    pub fn of(coach: &mut Coach, puzzle: &Puzzle) -> Result<Self> {
        // The coach solves the whole board first, which lines make slow.
        let plain = Plain::at_start(puzzle).filter(Plain::has_only_numbers);
        let advised = plain.and_then(|it| Some((coach.hint(&it.view(), Ask::default()).ok()?, it)));
        match advised.map(|(hint, plain)| (hint.advice, plain)) {
            Some((Advice::Safe(proof), plain)) => {
                let id = |&cell| plain.id(cell).expect("only a cell is ever undecided");
                let uses_mine_count = proof.grade == Grade::Counting;
                let clues = proof.clues().into_iter().filter_map(|cell| plain.clue(cell));
                Ok(Self {
                    safe: proof.safe().iter().map(id).collect(),
                    mines: proof.steps.iter().flat_map(|step| &step.mines).map(id).collect(),
                    clues: clues.chain(puzzle.total().filter(|_| uses_mine_count)).collect(),
                    uses_mine_count,
                    grade: Some(proof.grade),
                    pattern: Some(proof.pattern),
                    ..Self::default()
                })
            }
            // The coach has found that no cell is safe, so only mines could be lost to the limit.
            Some(_) => Ok(Self::by_logic(puzzle).unwrap_or_default().with_guess(puzzle)),
            None => Ok(Self::by_logic(puzzle)?.with_guess(puzzle)),
        }
    }

    /// The safest cell, since the form does not tell what a covered cell would show.
    fn with_guess(self, puzzle: &Puzzle) -> Self {
        let chances =
            self.safe.is_empty().then(|| probabilities(&mut Solver::default(), puzzle).ok());
        let cells = (0..).zip(chances.flatten().unwrap_or_default());
        let open = cells.filter(|&(cell, risk)| !puzzle.is_given(cell) && risk < 1.0);
        let (guess, risk) = open.min_by(|a, b| a.1.total_cmp(&b.1)).unzip();
        Self { guess, risk, ..self }
    }

    /// Takes the easiest steps until one proves a cell safe, and keeps those that it rests on.
    fn by_logic(puzzle: &Puzzle) -> Result<Self> {
        let (mut logic, mut steps) = (Logic::of(puzzle), Vec::<Step>::new());
        while steps.last().is_none_or(|step| step.safe.is_empty()) {
            let Some(step) = logic.hint(|cell| puzzle.is_mine(cell).into())? else { break };
            step.cells().for_each(|cell| logic.note(cell));
            steps.push(step);
        }
        let mut hint =
            Self { safe: steps.last().map_or(vec![], |it| it.safe.clone()), ..Self::default() };
        for step in steps.iter().rev() {
            let mut read =
                hint.clues.iter().flat_map(|&clue| puzzle.clues[clue as usize].counted());
            if hint.safe.is_empty()
                || !step.safe.is_empty()
                || read.any(|it| step.mines.contains(&it))
            {
                hint.mines.extend(&step.mines);
                hint.clues.extend(step.clues());
                hint.grade = hint.grade.max(Some(step.grade(puzzle.total())));
            }
        }
        hint.clues.sort_unstable();
        hint.clues.dedup();
        Ok(Self { uses_mine_count: hint.grade == Some(Grade::Counting), ..hint })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |ids: &[u32]| ids.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let proved = [("safe", &self.safe), ("mines", &self.mines)].into_iter();
        let proved = proved.filter(|(_, cells)| !cells.is_empty());
        let mut parts: Vec<_> =
            proved.map(|(name, cells)| format!("{name}: {}", list(cells))).collect();
        parts.push(match self.grade {
            Some(grade) => format!("by clues {} ({grade})", list(&self.clues)),
            None => "no cell is certain".into(),
        });
        parts.extend(self.guess.zip(self.risk).map(|(cell, risk)| {
            format!("the safest cell is {cell}, with a {:.1}% chance of a mine", risk * 100.0)
        }));
        f.write_str(&parts.join("; "))
    }
}
