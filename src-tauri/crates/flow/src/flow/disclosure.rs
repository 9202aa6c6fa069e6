//! Every way of showing mines or help, and the one gate that they all pass.
//!
//! Nothing is shown while a restart could bring that board back ranked. So what the showing
//! changes is written first, and if that fails, nothing is shown. Each `admit_` method may thus
//! wait for the disk, make a game practice, or refuse.

use std::sync::Arc;

use clearwater_board::{Layout, Status, View};
use clearwater_history::{BoardId, Change, HistoryError};
use clearwater_play::{Day, Patch, Phase, Play, Practice, SavedGame, Snapshot, Update};
use clearwater_replay::Playback;

use super::{Content, Flow};
use crate::{Event, Notice, events::GameId};

impl Flow {
    /// The gate. With a failing history it still opens if `is_at_stake` says that the disk holds
    /// nothing that the showing would make false, so that play and help go on.
    fn disclose(&mut self, changes: Vec<Change>, is_at_stake: impl FnOnce(&Self) -> bool) -> bool {
        match self.store.write_now(&changes) {
            Ok(()) => {}
            Err(cause) if is_at_stake(self) => return self.refuse(cause),
            Err(_) => changes.into_iter().for_each(|change| self.store.queue(change)),
        }
        true
    }

    fn refuse(&mut self, cause: HistoryError) -> bool {
        self.notify(Notice::NotShown { cause });
        false
    }

    /// Makes practice of the ranked games that `is_concerned` picks, and remembers `board`.
    pub(super) fn disclose_to_games(
        &mut self,
        is_concerned: impl Fn(&Play) -> bool,
        reason: Practice,
        board: Option<(&Layout, Practice)>,
    ) -> bool {
        let is_concerned = |play: &Play| play.is_ranked_and_unfinished() && is_concerned(play);
        let games = self.play().into_iter().chain(self.parked.games());
        let games: Vec<_> = games.filter(|play| is_concerned(play)).collect();
        if games.is_empty() && board.is_none() {
            return true;
        }
        let uids: Vec<_> = games.iter().map(|play| play.uid()).collect();
        let saved = games.iter().filter(|it| it.is_under_way()).filter_map(|it| self.as_saved(it));
        let changes = saved
            .map(|saved| Change::Game(Box::new(SavedGame { practice: Some(reason), ..saved })))
            .chain(
                board.map(|(layout, reason)| Change::Shown { board: BoardId::of(layout), reason }),
            );
        let is_at_stake = |flow: &Self| {
            let days = [Some(flow.now.today()), flow.play().and_then(Play::day)];
            uids.iter().any(|&uid| flow.store.would_resume_ranked(uid))
                || days
                    .into_iter()
                    .flatten()
                    .any(|day| board.is_some_and(|it| *it.0 == day.layout()))
        };
        if !self.disclose(changes.collect(), is_at_stake) {
            return false;
        }
        let now = self.now;
        let parked = self.parked.games_mut().iter_mut();
        parked.filter(|play| is_concerned(play)).for_each(|play| play.make_practice(reason, now));
        if let Some(play) = self.play_mut().filter(|play| is_concerned(play)) {
            play.make_practice(reason, now);
            let update = play.report(now);
            self.emit(Event::of_update(self.id, update));
        }
        true
    }

    /// Help with the game in hand. Before a cell is open there is nothing to tell.
    pub(super) fn admit_help(&mut self, reason: Practice) -> bool {
        let uid = self.play().filter(|play| play.game().status() != Status::Ready).map(Play::uid);
        self.disclose_to_games(|play| Some(play.uid()) == uid, reason, None)
    }

    /// Mines that come from outside, or are about to leave. They may be a Daily's, or those of a
    /// game that is parked.
    pub(super) fn admit_mines(&mut self, layout: &Layout, reason: Practice) -> bool {
        self.take_up_unfinished();
        let has_them = |play: &Play| play.has_mines() && play.game().layout() == layout;
        self.disclose_to_games(has_them, Practice::Shared, Some((layout, reason)))
    }

    /// Only the first attempt counts, on the day itself, and if the board has not been seen.
    pub(super) fn why_daily_is_practice(
        &self,
        day: Day,
        layout: &Layout,
    ) -> Result<Option<Practice>, HistoryError> {
        self.store.queue_shown_again();
        self.store.flush()?;
        self.store.read(|history| {
            let was_tried = history.calendar(day)?.attempts.iter().any(|it| it.day == day);
            let is_late = day != self.now.today();
            Ok((was_tried.then_some(Practice::Retried))
                .or(history.shown(BoardId::of(layout))?)
                .or(is_late.then_some(Practice::Seeded)))
        })
    }

    /// The first opening of the Daily in hand, which uses up the attempt.
    pub(super) fn admit_daily(&mut self, day: Day) -> bool {
        self.take_up_unfinished();
        if self.parked.games().iter().any(|play| play.day() == Some(day)) {
            // The history has only now given up an earlier attempt, which is the one to play.
            return false;
        }
        let (now, layout) = (self.now, day.layout());
        match (self.why_daily_is_practice(day, &layout), self.play_mut()) {
            (Err(cause), _) => return self.refuse(cause),
            (Ok(Some(reason)), Some(play)) => play.make_practice(reason, now),
            _ => {}
        }
        let shown = Change::Shown { board: BoardId::of(&layout), reason: Practice::Retried };
        let game = self.play().and_then(|play| self.as_saved(play)).map(Box::new).map(Change::Game);
        self.disclose(game.into_iter().chain([shown]).collect(), |_| true)
    }

    /// Saves the end of the game in hand, and then shows it.
    pub(super) fn show_result(&mut self, mut update: Update) {
        self.save_result();
        if let Some(play) = self.play().filter(|_| self.is_loss_unsaved()) {
            update.patch = Some(Patch::without_mines(play.game()));
        }
        self.emit(Event::of_update(self.id, update));
    }

    pub(super) fn is_loss_unsaved(&self) -> bool {
        self.play().is_some_and(|play| {
            play.phase() == Phase::Lost && self.store.would_resume_ranked(play.uid())
        })
    }

    pub(super) fn snapshot(&self, play: &Play) -> Snapshot {
        let snapshot = play.snapshot(self.now);
        match self.is_loss_unsaved() {
            true => Snapshot { patch: Patch::without_mines(play.game()), ..snapshot },
            false => snapshot,
        }
    }

    /// The replay on the board, or the game that has just ended.
    pub(super) fn admit_finished(&mut self, game: GameId) -> Option<Arc<SavedGame>> {
        match &self.content {
            _ if game != self.id => None,
            Content::Replay(saved) => Some(Arc::clone(saved)),
            Content::Play(play) if play.is_over() => {
                let (saved, uid) = (self.as_saved(play), play.uid());
                let is_at_stake = |flow: &Self| flow.store.would_resume_ranked(uid);
                (!is_at_stake(self) || self.disclose(Vec::new(), is_at_stake))
                    .then_some(Arc::new(saved?))
            }
            _ => None,
        }
    }

    /// The game on the board, which is about to be replaced by one on the same mines.
    pub(super) fn admit_retry(&mut self) -> Option<Arc<SavedGame>> {
        let Some(play) = self.play().filter(|play| !play.is_over()) else {
            return self.admit_finished(self.id);
        };
        let Some(saved) = self.as_abandoned(play) else { return self.as_saved(play).map(Arc::new) };
        let changes = vec![Change::Game(Box::new(saved.clone()))];
        self.disclose(changes, |flow| flow.store.would_resume_ranked(saved.uid))
            .then(|| Arc::new(saved))
    }

    /// The game on the board with its mines, for the player to take away.
    pub(super) fn admit_sharing(&mut self, game: GameId) -> Option<Arc<SavedGame>> {
        let Some(play) = self.play().filter(|play| game == self.id && !play.is_over()) else {
            return self.admit_finished(game);
        };
        let layout = play.has_mines().then(|| play.game().layout().clone())?;
        self.admit_mines(&layout, Practice::Shared)
            .then(|| self.as_saved(self.play()?))?
            .map(Arc::new)
    }

    /// What the player sees, in a replay before the event at `index`, for the coach or for sharing.
    pub(super) fn admit_view(
        &mut self,
        reason: Practice,
        game: GameId,
        index: Option<usize>,
    ) -> Option<View> {
        let view = match &self.content {
            _ if game != self.id => return None,
            Content::Nothing => return None,
            Content::Play(play) => play.game().view().clone(),
            Content::Replay(saved) => {
                Playback::before(&saved.recording, index.unwrap_or(usize::MAX))
                    .game()
                    .view()
                    .clone()
            }
            Content::Position(position) => position.view.clone(),
            Content::Lesson(lesson) => lesson.view().clone(),
        };
        self.give_up_lesson();
        self.admit_help(reason).then_some(view)
    }
}
