use clearwater_play::Practice;
use clearwater_replay::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Filter, History, Kind,
    entry::word,
    error::{Result, readable},
};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// 1970 began on a Thursday.
const FIRST_MONDAY_MS: i64 = 4 * DAY_MS;
const CHARTED_WINS: usize = 200;
const FASTEST_WINS: usize = 3;

/// Practice games count for nothing, except that taking help ends a streak.
/// Streaks follow the order of finishing, and weeks the date of starting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub weeks: Vec<Week>,
    /// The latest wins, the earliest first.
    pub latest: Vec<Win>,
    /// The first places in the records by time.
    pub fastest: Vec<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    /// From 1, in the order of finishing.
    pub number: u32,
    pub started_at: Option<i64>,
    pub time_ms: u32,
    /// The record once this game was over. A board that is too easy sets none.
    pub best_ms: Option<u32>,
}

/// The wins of a week that has any.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Week {
    /// Its Monday's midnight, in milliseconds since 1970.
    pub begins_at: i64,
    pub wins: usize,
    pub best_ms: u32,
    pub mean_ms: f64,
    /// 3BV a second.
    pub best_speed: f64,
    pub mean_speed: f64,
}

struct Game {
    started_at: Option<i64>,
    /// Imported games have none.
    finish_order: Option<i64>,
    is_won: bool,
    practice: Option<Practice>,
    time_ms: u32,
    bbbv: u32,
}

impl History {
    /// `utc_offset_ms` is the player's, so that weeks begin on their Monday.
    pub fn statistics(&self, filter: Filter, utc_offset_ms: i64) -> Result<Statistics> {
        let mut query = self.connection.prepare(&format!(
            "SELECT started_at, outcome, practice, time_ms, bbbv, finish_order FROM games WHERE {}",
            Filter { outcome: None, ..filter }.condition()
        ))?;
        let games = query.query_map([], |row| {
            Ok(Game {
                started_at: row.get(0)?,
                finish_order: row.get(5)?,
                is_won: word(row, 1)? == Some(Outcome::Won),
                practice: word(row, 2)?,
                time_ms: row.get(3)?,
                bbbv: row.get(4)?,
            })
        })?;
        let mut games = readable(games).collect::<Result<Vec<_>>>()?;
        games.retain(|game| game.practice.is_none_or(Practice::is_help));
        games.sort_by_key(|game| game.finish_order.or(game.started_at));

        let mut statistics = Statistics::default();
        for game in &mut games {
            game.is_won &= game.practice.is_none();
            statistics.played += u32::from(game.practice.is_none());
            statistics.won += u32::from(game.is_won);
            statistics.streak = if game.is_won { statistics.streak + 1 } else { 0 };
            statistics.longest_streak = statistics.longest_streak.max(statistics.streak);
        }
        statistics.chart(&games, filter.kind.map_or(2, Kind::least_bbbv));
        let monday = |game: &Game| {
            let time = game.started_at.unwrap_or_default();
            let since_first_monday = time.saturating_add(utc_offset_ms - FIRST_MONDAY_MS);
            time.saturating_sub(since_first_monday.rem_euclid(7 * DAY_MS))
        };
        games.retain(|game| game.is_won && game.time_ms > 0 && game.started_at.is_some());
        games.sort_by_key(|game| game.started_at);
        let weeks = games.chunk_by(|a, b| monday(a) == monday(b));
        statistics.weeks = weeks.map(|wins| Week::of(monday(&wins[0]), wins)).collect();
        Ok(statistics)
    }
}

impl Statistics {
    fn chart(&mut self, games: &[Game], least_bbbv: u32) {
        for (game, number) in games.iter().filter(|game| game.is_won).zip(1..) {
            let mut win =
                Win { number, started_at: game.started_at, time_ms: game.time_ms, best_ms: None };
            let place = self.fastest.partition_point(|other| other.time_ms <= win.time_ms);
            let is_placed = game.bbbv >= least_bbbv && place < FASTEST_WINS;
            let best_ms = self.fastest.first().map(|best| best.time_ms);
            win.best_ms = if is_placed && place == 0 { Some(win.time_ms) } else { best_ms };
            if is_placed {
                self.fastest.insert(place, win);
                self.fastest.truncate(FASTEST_WINS);
            }
            if ((self.won - number) as usize) < CHARTED_WINS {
                self.latest.push(win);
            }
        }
    }
}

impl Week {
    fn of(begins_at: i64, wins: &[Game]) -> Self {
        let speeds =
            wins.iter().map(|game| f64::from(game.bbbv) * 1000.0 / f64::from(game.time_ms));
        let times = wins.iter().map(|game| game.time_ms);
        Self {
            begins_at,
            wins: wins.len(),
            best_ms: times.clone().min().unwrap_or_default(),
            mean_ms: times.map(f64::from).sum::<f64>() / wins.len() as f64,
            best_speed: speeds.clone().fold(0.0, f64::max),
            mean_speed: speeds.sum::<f64>() / wins.len() as f64,
        }
    }
}
