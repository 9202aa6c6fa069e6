use clearwater_board::{Board, Cell, Grid, Rect, View};
use clearwater_solver::{Clue, ClueCells};

pub type ClueId = u32;

const NO_CLUE: ClueId = ClueId::MAX;

/// The clues that have undecided cells around them, less the mines that are given.
pub struct Clues {
    pub board: Board,
    pub list: Vec<Clue>,
    pub given: Vec<Cell>,
    pub is_undecided: Grid<bool>,
    pub undecided: u32,
    /// Scratch for `derive`: the clues in use as they now stand. The others have no cells.
    pub(super) live: Vec<Clue>,
    ids: Grid<ClueId>,
}

impl Clues {
    /// Only the clues in `area` are listed.
    pub fn of(view: &View, area: Rect, given: Vec<Cell>) -> Self {
        let (size, board) = (view.size(), view.board().clone());
        let mut is_undecided = view.tiles().map(|tile| tile.clue().is_none());
        let mut needs = view.tiles().map(|tile| tile.clue().unwrap_or(0));
        for &mine in &given {
            is_undecided[mine] = false;
            board.block(mine).for_each(|near| needs[near] = needs[near].saturating_sub(1));
        }
        let (mut list, mut ids) = (Vec::new(), Grid::filled(size, NO_CLUE));
        area.cells().filter(|&cell| view.tile(cell).clue().is_some()).for_each(|cell| {
            let undecided = ClueCells::chosen(&board, cell, |near| is_undecided[near]);
            if !undecided.is_empty() {
                ids[cell] = list.len() as ClueId;
                list.push(Clue { cell, need: needs[cell], undecided });
            }
        });
        let undecided =
            is_undecided.values().iter().filter(|&&is_undecided| is_undecided).count() as u32;
        let live = list.iter().map(|&clue| emptied(clue)).collect();
        Self { board, list, given, is_undecided, undecided, live, ids }
    }

    pub fn all(&self) -> Vec<ClueId> {
        (0..self.list.len() as ClueId).collect()
    }

    pub fn get(&self, id: ClueId) -> Clue {
        self.list[id as usize]
    }

    pub fn touching(&self, cell: Cell) -> impl Iterator<Item = ClueId> {
        self.board.in_block(&self.ids, cell).filter(|&id| id != NO_CLUE)
    }

    /// The other clues that touch one of this one's undecided cells.
    pub fn linked(&self, clue: Clue) -> Vec<ClueId> {
        let mut linked = Vec::new();
        for cell in clue.cells(&self.board) {
            self.touching(cell).for_each(|id| {
                if self.get(id).cell != clue.cell && !linked.contains(&id) {
                    linked.push(id);
                }
            });
        }
        linked
    }

    /// Takes a cell off the live clues, and names those that it changed.
    pub(super) fn settle(&mut self, cell: Cell, is_mine: bool, mut changed: impl FnMut(ClueId)) {
        for id in self.board.in_block(&self.ids, cell).filter(|&id| id != NO_CLUE) {
            let clue = &mut self.live[id as usize];
            let settled = clue.undecided & ClueCells::only(&self.board, cell, clue.cell);
            if !settled.is_empty() {
                clue.undecided = clue.undecided.without(settled);
                clue.need = clue.need.saturating_sub(is_mine.into());
                changed(id);
            }
        }
    }
}

/// `clue` with none of its cells.
pub fn emptied(clue: Clue) -> Clue {
    Clue { undecided: ClueCells::NONE, ..clue }
}

/// The part of `clue` that `other` touches too.
pub fn shared(board: &Board, clue: Clue, other: Clue) -> Clue {
    Clue { undecided: clue.undecided & ClueCells::overlap(board, clue.cell, other.cell), ..clue }
}

/// The part of `clue` that `other` does not touch.
pub fn apart(board: &Board, clue: Clue, other: Clue) -> Clue {
    Clue { undecided: clue.undecided.without(shared(board, clue, other).undecided), ..clue }
}
