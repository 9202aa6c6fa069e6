use clearwater_board::{Cell, Level, chance};
use clearwater_coach::{
    Ask, Coach, Exercise, Hint, Pattern, Review, Rules, Verdict, demonstration,
};
use clearwater_history::{HistoryError, Mastery};
use clearwater_play::{Practice, SavedGame};
use clearwater_solver::{SolveError, Solver};
use jiff::Timestamp;
use tauri::{AppHandle, ipc::Response};

use super::{consult, table};
use crate::{
    events::GameId,
    table::{Learning, Topic},
    worker::aside,
};

/// The computer would be at a larger board for longer than anyone would watch.
const MOST_CELLS_DEMONSTRATED: u32 = 2500;

#[tauri::command]
pub async fn hint(
    app: AppHandle,
    game: GameId,
    index: Option<usize>,
    ask: Ask,
) -> Result<Option<Hint>, SolveError> {
    let view = table(&app).ask(move |table| table.view(game, index, Practice::Hint)).await;
    aside(move || view.map(|view| Coach::default().hint(&view, ask)).transpose()).await
}

/// A byte a cell: its chance of a mine in percent, which is 0 or 100 only if that is certain.
#[tauri::command]
pub async fn odds(
    app: AppHandle,
    game: GameId,
    index: Option<usize>,
) -> Result<Response, SolveError> {
    let view = table(&app).ask(move |table| table.view(game, index, Practice::Hint)).await;
    let Some(view) = view else { return Ok(Response::new(Vec::new())) };
    let probabilities = aside(move || Solver::default().probabilities(&view)).await?;
    let percent = |&p: &f64| match p {
        0.0 | 1.0 => (p * 100.0) as u8,
        _ => (p * 100.0).round().clamp(1.0, 99.0) as u8,
    };
    Ok(Response::new(probabilities.values().iter().map(percent).collect::<Vec<_>>()))
}

#[tauri::command]
pub async fn verdict(app: AppHandle, game: GameId) -> Option<Verdict> {
    let log = table(&app).ask(move |table| table.finished(game)).await?;
    aside(move || Coach::default().verdict(&log.recording)).await
}

#[tauri::command]
pub async fn review(app: AppHandle, game: GameId) -> Option<Review> {
    let log = table(&app).ask(move |table| table.finished(game)).await?;
    Some(aside(move || Coach::default().review(&log.recording)).await)
}

#[tauri::command]
pub async fn demonstrate(app: AppHandle, level: Level) {
    let level = if level.size().area() > MOST_CELLS_DEMONSTRATED { Level::EXPERT } else { level };
    let (layout, start) = Rules::Modern.deal(level, rand::random());
    let recording = aside(move || demonstration(layout, start)).await;
    table(&app).send(|table| table.watch(SavedGame::of_recording(recording)));
}

#[tauri::command]
pub fn analyse(app: AppHandle, level: Level) {
    table(&app).send(move |table| table.analyse(level));
}

#[tauri::command]
pub fn draw(app: AppHandle, game: GameId, cell: Cell, symbol: char) {
    table(&app).send(move |table| table.draw(game, cell, symbol));
}

#[tauri::command]
pub fn start_tutorial(app: AppHandle) {
    table(&app).send(|table| {
        table.learn(Learning { exercise: Exercise::tutorial(), topic: Topic::Tutorial, card: None })
    });
}

#[tauri::command]
pub async fn start_lesson(app: AppHandle, pattern: Pattern) {
    let drill = aside(move || Coach::default().invent_drill(pattern, &mut rand::rng())).await;
    let learning =
        Learning { exercise: Exercise::of(drill), topic: Topic::Lesson { pattern }, card: None };
    table(&app).send(|table| table.learn(learning));
}

/// A drill that is due, or else a new one. Without a history there are still new ones.
#[tauri::command]
pub async fn start_drill(app: AppHandle, pattern: Option<Pattern>) {
    let now = Timestamp::now().as_millisecond();
    let stored = consult(&app, move |history| {
        Ok((history.take_due_drill(pattern, now)?, history.mastery(now, 0)?))
    });
    let (due, mastery) = stored.await.unwrap_or_default();
    let invent = move || {
        Coach::default()
            .invent_drill(pattern.unwrap_or_else(|| weak_pattern(&mastery)), &mut rand::rng())
    };
    let (card, is_own) = aside(move || due.unwrap_or_else(|| (invent(), false))).await;
    let (exercise, topic) = (
        Exercise::of(card.turned(&mut rand::rng())),
        Topic::Drill { pattern: card.pattern, is_own },
    );
    table(&app).send(move |table| table.learn(Learning { exercise, topic, card: Some(card) }));
}

/// A pattern is chosen as often as it is missed.
fn weak_pattern(mastery: &[Mastery]) -> Pattern {
    loop {
        let place = rand::random_range(..Pattern::ALL.len());
        if chance(&mut rand::rng(), mastery.get(place).map_or(1.0, Mastery::weakness)) {
            return Pattern::ALL[place];
        }
    }
}

#[tauri::command]
pub async fn mastery(app: AppHandle, utc_offset_ms: i64) -> Result<Vec<Mastery>, HistoryError> {
    consult(&app, move |history| history.mastery(Timestamp::now().as_millisecond(), utc_offset_ms))
        .await
}
