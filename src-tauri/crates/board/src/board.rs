use std::{
    fmt,
    hash::{Hash, Hasher},
    iter,
    sync::{Arc, Mutex, PoisonError},
};

use either::Either;

use crate::{Cell, Grid, Mesh, Size};

/// Enough for a page of presets, or for the boards of a game and those parked behind it.
const MESHES_KEPT: usize = 8;

/// Cells with outlines and neighbours. Plain squares need no lists, which is their fast path.
/// It is cheap to clone.
#[derive(Clone)]
pub struct Board {
    size: Size,
    mesh: Option<Arc<Mesh>>,
}

impl Board {
    /// On any shape.
    pub const MOST_NEIGHBOURS: u8 = 12;

    #[inline]
    pub fn of(size: Size) -> Self {
        Self { size, mesh: (!size.shape().is_plain()).then(|| shared_mesh(size)) }
    }

    /// A board to reason about but not to draw, whose numbers count any cells. There is a list for
    /// each cell of `size`, and no cell is in one list twice.
    pub fn listed(size: Size, neighbours: Vec<Vec<Cell>>) -> Self {
        assert_eq!(neighbours.len(), size.area() as usize);
        Self { size, mesh: Some(Arc::new(Mesh::listed(size, Vec::new(), neighbours))) }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for plain squares.
    #[inline]
    pub fn mesh(&self) -> Option<&Mesh> {
        self.mesh.as_deref()
    }

    /// The cells that the number on `cell` counts.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        match self.mesh() {
            None => Either::Left(self.size.block(cell).cells().filter(move |&near| near != cell)),
            Some(mesh) => Either::Right(mesh.neighbours[self.size.index(cell)].iter().copied()),
        }
    }

    /// Whether the number on `clue` counts `cell`.
    #[inline]
    pub fn counts(&self, clue: Cell, cell: Cell) -> bool {
        match self.mesh() {
            None => clue.distance(cell) == 1,
            Some(mesh) => mesh.neighbours[self.size.index(clue)].contains(&cell),
        }
    }

    /// The cell, and those whose numbers count it.
    #[inline]
    pub fn block(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        match self.mesh() {
            None => Either::Left(self.size.block(cell).cells()),
            Some(mesh) => Either::Right(self.listed_block(mesh, cell)),
        }
    }

    /// What `grid` holds for each cell of a [block](Self::block).
    #[inline]
    pub fn in_block<'a, T: Copy>(
        &'a self,
        grid: &'a Grid<T>,
        cell: Cell,
    ) -> impl Iterator<Item = T> {
        match self.mesh() {
            None => Either::Left(grid.rows_in(self.size.block(cell)).flatten().copied()),
            Some(mesh) => Either::Right(self.listed_block(mesh, cell).map(|near| grid[near])),
        }
    }

    #[inline]
    fn listed_block<'a>(
        &self,
        mesh: &'a Mesh,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        iter::once(cell).chain(mesh.counters[self.size.index(cell)].iter().copied())
    }
}

/// Every layout and view of a size wants the same mesh, and one takes up to a few milliseconds.
fn shared_mesh(size: Size) -> Arc<Mesh> {
    static RECENT: Mutex<Vec<(Size, Arc<Mesh>)>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = recent.iter().position(|(known, _)| *known == size).map(|at| recent.remove(at));
    let (_, mesh) = known.unwrap_or_else(|| (size, Arc::new(Mesh::of(size))));
    recent.truncate(MESHES_KEPT - 1);
    recent.insert(0, (size, Arc::clone(&mesh)));
    mesh
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other].map(|board| board.mesh.as_ref().map(Arc::as_ptr));
        self.size == other.size && (mine == theirs || self.mesh == other.mesh)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.size, self.size.shape())
    }
}
