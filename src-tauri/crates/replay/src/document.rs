use clearwater_board::{BoardError, Cell, Game, Layout, Level, Size, View};

use crate::{Fault, Playback, ReadError, Recording};

/// What a file or a piece of pasted text holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    Replay(Recording),
    /// Mines, and perhaps a safe cell to begin at.
    Board {
        layout: Layout,
        start: Option<Cell>,
    },
    /// What a player sees. Few files also say where its mines are.
    Position {
        view: View,
        layout: Option<Layout>,
    },
}

/// Refuses a board of one cell, or with no safe cell.
pub fn playable_level(size: Size, mines: u32) -> Result<Level, ReadError> {
    if mines == size.area() {
        return Err(ReadError::NoSafeCell);
    }
    Ok(Level::new(size, mines.into())?)
}

impl Document {
    pub fn size(&self) -> Size {
        match self {
            Self::Replay(Recording { layout, .. }) | Self::Board { layout, .. } => layout.size(),
            Self::Position { view, .. } => view.size(),
        }
    }

    /// Of documents that were read, only the replay of a single safe cell has none.
    pub fn level(&self) -> Result<Level, ReadError> {
        match self {
            Self::Replay(Recording { layout, .. }) | Self::Board { layout, .. } => {
                playable_level(layout.size(), layout.mine_count())
            }
            Self::Position { view, .. } => playable_level(view.size(), view.mines()),
        }
    }

    /// Other programs record games of one cell. Those have figures, though no level to play again.
    pub(crate) fn checked(self) -> Result<Self, ReadError> {
        match (&self, self.level()) {
            (_, Ok(_)) => Ok(self),
            (Self::Replay(_), Err(ReadError::Invalid(Fault::Board(BoardError::SingleCell)))) => {
                Ok(self)
            }
            (_, Err(error)) => Err(error),
        }
    }

    /// The mines, and the cell that was or should be opened first.
    pub fn board(&self) -> Option<(&Layout, Option<Cell>)> {
        match self {
            Self::Replay(recording) => Some((&recording.layout, recording.start())),
            Self::Board { layout, start } => Some((layout, *start)),
            Self::Position { layout, .. } => layout.as_ref().map(|layout| (layout, None)),
        }
    }

    /// The view at the end of a replay, or after a board's start.
    pub fn view(&self) -> View {
        match self {
            Self::Replay(recording) => Playback::finished(recording).game().view().clone(),
            Self::Board { layout, start } => {
                let mut game = Game::new(layout.clone());
                start.map(|start| game.open(start));
                game.view().clone()
            }
            Self::Position { view, .. } => view.clone(),
        }
    }
}
