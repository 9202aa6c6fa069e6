//! A clue in the terms that reasoning needs, and what it alone forces.

use super::{Effect, State};
use crate::{CellId, Clue, Rule};

/// Some of a clue's cells, a bit each.
pub(super) type Mask = u128;

pub(super) struct Terms {
    /// Each cell once, with how often it counts.
    pub cells: Vec<(CellId, i32)>,
    pub heaviest: i32,
    least: i32,
    most: i32,
    /// A sum between those that is not allowed: a liar's own number.
    pub skipped: Option<i32>,
    /// Every single run of the right length, for a clue about runs. One with a repeated cell or
    /// too many has none, and its runs are checked only when all its cells are known.
    runs: Option<Vec<Mask>>,
    are_apart: bool,
}

/// The weight of a clue's known mines, and of its unknown cells.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    pub found: i32,
    pub room: i32,
}

impl Terms {
    pub fn of(clue: &Clue) -> Self {
        let mut ids: Vec<_> = clue.counted().collect();
        ids.sort_unstable();
        let cells: Vec<_> =
            ids.chunk_by(|a, b| a == b).map(|it| (it[0], it.len() as i32)).collect();
        let heaviest = cells.iter().map(|&(_, weight)| weight).max().unwrap_or(1);
        // A true "at most" may be of any size, and says no more than the number of cells would.
        let count = clue.count.min(ids.len() as u32 + 1) as i32;
        let (least, most) = match clue.rule {
            Rule::AtLeast => (count, ids.len() as i32),
            Rule::AtMost => (0, count),
            Rule::Liar => (count - 1, count + 1),
            Rule::Exact | Rule::Together | Rule::Apart => (count, count),
        };
        let has_runs =
            clue.rule.is_about_runs() && heaviest == 1 && cells.len() <= Mask::BITS as usize;
        Self {
            runs: (has_runs && count > 0).then(|| single_runs(clue, &ids)),
            skipped: (clue.rule == Rule::Liar).then_some(count),
            are_apart: clue.rule == Rule::Apart,
            cells,
            heaviest,
            least,
            most,
        }
    }

    pub fn allows(&self, sum: i32) -> bool {
        (self.least..=self.most).contains(&sum) && self.skipped != Some(sum)
    }

    /// The least and most that may yet be added to `found`, if that is from `low` to `high`.
    #[inline]
    pub fn range(&self, found: i32, low: i32, high: i32) -> Option<(i32, i32)> {
        let (least, most) = (low.max(self.least - found), high.min(self.most - found));
        let is_skipped = |more: i32| i32::from(self.skipped == Some(found + more));
        Some((least + is_skipped(least), most - is_skipped(most)))
            .filter(|(least, most)| least <= most)
    }

    /// Adds the cells that it settles to `settled`. `None` if there are none, and all is well.
    #[inline]
    pub fn effect(
        &self,
        Sums { found, room }: Sums,
        states: &[State],
        settled: &mut Vec<(CellId, bool)>,
    ) -> Option<Effect> {
        let Some((least, most)) = self.range(found, 0, room) else {
            return Some(match found {
                _ if found > self.most => Effect::TooMany,
                _ if found + room < self.least => Effect::TooFew,
                _ => Effect::WrongSum,
            });
        };
        if let Some(runs) = &self.runs {
            match self.effect_of_runs(runs, least, states, settled) {
                Some(Effect::Runs) if least == 0 || least == room => settled.clear(),
                None => {}
                effect => return effect,
            }
        }
        if room > 0 && (most == 0 || least == room) {
            let are_mines = most > 0;
            settled.extend(self.unknown(states).map(|(cell, _)| (cell, are_mines)));
            return Some(if are_mines { Effect::Full } else { Effect::Satisfied });
        }
        (self.heaviest > 1 && (1..Mask::BITS as i32).contains(&room))
            .then(|| self.effect_of_weights(found, states, settled))?
    }

    pub fn unknown<'a>(
        &'a self,
        states: &'a [State],
    ) -> impl Iterator<Item = (CellId, i32)> + Clone {
        self.cells.iter().copied().filter(|&(cell, _)| states[cell as usize].is_none())
    }

    /// Cells of one weight are alike, so each weight is tried once: which sums can the rest make?
    fn effect_of_weights(
        &self,
        found: i32,
        states: &[State],
        settled: &mut Vec<(CellId, bool)>,
    ) -> Option<Effect> {
        let wanted = (0..=self.most - found)
            .take(Mask::BITS as usize)
            .filter(|more| self.allows(found + more));
        let wanted = wanted.fold(0, |all: Mask, more| all | 1 << more);
        for weight in 1..=self.heaviest {
            let alike = self.unknown(states).filter(|&(_, it)| it == weight);
            let Some((one, _)) = alike.clone().next() else { continue };
            let others = self.unknown(states).filter(|&(cell, _)| cell != one);
            let sums = others.fold(1, |sums: Mask, (_, weight)| sums | sums << weight);
            match (sums & wanted != 0, sums << weight & wanted != 0) {
                (false, false) => return Some(Effect::WrongSum),
                (true, true) => {}
                (_, is_mine) => settled.extend(alike.map(|(cell, _)| (cell, is_mine))),
            }
        }
        (!settled.is_empty()).then_some(Effect::Weights)
    }

    /// The ways of being together are few enough to list. Those of being apart are all the others.
    fn effect_of_runs(
        &self,
        runs: &[Mask],
        need: i32,
        states: &[State],
        settled: &mut Vec<(CellId, bool)>,
    ) -> Option<Effect> {
        let those = |state: State| {
            let places =
                self.cells.iter().enumerate().filter(|(_, it)| states[it.0 as usize] == state);
            places.fold(0, |all: Mask, (place, _)| all | 1 << place)
        };
        let (mines, unknown) = (those(Some(true)), those(None));
        let fitting =
            runs.iter().filter(|&&run| mines & !run == 0 && run & !(mines | unknown) == 0);
        let (room, together) = (unknown.count_ones() as i32, fitting.clone().count());
        let is_possible = |together: usize, room, need| match self.are_apart {
            true => has_more_ways_than(together, room, need),
            false => together > 0,
        };
        if !is_possible(together, room, need) {
            return Some(Effect::WrongRuns);
        }
        for (place, &(cell, _)) in
            self.cells.iter().enumerate().filter(|(at, _)| unknown >> at & 1 == 1)
        {
            let with = fitting.clone().filter(|&run| run >> place & 1 == 1).count();
            let may_be_mine = is_possible(with, room - 1, need - 1);
            if !may_be_mine || !is_possible(together - with, room - 1, need) {
                settled.push((cell, may_be_mine));
            }
        }
        (!settled.is_empty()).then_some(Effect::Runs)
    }
}

/// Whether there are more than `ways` of putting `need` mines in `room` cells.
fn has_more_ways_than(ways: usize, room: i32, need: i32) -> bool {
    let mut count = usize::from((0..=room).contains(&need));
    // Each product is a binomial coefficient, and they only grow.
    for taken in 0..need.min(room - need) {
        if count > ways {
            break;
        }
        count = count * (room - taken) as usize / (taken + 1) as usize;
    }
    count > ways
}

/// As places in `ids`, which is sorted.
fn single_runs(clue: &Clue, ids: &[CellId]) -> Vec<Mask> {
    let (length, count) = (clue.cells.len(), clue.count as usize);
    let run = |first| {
        let mut cells = clue.cells.iter().cycle().skip(first).take(count);
        cells
            .try_fold(0, |all: Mask, cell| Some(all | 1 << ids.binary_search(cell.as_ref()?).ok()?))
    };
    let starts = if clue.ring && count < length { length } else { length + 1 - count };
    (0..starts).filter_map(run).collect()
}
