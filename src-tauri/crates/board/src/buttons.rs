//! The mouse-button state machine that tournament programs share.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One thing that the player's hand did, or that befell the game. Recordings store its position in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// The key that opens a covered cell or chords a number.
    OpenKey,
    FlagKey,
    /// Every button is forgotten without a click, as when the window loses focus.
    LetGo,
    /// A left press whose release chords. Only other programs' replays have it.
    ShiftLeftDown,
    /// The player changed an option in mid-game.
    ToggleQuestionMarks,
    ToggleLeftClickChord,
    /// The clock stopped. Held buttons are forgotten, since their release may never arrive.
    Pause,
    /// The player was helped, which made the game practice.
    Help,
    /// A countdown reached zero, which loses the game.
    OutOfTime,
    ToggleAutoFlag,
}

impl Gesture {
    /// False for what only the game itself may record.
    pub fn is_by_hand(self) -> bool {
        !matches!(
            self,
            Self::ToggleQuestionMarks
                | Self::ToggleLeftClickChord
                | Self::ToggleAutoFlag
                | Self::Pause
                | Self::Help
                | Self::OutOfTime
        )
    }
}

/// What letting go would do now, which decides the pressed look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Nothing,
    Open,
    Chord,
}

/// A completed click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    /// A right click that began where nothing can be marked. It counts, and does nothing.
    IdleRight,
    Double,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// False once a chord has used this left press, which makes its release free.
    left_live: bool,
    right_pending: bool,
    shift: bool,
}

impl Buttons {
    /// `can_mark` says whether the pointer is on an unopened cell.
    #[inline]
    pub fn read(&mut self, gesture: Gesture, can_mark: bool) -> Option<Click> {
        let before = *self;
        match gesture {
            Gesture::Move
            | Gesture::ToggleQuestionMarks
            | Gesture::ToggleLeftClickChord
            | Gesture::ToggleAutoFlag
            | Gesture::Help => None,
            Gesture::LeftDown | Gesture::ShiftLeftDown => {
                self.shift = gesture == Gesture::ShiftLeftDown;
                (self.left, self.left_live) = (true, true);
                None
            }
            Gesture::LeftUp => {
                *self = Self { right: before.right, middle: before.middle, ..Self::default() };
                if before.right || before.shift {
                    Some(Click::Double)
                } else {
                    before.left_live.then_some(Click::Left)
                }
            }
            Gesture::RightDown => {
                self.right = true;
                self.right_pending |= !before.left && !can_mark;
                (!before.left && can_mark).then_some(Click::Right)
            }
            Gesture::RightUp => {
                *self = Self { left: before.left, middle: before.middle, ..Self::default() };
                if before.left {
                    Some(Click::Double)
                } else {
                    before.right_pending.then_some(Click::IdleRight)
                }
            }
            Gesture::MiddleDown => {
                self.middle = true;
                None
            }
            Gesture::MiddleUp => {
                self.middle = false;
                Some(Click::Double)
            }
            Gesture::OpenKey => Some(Click::Left),
            Gesture::FlagKey => Some(Click::Right),
            Gesture::LetGo | Gesture::Pause | Gesture::OutOfTime => {
                *self = Self::default();
                None
            }
        }
    }

    pub fn held(&self) -> Held {
        if self.middle || (self.left && (self.right || self.shift)) {
            Held::Chord
        } else if self.left && self.left_live {
            Held::Open
        } else {
            Held::Nothing
        }
    }
}
