//! Undo and redo. An undone move leaves the recording, and the clock is not set back.

use clearwater_board::{Change, Game, Gesture, Move, Status, Turn};
use clearwater_replay::{Playback, Recording};

use super::{Play, origins::new_uid};
use crate::{Effect, Input, Now, Phase, Practice, Update};

#[derive(Default)]
pub(super) struct Steps {
    /// The moves that can be undone, each with the place of its event.
    made: Vec<(usize, Turn)>,
    /// The one last undone is last.
    undone: Vec<Move>,
    /// Tells a recording that was cut from one that has only grown.
    pub undos: u32,
}

/// False for a click that changed nothing.
pub(super) fn is_move(turn: Turn, after: &Game) -> bool {
    turn.change.area.is_some() || after.status() == Status::Lost
}

impl Steps {
    /// Plays the events that come before the one at `index`.
    pub fn before(recording: &Recording, index: usize) -> (Playback<'_>, Self) {
        let (mut playback, mut steps) = (Playback::new(recording), Self::default());
        while playback.events().len() < index {
            let before = playback.game().status();
            let Some(step) = playback.next() else { break };
            if let Some(turn) = step.turn.filter(|&turn| is_move(turn, playback.game())) {
                steps.note(step.index, turn, before, playback.game());
            }
        }
        (playback, steps)
    }

    /// The first opening stays, since the mines were laid for it and the game is saved from it on.
    pub fn note(&mut self, index: usize, turn: Turn, before: Status, after: &Game) {
        if before == Status::Playing || after.status() == Status::Lost {
            self.made.push((index, turn));
        }
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }
}

impl Play {
    pub fn can_undo(&self) -> bool {
        self.practice.is_some()
            && matches!(self.phase, Phase::Ready | Phase::Playing | Phase::Lost)
            && !self.game().is_out_of_time()
            && !self.steps.made.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing) && !self.steps.undone.is_empty()
    }

    /// Takes back the last move. One that lost cannot be redone. `random` is any fresh number.
    pub fn undo(&mut self, now: Now, random: u64) -> Option<Update> {
        if !self.can_undo() {
            return None;
        }
        let (index, mut turn) = self.steps.made.pop()?;
        if self.phase == Phase::Lost {
            self.begin_anew(now, random);
            turn.change = Change { area: Some(self.game().view().size().bounds()), opened: 0 };
        } else {
            self.steps.undone.push(turn.made);
        }
        self.cut_at(index);
        let update = Update::of(self.game(), Some(turn), self.progress(now));
        Some(Update { effect: Effect::Progress, ..update })
    }

    /// Makes the move last undone, on mines that stay where they are, so it shows what it showed.
    pub fn redo(&mut self, now: Now) -> Option<Update> {
        if !self.can_redo() {
            return None;
        }
        let made = self.steps.undone.pop()?;
        let gestures: &[_] = match made {
            Move::Open(_) | Move::FlagAround(_) => &[Gesture::OpenKey],
            Move::Chord(_) => &[Gesture::MiddleDown, Gesture::MiddleUp],
            Move::Mark(_) => &[Gesture::FlagKey],
        };
        self.record(Gesture::LetGo, self.elapsed_ms(now));
        let mut turn = None;
        for &gesture in gestures {
            turn = self.referee.handle(gesture, Some(made.cell()));
            self.events.push(Input::at_centre(gesture, made.cell()).at(self.last_event().ms));
        }
        self.steps.made.push((self.events.len() - 1, turn?));
        self.show_bbbv(self.shows_bbbv());
        Some(Update::of(self.game(), turn, self.progress(now)))
    }

    /// The lost game stays as it ended. This becomes another, which waits for its first move.
    fn begin_anew(&mut self, now: Now, random: u64) {
        (self.uid, self.phase, self.practice) =
            (new_uid(random), Phase::Ready, Some(Practice::Undo));
        (self.started_at, self.ended_at) = (None, None);
        self.inherited_ms = self.elapsed_ms(now);
        // It is no longer the Daily.
        self.variant = self.variant.limited(self.variant.limit_seconds());
    }

    /// Drops what the hand did from the event at `index` on. Pauses, help and options stay.
    fn cut_at(&mut self, index: usize) {
        let cut = self.events.split_off(index);
        let events = std::mem::take(&mut self.events);
        let recording = Recording::new(self.game().layout().clone(), self.first_options, events);
        self.referee = Playback::finished(&recording).referee().clone();
        self.events = recording.events;
        self.record(Gesture::LetGo, 0);
        for event in cut.iter().filter(|event| !event.gesture.is_by_hand()) {
            self.record(event.gesture, event.ms);
            if !matches!(event.gesture, Gesture::Pause | Gesture::Help) {
                // Under other options the same click would be another move.
                self.steps.undone.clear();
            }
        }
        self.laid_at = self.laid_at.min(index);
        self.steps.undos += 1;
        self.show_bbbv(self.shows_bbbv());
    }
}
