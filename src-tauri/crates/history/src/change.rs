use clearwater_coach::Drill;
use clearwater_play::{Addition, Practice, SavedGame};

use crate::{BoardId, EntryId, History, SavedPuzzle, error::Result};

/// Something to store. Only the file or the disk can make it fail, so it can be tried until it works.
/// Each `at` is in milliseconds since 1970.
#[derive(Clone, Debug)]
pub enum Change {
    /// A game played here. Its first outcome and its first reason for being practice are final.
    Game(Box<SavedGame>),
    /// More of the unfinished game last saved.
    Addition(Addition),
    /// Nothing but time has passed in an unfinished game.
    Time { uid: i64, elapsed_ms: u32 },
    /// The player may know this board's mines. The first reason stays.
    Shown { board: BoardId, reason: Practice },
    /// A drill from one of the player's games, due at once.
    Drill { drill: Drill, at: i64 },
    /// A missed drill is kept and comes back soon. A kept one that is solved stays away longer.
    DrillAnswer { drill: Drill, is_solved: bool, at: i64 },
    /// A solved Channel puzzle.
    ChannelTime { side: usize, time_ms: u32, at: i64 },
    /// A puzzle's attempt as it now stands. Its mark never gets worse.
    Puzzle(SavedPuzzle),
    /// The player's name on one finished game.
    Rename { id: EntryId, name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    All,
    /// The file does not hold what an addition follows, so its game must be saved whole.
    AllButAdditions,
}

impl History {
    pub(crate) fn apply(&self, changes: &[Change]) -> Result<Written> {
        let transaction = self.begin()?;
        let mut written = Written::All;
        for change in changes {
            match *change {
                Change::Game(ref game) => self.save(game),
                Change::Addition(ref addition) => self.add(addition).map(|is_added| {
                    if !is_added {
                        written = Written::AllButAdditions;
                    }
                }),
                Change::Time { uid, elapsed_ms } => self.save_time(uid, elapsed_ms),
                Change::Shown { board, reason } => self.add_shown(board, reason),
                Change::Drill { ref drill, at } => self.add_drill(drill, at),
                Change::DrillAnswer { ref drill, is_solved, at } => {
                    self.answer_drill(drill, is_solved, at)
                }
                Change::ChannelTime { side, time_ms, at } => {
                    self.add_channel_time(side, time_ms, at)
                }
                Change::Puzzle(ref puzzle) => self.save_puzzle(puzzle),
                Change::Rename { id, ref name } => self.rename(id, name),
            }?;
        }
        transaction.commit()?;
        Ok(written)
    }
}
