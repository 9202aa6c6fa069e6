use clearwater_board::{Cell, Grid, Rect, View};
use clearwater_solver::{BlockCells, Clue};

pub type ClueId = u32;

const NO_CLUE: ClueId = ClueId::MAX;

/// The clues that have undecided cells around them, less the mines that are given.
pub struct Clues {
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
        let size = view.size();
        let mut is_undecided = view.tiles().map(|tile| tile.clue().is_none());
        let mut needs = view.tiles().map(|tile| tile.clue().unwrap_or(0));
        for &mine in &given {
            is_undecided[mine] = false;
            size.block(mine).cells().for_each(|near| needs[near] = needs[near].saturating_sub(1));
        }
        let (mut list, mut ids) = (Vec::new(), Grid::filled(size, NO_CLUE));
        area.cells().filter(|&cell| view.tile(cell).clue().is_some()).for_each(|cell| {
            let undecided = size.block(cell).cells().fold(BlockCells::NONE, |cells, near| {
                if is_undecided[near] { cells.with(BlockCells::only(near, cell)) } else { cells }
            });
            if !undecided.is_empty() {
                ids[cell] = list.len() as ClueId;
                list.push(Clue { cell, need: needs[cell], undecided });
            }
        });
        let undecided =
            is_undecided.values().iter().filter(|&&is_undecided| is_undecided).count() as u32;
        let live = list.iter().map(|&clue| emptied(clue)).collect();
        Self { list, given, is_undecided, undecided, live, ids }
    }

    pub fn all(&self) -> Vec<ClueId> {
        (0..self.list.len() as ClueId).collect()
    }

    pub fn get(&self, id: ClueId) -> Clue {
        self.list[id as usize]
    }

    pub fn touching(&self, cell: Cell) -> impl Iterator<Item = ClueId> {
        self.ids.rows_in(self.ids.size().block(cell)).flatten().copied().filter(|&id| id != NO_CLUE)
    }

    /// The other clues that touch one of this one's undecided cells.
    pub fn linked(&self, clue: Clue) -> Vec<ClueId> {
        let mut linked = Vec::new();
        for cell in clue.cells() {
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
        let ids = self.ids.rows_in(self.ids.size().block(cell)).flatten();
        for &id in ids.filter(|&&id| id != NO_CLUE) {
            let clue = &mut self.live[id as usize];
            let settled = clue.undecided & BlockCells::only(cell, clue.cell);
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
    Clue { undecided: BlockCells::NONE, ..clue }
}

/// The part of `clue` that `other` touches too.
pub fn shared(clue: Clue, other: Clue) -> Clue {
    Clue { undecided: clue.undecided & BlockCells::overlap(clue.cell, other.cell), ..clue }
}

/// The part of `clue` that `other` does not touch.
pub fn apart(clue: Clue, other: Clue) -> Clue {
    Clue { undecided: clue.undecided.without(shared(clue, other).undecided), ..clue }
}
