//! The analysis board. What is drawn on it is kept, among the settings, as a share code.

use clearwater_board::{Board, Cell, Level, Tile, View};
use clearwater_play::Update;
use clearwater_replay::{Document, Format};
use serde_json::{Map, Value};

use super::{Content, Flow};
use crate::{
    Event,
    events::{GameId, Role},
};

const KEY: &str = "drawing";

pub struct Position {
    pub view: View,
    /// A position that was only opened takes no drawing's place.
    has_changed: bool,
}

impl Position {
    pub fn role(&self) -> Role {
        let size = self.view.size();
        let ((width, height), shape) = (size.nominal(), size.shape());
        Role::Position { width, height, shape, largest_number: largest_number(self.view.board()) }
    }
}

/// A number too large for its own cell may still be drawn: the solver then says what is wrong.
fn largest_number(board: &Board) -> u8 {
    board.mesh().and_then(|mesh| mesh.neighbours.iter().map(Vec::len).max()).unwrap_or(8) as u8
}

impl From<View> for Content {
    fn from(view: View) -> Self {
        Self::Position(Position { view, has_changed: false })
    }
}

pub fn stored_drawing(stored: &Map<String, Value>) -> Option<View> {
    Some(Format::Code.read(stored.get(KEY)?.as_str()?.as_bytes()).ok()?.view())
}

impl Flow {
    /// Keeps a position that is on the board, or else brings back the last drawing.
    pub(crate) fn open_analysis(&mut self) {
        if matches!(self.content, Content::Position(_)) {
            return self.publish_board();
        }
        self.open(self.drawing.clone().unwrap_or(View::covered(Level::BEGINNER)));
    }

    pub(crate) fn resize_position(&mut self, game: GameId, level: Level) {
        let Some(Position { view, .. }) = self.position(game) else { return };
        let mut resized = View::covered(level);
        let largest = Some(largest_number(resized.board()));
        let fits =
            |&(cell, tile): &(Cell, Tile)| level.size().contains(cell) && tile.clue() <= largest;
        view.tiles().iter().filter(fits).for_each(|(cell, tile)| resized.set_tile(cell, tile));
        self.open(Content::Position(Position { view: resized, has_changed: true }));
    }

    pub(crate) fn draw(&mut self, game: GameId, cell: Cell, symbol: char) {
        if let (Some(position), Some(tile)) = (self.position(game), Tile::from_any_symbol(symbol))
            && position.view.size().contains(cell)
            && tile.clue() <= Some(largest_number(position.view.board()))
        {
            position.view.set_tile(cell, tile);
            position.has_changed = true;
            let update = Update::of_edit(&position.view, cell);
            self.emit(Event::of_update(game, update));
        }
    }

    pub(super) fn keep_drawing(&mut self) {
        let Some(position) = self.position(self.id).filter(|it| it.has_changed) else { return };
        position.has_changed = false;
        let view = position.view.clone();
        let code = Format::Code.write(&Document::Position { view: view.clone(), layout: None });
        let code = String::from_utf8_lossy(&code.expect("a code holds any position")).trim().into();
        self.host.save_settings(Map::from_iter([(KEY.into(), code)]));
        self.drawing = Some(view);
    }

    fn position(&mut self, game: GameId) -> Option<&mut Position> {
        match &mut self.content {
            Content::Position(position) if game == self.id => Some(position),
            _ => None,
        }
    }
}
