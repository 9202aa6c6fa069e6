//! Small positions, each with a cell that one pattern settles.

use clearwater_board::{Cell, Grid, Layout, Size, Tile, View, chance};
use clearwater_solver::Certainty;
use rand::Rng;

use crate::{Coach, Pattern, Proof, question::Question};

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub pattern: Pattern,
    pub layout: Layout,
    pub view: View,
    /// The cell that the pattern settles. If it is a mine, the task is to flag one. Drills stored
    /// by 1.0.0 have none.
    pub focus: Option<Cell>,
}

impl Drill {
    /// One of its eight turned and mirrored forms. Turning can change which of two equal proofs is
    /// found, so a form that comes to another pattern is passed over.
    pub fn turned(&self, rng: &mut impl Rng) -> Self {
        let mut forms = (0..8).map(|_| self.any_form(rng));
        let is_alike = |form: &Self| Question::of(form).pattern() == Some(self.pattern);
        forms.find(is_alike).unwrap_or_else(|| self.clone())
    }

    fn any_form(&self, rng: &mut impl Rng) -> Self {
        let [swaps, flips_x, flips_y] = [(); 3].map(|()| chance(rng, 0.5));
        let from = self.view.size();
        let (width, height) =
            if swaps { (from.height(), from.width()) } else { (from.width(), from.height()) };
        let source = |Cell { x, y }| {
            let (x, y) =
                (if flips_x { width - 1 - x } else { x }, if flips_y { height - 1 - y } else { y });
            if swaps { Cell::new(y, x) } else { Cell::new(x, y) }
        };
        let (layout, view) = redrawn(&self.layout, &self.view, width, height, source);
        let focus = view.size().cells().find(|&cell| Some(source(cell)) == self.focus);
        Self { pattern: self.pattern, layout, view, focus }
    }
}

/// A board whose cells come from `source`. Its numbers count only the mines that it keeps.
pub(crate) fn redrawn(
    layout: &Layout,
    view: &View,
    width: u16,
    height: u16,
    source: impl Fn(Cell) -> Cell,
) -> (Layout, View) {
    let size = Size::new(width.into(), height.into()).expect("a part of a board is a board");
    let layout =
        Layout::from_mines(size, size.cells().filter(|&cell| layout.is_mine(source(cell))));
    let tile = |cell| match (view.tile(source(cell)), layout.clue(cell)) {
        (Tile::Open(_), Some(clue)) => Tile::Open(clue),
        (Tile::Flag, None) => Tile::Flag,
        _ => Tile::Covered,
    };
    let view =
        View::new(Grid::from_values(size, size.cells().map(tile).collect()), layout.mine_count());
    (layout, view)
}

impl Coach {
    /// The proof that a covered cell is safe, or that it is a mine.
    pub(crate) fn proof_of(&mut self, view: &View, cell: Cell) -> Option<Proof> {
        view.tile(cell).can_open().then(|| self.proof(view, cell, Some(cell)))?
    }

    /// The cells without a flag that are certainly as `wanted`.
    pub(crate) fn answers(&mut self, view: &View, wanted: Certainty) -> Vec<Cell> {
        let Ok(known) = self.solver.certainties(view) else { return Vec::new() };
        let cells = view.size().cells();
        cells.filter(|&cell| view.tile(cell).can_open() && known[cell] == wanted).collect()
    }
}

/// What a player has to find out about `cell`.
pub(crate) fn truth(layout: &Layout, cell: Cell) -> Certainty {
    if layout.is_mine(cell) { Certainty::Mine } else { Certainty::Safe }
}

/// Whether a click at random would more often be right than wrong.
pub(crate) fn is_giveaway(view: &View, answers: &[Cell]) -> bool {
    2 * answers.len() > view.tiles().values().iter().filter(|tile| tile.can_open()).count()
}
