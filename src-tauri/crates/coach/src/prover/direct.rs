//! Tells the hard part of a proof as a chain of limits, if it can be told so.

use clearwater_board::Cell;
use clearwater_solver::{CertainCells, Position};

use super::{
    Goal,
    limits::{Count, Counted, Kind, Limit, Limits},
    pages::Pages,
    places::Places,
    squared_distance,
};
use crate::{Bound, Group, Reason, Source};

/// Times that cells may be settled on the way to the goal.
const MOST_STAGES: usize = 8;
/// One place stands for all the cells that touch no clue.
const INTERIOR: usize = Places::CAPACITY - 1;

pub struct Chain {
    /// By place.
    cells: Vec<Cell>,
    interior: Vec<Cell>,
    counts: Vec<Count>,
    certain: Places,
}

impl Chain {
    /// `None` if the clues touch too many cells.
    pub fn new(position: &Position, certain: &CertainCells, uses_total: bool) -> Option<Self> {
        let (mut cells, mut counts) = (Vec::new(), Vec::new());
        let (board, mut rest) = (&position.board, position.clues.clone());
        while !rest.is_empty() {
            // Following the frontier gives neighbours nearby places.
            let last_shared =
                |at: &usize| rest[*at].cells(board).filter_map(|it| place_of(&cells, it)).max();
            let clue = rest.swap_remove((0..rest.len()).max_by_key(last_shared)?);
            cells.extend(clue.cells(board).filter(|it| !cells.contains(it)).collect::<Vec<_>>());
            if cells.len() > INTERIOR {
                return None;
            }
            let places = clue.cells(board).filter_map(|cell| place_of(&cells, cell)).collect();
            let (mines, safe) = (clue.need.into(), clue.room().checked_sub(clue.need)?.into());
            counts.push(Count { cells: places, mines, safe, of: Counted::Clue(clue.cell) });
        }
        let all_certain = certain.safe.iter().chain(&certain.mines);
        let interior: Vec<_> =
            all_certain.clone().filter(|it| !cells.contains(it)).copied().collect();
        let certain = all_certain.map(|&cell| place_of(&cells, cell).unwrap_or(INTERIOR)).collect();
        if uses_total {
            let mines = position.total_mines - position.found_mines;
            let has_interior = position.undecided as usize > cells.len();
            let cells = (0..cells.len()).chain(has_interior.then_some(INTERIOR)).collect();
            counts.push(Count {
                cells,
                mines,
                safe: position.undecided - mines,
                of: Counted::Total,
            });
        }
        Some(Self { cells, interior, counts, certain })
    }

    /// Lets two clues be counted as one.
    pub fn with_pairs(mut self) -> Self {
        self.counts.extend(Count::pairs(&self.counts));
        self
    }

    /// Adds the pages that reach the goal.
    pub fn write(mut self, pages: &mut Pages, goal: Goal, near: Cell) -> Option<()> {
        for _ in 0..MOST_STAGES {
            let mut limits = Limits::new(&self.counts, self.certain);
            let last = limits.find(|limit| {
                let mut cells = self.cells_at(limit.cells).into_iter();
                match goal {
                    Goal::AnySafe if limit.kind == Kind::Safe => None,
                    Goal::AnySafe => cells.map(|cell| squared_distance(cell, near)).min(),
                    Goal::Cell(goal) => cells.any(|cell| cell == goal).then_some(0),
                }
            })?;
            // Cells that are settled on the way are marked on later pages, not counted in a group.
            let (limits, next) = (&limits.list, first_settling(&limits.list, last));
            self.write_limit(pages, limits, next, None);
            if next == last {
                return Some(());
            }
            let settled = limits[next].clone();
            self.take_off(&settled)?;
        }
        None
    }

    fn cells_at(&self, places: Places) -> Vec<Cell> {
        let cells = |place| self.cells.get(place).map_or(&self.interior[..], std::slice::from_ref);
        places.iter().flat_map(cells).copied().collect()
    }

    fn take_off(&mut self, settled: &Limit) -> Option<()> {
        // Pairs come last, and go by their clues as those were.
        for at in (0..self.counts.len()).rev() {
            let among =
                |at: usize| self.cells_at(self.counts[at].cells & settled.cells).len() as u32;
            let taken = match self.counts[at].of {
                Counted::Both([a, b]) => among(a) + among(b),
                _ => among(at),
            };
            let count = &mut self.counts[at];
            let figure =
                if settled.kind == Kind::Safe { &mut count.mines } else { &mut count.safe };
            *figure = figure.checked_sub(taken)?;
            count.cells = count.cells - settled.cells;
        }
        Some(())
    }

    /// The page of a limit, after those that it rests on. `part` is what a later page needs of it.
    fn write_limit(&self, pages: &mut Pages, limits: &[Limit], id: usize, part: Option<Places>) {
        let limit = &limits[id];
        let mut groups = Vec::new();
        for &(id, part) in &limit.groups {
            let (inner, group) = (&limits[id], self.group(&limits[id], part));
            groups.push(match self.counts[inner.count].of {
                Counted::Clue(cell) if inner.groups.is_empty() => {
                    let source = Some(Source { cell, need: self.counts[inner.count].mines });
                    let bound = if part == inner.cells { Bound::Exactly } else { group.bound };
                    Group { source, bound, ..group }
                }
                _ => {
                    self.write_limit(pages, limits, id, Some(part));
                    group
                }
            });
        }
        let (clues, are_mines) = (self.clues_of(limit.count), limit.kind == Kind::Safe);
        let found = part.map(|part| self.group(limit, part));
        let settled = if found.is_some() { Vec::new() } else { self.cells_at(limit.cells) };
        let reason = match clues.len() {
            1 if groups.is_empty() && are_mines => Reason::Full,
            1 if groups.is_empty() => Reason::Satisfied,
            _ => Reason::Sum { clues: clues.clone(), need: self.counts[limit.count].mines, found },
        };
        pages.add(reason, clues, groups, settled.into_iter().map(|cell| (cell, are_mines)));
    }

    fn clues_of(&self, count: usize) -> Vec<Cell> {
        match self.counts[count].of {
            Counted::Total => Vec::new(),
            Counted::Clue(cell) => vec![cell],
            Counted::Both(places) => places.map(|at| self.clues_of(at)).concat(),
        }
    }

    fn group(&self, limit: &Limit, part: Places) -> Group {
        let (bound, mines) = match limit.kind {
            Kind::Mine => (Bound::AtMost, limit.most),
            Kind::Safe => (Bound::AtLeast, part.len() - limit.most),
        };
        Group { cells: self.cells_at(part), bound, mines, source: None }
    }
}

fn place_of(cells: &[Cell], cell: Cell) -> Option<usize> {
    cells.iter().position(|&other| other == cell)
}

/// The earliest limit of 0 among those that a limit of 0 rests on, or else itself.
fn first_settling(limits: &[Limit], id: usize) -> usize {
    fn within(limits: &[Limit], id: usize) -> Option<usize> {
        let earlier = limits[id].groups.iter().find_map(|&(inner, _)| within(limits, inner));
        earlier.or((limits[id].most == 0).then_some(id))
    }
    within(limits, id).unwrap_or(id)
}
