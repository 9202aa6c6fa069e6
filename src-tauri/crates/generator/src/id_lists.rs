use std::ops::Range;

use clearwater_board::{Cell, Size};

/// A list of cells for each cell, all in one block of memory. Cells are named by their index.
#[derive(Default)]
pub(crate) struct IdLists {
    pub ids: Vec<u32>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
}

impl IdLists {
    pub fn of<Cells: Iterator<Item = Cell>>(size: Size, list: impl Fn(Cell) -> Cells) -> Self {
        let mut lists = Self { ids: Vec::new(), starts: vec![0] };
        for cell in size.cells() {
            lists.ids.extend(list(cell).map(|listed| size.index(listed) as u32));
            lists.starts.push(lists.ids.len() as u32);
        }
        lists
    }

    #[inline]
    pub fn range(&self, id: usize) -> Range<usize> {
        self.starts[id] as usize..self.starts[id + 1] as usize
    }

    #[inline]
    pub fn get(&self, id: usize) -> &[u32] {
        &self.ids[self.range(id)]
    }

    pub fn lengths(&self) -> impl Iterator<Item = u8> {
        self.starts.windows(2).map(|ends| (ends[1] - ends[0]) as u8)
    }
}
