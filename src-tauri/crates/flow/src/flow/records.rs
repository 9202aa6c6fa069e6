//! Questions for the history, and changes that the player makes to it.

use std::sync::Arc;

use clearwater_history::{
    Calendar, Change, Column, Entry, EntryId, Filter, History, HistoryError, Kind, Page, Placings,
    Sort, Statistics,
};
use clearwater_replay::{Figures, Outcome, Rates, greedy_zini, write_whole};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::{FileRequest, Flow};
use crate::{Notice, events::GameId, reply::Reply};

#[derive(Serialize, TS)]
pub struct Summary {
    figures: Figures,
    rates: Rates,
    zini: u32,
    /// For a ranked win that the history holds.
    entry: Option<(EntryId, Placings)>,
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
        let store = self.store.clone();
        self.study(game, reply, move |saved| {
            let place = |history: &History| {
                history.id_of(saved.uid)?.map(|id| Ok((id, history.placings(id)?))).transpose()
            };
            let is_ranked_win = saved.outcome == Some(Outcome::Won) && saved.practice.is_none();
            let entry = is_ranked_win.then(|| store.read(place).ok()?).flatten();
            let (figures, zini) =
                (Figures::of(&saved.recording), greedy_zini(&saved.recording.layout));
            Some(Summary { figures, rates: figures.rates(), zini, entry })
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
                flow.notify(notice);
                flow.follow_restored();
                flow.follow_earlier_wins();
            }
            reply.answer(());
        });
    }
}
