//! What a game has gained since it was last saved, at a cost that follows the gain alone.

use clearwater_replay::{Piece, Stamp};

use super::Play;
use crate::{Addition, Now, Practice};

/// How far a game has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    uid: i64,
    practice: Option<Practice>,
    undos: u32,
    events: usize,
    stamp: Stamp,
}

impl Play {
    /// For a game that has just been saved whole.
    pub fn bookmark(&self) -> Bookmark {
        let (events, stamp) = (self.events.len(), Stamp::of(&self.events));
        Bookmark { uid: self.uid, practice: self.practice, undos: self.steps.undos, events, stamp }
    }

    /// Moves the bookmark to the end. Gives nothing if the game must be saved whole.
    pub fn added_since(&self, bookmark: &mut Bookmark, now: Now) -> Option<Addition> {
        let is_same = (bookmark.uid, bookmark.practice, bookmark.undos)
            == (self.uid, self.practice, self.steps.undos);
        if !is_same || !self.is_under_way() {
            return None;
        }
        let piece = Piece {
            follows: bookmark.stamp,
            events: self.events.get(bookmark.events..)?.to_vec(),
            layout: (self.laid_at > bookmark.events).then(|| self.game().layout().clone()),
        };
        (bookmark.events, bookmark.stamp) = (self.events.len(), piece.follows.after(&piece.events));
        Some(Addition {
            uid: self.uid,
            piece,
            has_left_chorded: self.referee.has_left_chorded(),
            elapsed_ms: self.elapsed_ms(now).max(self.last_event().ms),
        })
    }
}
