//! The search for a small set of clues.

use clearwater_board::Cell;
use clearwater_generator::Grade;
use rustc_hash::FxHashSet;

use super::{Prover, clues::ClueId, squared_distance};
use crate::Proof;

/// Sets of up to this many clues are all tried, so a proof that small is a true minimum.
pub const MOST_CLUES_TRIED: usize = 3;
/// More clues than this are hard to keep in mind, and worth more work to avoid.
pub const FEW_CLUES: usize = 6;
/// That work is to try sets of four, if there are at most this many sets of three to grow.
const MOST_SETS_GROWN: usize = 2000;
/// Limits that only a far larger board than Expert reaches: clues to start from, and clues looked at.
const MOST_ANCHORS: usize = 500;
const MOST_WORK: usize = 400_000;
/// The nearest clues among which a short proof by counting is sought.
const MOST_COUNTING_CANDIDATES: usize = 64;
/// Once a longer proof is in hand, how much work may go into finding a shorter one.
const WORK_ON_ALTERNATIVES: usize = 6000;
const MOST_SETS_WRITTEN_UP: usize = 8;

/// Equally small sets of clues that each prove the goal, the nearest first.
type Sets = Vec<Vec<ClueId>>;

impl Prover<'_> {
    pub fn prove(mut self, near: Cell, hardest: Grade) -> Option<Proof> {
        let all = self.clues.all();
        Grade::ALL.into_iter().filter(|&grade| grade <= hardest).find_map(|grade| {
            let mut cells = self.proved(&all, grade, true);
            cells.sort_by_key(|&cell| squared_distance(cell, near));
            let nearest = *cells.first()?;
            self.work = 0;
            let sets = match grade {
                Grade::Counting => self.smallest_for_counting(nearest, near),
                _ => self.smallest_around(&cells, grade, near)?,
            };
            self.write_up(&sets, grade, near)
        })
    }

    /// Without the total, a proof's clues hang together, and one touches the cell that it proves.
    fn smallest_around(&mut self, cells: &[Cell], grade: Grade, near: Cell) -> Option<Sets> {
        let mut seen = FxHashSet::default();
        let touching = cells.iter().flat_map(|&cell| self.clues.touching(cell));
        let anchors: Vec<_> = touching.filter(|&id| seen.insert(id)).take(MOST_ANCHORS).collect();
        let mut sets: Vec<_> = anchors.iter().map(|&id| vec![id]).collect();
        for size in 1..=MOST_CLUES_TRIED {
            if size > 1 {
                sets = self.grown(&sets);
            }
            if let Some(sets) = self.those_that_prove(&sets, grade, near) {
                return Some(sets);
            }
        }

        let (mut best, budget) = (None::<Vec<ClueId>>, self.work + WORK_ON_ALTERNATIVES);
        for anchor in anchors {
            if best
                .as_ref()
                .is_some_and(|best| best.len() == MOST_CLUES_TRIED + 1 || self.work > budget)
            {
                break;
            }
            let members =
                self.spread_from(anchor, grade, near).map(|set| self.shrunk(set, grade, near));
            best = best.into_iter().chain(members).min_by_key(Vec::len);
        }
        let best = best?;
        if best.len() > FEW_CLUES && sets.len() <= MOST_SETS_GROWN {
            let shorter = self.those_that_prove(&self.grown(&sets), grade, near);
            return shorter.or(Some(vec![best]));
        }
        Some(vec![best])
    }

    /// With the total, clues from all over the board may be needed.
    fn smallest_for_counting(&mut self, cell: Cell, near: Cell) -> Sets {
        let mut all = self.clues.all();
        all.sort_by_key(|&id| squared_distance(self.clues.get(id).cell, cell));
        let found = self.shrunk(all.clone(), Grade::Counting, near);

        // A few clues and the total prove something only if those clues can hold all the mines
        // that are left, or all the safe cells. A full clue adds no room for safe cells, so for
        // that it counts only beside another.
        let mines = self.view.mines() as usize - self.clues.given.len();
        let safe = self.clues.undecided as usize - mines;
        let clues = &self.clues;
        let most_room = clues.list.iter().map(|clue| clue.room().into()).max().unwrap_or(0_usize);
        let is_loose = |id: ClueId| clues.get(id).room() > clues.get(id).need;
        let mut seen = FxHashSet::default();
        all.retain(|&id| {
            let matters = mines <= most_room * MOST_CLUES_TRIED
                || is_loose(id)
                || clues.linked(clues.get(id)).into_iter().any(is_loose);
            matters && seen.insert(clues.get(id).cells(&clues.board).collect::<Vec<_>>())
        });
        all.truncate(MOST_COUNTING_CANDIDATES);
        let mut sets = vec![Vec::new()];
        for size in 0..=found.len().min(MOST_CLUES_TRIED) {
            if size > 0 {
                let with_one_more = |set: &Vec<ClueId>| {
                    let later = all.iter().filter(|&id| set.last().is_none_or(|last| id > last));
                    later.map(|&id| [set, &[id][..]].concat()).collect::<Vec<_>>()
                };
                sets = sets.iter().flat_map(with_one_more).collect();
            }
            let could_prove = |set: &&Vec<ClueId>| {
                let clues = set.iter().map(|&id| self.clues.get(id));
                clues.clone().map(|clue| usize::from(clue.need)).sum::<usize>() >= mines
                    || clues.map(|clue| usize::from(clue.room() - clue.need)).sum::<usize>() >= safe
            };
            let likely: Vec<_> = sets.iter().filter(could_prove).cloned().collect();
            if let Some(sets) = self.those_that_prove(&likely, Grade::Counting, near) {
                return sets;
            }
        }
        vec![found]
    }

    /// The nearest few, unless there are none.
    fn those_that_prove(&mut self, sets: &[Vec<ClueId>], grade: Grade, near: Cell) -> Option<Sets> {
        let mut proving: Vec<_> =
            sets.iter().filter_map(|set| Some((self.reach(set, grade, near)?, set))).collect();
        proving.sort_by_key(|&(distance, _)| distance);
        let nearest = proving.iter().take(MOST_SETS_WRITTEN_UP).map(|&(_, set)| set.clone());
        Some(nearest.collect()).filter(|sets: &Sets| !sets.is_empty())
    }

    /// Each set with each clue that is linked to it.
    fn grown(&self, sets: &[Vec<ClueId>]) -> Vec<Vec<ClueId>> {
        let mut grown = Vec::new();
        for set in sets {
            let linked = set.iter().flat_map(|&id| self.clues.linked(self.clues.get(id)));
            for id in linked.filter(|id| !set.contains(id)) {
                let mut larger = [set, &[id][..]].concat();
                larger.sort_unstable();
                grown.push(larger);
            }
        }
        grown.sort_unstable();
        grown.dedup();
        grown
    }

    /// Takes in linked clues, nearest first, until they prove the goal.
    fn spread_from(&mut self, anchor: ClueId, grade: Grade, near: Cell) -> Option<Vec<ClueId>> {
        let (mut members, mut seen) = (vec![anchor], FxHashSet::from_iter([anchor]));
        let (mut next, mut tried) = (0, MOST_CLUES_TRIED);
        while let Some(&id) = members.get(next) {
            members.extend(
                self.clues.linked(self.clues.get(id)).into_iter().filter(|&id| seen.insert(id)),
            );
            next += 1;
            if members.len() >= 2 * tried || next == members.len() {
                tried = members.len();
                if self.reach(&members, grade, near).is_some() {
                    return Some(members);
                }
            }
        }
        None
    }

    /// Drops clues, the last first and in runs while that works, until none can be spared. One pass
    /// is enough: fewer clues never prove more, so one that was needed stays needed.
    fn shrunk(&mut self, mut members: Vec<ClueId>, grade: Grade, near: Cell) -> Vec<ClueId> {
        let (mut end, mut run) = (members.len(), 1);
        while end > 0 && self.work < MOST_WORK {
            let start = end.saturating_sub(run);
            let without = [&members[..start], &members[end..]].concat();
            (end, run) = match self.reach(&without, grade, near) {
                Some(_) => {
                    members = without;
                    (start, 2 * run)
                }
                None if end - start == 1 => (start, 1),
                None => (end, 1),
            };
        }
        members
    }
}
