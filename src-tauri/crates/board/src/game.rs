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
    is_out_of_time: bool,
}

impl Game {
    pub fn new(layout: Layout) -> Self {
        let tiles = Grid::filled(layout.size(), Tile::Covered);
        let view = View::on(layout.board().clone(), tiles, layout.mine_count());
        Self {
            unopened: layout.size().area(),
            flags: 0,
            struck: Vec::new(),
            is_out_of_time: false,
            layout,
            view,
        }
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

    /// A game in which the view's open cells and marks are already made.
    ///
    /// # Panics
    /// If the view is of another level.
    pub fn in_progress(layout: Layout, view: View) -> Self {
        let count = |test: fn(&Tile) -> bool| {
            view.tiles().values().iter().filter(|&tile| test(tile)).count() as u32
        };
        let (unopened, flags) =
            (count(|tile| tile.clue().is_none()), count(|&tile| tile == Tile::Flag));
        let mut game = Self { unopened, flags, view, ..Self::new(Layout::empty(layout.size())) };
        game.lay(layout);
        game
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
        if self.is_out_of_time || !self.struck.is_empty() {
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

    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time
    }

    /// Loses the game with no mine struck.
    pub(crate) fn run_out_of_time(&mut self) {
        self.is_out_of_time = true;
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

    /// Flags the neighbours that the clue at `cell` forces, question marks included.
    pub(crate) fn flag_around(&mut self, cell: Cell) -> Change {
        let cells = self.view.forced_flags(cell);
        cells.iter().for_each(|&near| self.view.set_tile(near, Tile::Flag));
        self.flags += cells.len() as u32;
        Change { area: cells.into_iter().map(Rect::of).reduce(Rect::union), opened: 0 }
    }

    /// Opens the cells as one move, so a mine among them loses even if the rest would win.
    pub(crate) fn open_together(&mut self, cells: &[Cell]) -> Change {
        let mut change = Change::default();
        if self.status().is_over() {
            return change;
        }
        let mut runs = Vec::new();
        for &cell in cells {
            if self.view.tile(cell).can_open() {
                self.uncover(cell, &mut runs, &mut change);
            }
        }
        let (size, board) = (self.view.size(), self.view.board().clone());
        while let Some((first, last)) = runs.pop() {
            let spread = |near| {
                if self.view.tile(near).can_open() {
                    self.uncover(near, &mut runs, &mut change);
                }
            };
            match board.mesh() {
                None => size.block(first).union(size.block(last)).cells().for_each(spread),
                Some(_) => board.neighbours(first).for_each(spread),
            }
        }
        self.unopened -= change.opened;
        change
    }

    /// On plain squares a zero opens the whole run of zeros in its row, and queues it by its two
    /// ends. Spreading by runs looks at each cell three times rather than nine.
    fn uncover(&mut self, cell: Cell, runs: &mut Vec<(Cell, Cell)>, change: &mut Change) {
        let Some(clue) = self.layout.clue(cell) else {
            self.struck.push(cell);
            return;
        };
        let mut area = Rect::of(cell);
        if clue == 0 && self.view.board().mesh().is_some() {
            runs.push((cell, cell));
        } else if clue == 0 {
            let at = |x| Cell::new(x, cell.y);
            let joins =
                |&x: &u16| self.view.tile(at(x)).can_open() && self.layout.clue(at(x)) == Some(0);
            area.left -= (0..area.left).rev().take_while(joins).count() as u16;
            area.right += (area.right..self.view.size().width()).take_while(joins).count() as u16;
            runs.push((at(area.left), at(area.right - 1)));
        }
        area.cells().for_each(|cell| self.view.set_tile(cell, Tile::Open(clue)));
        change.opened += u32::from(area.right - area.left);
        change.area = Some(change.area.map_or(area, |before| before.union(area)));
    }
}
