//! The rules of Minesweeper, with no interface, clock or global randomness.
//!
//! A [`Board`] has the cells and their neighbours. A [`Layout`] says where the mines are. A [`Game`] plays on one and keeps the player's
//! [`View`]. A [`Referee`] turns mouse buttons and keys into the game's moves.
//!
//! ```
//! use clearwater_board::{Cell, Game, Layout, Size, Status, seeded_rng};
//!
//! // Make a board and place one mine.
//! let mut layout = Layout::empty(Size::new(4, 3)?);
//! layout.place_mine(Cell::new(3, 1));
//! assert_eq!(layout.rows(), ["....", "...*", "...."]);
//!
//! // Open a cell, and read what the player sees.
//! let mut game = Game::new(layout.clone());
//! game.open(Cell::new(0, 0));
//! assert_eq!(game.view().rows(), ["001.", "001.", "001."]);
//! assert_eq!(game.status(), Status::Playing);
//!
//! // Opening every safe cell wins.
//! game.open(Cell::new(3, 0));
//! game.open(Cell::new(3, 2));
//! assert_eq!(game.status(), Status::Won);
//!
//! // Place five more mines at random, but none in the corner. Opening a mine loses.
//! let corner = Cell::new(0, 0);
//! layout.place_random_mines(5, &mut seeded_rng(7), |cell| cell == corner)?;
//! assert_eq!(layout.mine_count(), 6);
//! let mut game = Game::new(layout);
//! game.open(Cell::new(3, 1));
//! assert_eq!(game.status(), Status::Lost);
//! # Ok::<(), clearwater_board::BoardError>(())
//! ```

mod bbbv;
mod board;
mod buttons;
mod error;
mod game;
mod geometry;
mod grid;
mod layout;
mod level;
mod mesh;
mod penrose;
mod random;
mod referee;
mod shape;
mod tiling;
mod view;

pub use bbbv::{Bbbv, BbbvTracker, Units};
pub use board::Board;
pub use buttons::{Gesture, Held};
pub use error::BoardError;
pub use game::{Change, Game, Status};
pub use geometry::{Cell, Rect, Size};
pub use grid::Grid;
pub use layout::Layout;
pub use level::Level;
pub use mesh::{Mesh, Point};
pub use random::{SeededRng, below, chance, seeded_rng};
pub use referee::{Clicks, Move, Options, Referee, Turn};
pub use shape::Shape;
pub use view::{Tile, View};
