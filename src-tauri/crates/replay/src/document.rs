use clearwater_board::{Cell, Game, Layout, View};

use crate::{Playback, Recording};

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

impl Document {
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
