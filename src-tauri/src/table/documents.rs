//! Replays, boards and positions that come to the table or leave it.

use clearwater_board::View;
use clearwater_coach::Exercise;
use clearwater_play::{Play, Practice, SavedGame};
use clearwater_replay::{Document, Playback};

use super::{Seat, Table};
use crate::events::GameId;

impl Table {
    pub fn open(&mut self, document: Document) {
        match document {
            Document::Replay(recording) => self.watch(SavedGame::of_recording(recording)),
            Document::Board { layout, start } => {
                self.open_aside(Play::on_layout(
                    layout,
                    start,
                    self.settings.preferences(),
                    rand::random(),
                ));
            }
            Document::Position { view, .. } => self.open_aside(Seat::Position(view)),
        }
    }

    pub fn watch(&mut self, log: SavedGame) {
        self.open_aside(Seat::Replay(Box::new(log)));
    }

    /// The replay on the board, or the game that has just ended.
    pub fn finished(&mut self, game: GameId) -> Option<SavedGame> {
        if self.play(game).is_some_and(|play| !play.is_over()) { None } else { self.log(game) }
    }

    /// Plays on from before the event at `index`, or from before the last move.
    pub fn branch(&mut self, game: GameId, index: Option<usize>) {
        let Some(log) = self.finished(game).filter(|log| log.recording.layout.level().is_ok())
        else {
            return;
        };
        let reason = if index.is_some() { Practice::Continued } else { Practice::Undo };
        let index = index.unwrap_or(usize::MAX);
        self.replace(Play::branch(
            &log,
            index,
            reason,
            self.settings.preferences(),
            rand::random(),
        ));
    }

    /// What the player sees, in a replay before the event at `index`. A game in hand becomes practice.
    pub fn view(&mut self, game: GameId, index: Option<usize>, reason: Practice) -> Option<View> {
        let view = match &self.seat {
            _ if game != self.id => return None,
            Seat::Empty => return None,
            Seat::Play(play) => play.game().view().clone(),
            Seat::Replay(log) => {
                Playback::before(&log.recording, index.unwrap_or(usize::MAX)).game().view().clone()
            }
            Seat::Position(view) => view.clone(),
            Seat::Exercise(learning) => learning.exercise.referee().game().view().clone(),
        };
        self.with_exercise(Exercise::give_up);
        self.aid(reason);
        Some(view)
    }

    /// All that is known of the board, mines included. A game in hand becomes practice.
    pub fn document(&mut self, game: GameId) -> Option<Document> {
        let view = self.view(game, Some(0), Practice::Shared)?;
        Some(self.log(game).map_or(Document::Position { view, layout: None }, |log| {
            if Playback::finished(&log.recording).start_ms().is_some() {
                Document::Replay(log.recording)
            } else {
                Document::Board { layout: log.recording.layout, start: log.start }
            }
        }))
    }
}
