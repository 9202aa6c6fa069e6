//! The numbers that layouts are counted in.
//!
//! Counting only adds and multiplies positive numbers. So unless one underflows, a result is zero
//! exactly when there is no such layout, and rounding can never turn "unlikely" into "certain".

use std::ops::{Add, Mul};

pub(crate) trait Number: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    /// False once overflow has happened, or underflow could.
    fn is_sound(self) -> bool;
    fn share_of(self, whole: Self) -> f64;
    fn ln(self) -> f64;
}

impl Number for f64 {
    #[inline]
    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn is_sound(self) -> bool {
        (1e-290..1e290).contains(&self)
    }

    #[inline]
    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }

    fn ln(self) -> f64 {
        libm::log(self)
    }
}

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `mantissa * STEP^steps`, with the mantissa zero or in `1..STEP`. Slower, but has no limits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wide {
    mantissa: f64,
    steps: i32,
}

impl Wide {
    #[inline]
    fn carried(mantissa: f64, steps: i32) -> Self {
        if mantissa < STEP {
            Self { mantissa, steps }
        } else {
            Self { mantissa: mantissa / STEP, steps: steps + 1 }
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let (large, small) = if self.steps >= other.steps { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::carried(large.mantissa + small.mantissa, large.steps),
            1 => Self::carried(large.mantissa + small.mantissa / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::carried(self.mantissa * other.mantissa, self.steps + other.steps)
    }
}

impl Number for Wide {
    /// Takes values from `1 / STEP` to `STEP`.
    #[inline]
    fn of(value: f64) -> Self {
        if value < 1.0 {
            Self { mantissa: value * STEP, steps: -1 }
        } else {
            Self { mantissa: value, steps: 0 }
        }
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    fn is_sound(self) -> bool {
        true
    }

    fn share_of(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        self.mantissa / whole.mantissa * STEP.powi(self.steps - whole.steps)
    }

    fn ln(self) -> f64 {
        libm::log(self.mantissa) + f64::from(self.steps) * libm::log(STEP)
    }
}
