use crate::Certainty;

/// The numbers of mines that a group of up to eight cells can hold, a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct MineCounts(u16);

impl MineCounts {
    pub const NONE: Self = Self(0);
    pub const ONLY_ZERO: Self = Self::only(0);

    #[inline]
    const fn only(mines: u8) -> Self {
        Self(1 << mines)
    }

    #[inline]
    pub fn insert(&mut self, mines: u8) {
        self.insert_if(mines, true);
    }

    /// Takes no branch, which the counting loops would mispredict.
    #[inline]
    pub fn insert_if(&mut self, mines: u8, is_possible: bool) {
        self.0 |= u16::from(is_possible) << mines;
    }

    /// A group's cells can swap places in any layout, so one is certain only if all are.
    #[inline]
    pub fn certainty(self, cells: u8) -> Certainty {
        match self {
            Self::ONLY_ZERO => Certainty::Safe,
            _ if self == Self::only(cells) => Certainty::Mine,
            _ => Certainty::Unknown,
        }
    }
}
