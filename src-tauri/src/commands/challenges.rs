use std::time::Instant;

use clearwater_history::{Calendar, HistoryError};
use clearwater_play::{Day, Practice};
use jiff::Timestamp;
use tauri::{AppHandle, Manager};

use super::{consult, table};
use crate::{
    channel::{Channel, ChannelAction},
    worker::Worker,
};

fn today(utc_offset_ms: i64) -> Day {
    Day::at(Timestamp::now().as_millisecond() + utc_offset_ms)
}

#[tauri::command]
pub async fn calendar(app: AppHandle, utc_offset_ms: i64) -> Result<Calendar, HistoryError> {
    consult(&app, move |history| history.calendar(today(utc_offset_ms))).await
}

/// Only the first attempt, on the day itself, counts.
#[tauri::command]
pub async fn play_daily(app: AppHandle, day: Day, utc_offset_ms: i64) {
    let calendar = calendar(app.clone(), utc_offset_ms).await;
    let practice =
        match calendar.is_ok_and(|it| it.attempts.iter().any(|attempt| attempt.day == day)) {
            true => Some(Practice::Retried),
            false => (day != today(utc_offset_ms)).then_some(Practice::Seeded),
        };
    table(&app).send(move |table| table.play_daily(day, practice));
}

#[tauri::command]
pub fn channel(app: AppHandle, action: ChannelAction) {
    let at = Instant::now();
    app.state::<Worker<Channel>>().send(move |channel| channel.act(action, at));
}
