//! Choosing among steps, and playing a puzzle to its end.

use clearwater_generator::Grade;

use super::{Logic, Step, TooComplex};
use crate::{CellId, ClueId, Puzzle};

/// Nobody would follow a longer step.
const LONGEST_STEP: usize = 12;
/// For a hint: a few tens of milliseconds.
const WORK_ON_A_HINT: u64 = 1_200_000;
const WORK_ON_FEWER_CLUES: u64 = 400_000;
/// For each search in a whole puzzle: a few seconds.
const WORK_ON_A_STALL: u64 = 200_000_000;

impl Logic<'_> {
    /// The step that reads the fewest clues, and of those the least `distance` away. `None` if no
    /// cell is certain.
    pub fn hint(&mut self, distance: impl Fn(CellId) -> u32) -> Result<Option<Step>, TooComplex> {
        let steps = self.easiest_steps(LONGEST_STEP).into_iter();
        if let Some(step) = steps.min_by_key(|step| step.cells().map(&distance).min()) {
            return Ok(Some(step));
        }
        Ok(self
            .certain_cell(WORK_ON_A_HINT)?
            .map(|cell| self.cases_step(cell, WORK_ON_FEWER_CLUES)))
    }

    /// Those of the least size there is, up to `longest`. Groups are easier to follow than a
    /// supposition of the same size, and anything nearby is easier than the total.
    pub(crate) fn easiest_steps(&mut self, longest: usize) -> Vec<Step> {
        let (clues, mut supposed) = (self.live_clues(), None);
        for size in 1..=longest {
            let step = |&clue: &ClueId| match size {
                1 => self.one_clue_step(clue),
                _ => self.groups_step(clue, size - 1),
            };
            let mut steps: Vec<_> = clues.iter().filter_map(step).collect();
            if steps.is_empty() && size > 1 {
                let supposed: &Vec<_> = supposed.get_or_insert_with(|| {
                    self.distinct_unknown()
                        .into_iter()
                        .filter_map(|cell| self.suppose_step(cell, longest))
                        .collect()
                });
                steps.extend(supposed.iter().filter(|step| step.size() <= size).cloned());
            }
            let is_local = |step: &Step| !step.clues().iter().any(|&it| self.is_of_every_cell(it));
            if steps.iter().any(is_local) {
                steps.retain(is_local);
            }
            if !steps.is_empty() {
                return steps;
            }
        }
        Vec::new()
    }

    fn is_of_every_cell(&self, clue: ClueId) -> bool {
        self.terms[clue as usize].cells.len() == self.states.len()
    }

    /// Takes steps of up to `longest` until there are none, the smaller first, and tells of each.
    pub(crate) fn play(&mut self, longest: usize, mut on_step: impl FnMut(&Step)) {
        loop {
            let steps = self.easiest_steps(longest);
            if steps.is_empty() {
                return;
            }
            for step in steps {
                if !step.cells().all(|cell| self.is_known(cell)) {
                    on_step(&step);
                    self.learn_all(step.cells());
                }
            }
        }
    }
}

impl Logic<'_> {
    /// Whether steps of up to `longest` make the cells known. It takes any step that it finds, which
    /// is far quicker than taking the easiest.
    pub(crate) fn reaches(&mut self, cells: &[CellId], longest: usize) -> bool {
        let (mut followed, mut next_clue, mut next_cell) = (0, 0, 0);
        self.live_clues().into_iter().for_each(|clue| self.take_one_clue_step(clue));
        loop {
            while let Some(&(cell, _)) = self.trail.get(followed) {
                for at in 0..self.counters[cell as usize].len() {
                    self.take_one_clue_step(self.counters[cell as usize][at].0);
                }
                for at in 0..self.shows[cell as usize].len() {
                    self.take_one_clue_step(self.shows[cell as usize][at]);
                }
                followed += 1;
            }
            if cells.iter().all(|&cell| self.is_known(cell)) {
                return true;
            }
            // Each search goes on from where it last found a step, past those that have just failed.
            let step = in_turn(self.clues.len(), &mut next_clue, |clue| {
                self.is_live(clue).then(|| self.groups_step(clue, longest - 1))?
            });
            let step = step.or_else(|| {
                in_turn(self.states.len(), &mut next_cell, |cell| {
                    (!self.is_known(cell)).then(|| self.suppose_step(cell, longest))?
                })
            });
            let Some(step) = step else { return false };
            self.learn_all(step.cells());
        }
    }

    fn take_one_clue_step(&mut self, clue: ClueId) {
        if self.is_live(clue) && self.effect(clue).is_some() {
            while let Some((cell, _)) = self.settled.pop() {
                self.learn_all([cell]);
            }
        }
    }
}

/// The first step found among `count` ids, going round from `next`, which is left at it.
fn in_turn(
    count: usize,
    next: &mut usize,
    mut find: impl FnMut(u32) -> Option<Step>,
) -> Option<Step> {
    let (at, step) = (*next..count).chain(0..*next).find_map(|at| Some((at, find(at as u32)?)))?;
    *next = at;
    Some(step)
}

impl Puzzle {
    /// The steps that solve it when the easiest are always taken, unless one is longer than `longest`.
    pub fn walk(&self, longest: usize) -> Option<Vec<Step>> {
        let (mut logic, mut steps) = (Logic::of(self), Vec::new());
        logic.play(longest, |step| steps.push(step.clone()));
        logic.is_solved().then_some(steps)
    }

    /// `None` if it needs a guess.
    pub fn grade(&self) -> Result<Option<Grade>, TooComplex> {
        let (mut logic, mut grade) = (Logic::of(self), Grade::Basic);
        let total = self.total();
        loop {
            logic.play(LONGEST_STEP, |step| grade = grade.max(step.grade(total)));
            if logic.is_solved() {
                return Ok(Some(grade));
            }
            let Some(cell) = logic.certain_cell(WORK_ON_A_STALL)? else { return Ok(None) };
            grade = grade.max(Grade::Chains);
            logic.learn_all([cell]);
        }
    }
}

impl Step {
    /// `total` is the clue that is the mine total.
    pub fn grade(&self, total: Option<ClueId>) -> Grade {
        let clues = self.clues();
        match clues.len() {
            // Only mines are left, as at the end of any game.
            1 if self.safe.is_empty() => Grade::Basic,
            _ if total.is_some_and(|total| clues.contains(&total)) => Grade::Counting,
            1 => Grade::Basic,
            2 => Grade::Pairs,
            _ => Grade::Chains,
        }
    }
}
