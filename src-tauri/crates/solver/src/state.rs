//! What a path through a diagram must remember: the mines so far around each half-finished clue.
//!
//! A clue needs at most 15 mines and is never given more, so its count fits four bits and never
//! carries into the next. Adding to many counts at once is then one addition.

use std::ops::{Add, Mul, Sub};

const SLOT_BITS: u8 = 4;

/// The place of one clue's count, as its first bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const UNASSIGNED: Self = Self(u8::MAX);
}

/// Some of a state's 32 slots.
#[derive(Clone, Copy)]
pub(crate) struct Slots(u32);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    #[inline]
    pub fn take_first(&mut self) -> Option<Slot> {
        (self.0 != 0).then(|| {
            let first = Slot(SLOT_BITS * self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }

    #[inline]
    pub fn insert_if(&mut self, slot: Slot, is_wanted: bool) {
        self.0 |= u32::from(is_wanted) << (slot.0 / SLOT_BITS);
    }

    #[inline]
    pub fn insert_all(&mut self, others: Self) {
        self.0 |= others.0;
    }
}

/// A count of mines in each slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State(u128);

impl State {
    pub const ZERO: Self = Self(0);

    /// The slot must hold zero.
    #[inline]
    pub fn put(&mut self, slot: Slot, mines: u8) {
        self.0 |= u128::from(mines) << slot.0;
    }

    #[inline]
    pub fn mines(self, slot: Slot) -> u8 {
        (self.0 >> slot.0) as u8 % (1 << SLOT_BITS)
    }

    /// A hash of `bits` bits. Multiplying by a large odd number mixes every bit into the highest.
    #[inline]
    pub fn hash(self, bits: u32) -> usize {
        let (low, high) = (self.0 as u64, (self.0 >> u64::BITS) as u64);
        let folded = low ^ high.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        (folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - bits)) as usize
    }
}

impl Add for State {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for State {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u8> for State {
    type Output = Self;

    #[inline]
    fn mul(self, factor: u8) -> Self {
        Self(self.0 * u128::from(factor))
    }
}
