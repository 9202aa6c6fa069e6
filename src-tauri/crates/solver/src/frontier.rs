//! Groups the cells that touch clues, and finds the components that can be solved apart.
//!
//! Cells that touch the same clues can swap their contents without any clue noticing, so a group
//! is described by its number of mines. Groups that no chain of clues links affect each other only
//! through the mine total.

use std::ops::Range;

use clearwater_board::{Board, Cell, Mesh};

use crate::{Clue, ClueCells, Position, clue_cells::NearCells, position::Padded};

/// The diagram counts the ways of filling a group in a byte. More cells make a second group.
const LARGEST_GROUP: u8 = 8;

/// Undecided cells that touch exactly the same clues. Only their number of mines matters.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// One of its clues.
    centre: Cell,
    members: ClueCells,
    pub size: u8,
    link_count: u32,
    first_link: u32,
}

impl Group {
    pub fn cells<'a>(&self, board: &'a Board) -> impl Iterator<Item = Cell> + use<'a> {
        self.members.cells(board, self.centre)
    }

    #[inline]
    fn take_in(&mut self, cell: ClueCells) {
        self.members = self.members.with(cell);
        self.size += 1;
    }
}

#[derive(Default)]
pub(crate) struct Frontier {
    /// Component after component, each in breadth-first order until `order` improves it.
    pub groups: Vec<Group>,
    pub components: Vec<Range<usize>>,
    /// Undecided cells that touch no clue.
    pub interior: u32,
    /// The clues of every group.
    links: Vec<u32>,
    /// For each cell not yet in a group, the clues in its block, or any place if the neighbours are
    /// lists. All empty between builds.
    touching: Vec<ClueCells>,
    /// Each clue's number, at its cell. Elsewhere it is stale.
    clue_at: Vec<u32>,
    queued: Vec<bool>,
    queue: Vec<u32>,
}

impl Frontier {
    #[inline]
    pub fn clues_of(&self, group: &Group) -> &[u32] {
        &self.links[group.first_link as usize..][..group.link_count as usize]
    }

    pub fn build(&mut self, position: &Position) {
        let (padded, mesh) = (Padded::of(position.board.size()), position.board.mesh());
        let block = padded.block();
        self.groups.clear();
        self.components.clear();
        self.links.clear();
        self.queue.clear();
        self.queued.clear();
        self.queued.resize(position.clues.len(), false);
        self.touching.resize(padded.len, ClueCells::NONE);
        self.clue_at.resize(padded.len, 0);
        self.interior = position.undecided;

        for (number, clue) in (0..).zip(&position.clues) {
            let index = padded.index(clue.cell);
            self.clue_at[index] = number;
            if mesh.is_some() {
                let cells = clue.cells(&position.board);
                cells.for_each(|cell| self.touching[padded.index(cell)] = clue.undecided);
                continue;
            }
            for place in clue.undecided.places() {
                let clues = &mut self.touching[index - padded.reach() + block[place.number()]];
                *clues = clues.with(ClueCells::opposite(place));
            }
        }

        let mut next = 0;
        for first in 0..position.clues.len() {
            if std::mem::replace(&mut self.queued[first], true) {
                continue;
            }
            let first_group = self.groups.len();
            self.queue.push(first as u32);
            while let Some(&clue) = self.queue.get(next) {
                let clue = position.clues[clue as usize];
                match mesh {
                    None => self.group_cells_around(clue.cell, clue.undecided, padded, &block),
                    Some(mesh) => self.group_listed_cells(position, mesh, clue),
                }
                next += 1;
            }
            self.components.push(first_group..self.groups.len());
        }
    }

    /// Cells of one group share every clue, so they are all met at the same first clue.
    #[inline]
    fn group_cells_around(
        &mut self,
        centre: Cell,
        cells: ClueCells,
        padded: Padded,
        block: &[usize; 9],
    ) {
        let corner = padded.index(centre) - padded.reach();
        let first_group = self.groups.len();
        // The clues of each group made here.
        let mut clue_sets = [NearCells::default(); 8];
        for place in cells.places() {
            let index = corner + block[place.number()];
            let clues = std::mem::replace(&mut self.touching[index], ClueCells::NONE);
            if clues.is_empty() {
                continue;
            }
            self.interior -= 1;
            let clue_set = clues.seen_from_block(place);
            let made = &mut self.groups[first_group..];
            if let Some((group, _)) = made.iter_mut().zip(clue_sets).find(|pair| pair.1 == clue_set)
            {
                group.take_in(ClueCells::at(place));
                continue;
            }
            clue_sets[made.len()] = clue_set;
            let first_link = self.links.len();
            for direction in clues.places() {
                let clue = self.clue_at[index - padded.reach() + block[direction.number()]];
                self.link(clue);
            }
            self.add_group(centre, ClueCells::at(place), first_link);
        }
    }

    /// The same, for a board whose neighbours are lists.
    fn group_listed_cells(&mut self, position: &Position, mesh: &Mesh, clue: Clue) {
        let (size, first_group) = (position.board.size(), self.groups.len());
        let padded = Padded::of(size);
        for (place, cell) in clue.undecided.places().zip(clue.cells(&position.board)) {
            if std::mem::replace(&mut self.touching[padded.index(cell)], ClueCells::NONE).is_empty()
            {
                continue;
            }
            self.interior -= 1;
            let first_link = self.links.len();
            for &counter in &mesh.counters[size.index(cell)] {
                let number = self.clue_at[padded.index(counter)];
                if position.clues.get(number as usize).is_some_and(|it| it.cell == counter) {
                    self.link(number);
                }
            }
            let is_alike = |group: &Group| {
                group.size < LARGEST_GROUP && self.clues_of(group) == &self.links[first_link..]
            };
            match self.groups[first_group..].iter().position(is_alike) {
                Some(at) => {
                    self.groups[first_group + at].take_in(ClueCells::at(place));
                    self.links.truncate(first_link);
                }
                None => self.add_group(clue.cell, ClueCells::at(place), first_link),
            }
        }
    }

    #[inline]
    fn link(&mut self, clue: u32) {
        self.links.push(clue);
        if !std::mem::replace(&mut self.queued[clue as usize], true) {
            self.queue.push(clue);
        }
    }

    /// Of one cell, with the links from `first_link` on.
    #[inline]
    fn add_group(&mut self, centre: Cell, members: ClueCells, first_link: usize) {
        let (link_count, first_link) = ((self.links.len() - first_link) as u32, first_link as u32);
        self.groups.push(Group { centre, members, size: 1, link_count, first_link });
    }
}
