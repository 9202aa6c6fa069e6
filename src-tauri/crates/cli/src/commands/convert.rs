use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use clearwater_replay::{Format, WriteError, write_whole};

use crate::input;

const EXAMPLES: &str = "\
Examples:
  clearwater-cli convert game.avf game.evf
  clearwater-cli convert game.rmv board.mbf
  echo 9x9:7,8,mc0d6254bc6da9d1f40490 | clearwater-cli convert - start.mine";

/// Rewrites a replay, a board or a position in another format
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// Any file that Clearwater opens, or - for standard input
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// Ends in .evf, .rawvf, .mbf, .abf, .mine, or .txt for a Tatham ID
    #[arg(value_name = "OUT")]
    target: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let document =
            input::read_document(&self.source).with_context(|| input::name(&self.source))?;
        let unwritable = || format!("cannot write {}", self.target.display());
        let format = Format::to_write(&self.target).ok_or(WriteError::ReadOnly);
        let bytes = format.and_then(|format| format.write(&document)).with_context(unwritable)?;
        write_whole(&self.target, &bytes).with_context(unwritable)
    }
}
