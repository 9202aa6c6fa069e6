//! Reasoning under any rules. From the easiest, a step reads one clue (`terms`), takes `groups` off
//! a clue, follows a supposition (`suppose`), or rests on a `search` of every case.
//!
//! It knows where the mines are, but only to choose what to try: every step follows from the clues
//! that are shown and the cells that are known.

mod count;
mod groups;
mod search;
mod solve;
mod step;
mod suppose;
mod terms;

use self::terms::{Sums, Terms};
use rustc_hash::FxHashSet;

pub use self::{
    search::TooComplex,
    step::{Effect, Group, Link, Reading, Reason, Step},
};
use crate::{CellId, Clue, ClueId, Puzzle};

/// Whether a cell is a mine, if that is known.
type State = Option<bool>;

pub struct Logic<'a> {
    clues: &'a [Clue],
    is_mine: Vec<bool>,
    terms: Vec<Terms>,
    /// For each cell, the clues that count it and how often, and the clues that it shows.
    counters: Vec<Vec<(ClueId, i32)>>,
    shows: Vec<Vec<ClueId>>,
    states: Vec<State>,
    sums: Vec<Sums>,
    is_shown: Vec<bool>,
    /// Clues that never show, for trying a puzzle without them.
    pub(crate) is_left_out: Vec<bool>,
    /// The known cells in order, each with the clue that forced it under a supposition.
    trail: Vec<(CellId, Option<ClueId>)>,
    /// Scratch.
    settled: Vec<(CellId, bool)>,
    overlaps: Vec<groups::Overlap>,
    /// Clues looked at so far, which limits the work on every machine alike.
    pub(crate) work: u64,
}

impl<'a> Logic<'a> {
    /// With the given cells known.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let mut logic = Self::new(&puzzle.clues, puzzle.layout());
        logic.learn_all(puzzle.given.iter().copied());
        logic
    }

    /// With no cell known.
    pub(crate) fn new(clues: &'a [Clue], is_mine: &[bool]) -> Self {
        let terms: Vec<_> = clues.iter().map(Terms::of).collect();
        let (mut counters, mut shows) = (vec![vec![]; is_mine.len()], vec![vec![]; is_mine.len()]);
        for (id, (clue, terms)) in (0..).zip(clues.iter().zip(&terms)) {
            terms
                .cells
                .iter()
                .for_each(|&(cell, weight)| counters[cell as usize].push((id, weight)));
            clue.on.into_iter().for_each(|cell| shows[cell as usize].push(id));
        }
        Self {
            states: vec![None; is_mine.len()],
            sums: clues
                .iter()
                .map(|it| Sums { found: 0, room: it.counted().count() as i32 })
                .collect(),
            is_shown: clues.iter().map(|clue| clue.on.is_none()).collect(),
            is_left_out: vec![false; clues.len()],
            overlaps: vec![groups::Overlap::default(); clues.len()],
            trail: Vec::new(),
            settled: Vec::new(),
            work: 0,
            clues,
            is_mine: is_mine.into(),
            terms,
            counters,
            shows,
        }
    }

    pub(crate) fn clues_on(&self, cell: CellId) -> Vec<ClueId> {
        self.shows[cell as usize].clone()
    }

    /// Leaves the clues out if, from `given` and without them, all their cells and `cell` are still
    /// reached. The rest then goes as it did before.
    pub(crate) fn can_spare(
        &mut self,
        clues: &[ClueId],
        given: &[CellId],
        cell: Option<CellId>,
        longest: usize,
    ) -> bool {
        let clues: Vec<_> =
            clues.iter().map(|&it| it as usize).filter(|&it| !self.is_left_out[it]).collect();
        clues.iter().for_each(|&clue| self.is_left_out[clue] = true);
        self.undo(0);
        for (id, clue) in self.clues.iter().enumerate() {
            self.is_shown[id] = clue.on.is_none() && !self.is_left_out[id];
        }
        self.learn_all(given.iter().copied());
        let told: Vec<_> =
            clues.iter().flat_map(|&it| self.clues[it].counted()).chain(cell).collect();
        let can_spare = self.reaches(&told, longest);
        clues.iter().for_each(|&clue| self.is_left_out[clue] = can_spare);
        can_spare
    }

    /// Takes another layout for the true one, which differs in some unknown cells.
    pub(crate) fn flip(&mut self, cells: &[CellId]) {
        cells.iter().for_each(|&cell| self.is_mine[cell as usize] ^= true);
    }

    pub(crate) fn unknown_mines(&self) -> impl Iterator<Item = CellId> {
        self.unknown().filter(|&cell| self.is_mine[cell as usize])
    }

    /// What a clue settles by itself, if it is shown.
    pub(crate) fn step_of(&mut self, clue: ClueId) -> Option<Step> {
        self.is_shown.get(clue as usize)?.then(|| self.one_clue_step(clue))?
    }

    pub fn is_known(&self, cell: CellId) -> bool {
        self.states[cell as usize].is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.trail.len() == self.states.len()
    }

    pub fn unknown(&self) -> impl Iterator<Item = CellId> {
        (0..self.states.len() as CellId).filter(|&cell| !self.is_known(cell))
    }

    /// One of each set of unknown cells that could swap places, since they are certain together.
    fn distinct_unknown(&self) -> Vec<CellId> {
        let mut seen = FxHashSet::default();
        let is_new = |&cell: &CellId| {
            let live = self.counters[cell as usize].iter().filter(|it| self.is_live(it.0));
            live.clone().any(|it| self.clues[it.0 as usize].rule.is_about_runs())
                || seen.insert((self.is_mine[cell as usize], live.collect::<Vec<_>>()))
        };
        self.unknown().filter(is_new).collect()
    }

    /// Makes the cells known, and shows their clues.
    pub fn learn_all(&mut self, cells: impl IntoIterator<Item = CellId>) {
        for cell in cells {
            self.note(cell);
            for &clue in &self.shows[cell as usize] {
                self.is_shown[clue as usize] = !self.is_left_out[clue as usize];
            }
        }
    }

    /// Makes a cell known without showing its clues, as working it out in one's head does.
    pub fn note(&mut self, cell: CellId) {
        if !self.is_known(cell) {
            self.assign(cell, self.is_mine[cell as usize], None);
        }
    }

    #[inline]
    fn assign(&mut self, cell: CellId, is_mine: bool, cause: Option<ClueId>) {
        self.work += 1;
        self.states[cell as usize] = Some(is_mine);
        self.trail.push((cell, cause));
        for &(clue, weight) in &self.counters[cell as usize] {
            let sums = &mut self.sums[clue as usize];
            sums.room -= weight;
            sums.found += weight * i32::from(is_mine);
        }
    }

    /// Forgets all but the first `kept` cells of the trail.
    fn undo(&mut self, kept: usize) {
        for (cell, _) in self.trail.drain(kept..) {
            let was_mine = self.states[cell as usize].take() == Some(true);
            for &(clue, weight) in &self.counters[cell as usize] {
                let sums = &mut self.sums[clue as usize];
                sums.room += weight;
                sums.found -= weight * i32::from(was_mine);
            }
        }
    }

    /// Shown, with a cell still unknown.
    #[inline]
    fn is_live(&self, clue: ClueId) -> bool {
        self.is_shown[clue as usize] && self.sums[clue as usize].room > 0
    }

    fn live_clues(&self) -> Vec<ClueId> {
        (0..self.clues.len() as ClueId).filter(|&clue| self.is_live(clue)).collect()
    }

    /// Leaves the cells that it settles in `settled`.
    #[inline]
    fn effect(&mut self, clue: ClueId) -> Option<Effect> {
        let (id, states) = (clue as usize, &self.states);
        self.work += 1;
        self.settled.clear();
        self.terms[id].effect(self.sums[id], states, &mut self.settled).or_else(|| {
            let is_unchecked = self.sums[id].room == 0 && self.clues[id].rule.is_about_runs();
            let is_mine = |cell| states[cell as usize] == Some(true);
            (is_unchecked && !self.clues[id].holds(is_mine)).then_some(Effect::WrongRuns)
        })
    }

    #[inline]
    fn range(&self, clue: ClueId) -> Option<(i32, i32)> {
        let Sums { found, room } = self.sums[clue as usize];
        self.terms[clue as usize].range(found, 0, room)
    }

    fn reading(&self, clue: ClueId) -> Reading {
        let (Sums { found, room }, range) = (self.sums[clue as usize], self.range(clue));
        let (least, most) = range.unwrap_or_default();
        let [found, room, least, most] = [found, room, least, most].map(|figure| figure as u32);
        Reading { clue, found, room, least, most }
    }

    fn one_clue_step(&mut self, clue: ClueId) -> Option<Step> {
        let effect = self.effect(clue)?;
        Some(Step::new(Reason::OneClue { reading: self.reading(clue), effect }, &self.settled))
    }
}
