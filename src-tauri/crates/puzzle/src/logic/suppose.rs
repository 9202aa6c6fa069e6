//! Steps that suppose a cell to be what it is not, and follow single clues until one breaks.

use super::{Link, Logic, Reason, Step, step::split};
use crate::{CellId, ClueId};

impl Logic<'_> {
    /// Follows the trail from its place `first`, nearest consequences first, for at most `rounds`
    /// clues in a row. Returns a clue that breaks.
    pub(super) fn propagate(&mut self, first: usize, mut rounds: usize) -> Option<ClueId> {
        let (mut next, mut round_end) = (first, self.trail.len());
        while let Some(&(cell, _)) = self.trail.get(next) {
            if next == round_end {
                (round_end, rounds) = (self.trail.len(), rounds - 1);
            }
            for at in 0..self.counters[cell as usize].len() {
                let (clue, _) = self.counters[cell as usize][at];
                match self.is_shown[clue as usize].then(|| self.effect(clue)).flatten() {
                    Some(effect) if effect.is_broken() => return Some(clue),
                    Some(_) if rounds > 1 => self.assign_settled(clue),
                    _ => {}
                }
            }
            next += 1;
        }
        None
    }

    fn assign_settled(&mut self, cause: ClueId) {
        while let Some((cell, is_mine)) = self.settled.pop() {
            self.assign(cell, is_mine, Some(cause));
        }
    }

    /// One of at most `most_links`.
    pub(super) fn suppose_step(&mut self, cell: CellId, most_links: usize) -> Option<Step> {
        let (known, is_mine) = (self.trail.len(), self.is_mine[cell as usize]);
        self.assign(cell, !is_mine, None);
        let chain = self.propagate(known, most_links).map(|broken| self.causes(broken, known));
        self.undo(known);
        // The causes may include clues that touch the chain but do not matter to it.
        let mut chain = chain.filter(|chain| chain.len() <= most_links.saturating_mul(3))?;
        let mut links = self.follow(cell, &chain)?;
        for at in (0..chain.len() - 1).rev() {
            let clue = chain.remove(at);
            match self.follow(cell, &chain) {
                Some(shorter) => links = shorter,
                None => chain.insert(at, clue),
            }
        }
        (links.len() <= most_links)
            .then(|| Step::new(Reason::Suppose { links }, &[(cell, is_mine)]))
    }

    /// The clues that led to the broken one, in order, and then that one.
    fn causes(&self, broken: ClueId, known: usize) -> Vec<ClueId> {
        let mut chain = vec![broken];
        for &(cell, cause) in self.trail[known..].iter().rev() {
            let matters = self.counters[cell as usize].iter().any(|(clue, _)| chain.contains(clue));
            chain.extend(cause.filter(|cause| matters && chain.last() != Some(cause)));
        }
        chain.reverse();
        chain
    }

    /// Reads only the chain's clues, in turn. `None` if none of them breaks.
    fn follow(&mut self, cell: CellId, chain: &[ClueId]) -> Option<Vec<Link>> {
        let (known, mut links) = (self.trail.len(), Vec::new());
        self.assign(cell, !self.is_mine[cell as usize], None);
        let breaks = chain.iter().any(|&clue| {
            let Some(effect) = self.effect(clue) else { return false };
            if effect.is_broken() {
                self.settled.clear();
            }
            let (safe, mines) = split(&self.settled);
            links.push(Link { reading: self.reading(clue), effect, safe, mines });
            self.assign_settled(clue);
            effect.is_broken()
        });
        self.undo(known);
        breaks.then_some(links)
    }
}
