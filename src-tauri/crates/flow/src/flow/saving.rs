//! Keeps the history in step with the games.

use std::time::{Duration, Instant};

use clearwater_history::Change;
use clearwater_play::{Play, Practice, SavedGame};
use clearwater_replay::Outcome;

use super::Flow;
use crate::{Notice, state::StoreNews};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Saving {
    /// The game last queued, and how many events it had.
    queued: Option<(i64, usize)>,
    is_writing: bool,
    pub retry_at: Option<Instant>,
}

impl Flow {
    /// Takes up the unfinished games. The one last played is put on the board.
    pub fn launch(&mut self) {
        let Some((unfinished, has_failed)) = self.store.load_unfinished() else {
            return self.come_back();
        };
        if unfinished.damaged > 0 {
            self.notify(Notice::GamesDamaged { games: unfinished.damaged });
        }
        let mut latest = None;
        for saved in &unfinished.games {
            let mut play = Play::restore(saved, self.settings.preferences());
            if has_failed && play.is_ranked_and_unfinished() {
                play.make_practice(Practice::Unsaved, self.now);
                self.save(&play);
            }
            match latest {
                None => latest = Some(play),
                Some(_) => self.parked.add(play, false),
            }
        }
        match latest {
            Some(play) => self.resume_parked(play),
            None => self.come_back(),
        }
    }

    pub(super) fn saved(&self, play: &Play) -> Option<SavedGame> {
        play.saved(&self.settings.name, self.now)
    }

    /// As the history is to hold a game that is being given up.
    pub(super) fn given_up(&self, play: &Play) -> Option<SavedGame> {
        let (outcome, ended_at) = (Some(Outcome::Abandoned), Some(self.now.date_ms));
        let saved = play.is_under_way().then(|| self.saved(play))??;
        Some(SavedGame { outcome, ended_at, ..saved })
    }

    /// A game is kept from its first move.
    pub(super) fn save(&self, play: &Play) {
        if play.is_under_way() || play.is_over() {
            self.queue_game(self.saved(play));
        }
    }

    pub(super) fn queue_game(&self, game: Option<SavedGame>) {
        game.into_iter().for_each(|game| self.store.queue(Change::Game(Box::new(game))));
    }

    pub(super) fn save_current(&mut self) {
        let Some(play) = self.play() else { return };
        self.save(play);
        self.saving.queued = Some((play.uid(), play.event_count()));
    }

    /// Waits for the disk. The store reports a failure, and tries again later.
    pub(super) fn save_result(&mut self) {
        self.save_current();
        let _ = self.store.flush();
    }

    pub(super) fn save_progress(&mut self, is_whole_second: bool) {
        let Some(play) = self.play() else { return };
        if self.saving.queued != Some((play.uid(), play.event_count())) {
            self.save_current();
        } else if is_whole_second {
            // While the player only thinks, the second that the timer shows is enough.
            self.store
                .queue(Change::Time { uid: play.uid(), elapsed_ms: play.elapsed_ms(self.now) });
        }
    }

    /// Even what was saved before, in case the file has been deleted or replaced since.
    pub(super) fn save_everything(&mut self) {
        let current = self.play().filter(|play| play.is_under_way());
        self.parked.games().iter().rev().chain(current).for_each(|play| self.save(play));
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
                    self.end_notice("historyNotSaved");
                    self.end_notice("notShown");
                }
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
