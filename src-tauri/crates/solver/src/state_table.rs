/// The mines placed so far around each half-finished clue, four bits a clue.
pub(crate) type State = u128;

/// Up to this many states, looking through them all beats hashing.
const FEW: usize = 8;
const VACANT: u32 = u32::MAX;

/// Numbers the distinct states of one layer.
#[derive(Default)]
pub(crate) struct StateTable {
    pub states: Vec<State>,
    /// Open addressing. Empty while there are only a few states.
    slots: Vec<u32>,
}

impl StateTable {
    pub fn clear(&mut self) {
        self.states.clear();
        self.slots.clear();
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
        if self.slots.len() < 2 * self.states.len() {
            self.slots.clear();
            self.slots.resize((8 * self.states.len()).next_power_of_two(), VACANT);
            for number in 0..self.states.len() {
                let slot = self.slot_of(self.states[number]);
                self.slots[slot] = number as u32;
            }
        }
        let slot = self.slot_of(state);
        if self.slots[slot] == VACANT {
            self.slots[slot] = self.states.len() as u32;
            self.states.push(state);
        }
        self.slots[slot]
    }

    #[inline]
    fn slot_of(&self, state: State) -> usize {
        let folded = state as u64 ^ ((state >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let hash = folded.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut slot = (hash >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != VACANT && self.states[self.slots[slot] as usize] != state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
