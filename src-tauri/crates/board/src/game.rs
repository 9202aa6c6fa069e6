use crate::{Cell, Grid, Layout, Level, Rect, Tile, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell has been opened.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a move did to the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// Holds every tile that changed.
    pub area: Option<Rect>,
    /// Safe cells opened.
    pub opened: u32,
}

/// A layout and the player's progress on it. Moves do nothing once the game is over.
#[derive(Clone, Debug)]
pub struct Game {
    layout: Layout,
    view: View,
    unopened: u32,
    flags: u32,
    struck: Vec<Cell>,
}

impl Game {
    pub fn new(layout: Layout) -> Self {
        let view = View::new(Grid::filled(layout.size(), Tile::Covered), layout.mine_count());
        Self { unopened: layout.size().area(), flags: 0, struck: Vec::new(), layout, view }
    }

    /// A game that can be marked, and needs [`Self::lay`] before a cell is opened.
    pub(crate) fn undealt(level: Level) -> Self {
        Self { view: View::covered(level), ..Self::new(Layout::empty(level.size())) }
    }

    /// Swaps in a layout that agrees with all that is shown.
    pub(crate) fn lay(&mut self, layout: Layout) {
        assert_eq!((layout.size(), layout.mine_count()), (self.view.size(), self.view.mines()));
        let agrees =
            |(cell, tile): (Cell, Tile)| tile.clue().is_none() || tile.clue() == layout.clue(cell);
        debug_assert!(self.view.tiles().iter().all(agrees));
        self.layout = layout;
    }

    /// False while the mines wait for the first click.
    pub fn is_dealt(&self) -> bool {
        self.layout.mine_count() == self.view.mines()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn status(&self) -> Status {
        if !self.struck.is_empty() {
            Status::Lost
        } else if self.unopened == self.view.size().area() {
            Status::Ready
        } else if self.unopened == self.view.mines() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Cells that are not open, mines and flags included.
    pub fn unopened(&self) -> u32 {
        self.unopened
    }

    pub fn flags(&self) -> u32 {
        self.flags
    }

    /// The mines that lost the game; a chord can strike several. The view keeps them covered.
    pub fn struck(&self) -> &[Cell] {
        &self.struck
    }

    pub fn open(&mut self, cell: Cell) -> Change {
        self.open_together(&[cell])
    }

    pub fn chord(&mut self, cell: Cell) -> Change {
        self.open_together(&self.view.chord_targets(cell))
    }

    /// Cycles a covered cell through flag, question mark (if they are in use) and blank.
    pub fn mark(&mut self, cell: Cell, question_marks: bool) -> Change {
        let before = self.view.tile(cell);
        let after = match before {
            _ if self.status().is_over() => return Change::default(),
            Tile::Open(_) => return Change::default(),
            Tile::Covered => Tile::Flag,
            Tile::Flag if question_marks => Tile::Question,
            Tile::Flag | Tile::Question => Tile::Covered,
        };
        self.flags = self.flags + u32::from(after == Tile::Flag) - u32::from(before == Tile::Flag);
        self.view.set_tile(cell, after);
        Change { area: Some(Rect::of(cell)), opened: 0 }
    }

    /// Opens the cells as one move, so a mine among them loses even if the rest would win.
    pub(crate) fn open_together(&mut self, cells: &[Cell]) -> Change {
        let mut change = Change::default();
        if self.status().is_over() {
            return change;
        }
        let mut zeros = Vec::new();
        for &cell in cells {
            self.uncover(cell, &mut zeros, &mut change);
        }
        while let Some(zero) = zeros.pop() {
            for near in self.view.size().block(zero).cells() {
                self.uncover(near, &mut zeros, &mut change);
            }
        }
        self.unopened -= change.opened;
        change
    }

    #[inline]
    fn uncover(&mut self, cell: Cell, zeros: &mut Vec<Cell>, change: &mut Change) {
        if !self.view.tile(cell).can_open() {
            return;
        }
        let Some(clue) = self.layout.clue(cell) else {
            self.struck.push(cell);
            return;
        };
        self.view.set_tile(cell, Tile::Open(clue));
        change.opened += 1;
        change.area = Some(change.area.map_or(Rect::of(cell), |area| area.union(Rect::of(cell))));
        if clue == 0 {
            zeros.push(cell);
        }
    }
}
