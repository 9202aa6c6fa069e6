//! The cells that a recipe keeps, and the lists of them that clues may count.

use std::collections::BTreeMap;

use clearwater_board::{Cell, Grid, Mesh, Point, below};
use rand::Rng;

use super::shuffled;
use crate::{CellId, Recipe, Twist, centre_of};

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
const HALF_ROOT_2: f64 = std::f64::consts::FRAC_1_SQRT_2;
const SHORTEST_LINE: usize = 3;
/// From the end of a line's last cell to its total, and from that to any cell's centre or total.
const LABEL_GAP: f64 = 0.36;
const LABEL_ROOM: f64 = 0.62;
/// As many as can be told apart by colour and pattern.
const MOST_REGIONS: usize = 8;

pub(super) struct Cells {
    pub places: Vec<Cell>,
    pub outlines: Vec<Vec<Point>>,
    /// What the number on each would count.
    pub counted: Vec<Vec<CellId>>,
    centres: Vec<Point>,
    ids: Grid<Option<CellId>>,
}

/// Its cells in order from its total, which stands `at` one end.
pub(super) struct Line {
    pub cells: Vec<CellId>,
    pub at: Point,
}

impl Cells {
    pub fn of(recipe: &Recipe) -> Self {
        let size = recipe.level.size();
        let mesh = Mesh::of(size);
        let extent = [0, 1]
            .map(|axis| mesh.outlines.iter().flatten().map(|it| it[axis]).fold(0.0, f64::max));
        let is_kept = |&cell: &Cell| {
            let [x, y] = centre_of(&mesh.outlines[size.index(cell)]);
            let row = recipe.outline.get((y / extent[1] * recipe.outline.len() as f64) as usize);
            row.is_none_or(|row| {
                row.as_bytes().get((x / extent[0] * row.len() as f64) as usize) == Some(&b'#')
            })
        };
        let places: Vec<_> = size.cells().filter(is_kept).collect();
        let mut ids = Grid::filled(size, None);
        (0..).zip(&places).for_each(|(id, &cell)| ids[cell] = Some(id));
        let outlines: Vec<_> =
            places.iter().map(|&it| mesh.outlines[size.index(it)].clone()).collect();
        let centres = outlines.iter().map(|outline| centre_of(outline)).collect();
        let mut cells = Self { places, outlines, counted: Vec::new(), centres, ids };
        let plus = [-2, -1, 1, 2].into_iter().flat_map(|step| [(step, 0), (0, step)]);
        let counted = |&place: &Cell| match recipe.has(Twist::Cross) {
            true => plus.clone().filter_map(|step| cells.beside(place, step)).collect(),
            false => {
                mesh.neighbours[size.index(place)].iter().filter_map(|&it| cells.ids[it]).collect()
            }
        };
        cells.counted = cells.places.iter().map(counted).collect();
        cells
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    fn beside(&self, place: Cell, (dx, dy): (i32, i32)) -> Option<CellId> {
        self.ids[self.ids.size().cell(i32::from(place.x) + dx, i32::from(place.y) + dy)?]
    }

    /// Every set of cells that lies as `steps` do, with none missing.
    pub fn blocks(&self, steps: &[(i32, i32)]) -> Vec<Vec<CellId>> {
        let block = |&place| steps.iter().map(|&step| self.beside(place, step)).collect();
        self.places.iter().filter_map(block).collect()
    }

    /// The neighbours of a square or a hexagon, clockwise, with a gap for each that is missing.
    pub fn ring(&self, cell: CellId) -> Vec<Option<CellId>> {
        let (place, is_hexagon) = (self.places[cell as usize], self.outlines[0].len() == 6);
        // Odd rows of hexagons lie half a cell to the right.
        let odd = i32::from(place.y % 2);
        let steps: &[_] = match is_hexagon {
            true => &[(odd, -1), (1, 0), (odd, 1), (odd - 1, 1), (-1, 0), (odd - 1, -1)],
            false => &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        };
        steps.iter().map(|&step| self.beside(place, step)).collect()
    }

    /// Those that have room for their total. A hole does not end a line.
    pub fn lines(&self, has_diagonals: bool) -> Vec<Line> {
        let directions: &[Point] = match self.outlines[0].len() {
            3 | 6 => &[[1.0, 0.0], [0.5, HALF_ROOT_3], [-0.5, HALF_ROOT_3]],
            _ if has_diagonals && self.outlines.iter().all(|outline| outline.len() == 4) => {
                &[[1.0, 0.0], [0.0, 1.0], [HALF_ROOT_2; 2], [-HALF_ROOT_2, HALF_ROOT_2]]
            }
            _ => &[[1.0, 0.0], [0.0, 1.0]],
        };
        let mut lines: Vec<Line> = Vec::new();
        for &direction in directions {
            for cells in self.strips(direction).filter(|cells| cells.len() >= SHORTEST_LINE) {
                let back = (cells.iter().rev().copied().collect(), direction.map(|it| -it));
                let mut ends = [(cells, direction), back]
                    .map(|(cells, way)| self.labelled(cells, way))
                    .into_iter();
                let has_room = |line: &Line| {
                    let mut others = self.centres.iter().chain(lines.iter().map(|other| &other.at));
                    others.all(|it| {
                        (it[0] - line.at[0]).powi(2) + (it[1] - line.at[1]).powi(2)
                            > LABEL_ROOM.powi(2)
                    })
                };
                lines.extend(ends.find(has_room));
            }
        }
        lines
    }

    /// The cells whose middles are level across `direction`, each strip in order along it.
    fn strips(&self, direction: Point) -> impl Iterator<Item = Vec<CellId>> {
        let mut strips = BTreeMap::<i32, Vec<CellId>>::new();
        for (cell, outline) in (0..).zip(&self.outlines) {
            let (low, high) = reach(outline, [-direction[1], direction[0]]);
            let level = ((low + high) * 10.0) as i32;
            // Rounded corners put the cells of one strip a hair apart.
            let known =
                strips.range(level - 1..=level + 1).next().map_or(level, |(&known, _)| known);
            strips.entry(known).or_default().push(cell);
        }
        strips.into_values().map(move |mut cells| {
            let along = |cell: &CellId| reach(&[self.centres[*cell as usize]], direction).0;
            cells.sort_by(|a, b| along(a).total_cmp(&along(b)));
            cells
        })
    }

    fn labelled(&self, cells: Vec<CellId>, direction: Point) -> Line {
        let (outline, across) = (&self.outlines[cells[0] as usize], [-direction[1], direction[0]]);
        let (along, (low, high)) =
            (reach(outline, direction).0 - LABEL_GAP, reach(outline, across));
        let at = [0, 1].map(|axis| along * direction[axis] + (low + high) / 2.0 * across[axis]);
        Line { cells, at: at.map(|it| (it * 1000.0).round() / 1000.0) }
    }

    /// Patches of four to ten cells that share none, grown from random cells through their sides.
    pub fn regions(&self, rng: &mut impl Rng) -> Vec<Vec<CellId>> {
        let (mut is_taken, mut regions) = (vec![false; self.len()], Vec::new());
        let shares_side = |a: CellId, b: CellId| {
            let theirs = &self.outlines[b as usize];
            self.outlines[a as usize].iter().filter(|corner| theirs.contains(corner)).count() >= 2
        };
        for first in shuffled((0..self.len() as CellId).collect(), rng) {
            let (size, mut region, mut edge) =
                (4 + below(rng, 7) as usize, Vec::new(), vec![first]);
            while region.len() < size && !edge.is_empty() && regions.len() < MOST_REGIONS {
                let cell = edge.swap_remove(below(rng, edge.len() as u32) as usize);
                if !std::mem::replace(&mut is_taken[cell as usize], true) {
                    region.push(cell);
                    edge.extend(
                        (0..self.len() as CellId).filter(|&other| shares_side(cell, other)),
                    );
                }
            }
            region.sort_unstable();
            regions.extend((region.len() >= 4).then_some(region));
        }
        regions
    }
}

/// The least and most that any of the points lies along a direction.
fn reach(points: &[Point], direction: Point) -> (f64, f64) {
    let along = points.iter().map(|[x, y]| x * direction[0] + y * direction[1]);
    along.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)))
}
