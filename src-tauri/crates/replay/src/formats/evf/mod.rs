//! The open replay standard. Versions 0 to 4 are read, and version 4 is written.

mod read;
mod write;

pub use read::read;
pub use write::write;

use crate::Dealing;

const VERSION: u8 = 4;
/// Bits of the summary byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
/// Event codes.
const END: u8 = 0;
const WAIT: u8 = 255;

const MODES: [(u16, Dealing); 4] =
    [(0, Dealing::Random), (1, Dealing::Known), (5, Dealing::NoGuess), (9, Dealing::Fair)];
