use std::ops::{BitAnd, BitOr, Sub};

/// A set of places in a short list of cells, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Places([u128; 2]);

impl Places {
    pub const CAPACITY: usize = 256;

    pub fn only(place: usize) -> Self {
        let mut words = [0; 2];
        words[place / 128] = 1 << (place % 128);
        Self(words)
    }

    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 128 + self.0[word].trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&first| self = self - Self::only(first)))
    }
}

impl FromIterator<usize> for Places {
    fn from_iter<T: IntoIterator<Item = usize>>(places: T) -> Self {
        places.into_iter().map(Self::only).fold(Self::default(), BitOr::bitor)
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Sub for Places {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
