//! What is on the board, and what makes way for it.

use std::sync::Arc;

use clearwater_board::{Shape, View};
use clearwater_play::{Play, Practice, SavedGame, Snapshot};
use clearwater_replay::Playback;

use super::{Flow, analysis::Position, choosing::WORTH_KEEPING_MS};
use crate::{
    Event,
    events::{Board, CellLists, OfGame, Role},
    state::{Lesson, is_side_game},
};

pub enum Content {
    /// Only before the launch, and for the moment between one and the next.
    Nothing,
    Play(Box<Play>),
    /// Shared with the work that answers questions about it.
    Replay(Arc<SavedGame>),
    Position(Position),
    Lesson(Box<Lesson>),
}

impl From<Play> for Content {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl Content {
    pub fn shape(&self) -> Shape {
        match self {
            Self::Play(play) => play.variant().level.shape(),
            Self::Replay(saved) => saved.variant.level.shape(),
            Self::Position(position) => position.view.size().shape(),
            Self::Nothing | Self::Lesson(_) => Shape::SQUARES,
        }
    }
}

impl Flow {
    pub(crate) fn play(&self) -> Option<&Play> {
        match &self.content {
            Content::Play(play) => Some(play),
            _ => None,
        }
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut Play> {
        match &mut self.content {
            Content::Play(play) => Some(play),
            _ => None,
        }
    }

    pub(crate) fn come_back(&mut self) {
        match self.parked.take(|_| true) {
            Some(play) => {
                // A game parked in exchange goes to the back, so that each one comes round.
                self.park(false);
                self.resume_parked(play);
            }
            None if self.play().is_some_and(|play| !play.is_over()) => {}
            None => self.new_game(),
        }
    }

    pub(super) fn resume_parked(&mut self, mut play: Play) {
        play.prefer(self.settings.preferences());
        self.open(play);
    }

    /// Parks an unfinished game to make room.
    pub(super) fn open(&mut self, content: impl Into<Content>) {
        self.park(true);
        self.put(content.into());
    }

    /// Gives up an unfinished game to make room.
    pub(super) fn replace(&mut self, content: impl Into<Content>) {
        self.queue_game(self.play().and_then(|play| self.as_abandoned(play)));
        self.put(content.into());
    }

    /// Does slow work for the board, and drops it if something else has been asked for since.
    pub(super) fn prepare<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.requests += 1;
        let request = self.requests;
        self.spawn(work, move |flow, outcome| {
            if request == flow.requests {
                finish(flow, outcome);
            }
        });
    }

    fn park(&mut self, is_first: bool) {
        self.pause();
        self.keep_drawing();
        if let Content::Play(play) = std::mem::replace(&mut self.content, Content::Nothing)
            && play.is_under_way()
        {
            self.parked.add(*play, is_first);
        }
    }

    /// What was on the board is forgotten, and must have been saved.
    pub(super) fn put(&mut self, content: Content) {
        self.keep_drawing();
        self.asked.stop_all();
        (self.id, self.requests) = (self.id.next(), self.requests + 1);
        (self.content, self.question, self.is_waiting) = (content, None, false);
        if self.play().is_some_and(|play| !is_side_game(play)) {
            self.drop_brief_branches();
        }
        if self.play().is_some_and(Play::is_over) {
            // The cell that was opened for the player has won.
            self.save_result();
        }
        self.follow_live_bbbv();
        self.publish_board();
    }

    /// A few moves tried from a replay or after a loss are not a game to come back to.
    fn drop_brief_branches(&mut self) {
        let now = self.now;
        let is_brief_branch = |play: &Play| {
            matches!(play.practice(), Some(Practice::Continued | Practice::Undo))
                && play.own_ms(now) < WORTH_KEEPING_MS
        };
        while let Some(play) = self.parked.take(is_brief_branch) {
            self.queue_game(self.as_abandoned(&play));
        }
    }

    pub(super) fn publish_board(&mut self) {
        let still =
            |role, view: &View| (role, Snapshot::of_view(view), CellLists::of(view.board()));
        let (role, snapshot, mesh) = match &self.content {
            Content::Nothing => return,
            Content::Play(play) => {
                let mesh = CellLists::of(play.game().view().board());
                (Role::Play { variant: play.variant() }, self.snapshot(play), mesh)
            }
            Content::Replay(saved) => {
                let details = saved.recording.details.clone();
                let (player, program) = (details.player, details.program);
                let role = Role::Replay { player, program, started_at: details.started_at };
                still(role, Playback::new(&saved.recording).game().view())
            }
            Content::Position(position) => still(position.role(), &position.view),
            Content::Lesson(lesson) => still(Role::Exercise, lesson.view()),
        };
        let controls = self.current_controls();
        self.controls = Some(controls.clone());
        self.emit(Event::Game(Box::new(OfGame {
            game: self.id,
            data: Board { role, snapshot, mesh, controls },
        })));
    }
}
