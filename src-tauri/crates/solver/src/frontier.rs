//! Groups the cells that touch clues, and finds the components that can be solved apart.

use std::ops::Range;

use clearwater_board::Cell;

use crate::{
    Position,
    position::{Padded, bits, block_cells},
};

/// Undecided cells that touch exactly the same clues. Only their number of mines matters.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// One of its clues, in whose block `mask` names the cells.
    centre: Cell,
    mask: u16,
    pub size: u8,
    link_count: u8,
    first_link: u32,
}

impl Group {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        block_cells(self.centre, self.mask)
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
    /// For each cell not yet in a group, the clues in its block. All zero between builds.
    touching: Vec<u16>,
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
        self.touching.resize(padded.len, 0);
        self.clue_at.resize(padded.len, 0);
        self.interior = position.undecided;

        for (number, clue) in (0..).zip(&position.clues) {
            let index = padded.index(clue.cell);
            self.clue_at[index] = number;
            for bit in bits(clue.undecided) {
                self.touching[index - padded.reach() + block[bit]] |= 0x100 >> bit;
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
    fn group_cells_around(&mut self, centre: Cell, cells: u16, padded: Padded, block: &[usize; 9]) {
        let corner = padded.index(centre) - padded.reach();
        let first_group = self.groups.len();
        let mut signatures = [0; 8];
        for bit in bits(cells) {
            let index = corner + block[bit];
            let clues = std::mem::take(&mut self.touching[index]);
            if clues == 0 {
                continue;
            }
            self.interior -= 1;
            // The cell's clues, placed in the 5x5 square around `centre`.
            let rows = u32::from(clues & 0o7 | (clues & 0o70) << 2 | (clues & 0o700) << 4);
            let signature = rows << (bit / 3 * 5 + bit % 3);
            let made = &mut self.groups[first_group..];
            if let Some((group, _)) =
                made.iter_mut().zip(signatures).find(|pair| pair.1 == signature)
            {
                group.mask |= 1 << bit;
                group.size += 1;
                continue;
            }
            signatures[made.len()] = signature;
            let first_link = self.links.len();
            for direction in bits(clues) {
                let clue = self.clue_at[index - padded.reach() + block[direction]];
                self.links.push(clue);
                if !std::mem::replace(&mut self.queued[clue as usize], true) {
                    self.queue.push(clue);
                }
            }
            self.groups.push(Group {
                centre,
                mask: 1 << bit,
                size: 1,
                link_count: (self.links.len() - first_link) as u8,
                first_link: first_link as u32,
            });
        }
    }
}
