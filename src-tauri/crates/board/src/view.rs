use crate::{Board, BoardError, Cell, Grid, Level, Size};

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    /// An open cell and its clue.
    Open(u8),
}

impl Tile {
    #[inline]
    pub fn clue(self) -> Option<u8> {
        match self {
            Self::Open(clue) => Some(clue),
            _ => None,
        }
    }

    /// Flags protect a cell; question marks do not.
    #[inline]
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    /// Numbers past 9 are `A` to `C`.
    #[inline]
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(clue @ ..10) => char::from(b'0' + clue),
            Self::Open(clue) => char::from(b'A' + (clue - 10)),
        }
    }

    /// Of plain squares, whose numbers end at 8.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::from_any_symbol(symbol).filter(|tile| tile.clue().is_none_or(|clue| clue <= 8))
    }

    pub fn from_any_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Covered),
            'F' => Some(Self::Flag),
            '?' => Some(Self::Question),
            _ => Some(Self::Open(symbol.to_digit(1 + u32::from(Board::MOST_NEIGHBOURS))? as u8)),
        }
    }
}

/// All that the player knows: the tiles and the total of mines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    board: Board,
    tiles: Grid<Tile>,
    mines: u32,
}

impl View {
    pub fn new(tiles: Grid<Tile>, mines: u32) -> Self {
        Self::on(Board::of(tiles.size()), tiles, mines)
    }

    pub fn on(board: Board, tiles: Grid<Tile>, mines: u32) -> Self {
        assert_eq!(board.size(), tiles.size());
        Self { board, tiles, mines }
    }

    pub fn covered(level: Level) -> Self {
        Self::new(Grid::filled(level.size(), Tile::Covered), level.mines())
    }

    /// Reads rows of digits for open cells, `.` for covered ones, `F` for flags and `?`.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: u32) -> Result<Self, BoardError> {
        let expected = "a digit from 0 to 8, `.`, `F` or `?`";
        Ok(Self::new(Grid::from_rows(rows, expected, Tile::from_symbol)?, mines))
    }

    pub fn rows(&self) -> Vec<String> {
        self.tiles.to_rows(Tile::symbol)
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The total, flagged mines included.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
    }

    /// The cells that a chord opens: none unless `cell` is a clue with that many flags around.
    /// A zero counts, since a flag that has gone may have held its opening back.
    pub fn chord_targets(&self, cell: Cell) -> Vec<Cell> {
        let around = self.board.neighbours(cell);
        let flags = around.clone().filter(|&near| self.tile(near) == Tile::Flag).count();
        if self.tile(cell) != Tile::Open(flags as u8) {
            return Vec::new();
        }
        around.filter(|&near| self.tile(near).can_open()).collect()
    }

    /// The neighbours still to be flagged, if `cell` is a clue with only that many unopened.
    pub fn forced_flags(&self, cell: Cell) -> Vec<Cell> {
        let around = self.board.neighbours(cell);
        let unopened = around.clone().filter(|&near| self.tile(near).clue().is_none()).count();
        if self.tile(cell) != Tile::Open(unopened as u8) {
            return Vec::new();
        }
        around.filter(|&near| self.tile(near).can_open()).collect()
    }
}
