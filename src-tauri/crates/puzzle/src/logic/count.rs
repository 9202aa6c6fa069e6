//! Exact probabilities under any rules. Cells are decided in turn, and layouts that leave every
//! half-finished clue the same are counted together.

use rustc_hash::FxHashMap;

use super::{Logic, TooComplex, terms::Mask};
use crate::{CellId, ClueId};

/// Figures kept for all states together.
const MOST_FIGURES: usize = 60_000_000;

/// The mines so far of each half-finished clue: their sum, or for a clue about runs which they are.
type Progress = Vec<Mask>;

/// From a state before a cell to one after it.
struct Edge {
    from: usize,
    to: usize,
    is_mine: bool,
}

impl Logic<'_> {
    /// Every layout that meets the clues shown is as likely as another.
    pub fn probabilities(mut self) -> Result<Vec<f64>, TooComplex> {
        self.live_clues().into_iter().for_each(|clue| self.note_forced(clue));
        let (cells, mut layers): (Vec<_>, _) = (self.unknown().collect(), Vec::new());
        let (mut open, mut states, mut ways) = (Vec::new(), vec![Progress::new()], vec![1.0]);
        let (mut rooms, mut figures): (Vec<_>, _) =
            (self.sums.iter().map(|it| it.room).collect(), 0);
        for &cell in &cells {
            let (edges, next) = self.decide(cell, &mut open, &mut rooms, &states)?;
            figures += next.len() * (open.len() + 4);
            if figures > MOST_FIGURES {
                return Err(TooComplex);
            }
            let reaching = summed(next.len(), edges.iter().map(|it| (it.to, ways[it.from])));
            layers.push((edges, std::mem::replace(&mut ways, reaching)));
            states = next;
        }
        let mut chances: Vec<_> = self.is_mine.iter().map(|&is_mine| f64::from(is_mine)).collect();
        let mut onward = vec![1.0];
        for (&cell, (edges, reaching)) in cells.iter().zip(&layers).rev() {
            let through =
                |edge: &Edge| (edge.is_mine.into(), reaching[edge.from] * onward[edge.to]);
            chances[cell as usize] = summed(2, edges.iter().map(through))[1];
            onward = summed(reaching.len(), edges.iter().map(|it| (it.from, onward[it.to])));
        }
        Ok(chances)
    }

    fn note_forced(&mut self, clue: ClueId) {
        let first = self.trail.len();
        if let Some(step) = self.one_clue_step(clue) {
            step.cells().for_each(|cell| self.note(cell));
            self.propagate(first, usize::MAX);
        }
    }

    /// Cells are decided in the order of their ids. `rooms` has the weight of each clue's later ones.
    fn decide(
        &self,
        cell: CellId,
        open: &mut Vec<ClueId>,
        rooms: &mut [i32],
        states: &[Progress],
    ) -> Result<(Vec<Edge>, Vec<Progress>), TooComplex> {
        let mut changes = Vec::new();
        for &(clue, weight) in self.counters[cell as usize].iter().filter(|it| self.is_live(it.0)) {
            let cells = self.terms[clue as usize].unknown(&self.states);
            rooms[clue as usize] -= weight;
            let room = rooms[clue as usize];
            let added = match self.clues[clue as usize].rule.is_about_runs() {
                true => Mask::checked_shl(1, cells.filter(|it| it.0 < cell).count() as u32),
                false => Some(weight as Mask),
            };
            let slot = open.iter().position(|&it| it == clue).unwrap_or(open.len());
            open.extend((slot == open.len()).then_some(clue));
            changes.push((clue, slot, added.ok_or(TooComplex)?, room));
        }
        changes.sort_by_key(|&(_, slot, ..)| std::cmp::Reverse(slot));
        let (mut edges, mut numbers) = (Vec::new(), FxHashMap::default());
        for (from, is_mine) in (0..states.len()).flat_map(|from| [(from, false), (from, true)]) {
            let mut state = states[from].clone();
            state.resize(open.len(), 0);
            let can_go_on = changes.iter().all(|&(clue, slot, added, room)| {
                let progress = self.advanced(clue, state[slot] + added * Mask::from(is_mine), room);
                if room == 0 {
                    _ = state.remove(slot)
                } else {
                    state[slot] = progress.unwrap_or(0)
                }
                progress.is_some()
            });
            if can_go_on {
                let next = numbers.len();
                edges.push(Edge { from, to: *numbers.entry(state).or_insert(next), is_mine });
            }
        }
        changes.iter().filter(|it| it.3 == 0).for_each(|&(_, slot, ..)| _ = open.remove(slot));
        let mut next = vec![Progress::new(); numbers.len()];
        numbers.into_iter().for_each(|(state, number)| next[number] = state);
        Ok((edges, next))
    }

    /// `None` if the clue can no longer be met. Sums that allow the same futures become one.
    fn advanced(&self, id: ClueId, progress: Mask, room: i32) -> Option<Mask> {
        let (clue, terms) = (&self.clues[id as usize], &self.terms[id as usize]);
        let found = self.sums[id as usize].found;
        if !clue.rule.is_about_runs() {
            let is_free = |sum: &i32| {
                terms.skipped.is_none() && terms.range(found + sum, 0, room) == Some((0, room))
            };
            terms.range(found + progress as i32, 0, room)?;
            let alike = is_free(&(progress as i32)).then(|| (0..).find(is_free)).flatten();
            return Some(alike.map_or(progress, |sum| sum as Mask));
        }
        let cells = (0..Mask::BITS).zip(terms.unknown(&self.states));
        let mut mines = cells.filter(|(place, _)| progress >> place & 1 == 1).map(|(_, it)| it);
        terms.range(found + mines.clone().map(|(_, weight)| weight).sum::<i32>(), 0, room)?;
        let placed: Vec<_> = mines.by_ref().map(|(cell, _)| cell).collect();
        let is_mine = |cell| self.states[cell as usize].unwrap_or_else(|| placed.contains(&cell));
        (room > 0 || clue.holds(is_mine)).then_some(progress)
    }
}

/// The sums by place, scaled to add up to 1 so that they never overflow.
fn summed(length: usize, terms: impl Iterator<Item = (usize, f64)>) -> Vec<f64> {
    let mut sums = vec![0.0; length];
    terms.for_each(|(place, term)| sums[place] += term);
    let all: f64 = sums.iter().sum();
    sums.into_iter().map(|sum| sum / all).collect()
}
