use std::convert::Infallible;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Cell, Change, Game, Gesture, Held, Layout, Level, Tile,
    buttons::{Buttons, Click},
};

/// The preferences that change what a click does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub question_marks: bool,
    pub left_click_chord: bool,
    /// A click or a chord on a number flags the neighbours that it forces.
    pub auto_flag: bool,
}

/// Clicks by kind. Those that achieve nothing count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    Chord(Cell),
    Mark(Cell),
    /// Flags the forced neighbours of a number.
    FlagAround(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell) | Self::FlagAround(cell)) =
            self;
        cell
    }

    /// Whether it changes marks, and so opens nothing.
    pub fn is_marking(self) -> bool {
        matches!(self, Self::Mark(_) | Self::FlagAround(_))
    }
}

/// A move and what it did, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub made: Move,
    pub change: Change,
}

/// Plays a game from gestures and counts the clicks.
#[derive(Clone, Debug)]
pub struct Referee {
    game: Game,
    buttons: Buttons,
    clicks: Clicks,
    options: Options,
    has_left_chorded: bool,
    has_auto_flagged: bool,
}

impl Referee {
    pub fn new(layout: Layout, options: Options) -> Self {
        Self::of(Game::new(layout), options)
    }

    /// A game whose mines [`Self::handle_dealing`] lays at the first click.
    pub fn undealt(level: Level, options: Options) -> Self {
        Self::of(Game::undealt(level), options)
    }

    /// Takes over a game that may have begun.
    pub fn of(game: Game, options: Options) -> Self {
        Self {
            game,
            buttons: Buttons::default(),
            clicks: Clicks::default(),
            options,
            has_left_chorded: false,
            has_auto_flagged: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Whether the left button alone has chorded, which rankings do not allow.
    pub fn has_left_chorded(&self) -> bool {
        self.has_left_chorded
    }

    /// Whether a number has flagged its neighbours, which saves clicks.
    pub fn has_auto_flagged(&self) -> bool {
        self.has_auto_flagged
    }

    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Plays a gesture made at `cell`, or off the board, on a layout that stays as it is.
    pub fn handle(&mut self, gesture: Gesture, cell: Option<Cell>) -> Option<Turn> {
        let Ok(turn) = self.handle_dealing(gesture, cell, |_, _| Ok::<_, Infallible>(None));
        turn
    }

    /// Like [`Self::handle`], but `deal` first sees the cells about to open and may swap in a
    /// layout that agrees with the view. If it fails, the click neither happens nor counts.
    ///
    /// # Panics
    /// If the game is undealt and `deal` gives no layout.
    pub fn handle_dealing<E>(
        &mut self,
        gesture: Gesture,
        cell: Option<Cell>,
        deal: impl FnOnce(&Game, &[Cell]) -> Result<Option<Layout>, E>,
    ) -> Result<Option<Turn>, E> {
        if self.game.status().is_over() {
            return Ok(None);
        }
        if gesture == Gesture::OutOfTime {
            self.game.run_out_of_time();
        }
        self.options.question_marks ^= gesture == Gesture::ToggleQuestionMarks;
        self.options.left_click_chord ^= gesture == Gesture::ToggleLeftClickChord;
        self.options.auto_flag ^= gesture == Gesture::ToggleAutoFlag;
        let tile = cell.map(|cell| self.game.view().tile(cell));
        let can_mark = tile.is_some_and(|tile| tile.clue().is_none());
        let Some(mut click) = self.buttons.read(gesture, can_mark) else { return Ok(None) };
        let chords_numbers = self.options.left_click_chord || gesture == Gesture::OpenKey;
        let flags_around = self.options.auto_flag
            && matches!(click, Click::Left | Click::Double)
            && cell.is_some_and(|cell| !self.game.view().forced_flags(cell).is_empty());
        self.has_auto_flagged |= flags_around;
        if click == Click::Left && chords_numbers && tile.is_some_and(is_number) {
            click = Click::Double;
            self.has_left_chorded |= gesture != Gesture::OpenKey && !flags_around;
        }

        let made = cell.and_then(|cell| match click {
            _ if flags_around => Some(Move::FlagAround(cell)),
            Click::Left => Some(Move::Open(cell)),
            Click::Right => Some(Move::Mark(cell)),
            Click::Double => Some(Move::Chord(cell)),
            Click::IdleRight => None,
        });
        let turn =
            made.map(|made| Ok(Turn { made, change: self.make(made, deal)? })).transpose()?;
        *match click {
            Click::Left => &mut self.clicks.left,
            Click::Right | Click::IdleRight => &mut self.clicks.right,
            Click::Double => &mut self.clicks.double,
        } += 1;
        Ok(turn)
    }

    fn make<E>(
        &mut self,
        made: Move,
        deal: impl FnOnce(&Game, &[Cell]) -> Result<Option<Layout>, E>,
    ) -> Result<Change, E> {
        let targets = match made {
            Move::Mark(cell) => return Ok(self.game.mark(cell, self.options.question_marks)),
            Move::FlagAround(cell) => return Ok(self.game.flag_around(cell)),
            Move::Open(cell) if self.game.view().tile(cell).can_open() => vec![cell],
            Move::Open(_) => Vec::new(),
            Move::Chord(cell) => self.game.view().chord_targets(cell),
        };
        if targets.is_empty() {
            return Ok(Change::default());
        }
        if let Some(layout) = deal(&self.game, &targets)? {
            self.game.lay(layout);
        }
        assert!(self.game.is_dealt(), "the first click needs a layout");
        Ok(self.game.open_together(&targets))
    }

    /// The covered cells that look pushed in while the pointer is on `cell`.
    pub fn pressed(&self, cell: Cell) -> Vec<Cell> {
        let view = self.game.view();
        let would_chord = self.options.left_click_chord && is_number(view.tile(cell));
        let mut cells = match self.buttons.held() {
            _ if self.game.status().is_over() => Vec::new(),
            Held::Nothing => Vec::new(),
            Held::Open if !would_chord => vec![cell],
            Held::Open | Held::Chord => view.board().block(cell).collect(),
        };
        cells.retain(|&cell| view.tile(cell).can_open());
        cells
    }
}

fn is_number(tile: Tile) -> bool {
    matches!(tile, Tile::Open(1..))
}
