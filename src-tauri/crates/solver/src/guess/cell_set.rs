/// Some of an endgame's cells, by their numbers, a bit each.
#[derive(Clone, Copy)]
pub(super) struct CellSet(u64);

impl CellSet {
    pub const CAPACITY: usize = u64::BITS as usize;
    pub const NONE: Self = Self(0);

    /// The cells numbered below `count`.
    pub fn first(count: usize) -> Self {
        Self(u64::MAX.unbounded_shr((Self::CAPACITY - count) as u32))
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn with(self, cell: usize) -> Self {
        Self(self.0 | 1 << cell)
    }

    pub fn without(self, cell: usize) -> Self {
        Self(self.0 & !(1 << cell))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Its cells numbered `cell` or higher.
    pub fn starting_at(self, cell: usize) -> Self {
        Self(self.0 >> cell << cell)
    }

    pub fn count_in(self, other: Self) -> u32 {
        (self.0 & other.0).count_ones()
    }
}
