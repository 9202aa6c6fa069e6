//! The analysis board. What is drawn on it is kept, among the settings, as a share code.

use clearwater_board::{Cell, Grid, Level, Tile, View};
use clearwater_play::Update;
use clearwater_replay::{Document, Format};
use serde_json::{Map, Value};

use super::{Content, Flow};
use crate::{Event, events::GameId};

const KEY: &str = "drawing";

pub struct Position {
    pub view: View,
    /// A position that was only opened takes no drawing's place.
    has_changed: bool,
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
        let mut tiles = Grid::filled(level.size(), Tile::Covered);
        let kept = view.tiles().iter().filter(|&(cell, _)| level.size().contains(cell));
        kept.for_each(|(cell, tile)| tiles[cell] = tile);
        let view = View::new(tiles, level.mines());
        self.open(Content::Position(Position { view, has_changed: true }));
    }

    pub(crate) fn draw(&mut self, game: GameId, cell: Cell, symbol: char) {
        if let (Some(position), Some(tile)) = (self.position(game), Tile::from_symbol(symbol))
            && position.view.size().contains(cell)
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
