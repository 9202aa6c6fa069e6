//! Questions for the history, and changes that the player makes to it.

use std::sync::Arc;

use clearwater_history::{
    Calendar, Change, Column, Entry, EntryId, Filter, History, HistoryError, Kind, Page, Placings,
    Sort, Statistics,
};
use clearwater_play::{Challenge, Day, SavedGame, Variant};
use clearwater_replay::{Figures, Outcome, Rates, greedy_zini, write_whole};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::{FileRequest, Flow};
use crate::{Notice, events::GameId, levels::Preset, reply::Reply};

#[derive(Serialize, TS)]
pub struct Summary {
    figures: Figures,
    rates: Rates,
    zini: u32,
    /// For a ranked win that the history holds.
    ranking: Option<Ranking>,
}

/// Where a win stands among the games of its kind.
#[derive(Serialize, TS)]
pub struct Ranking {
    id: EntryId,
    table: Kind,
    placings: Placings,
    pace: Pace,
    /// Wins in a row, or for a Daily, days.
    streak: usize,
}

/// A time beside the best of the others.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Pace {
    First,
    Faster {
        by_ms: u32,
    },
    Slower {
        by_ms: u32,
    },
    /// It would be the best, but the board took too few clicks to count.
    TooEasy,
}

impl Pace {
    fn of(time_ms: u32, best_ms: Option<u32>, is_record: bool) -> Self {
        match (best_ms, is_record) {
            (None, true) => Self::First,
            (Some(best), true) => Self::Faster { by_ms: best.saturating_sub(time_ms) },
            (Some(best), false) if time_ms >= best => Self::Slower { by_ms: time_ms - best },
            (_, false) => Self::TooEasy,
        }
    }
}

impl Ranking {
    fn of(history: &History, saved: &SavedGame, today: Day) -> Result<Option<Self>, HistoryError> {
        let Some(id) = history.id_of(saved.uid)? else { return Ok(None) };
        let (filter, placings) = (games_of(saved.variant), history.placings(id)?);
        let best = history.records(filter, Column::Time)?.into_iter().find(|it| it.id != id);
        let best_ms = best.map(|entry| entry.figures.time_ms);
        let pace = Pace::of(saved.elapsed_ms, best_ms, placings.time == Some(1));
        let streak = match saved.variant.challenge {
            Some(Challenge::Daily) => history.calendar(today)?.streak,
            _ => history.statistics(filter, 0)?.streak as usize,
        };
        Ok(Some(Self { id, table: Kind { variant: saved.variant }, placings, pace, streak }))
    }
}

fn games_of(variant: Variant) -> Filter {
    Filter { kind: Some(Kind { variant }), ..Filter::default() }
}

impl Flow {
    pub(super) fn look_up<T: Serialize + 'static>(
        &self,
        reply: Reply<T>,
        job: impl FnMut(&History) -> Result<T, HistoryError> + Send + 'static,
    ) {
        let store = self.store.clone();
        self.spawn_only(move || reply.settle(store.read(job)));
    }

    pub(crate) fn summary(&mut self, game: GameId, reply: Reply<Option<Summary>>) {
        let (store, today) = (self.store.clone(), self.now.today());
        self.study(game, reply, move |saved| {
            let place = |history: &History| Ranking::of(history, saved, today);
            let is_ranked_win = saved.outcome == Some(Outcome::Won) && saved.practice.is_none();
            let ranking = is_ranked_win.then(|| store.read(place).ok()?).flatten();
            let (figures, zini) =
                (Figures::of(&saved.recording), greedy_zini(&saved.recording.layout));
            Some(Summary { figures, rates: figures.rates(), zini, ranking })
        });
    }

    pub(crate) fn best_times(&mut self, like: Variant, reply: Reply<Vec<Option<u32>>>) {
        self.look_up(reply, move |history| {
            let best = |Preset { level, .. }| {
                let variant =
                    Variant::new(level, like.mode, like.grade).limited(like.limit_seconds());
                let records = history.records(games_of(variant), Column::Time)?;
                Ok(records.first().map(|entry| entry.figures.time_ms))
            };
            Preset::all_of(like.level.shape()).into_iter().map(best).collect()
        });
    }

    pub(crate) fn calendar(&mut self, reply: Reply<Calendar>) {
        let today = self.now.today();
        self.look_up(reply, move |history| history.calendar(today));
    }

    pub(crate) fn kinds(&mut self, imported: bool, reply: Reply<Vec<Kind>>) {
        self.look_up(reply, move |history| history.kinds(imported));
    }

    pub(crate) fn statistics(&mut self, filter: Filter, reply: Reply<Statistics>) {
        let utc_offset_ms = self.now.utc_offset_ms;
        self.look_up(reply, move |history| history.statistics(filter, utc_offset_ms));
    }

    pub(crate) fn records(&mut self, filter: Filter, column: Column, reply: Reply<Vec<Entry>>) {
        self.look_up(reply, move |history| history.records(filter, column));
    }

    pub(crate) fn list_games(
        &mut self,
        filter: Filter,
        sort: Sort,
        offset: u32,
        limit: u32,
        reply: Reply<Page>,
    ) {
        self.look_up(reply, move |history| history.list(filter, sort, offset, limit));
    }

    pub(crate) fn watch_entry(&mut self, id: EntryId, reply: Reply<()>) {
        let store = self.store.clone();
        let load = move || {
            let saved = store.read(|history| history.load(id));
            reply.settle(saved.as_ref().map(drop).map_err(HistoryError::clone));
            saved.ok()
        };
        self.prepare(load, |flow, saved| {
            if let Some(saved) = saved {
                flow.show_replay(saved);
            }
        });
    }

    pub(crate) fn rename_entry(&mut self, id: EntryId, name: String) {
        self.store.queue(Change::Rename { id, name });
    }

    pub(crate) fn name_record(&mut self, id: EntryId, name: String) {
        self.store_setting("name", json!(name.trim()));
        self.rename_entry(id, name);
    }

    pub(crate) fn delete_entry(&mut self, id: EntryId, reply: Reply<()>) {
        self.look_up(reply, move |history| history.delete(id));
    }

    pub(crate) fn delete_entries(&mut self, filter: Filter, reply: Reply<usize>) {
        self.look_up(reply, move |history| history.delete_all(filter));
    }

    pub(crate) fn export_csv(&mut self, filter: Filter) {
        let store = self.store.clone();
        self.save_as(self.dated("clearwater-games"), "csv", move |path| {
            let bytes = store.read(|history| {
                let mut bytes = Vec::new();
                history.write_csv(filter, &mut bytes).map(|_| bytes)
            });
            Ok(write_whole(path, &bytes?)?)
        });
    }

    pub(crate) fn back_up(&mut self) {
        let store = self.store.clone();
        self.save_as(self.dated("clearwater-backup"), "db", move |path| {
            store.read(|history| history.back_up(path)).map(drop)
        });
    }

    pub(crate) fn restore(&mut self, reply: Reply<()>) {
        let (host, store) = (Arc::clone(&self.host), self.store.clone());
        let restore = move || {
            let path = host.choose_files(FileRequest::AnyFile).pop()?;
            Some(match store.read(|history| history.restore(&path)) {
                Ok(games) => Notice::Restored { games },
                Err(cause) => Notice::FileFailed { file: path.display().to_string(), cause },
            })
        };
        self.spawn(restore, |flow, notice| {
            if let Some(notice) = notice {
                if matches!(notice, Notice::Restored { .. }) {
                    flow.reload_puzzle();
                }
                flow.notify(notice);
                flow.follow_restored();
                flow.follow_earlier_wins();
            }
            reply.answer(());
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Pace;

    #[test]
    fn a_time_is_compared_with_the_best_of_the_others() {
        assert_eq!(Pace::of(900, None, true), Pace::First);
        assert_eq!(Pace::of(900, Some(1000), true), Pace::Faster { by_ms: 100 });
        assert_eq!(Pace::of(1000, Some(1000), false), Pace::Slower { by_ms: 0 });
        assert_eq!(Pace::of(900, Some(1000), false), Pace::TooEasy);
    }
}
