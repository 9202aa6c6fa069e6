//! A puzzle of ordinary numbers as a [`Board`], on which the solver and the coach work as on any.
//!
//! A cell's address is its id in reading order. A clue that is not on a cell of its own gets an
//! address after the last cell, as if it were on a cell that is always open.

use clearwater_board::{Board, Cell, Grid, Layout, Size, Tile, View};
use clearwater_solver::Clue as Number;

use crate::{CellId, Clue, ClueId, Puzzle, Rule};

pub struct Plain<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    /// The clue at each address.
    clues: Vec<Option<usize>>,
}

impl<'a> Plain<'a> {
    /// With every clue, for playing to the end. `None` if any is not an ordinary number.
    pub fn whole(puzzle: &'a Puzzle) -> Option<Self> {
        Self::of(puzzle, |_| true)
    }

    /// With only the clues shown at the start, so that nothing else can give a mine away.
    pub fn at_start(puzzle: &'a Puzzle) -> Option<Self> {
        Self::of(puzzle, |clue| clue.on.is_none_or(|cell| puzzle.is_given(cell)))
    }

    fn of(puzzle: &'a Puzzle, is_wanted: impl Fn(&Clue) -> bool) -> Option<Self> {
        let total = puzzle.total()? as usize;
        let mut clues = vec![None; puzzle.cells.len()];
        let wanted = puzzle.clues.iter().enumerate();
        for (number, clue) in wanted.filter(|&(number, clue)| number != total && is_wanted(clue)) {
            let is_free = |&cell: &CellId| !puzzle.is_mine(cell) && clues[cell as usize].is_none();
            match clue.on.filter(is_free) {
                _ if !is_ordinary(clue) => return None,
                Some(cell) => clues[cell as usize] = Some(number),
                None if clue.on.is_none_or(|cell| puzzle.is_given(cell)) => {
                    clues.push(Some(number))
                }
                None => return None,
            }
        }
        let width = clues.len().isqrt();
        let size = Size::new(width as u64, clues.len().div_ceil(width) as u64).ok()?;
        clues.resize(size.area() as usize, None);
        let counted = |number: &Option<usize>| {
            let cells = number.iter().flat_map(|&number| puzzle.clues[number].counted());
            let is_unknown_or_safe =
                |&cell: &CellId| !(puzzle.is_given(cell) && puzzle.is_mine(cell));
            cells.filter(is_unknown_or_safe).map(|cell| size.cell_at(cell as usize)).collect()
        };
        let board = Board::listed(size, clues.iter().map(counted).collect());
        Some(Self { puzzle, board, clues })
    }

    /// `None` for an address after the last cell.
    pub fn id(&self, address: Cell) -> Option<CellId> {
        Some(self.board.size().index(address))
            .filter(|&id| id < self.puzzle.cells.len())
            .map(|id| id as CellId)
    }

    /// The place in the puzzle's list of the clue at an address.
    pub fn clue(&self, address: Cell) -> Option<ClueId> {
        self.clues[self.board.size().index(address)].map(|number| number as ClueId)
    }

    /// The mines, and the addresses that are known at the start. Those that are neither a cell nor a
    /// clue are known mines, which take no part in anything.
    pub fn layout(&self) -> (Layout, Vec<Cell>) {
        let addresses = self.board.size().cells();
        let is_mine =
            |&at: &Cell| self.id(at).map_or(self.clue(at).is_none(), |id| self.puzzle.is_mine(id));
        let given = addresses.clone().filter(|&at| self.is_known(at)).collect();
        (Layout::on(self.board.clone(), addresses.filter(is_mine)), given)
    }

    /// Whether every clue but the total is on a cell.
    pub fn has_only_numbers(&self) -> bool {
        self.clues[self.puzzle.cells.len()..].iter().all(Option::is_none)
    }

    /// What the player sees at the start. Given mines are taken off their clues and the total.
    pub fn view(&self) -> View {
        let (size, puzzle) = (self.board.size(), self.puzzle);
        let is_mine = |at| self.id(at).is_some_and(|id| puzzle.is_mine(id));
        let tile = |at| match self.is_known(at) {
            true => {
                Tile::Open(self.board.neighbours(at).filter(|&near| is_mine(near)).count() as u8)
            }
            false => Tile::Covered,
        };
        let left = puzzle.mines.iter().filter(|&&mine| !puzzle.is_given(mine)).count();
        View::on(
            self.board.clone(),
            Grid::from_values(size, size.cells().map(tile).collect()),
            left as u32,
        )
    }

    fn is_known(&self, address: Cell) -> bool {
        self.id(address).is_none_or(|id| self.puzzle.is_given(id))
    }
}

fn is_ordinary(clue: &Clue) -> bool {
    let is_repeated = |(at, cell)| clue.counted().take(at).any(|earlier| earlier == cell);
    clue.rule == Rule::Exact
        && clue.cells.len() <= Number::MOST_CELLS
        && clue.count <= Number::MOST_NEED.into()
        && !clue.counted().enumerate().any(is_repeated)
}
