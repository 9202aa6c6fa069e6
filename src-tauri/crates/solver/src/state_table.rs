use crate::state::State;

/// Up to this many states, looking through them all beats hashing.
const FEW: usize = 8;
const VACANT: u32 = u32::MAX;

/// Numbers the distinct states of one layer.
#[derive(Default)]
pub(crate) struct StateTable {
    pub states: Vec<State>,
    /// Open addressing, with a power of two of them. Empty while there are only a few states.
    buckets: Vec<u32>,
}

impl StateTable {
    pub fn clear(&mut self) {
        self.states.clear();
        self.buckets.clear();
    }

    #[inline]
    pub fn number(&mut self, state: State) -> u32 {
        if self.states.len() >= FEW {
            return self.number_by_hash(state);
        }
        let known = self.states.iter().position(|&other| other == state);
        known.unwrap_or_else(|| {
            self.states.push(state);
            self.states.len() - 1
        }) as u32
    }

    fn number_by_hash(&mut self, state: State) -> u32 {
        if self.buckets.len() < 2 * self.states.len() {
            self.buckets.clear();
            self.buckets.resize((8 * self.states.len()).next_power_of_two(), VACANT);
            for number in 0..self.states.len() {
                let bucket = self.bucket_of(self.states[number]);
                self.buckets[bucket] = number as u32;
            }
        }
        let bucket = self.bucket_of(state);
        if self.buckets[bucket] == VACANT {
            self.buckets[bucket] = self.states.len() as u32;
            self.states.push(state);
        }
        self.buckets[bucket]
    }

    #[inline]
    fn bucket_of(&self, state: State) -> usize {
        let mut bucket = state.hash(self.buckets.len().ilog2());
        while self.buckets[bucket] != VACANT && self.states[self.buckets[bucket] as usize] != state
        {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
        bucket
    }
}
