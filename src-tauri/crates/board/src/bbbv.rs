use crate::{Cell, Grid, Layout, Rect, View};

/// A layout's 3BV: the fewest left clicks that clear it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    /// The openings plus the numbers that touch no zero.
    pub total: u32,
    /// The part of the total that is open. An opening counts once all its zeros are.
    pub solved: u32,
    /// Connected groups of zeros.
    pub openings: u32,
    /// Connected groups of numbers that touch no zero.
    pub islands: u32,
}

impl Bbbv {
    pub fn of(layout: &Layout) -> Self {
        Units::of(layout).bbbv
    }

    pub fn with_progress(layout: &Layout, view: &View) -> Self {
        BbbvTracker::new(layout, view).bbbv()
    }
}

/// What a cell means for 3BV.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Zero,
    /// A number that touches no zero, and so needs a click of its own.
    Lone,
    /// A mine, a number that an opening uncovers, or a cell already counted.
    Other,
}

const NO_UNIT: u32 = u32::MAX;

/// The units that 3BV counts, numbered from 0: each opening's zeros, and each lone number.
#[derive(Clone, Debug)]
pub struct Units {
    of_cell: Grid<u32>,
    sizes: Vec<u32>,
    bbbv: Bbbv,
}

impl Units {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut roles = roles(layout);
        let (mut of_cell, mut sizes) = (Grid::filled(size, NO_UNIT), Vec::new());
        let mut bbbv = Bbbv::default();
        let mut pending = Vec::new();
        for first in size.cells() {
            let role = std::mem::replace(&mut roles[first], Role::Other);
            match role {
                Role::Other => continue,
                Role::Zero => bbbv.openings += 1,
                Role::Lone => bbbv.islands += 1,
            }
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if cell == first || role == Role::Lone {
                    sizes.push(0);
                }
                let unit = sizes.len() - 1;
                of_cell[cell] = unit as u32;
                sizes[unit] += 1;
                layout.board().block(cell).for_each(|near| {
                    if roles[near] == role {
                        roles[near] = Role::Other;
                        pending.push(near);
                    }
                });
            }
        }
        bbbv.total = sizes.len() as u32;
        Self { of_cell, sizes, bbbv }
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Option<usize> {
        Some(self.of_cell[cell]).filter(|&unit| unit != NO_UNIT).map(|unit| unit as usize)
    }
}

/// Keeps the solved 3BV up to date through a game, at the cost of each move's own area.
#[derive(Clone, Debug)]
pub struct BbbvTracker {
    /// Holds only the cells that are still covered.
    units: Units,
}

impl BbbvTracker {
    pub fn new(layout: &Layout, view: &View) -> Self {
        let mut tracker = Self { units: Units::of(layout) };
        tracker.follow(view, view.size().bounds());
        tracker
    }

    /// Takes note of the cells that have opened in `area`.
    pub fn follow(&mut self, view: &View, area: Rect) {
        let units = &mut self.units;
        area.cells().for_each(|cell| {
            if let (Some(unit), Some(_)) = (units.at(cell), view.tile(cell).clue()) {
                units.of_cell[cell] = NO_UNIT;
                units.sizes[unit] -= 1;
                units.bbbv.solved += u32::from(units.sizes[unit] == 0);
            }
        });
    }

    pub fn bbbv(&self) -> Bbbv {
        self.units.bbbv
    }
}

fn roles(layout: &Layout) -> Grid<Role> {
    let size = layout.size();
    let mut roles = Grid::filled(size, Role::Other);
    let is_zero = |cell| layout.clue(cell) == Some(0);
    size.cells().for_each(|cell| match layout.clue(cell) {
        Some(0) => roles[cell] = Role::Zero,
        Some(_) if !layout.board().block(cell).any(is_zero) => roles[cell] = Role::Lone,
        _ => {}
    });
    roles
}
