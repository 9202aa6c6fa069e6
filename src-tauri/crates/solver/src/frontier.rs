//! Groups the cells that touch clues, and finds the components that can be solved apart.
//!
//! Cells that touch the same clues can swap their contents without any clue noticing, so a group
//! is described by its number of mines. Groups that no chain of clues links affect each other only
//! through the mine total.

use std::ops::Range;

use clearwater_board::Cell;

use crate::{BlockCells, Position, block::NearCells, position::Padded};

/// Undecided cells that touch exactly the same clues. Only their number of mines matters.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// One of its clues, whose block holds all its cells.
    centre: Cell,
    members: BlockCells,
    pub size: u8,
    link_count: u8,
    first_link: u32,
}

impl Group {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.members.cells(self.centre)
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
    /// For each cell not yet in a group, the clues in its block. All empty between builds.
    touching: Vec<BlockCells>,
    clue_at: Vec<u32>,
    queued: Vec<bool>,
    queue: Vec<u32>,
}

impl Frontier {
    #[inline]
    pub fn clues_of(&self, group: &Group) -> &[u32] {
        &self.links[group.first_link as usize..][..group.link_count.into()]
    }

    pub fn build(&mut self, position: &Position) {
        let padded = Padded::of(position.size);
        let block = padded.block();
        self.groups.clear();
        self.components.clear();
        self.links.clear();
        self.queue.clear();
        self.queued.clear();
        self.queued.resize(position.clues.len(), false);
        self.touching.resize(padded.len, BlockCells::NONE);
        self.clue_at.resize(padded.len, 0);
        self.interior = position.undecided;

        for (number, clue) in (0..).zip(&position.clues) {
            let index = padded.index(clue.cell);
            self.clue_at[index] = number;
            for place in clue.undecided.places() {
                let clues = &mut self.touching[index - padded.reach() + block[place.number()]];
                *clues = clues.with(BlockCells::opposite(place));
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
                self.group_cells_around(clue.cell, clue.undecided, padded, &block);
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
        cells: BlockCells,
        padded: Padded,
        block: &[usize; 9],
    ) {
        let corner = padded.index(centre) - padded.reach();
        let first_group = self.groups.len();
        // The clues of each group made here.
        let mut clue_sets = [NearCells::default(); 8];
        for place in cells.places() {
            let index = corner + block[place.number()];
            let clues = std::mem::replace(&mut self.touching[index], BlockCells::NONE);
            if clues.is_empty() {
                continue;
            }
            self.interior -= 1;
            let clue_set = clues.seen_from_block(place);
            let made = &mut self.groups[first_group..];
            if let Some((group, _)) = made.iter_mut().zip(clue_sets).find(|pair| pair.1 == clue_set)
            {
                group.members = group.members.with(BlockCells::at(place));
                group.size += 1;
                continue;
            }
            clue_sets[made.len()] = clue_set;
            let first_link = self.links.len();
            for direction in clues.places() {
                let clue = self.clue_at[index - padded.reach() + block[direction.number()]];
                self.links.push(clue);
                if !std::mem::replace(&mut self.queued[clue as usize], true) {
                    self.queue.push(clue);
                }
            }
            self.groups.push(Group {
                centre,
                members: BlockCells::at(place),
                size: 1,
                link_count: (self.links.len() - first_link) as u8,
                first_link: first_link as u32,
            });
        }
    }
}
