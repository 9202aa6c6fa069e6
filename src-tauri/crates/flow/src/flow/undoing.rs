//! Undo and redo in a practice game. The board keeps its id, so the player keeps their place.

use clearwater_play::{Play, Update};
use rand::Rng;

use super::Flow;
use crate::{Event, events::GameId};

impl Flow {
    pub(super) fn can_undo(&self) -> bool {
        self.question.is_none()
            && !self.is_loss_unsaved()
            && self.play().is_some_and(Play::can_undo)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.question.is_none() && self.play().is_some_and(Play::can_redo)
    }

    pub(crate) fn undo(&mut self, game: GameId) {
        if game == self.id && self.can_undo() {
            let (now, random) = (self.now, self.rng.next_u64());
            let variant = self.play().map(Play::variant);
            self.step(|play| play.undo(now, random));
            if self.play().map(Play::variant) != variant {
                self.publish_board();
            }
            // A lost game does not follow the settings, which may have changed since.
            self.follow_preferences();
        }
    }

    pub(crate) fn redo(&mut self, game: GameId) {
        if game == self.id && self.can_redo() {
            let now = self.now;
            self.step(|play| play.redo(now));
        }
    }

    fn step(&mut self, change: impl FnOnce(&mut Play) -> Option<Update>) {
        let Some(update) = self.play_mut().and_then(change) else { return };
        // The coach was asked about a position that has gone.
        self.asked.stop_all();
        self.emit(Event::of_update(self.id, update));
        self.save_current();
    }
}
