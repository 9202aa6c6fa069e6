//! What the home page has to offer.

use clearwater_coach::Pattern;
use clearwater_history::{Attempt, Best, Filter, History, HistoryError};
use clearwater_play::{Day, Play, Variant};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::Flow;
use crate::reply::Reply;

const BESTS: usize = 4;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Home {
    today: Day,
    daily: Variant,
    in_hand: Option<GameInHand>,
    offers_tutorial: bool,
    /// The first lesson not yet done.
    next_lesson: Option<Pattern>,
    past: Past,
    /// Why `past` is empty, if the history cannot be read.
    failure: Option<HistoryError>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Past {
    /// The Dailies tried in the seven days that end today.
    week: Vec<Attempt>,
    streak: usize,
    drills_due: u32,
    bests: Vec<Best>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameInHand {
    variant: Variant,
    /// Withheld while the timer is hidden.
    elapsed_ms: Option<u32>,
    /// The share of the safe cells that are open.
    cleared: f64,
    is_parked: bool,
}

impl Past {
    fn read(history: &History, today: Day, now_ms: i64) -> Result<Self, HistoryError> {
        let calendar = history.calendar(today)?;
        let is_recent = |it: &Attempt| today.0.checked_sub(it.day.0).is_some_and(|ago| ago < 7);
        Ok(Self {
            week: calendar.attempts.into_iter().filter(is_recent).collect(),
            streak: calendar.streak,
            drills_due: history.mastery(now_ms, 0)?.iter().map(|it| it.due).sum(),
            bests: history.recent_bests(Filter::default(), BESTS)?,
        })
    }
}

impl Flow {
    pub(crate) fn home(&mut self, reply: Reply<Home>) {
        let (store, today, now_ms) = (self.store.clone(), self.now.today(), self.now.date_ms);
        let done = &self.settings.lessons_done;
        let mut home = Home {
            today,
            daily: today.variant(),
            in_hand: self.game_in_hand(),
            offers_tutorial: self.settings.offers_tutorial,
            next_lesson: Pattern::ALL.into_iter().find(|it| !done.contains(it)),
            past: Past::default(),
            failure: None,
        };
        self.spawn_only(move || {
            match store.read(|history| Past::read(history, today, now_ms)) {
                Ok(past) => home.past = past,
                Err(cause) => home.failure = Some(cause),
            }
            reply.answer(home);
        });
    }

    pub(crate) fn recent_bests(&mut self, filter: Filter, reply: Reply<Vec<Best>>) {
        self.look_up(reply, move |history| history.recent_bests(filter, BESTS));
    }

    /// The game on the board, or else the one that `come_back` would bring.
    fn game_in_hand(&self) -> Option<GameInHand> {
        let current = self.play().filter(|play| play.is_under_way());
        let play: &Play = current.or(self.parked.games().first())?;
        let (variant, tiles) = (play.variant(), play.game().view().tiles().values());
        let open = tiles.iter().filter(|tile| tile.clue().is_some()).count();
        Some(GameInHand {
            variant,
            elapsed_ms: (!self.settings.hide_timer).then(|| play.elapsed_ms(self.now)),
            cleared: open as f64 / (tiles.len() as f64 - f64::from(variant.level.mines())),
            is_parked: current.is_none(),
        })
    }

    /// Someone who has won knows the rules.
    pub(super) fn stop_offering_tutorial(&mut self) {
        if self.settings.offers_tutorial {
            self.store_setting("offersTutorial", json!(false));
        }
    }

    /// For wins that came with the history: from an earlier release, or from a backup.
    pub(super) fn follow_earlier_wins(&mut self) {
        if self.settings.offers_tutorial && self.store.read(History::has_win).unwrap_or(false) {
            self.stop_offering_tutorial();
        }
    }
}
