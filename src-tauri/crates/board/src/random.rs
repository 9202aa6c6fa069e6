//! Randomness that gives the same numbers on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A named algorithm, unlike `StdRng` and `SmallRng`, which `rand` is free to change.
pub type SeededRng = Xoshiro256PlusPlus;

pub fn seeded_rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

/// A uniform number in `0..bound`, biased by less than `bound / 2^64`.
///
/// `rand` may change how its ranges use the generator, which would change every seeded board.
#[inline]
pub fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    ((u128::from(rng.next_u64()) * u128::from(bound)) >> 64) as u32
}

/// True with the given probability.
#[inline]
pub fn chance(rng: &mut impl Rng, probability: f64) -> bool {
    ((rng.next_u64() >> 11) as f64) < probability * (1u64 << 53) as f64
}
