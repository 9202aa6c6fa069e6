//! Exercises and the analysis board.

use clearwater_board::{Cell, Grid, Level, Tile, View};
use clearwater_coach::{Coach, Drill, Exercise, Pattern, Standing};
use clearwater_play::{Effect, Input, Phase, Progress, SavedGame, Update};
use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::{Seat, Table};
use crate::events::GameId;

/// A larger game takes too long to go through for the few drills that it would give.
const MOST_CELLS_MINED_FOR_DRILLS: u32 = 10_000;

#[derive(Clone, Copy, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Topic {
    Tutorial,
    Lesson { pattern: Pattern },
    Drill { pattern: Pattern, is_own: bool },
}

pub struct Learning {
    pub exercise: Exercise,
    pub topic: Topic,
    /// The drill as it is stored, before it was turned.
    pub card: Option<Drill>,
}

impl Table {
    pub fn learn(&mut self, learning: Learning) {
        self.open_aside(Seat::Exercise(Box::new(learning)));
    }

    pub(super) fn attempt(&mut self, input: Input) {
        let Some(update) = self.with_exercise(|exercise| {
            let cell = input.cell(exercise.referee().game().view().size());
            let turn = exercise.handle(input.gesture, cell);
            let referee = exercise.referee();
            let pressed = cell.map(|cell| referee.pressed(cell)).unwrap_or_default();
            let update = Update::of(
                referee.game(),
                turn.unwrap_or(None),
                Progress::of(referee, Phase::Ready, pressed),
            );
            match turn {
                Ok(_) => update,
                Err(cell) => Update { effect: Effect::Refused, origin: Some(cell), ..update },
            }
        }) else {
            return;
        };
        self.events.update(self.id, update);
    }

    /// Stores the answer to a drill once there is one.
    pub(super) fn with_exercise<T>(&mut self, work: impl FnOnce(&mut Exercise) -> T) -> Option<T> {
        let Seat::Exercise(learning) = &mut self.seat else { return None };
        let outcome = work(&mut learning.exercise);
        let standing = learning.exercise.standing();
        if let Some(card) = learning.card.take_if(|_| standing != Standing::Unanswered) {
            let now = Timestamp::now().as_millisecond();
            self.archive.write(move |history| {
                history.answer_drill(&card, standing == Standing::Solved, now)
            });
        }
        Some(outcome)
    }

    pub(super) fn collect_drills(&self, log: SavedGame) {
        if log.variant.level.size().area() > MOST_CELLS_MINED_FOR_DRILLS {
            return;
        }
        let archive = self.archive.clone();
        tauri::async_runtime::spawn_blocking(move || {
            let (coach, now) = (&mut Coach::default(), Timestamp::now().as_millisecond());
            let review = coach.review(&log.recording);
            for drill in coach.drills_from(&log.recording, &review) {
                archive.write(move |history| history.add_drill(&drill, now));
            }
        });
    }

    /// Opens the analysis board, or resizes it and keeps what is drawn.
    pub fn analyse(&mut self, level: Level) {
        let mut tiles = Grid::filled(level.size(), Tile::Covered);
        if let Seat::Position(view) = &self.seat {
            view.tiles()
                .iter()
                .filter(|&(cell, _)| level.size().contains(cell))
                .for_each(|(cell, tile)| tiles[cell] = tile);
        }
        self.open_aside(Seat::Position(View::new(tiles, level.mines())));
    }

    pub fn draw(&mut self, game: GameId, cell: Cell, symbol: char) {
        if let (Seat::Position(view), Some(tile)) = (&mut self.seat, Tile::from_symbol(symbol))
            && game == self.id
            && view.size().contains(cell)
        {
            view.set_tile(cell, tile);
            self.events.update(game, Update::of_edit(view, cell));
        }
    }
}
