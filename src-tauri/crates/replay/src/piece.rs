//! What a recording has gained since it was last stored.

use clearwater_board::{Gesture, Layout};
use serde::{Deserialize, Serialize};

use crate::{
    Event, Recording,
    pack::{Columns, MAX_UNPACKED_BYTES, compress, decompress},
};

/// A hash of a game's events so far. It leaves out the pointer's movements, which the rules ignore,
/// so a game can do without a piece that held nothing else. Stored, so the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub i64);

impl Stamp {
    pub fn of(events: &[Event]) -> Self {
        Self::default().after(events)
    }

    pub fn after(self, events: &[Event]) -> Self {
        const ODD: i64 = 0x2545_f491_4f6c_dd1d;
        let mix = |hash: i64, word: i64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        let played = events.iter().filter(|event| event.gesture != Gesture::Move);
        let words = |it: &Event| [it.gesture as i64, it.ms.into(), it.x.into(), it.y.into()];
        Self(played.flat_map(words).fold(self.0, mix))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Of the events that come before these.
    pub follows: Stamp,
    pub events: Vec<Event>,
    /// Where the mines are now, if these events moved them.
    pub layout: Option<Layout>,
}

/// Stored by position, as a whole recording is.
#[derive(Serialize, Deserialize)]
enum Packed {
    V1 { follows: Stamp, bitmap: Option<Vec<u8>>, columns: Columns },
}

impl Piece {
    pub fn pack(&self) -> Vec<u8> {
        compress(&Packed::V1 {
            follows: self.follows,
            bitmap: self.layout.as_ref().map(Layout::bitmap),
            columns: Columns::of(&self.events),
        })
    }
}

impl Recording {
    /// Adds packed pieces in order, passing over any that is damaged or does not follow on.
    /// Returns false if one was damaged, which may have cost moves.
    pub fn add_pieces(&mut self, pieces: &[Vec<u8>]) -> bool {
        let mut stamp = Stamp::of(&self.events);
        let mut sound = 0;
        for piece in pieces.iter().filter_map(|it| decompress(it, MAX_UNPACKED_BYTES).ok()) {
            sound += 1;
            let Packed::V1 { follows, bitmap, columns } = piece;
            if follows != stamp {
                continue;
            }
            if let Some(bitmap) = bitmap {
                let layout = Layout::from_bitmap(self.layout.size(), &bitmap);
                if layout.mine_count() != self.layout.mine_count() {
                    continue;
                }
                self.layout = layout;
            }
            let events = columns.into_events();
            stamp = stamp.after(&events);
            // A whole save made since the last piece holds some of these movements already.
            let last_ms = self.events.last().map_or(0, |last| last.ms);
            let is_new = |event: &Event| event.gesture != Gesture::Move || event.ms >= last_ms;
            self.events.extend(events.into_iter().filter(is_new));
        }
        sound == pieces.len()
    }
}
