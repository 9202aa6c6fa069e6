//! Keeps the history in step with the games.

use std::time::{Duration, Instant};

use clearwater_history::Change;
use clearwater_play::{Addition, Bookmark, Play, Practice, SavedGame};
use clearwater_replay::Outcome;

use super::{Content, Flow};
use crate::{Notice, NoticeKind, state::StoreNews};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Saving {
    /// The game last queued, and how much of it.
    queued: Option<Bookmark>,
    is_writing: bool,
    pub retry_at: Option<Instant>,
}

impl Flow {
    /// Puts the game last played on the board, or else a new one.
    pub fn launch(&mut self) {
        let latest = self.take_up_unfinished();
        self.follow_earlier_wins();
        match self.parked.take(|play| Some(play.uid()) == latest) {
            Some(play) => {
                self.keep_limit_of(play.variant());
                self.resume_parked(play);
            }
            None => self.new_game(),
        }
    }

    /// Parks the unfinished games of earlier runs, once the history can be read, and names the one
    /// last played. Until then the gate could not know which of them a board gives away.
    pub(super) fn take_up_unfinished(&mut self) -> Option<i64> {
        let unfinished = self.store.load_unfinished()?;
        if unfinished.damaged > 0 {
            self.notify(Notice::GamesDamaged { games: unfinished.damaged });
        }
        for saved in &unfinished.games {
            let mut held = self.play().into_iter().chain(self.parked.games());
            if held.any(|play| play.uid() == saved.uid) {
                continue;
            }
            let mut play = Play::restore(saved, self.settings.preferences());
            if self.store.had_failed && play.is_ranked_and_unfinished() {
                play.make_practice(Practice::Unsaved, self.now);
                self.save(&play);
                self.notify(Notice::GamesUnranked);
            }
            self.parked.add(play, false);
        }
        Some(unfinished.games.first()?.uid)
    }

    /// A backup may hold the end of a game that is unfinished here, or an earlier try at its Daily.
    pub(super) fn follow_restored(&mut self) {
        let (store, now) = (self.store.clone(), self.now);
        let has_ended = |play: &Play| {
            play.is_under_way()
                && store.read(|it| it.id_of(play.uid())).is_ok_and(|id| id.is_some())
        };
        while self.parked.take(has_ended).is_some() {}
        if self.play().is_some_and(has_ended) {
            self.deal_next(None);
        }
        let Ok(calendar) = store.read(|history| history.calendar(now.today())) else { return };
        let is_spent = |play: &Play| {
            calendar.attempts.iter().any(|it| Some(it.day) == play.day() && it.outcome.is_some())
        };
        self.disclose_to_games(is_spent, Practice::Retried, None);
    }

    pub(super) fn as_saved(&self, play: &Play) -> Option<SavedGame> {
        play.saved(&self.settings.name, self.now)
    }

    /// As the history is to hold a game that is being given up.
    pub(super) fn as_abandoned(&self, play: &Play) -> Option<SavedGame> {
        let (outcome, ended_at) = (Some(Outcome::Abandoned), Some(self.now.date_ms));
        let saved = play.is_under_way().then(|| self.as_saved(play))??;
        Some(SavedGame { outcome, ended_at, ..saved })
    }

    /// A game is kept from its first move.
    pub(super) fn save(&self, play: &Play) {
        if play.is_under_way() || play.is_over() {
            self.queue_game(self.as_saved(play));
        }
    }

    pub(super) fn queue_game(&self, game: Option<SavedGame>) {
        if let Some(game) = game {
            self.store.queue(Change::Game(Box::new(game)));
        }
    }

    pub(super) fn save_current(&mut self) {
        self.save_progress(true);
    }

    /// Waits for the disk. The store reports a failure, and tries again later.
    pub(super) fn save_result(&mut self) {
        self.save_current();
        let _ = self.store.flush();
    }

    /// Queues only what is new, where that will do. While the player only thinks, the time is
    /// saved if `is_time_due`.
    pub(super) fn save_progress(&mut self, is_time_due: bool) {
        let Content::Play(play) = &self.content else { return };
        match self.saving.queued.as_mut().and_then(|queued| play.added_since(queued, self.now)) {
            Some(addition) if !addition.piece.events.is_empty() => {
                self.store.queue(Change::Addition(addition));
            }
            Some(Addition { uid, elapsed_ms, .. }) if is_time_due => {
                self.store.queue(Change::Time { uid, elapsed_ms });
            }
            Some(_) => {}
            None => {
                self.save(play);
                self.saving.queued = play.is_under_way().then(|| play.bookmark());
            }
        }
    }

    /// Saves each whole, and the one on the board last.
    fn save_unfinished(&mut self) {
        let current = self.play().filter(|play| play.is_under_way());
        self.parked.games().iter().rev().chain(current).for_each(|play| self.save(play));
        self.saving.queued = current.map(Play::bookmark);
    }

    /// Even what was saved before, in case the file has been deleted or replaced since.
    pub(super) fn save_everything(&mut self) {
        self.save_unfinished();
        self.store.queue_shown_again();
        self.store.queue_puzzles_again();
        if let Err(error) = self.store.flush() {
            log::error!("the last games were not saved: {error}");
        }
    }

    /// Has the queue written, and passes on what came of earlier writes.
    pub(super) fn keep_saving(&mut self) {
        for news in self.store.take_news() {
            match news {
                StoreNews::Failing(cause) => {
                    let file = self.store.path().display().to_string();
                    self.notify(Notice::HistoryNotSaved { file, cause });
                }
                StoreNews::Working => {
                    self.end_notice(NoticeKind::HistoryNotSaved);
                    self.end_notice(NoticeKind::NotShown);
                    self.take_up_unfinished();
                }
                StoreNews::NeedsWholeGames => self.save_unfinished(),
                StoreNews::Rescued(rescue) => {
                    let kept_as = rescue.kept_as.display().to_string();
                    self.notify(Notice::HistoryRescued { kept_as, games: rescue.games });
                }
            }
        }
        self.saving.retry_at.take_if(|due| *due <= self.now.instant);
        if self.saving.is_writing || self.saving.retry_at.is_some() || !self.store.has_queue() {
            return;
        }
        self.saving.is_writing = true;
        let store = self.store.clone();
        self.spawn(
            move || store.flush(),
            |flow, outcome| {
                flow.saving.is_writing = false;
                flow.saving.retry_at = outcome.is_err().then(|| flow.now.instant + RETRY_AFTER);
            },
        );
    }
}
