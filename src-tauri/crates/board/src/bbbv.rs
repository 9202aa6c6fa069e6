use crate::{Cell, Grid, Layout, View};

/// What a cell means for 3BV.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Zero,
    /// A number that touches no zero, and so needs a click of its own.
    Lone,
    /// A mine, a number that an opening uncovers, or a cell already counted.
    Other,
}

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
        Self::count(layout, |_| false)
    }

    pub fn with_progress(layout: &Layout, view: &View) -> Self {
        Self::count(layout, |cell| view.tile(cell).clue().is_some())
    }

    fn count(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let size = layout.size();
        let mut roles = roles(layout);
        let mut bbbv = Self::default();
        let mut pending = Vec::new();
        for first in size.cells() {
            let role = std::mem::replace(&mut roles[first], Role::Other);
            if role == Role::Other {
                continue;
            }
            let (mut cells, mut open) = (0, 0);
            pending.push(first);
            while let Some(cell) = pending.pop() {
                cells += 1;
                open += u32::from(is_open(cell));
                for near in size.block(cell).cells() {
                    if roles[near] == role {
                        roles[near] = Role::Other;
                        pending.push(near);
                    }
                }
            }
            if role == Role::Zero {
                bbbv.openings += 1;
                bbbv.total += 1;
                bbbv.solved += u32::from(open == cells);
            } else {
                bbbv.islands += 1;
                bbbv.total += cells;
                bbbv.solved += open;
            }
        }
        bbbv
    }
}

fn roles(layout: &Layout) -> Grid<Role> {
    let size = layout.size();
    let mut roles = Grid::filled(size, Role::Lone);
    for cell in size.cells() {
        match layout.clue(cell) {
            None => roles[cell] = Role::Other,
            Some(0) => {
                for near in size.block(cell).cells() {
                    roles[near] =
                        if layout.clue(near) == Some(0) { Role::Zero } else { Role::Other };
                }
            }
            Some(_) => {}
        }
    }
    roles
}
