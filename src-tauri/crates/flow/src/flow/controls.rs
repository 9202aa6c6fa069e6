//! Works out what is allowed now. Each command checks the same rule that its control shows.

use clearwater_play::{Effect, Phase, Play, Update};
use clearwater_replay::Format;

use super::{Content, Flow};
use crate::{
    Event,
    controls::{Controls, ParkedKind},
    levels::suggested_limit,
    state::is_side_game,
};

impl Flow {
    pub(super) fn can_retry(&self) -> bool {
        match &self.content {
            // A Daily that has not begun has nothing to try again.
            Content::Play(play) if play.phase() == Phase::Ready => {
                play.has_mines() && play.day().is_none()
            }
            Content::Play(_) => !self.is_loss_unsaved(),
            content => matches!(content, Content::Replay(_)),
        }
    }

    pub(super) fn can_ask_coach(&self) -> bool {
        self.play().is_none_or(|play| matches!(play.phase(), Phase::Ready | Phase::Playing))
    }

    pub(super) fn current_controls(&self) -> Controls {
        let (next, play) = (self.next_variant(), self.play());
        let has_mines = play.is_some_and(Play::has_mines);
        let parked = self.parked.games().first();
        let is_loss_unsaved = self.is_loss_unsaved();
        Controls {
            next,
            suggested_limit: next.limit_seconds().unwrap_or(suggested_limit(next.level)),
            parked: parked
                .map(|it| if is_side_game(it) { ParkedKind::Practice } else { ParkedKind::Game }),
            question: self.current_question(),
            lesson: self.lesson().map(|lesson| lesson.state()),
            can_retry: self.can_retry(),
            can_pause: play.is_some_and(Play::is_under_way),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_ask_coach: self.can_ask_coach(),
            can_share_mines: (has_mines && !is_loss_unsaved)
                || matches!(self.content, Content::Replay(_)),
            can_export: Format::Evf.holds(self.content.shape()),
            sharing_makes_practice: has_mines && play.is_some_and(Play::is_ranked_and_unfinished),
            can_review: play
                .is_some_and(|it| it.is_over() && !self.store.would_resume_ranked(it.uid())),
            is_loss_unsaved,
            hides_timer: self.settings.hide_timer && play.is_some_and(|play| !play.is_over()),
            offers_tutorial: self.settings.offers_tutorial && play.is_some() && !has_mines,
        }
    }

    pub(super) fn publish_controls(&mut self) {
        let controls = self.current_controls();
        let Some(before) = self.controls.take_if(|before| *before != controls) else { return };
        if before.is_loss_unsaved
            && !controls.is_loss_unsaved
            && let Some(play) = self.play()
        {
            let (patch, origin) = (Some(self.snapshot(play).patch), play.game().struck().first());
            let update = Update { patch, origin: origin.copied(), ..play.report(self.now) };
            self.emit(Event::of_update(self.id, Update { effect: Effect::Progress, ..update }));
        }
        self.controls = Some(controls.clone());
        self.emit(Event::Controls(controls));
    }
}
