//! Reasoning by "at most" and "at least", with no supposing.
//!
//! Every figure is kept as "at most so many mines" or "at most so many safe cells", because that
//! form holds for any part of its cells too, and "at least" is the second form in other words.
//!
//! There is one rule. A count (a clue, or the total) has exactly `n` mines. If separate groups among
//! its cells hold at least `g` between them, its other cells hold at most `n - g`; and the same goes
//! for safe cells. A limit of 0 settles its cells.
//!
//! A loop of clues round an opening needs one thing more: two clues counted as one, which follows
//! both sides of the loop at once. A mine that touches both counts twice, so where the sides meet,
//! a limit of 1 is enough to clear a cell.

use std::{cmp::Reverse, ops::Add};

use clearwater_board::Cell;
use rustc_hash::FxHashMap;

use super::places::Places;

/// Nobody would follow a longer chain.
const MOST_ROUNDS: u32 = 7;
/// Groups weighed in one search, which only a large, tangled count of the total reaches.
const MOST_WORK: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Mine,
    Safe,
}

/// Cells that hold a known number of mines.
#[derive(Clone, Copy)]
pub struct Count {
    pub cells: Places,
    pub mines: u32,
    pub safe: u32,
    pub of: Counted,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Total,
    Clue(Cell),
    /// Two clues, by their places among the counts.
    Both([usize; 2]),
}

impl Count {
    /// Every two clues, each pair as one count.
    pub fn pairs(counts: &[Self]) -> Vec<Self> {
        let clues = (0..counts.len()).filter(|&at| matches!(counts[at].of, Counted::Clue(_)));
        let pairs =
            clues.clone().flat_map(|a| clues.clone().filter(move |&b| a < b).map(move |b| [a, b]));
        let sum = |places: [usize; 2]| {
            let [a, b] = places.map(|at| counts[at]);
            let (cells, mines, safe) = (a.cells | b.cells, a.mines + b.mines, a.safe + b.safe);
            Self { cells, mines, safe, of: Counted::Both(places) }
        };
        pairs.map(sum).collect()
    }

    fn cost(self, pages: u32) -> Cost {
        match self.of {
            // A clue can stand beside the group that it limits, but the total needs a page.
            Counted::Total => Cost { pages: 1, clues: 0 },
            Counted::Clue(_) => Cost { pages, clues: 1 },
            Counted::Both(_) => Cost { pages, clues: 2 },
        }
    }

    fn number(self, kind: Kind) -> u32 {
        if kind == Kind::Mine { self.mines } else { self.safe }
    }
}

/// What it takes to tell: first the pages, then the numbers read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pages: u32,
    clues: u32,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { pages: self.pages + other.pages, clues: self.clues + other.clues }
    }
}

/// Some cells of an earlier limit, with its id.
type Part = (usize, Places);

/// At most `most` of `cells` are of `kind`.
#[derive(Clone)]
pub struct Limit {
    pub cells: Places,
    pub kind: Kind,
    pub most: u32,
    /// The count that it comes from, less these groups.
    pub count: usize,
    pub groups: Vec<Part>,
    pub cost: Cost,
}

pub struct Limits<'a> {
    counts: &'a [Count],
    /// The cells that are certain. Only limits that bear on them are drawn from the total.
    certain: Places,
    pub list: Vec<Limit>,
    work: usize,
}

impl<'a> Limits<'a> {
    /// Starts from what each count says by itself.
    pub fn new(counts: &'a [Count], certain: Places) -> Self {
        let single = counts.iter().enumerate().filter(|(_, it)| !matches!(it.of, Counted::Both(_)));
        let plain = single.flat_map(|(count, &it)| {
            [Kind::Mine, Kind::Safe].map(|kind| {
                let (most, cost) = (it.number(kind), it.cost(0));
                Limit { cells: it.cells, kind, most, count, groups: Vec::new(), cost }
            })
        });
        Self { counts, certain, list: plain.collect(), work: 0 }
    }

    /// The cheapest limit of 0 that `rank` accepts; of equals, the one that it ranks lowest.
    pub fn find(&mut self, rank: impl Fn(&Limit) -> Option<u32>) -> Option<usize> {
        for round in 0.. {
            let settling = self.list.iter().enumerate().filter(|(_, limit)| limit.most == 0);
            let best =
                settling.filter_map(|(id, limit)| Some((limit.cost, rank(limit)?, id))).min();
            // What a later round adds takes more pages than there have been rounds.
            let is_final = best.is_some_and(|(cost, ..)| cost.pages <= round);
            if is_final || round == MOST_ROUNDS || !self.derive_more() {
                return best.map(|(.., id)| id);
            }
        }
        None
    }

    /// Applies the rule once to every count. Returns whether that gave anything new.
    fn derive_more(&mut self) -> bool {
        let known = self.list.len();
        for count in 0..self.counts.len() {
            for kind in [Kind::Mine, Kind::Safe] {
                self.derive(count, kind, known).into_iter().for_each(|limit| self.add(limit));
            }
        }
        self.list.len() > known && self.work < MOST_WORK
    }

    /// What a count makes of the first `known` limits.
    fn derive(&mut self, count: usize, kind: Kind, known: usize) -> Vec<Limit> {
        let whole = self.counts[count];
        let halves = match whole.of {
            Counted::Both(places) => Some(places.map(|at| self.counts[at].cells)),
            _ => None,
        };
        let is_own =
            |other| other == count || matches!(whole.of, Counted::Both(it) if it.contains(&other));
        let usable = self.list[..known]
            .iter()
            .enumerate()
            .filter(|(_, it)| it.kind != kind && !is_own(it.count));
        let mut packer = Packer::new(usable, whole.cells, self.work);
        // Two clues say more than each alone only through a group that lies across them.
        let lies_across =
            |group: Places| halves.is_none_or(|[a, b]| group.meets(a - b) && group.meets(b - a));
        let doubled = halves.map_or(Places::default(), |[a, b]| a & b);
        let can_be_told = kind == Kind::Mine || doubled.is_empty();
        if !can_be_told || !packer.groups.iter().any(|&(_, group, ..)| lies_across(group)) {
            return Vec::new();
        }
        let mut derived = Vec::new();
        for kept in self.parts_to_keep(whole) {
            let Some((gain, cost, groups)) = packer.pack(whole.cells - kept) else { break };
            if groups.iter().any(|&(_, group)| lies_across(group)) {
                let cells = groups.iter().fold(whole.cells, |rest, &(_, group)| rest - group);
                let (most, cost) = (whole.number(kind).saturating_sub(gain), cost + whole.cost(1));
                let limit = Limit { cells, kind, most, count, groups, cost };
                derived.extend((most == 1).then(|| Limit {
                    cells: cells & doubled,
                    most: 0,
                    ..limit.clone()
                }));
                derived.push(limit);
            }
        }
        self.work = packer.work;
        derived
    }

    /// The parts of a count on which a limit could be of use: each cell, and each overlap.
    fn parts_to_keep(&self, whole: Count) -> Vec<Places> {
        let overlaps = self.counts.iter().map(|other| other.cells & whole.cells);
        let matters = |part: &Places| {
            *part != whole.cells
                && part.meets(if whole.of == Counted::Total { self.certain } else { whole.cells })
        };
        let mut parts = Vec::new();
        for part in whole.cells.iter().map(Places::only).chain(overlaps).filter(matters) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    fn add(&mut self, new: Limit) {
        let says_as_much = |old: &Limit| {
            let spare = (new.cells - old.cells).len();
            old.kind == new.kind && old.most + spare <= new.most && old.cost <= new.cost
        };
        if new.most < new.cells.len() && !self.list.iter().any(says_as_much) {
            self.list.push(new);
        }
    }
}

/// Finds the separate groups that hold the most of one kind between them.
struct Packer {
    /// Limits of the other kind: each one's id, cells, figure and cost.
    groups: Vec<(usize, Places, u32, Cost)>,
    /// For the cells still free: the gain, its cost, and the group that takes the first of them.
    best: FxHashMap<Places, (u32, Cost, Option<usize>)>,
    work: usize,
}

impl Packer {
    fn new<'a>(
        usable: impl Iterator<Item = (usize, &'a Limit)>,
        cells: Places,
        work: usize,
    ) -> Self {
        let groups = usable.map(|(id, it)| (id, it.cells & cells, it.most, it.cost));
        let groups = groups.filter(|&(_, cells, most, _)| cells.len() > most).collect();
        Self { groups, best: FxHashMap::default(), work }
    }

    /// `None` past the work limit.
    fn pack(&mut self, mut free: Places) -> Option<(u32, Cost, Vec<Part>)> {
        let (gain, cost) = self.weigh(free)?;
        let mut chosen = Vec::new();
        while let Some(first) = free.first() {
            let group = self.best[&free].2.map(|place| self.groups[place]);
            chosen.extend(group.map(|(id, cells, ..)| (id, cells & free)));
            free = free - group.map_or(Places::only(first), |(_, cells, ..)| cells);
        }
        Some((gain, cost, chosen))
    }

    /// The first free cell is in one of the groups or in none. Neighbours have nearby places, so
    /// few sets of free cells come up.
    fn weigh(&mut self, free: Places) -> Option<(u32, Cost)> {
        let Some(first) = free.first().map(Places::only) else { return Some(Default::default()) };
        if let Some(&(gain, cost, _)) = self.best.get(&free) {
            return Some((gain, cost));
        }
        self.work += self.groups.len();
        if self.work >= MOST_WORK {
            return None;
        }
        let (gain, cost) = self.weigh(free - first)?;
        let mut best = (gain, cost, None);
        for place in 0..self.groups.len() {
            let (_, cells, most, own_cost) = self.groups[place];
            let own_gain = (cells & free).len().saturating_sub(most);
            if cells.meets(first) && own_gain > 0 {
                let (gain, cost) = self.weigh(free - cells)?;
                if (gain + own_gain, Reverse(cost + own_cost)) > (best.0, Reverse(best.1)) {
                    best = (gain + own_gain, cost + own_cost, Some(place));
                }
            }
        }
        self.best.insert(free, best);
        Some((best.0, best.1))
    }
}
