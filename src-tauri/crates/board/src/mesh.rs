//! The outlines and neighbours of a board that is not plain squares, as lists.

use std::collections::HashMap;

use crate::{Cell, Size, penrose, tiling::Corner};

/// In units that give a cell an average area of 1, from the board's top left.
pub type Point = [f64; 2];

/// Corners are rounded to this many parts of a unit, which keeps them short as text.
const FINENESS: f64 = 10_000.0;
const KNIGHT_MOVES: [(i32, i32); 8] =
    [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];

/// Each list has an entry for every cell, in reading order.
#[derive(Debug, PartialEq)]
pub struct Mesh {
    pub outlines: Vec<Vec<Point>>,
    /// The cells that its number counts.
    pub neighbours: Vec<Vec<Cell>>,
    /// The cells whose numbers count it. On a tiling they are its neighbours.
    pub counters: Vec<Vec<Cell>>,
    /// How far across and down a wrapped board repeats. Outlines may reach a little beyond.
    pub period: Option<Point>,
}

impl Mesh {
    pub(crate) fn listed(
        size: Size,
        outlines: Vec<Vec<Point>>,
        neighbours: Vec<Vec<Cell>>,
    ) -> Self {
        let mut counters = vec![Vec::new(); neighbours.len()];
        for (cell, counted) in size.cells().zip(&neighbours) {
            counted.iter().for_each(|&near| counters[size.index(near)].push(cell));
        }
        Self { outlines, neighbours, counters, period: None }
    }

    /// Of any shape, plain squares too.
    pub fn of(size: Size) -> Self {
        let design = size.shape().design();
        let tiling = design.tiling.as_ref();
        let outlines = match tiling {
            Some(it) => size.cells().map(|at| it.outline(at.x.into(), at.y.into())).collect(),
            None => penrose::outlines(size.width().into(), size.height().into()),
        };
        let period = tiling
            .filter(|_| size.shape().wraps())
            .map(|it| it.period(size.width(), size.height()));
        let neighbours = match design.counts_knight_moves {
            true => size.cells().map(|cell| knight_moves(size, cell)).collect(),
            false => touching(size, &outlines, period),
        };

        let stretch = tiling.map_or(1.0, |tiling| tiling.stretch);
        let area = outlines.iter().map(|outline| area(outline)).sum::<f64>() * stretch;
        let unit = (outlines.len() as f64 / area).sqrt();
        let origin = [0, 1].map(|axis| outlines.iter().flatten().map(|it| it[axis]).min());
        let origin = origin.map(|least| least.expect("a board has a cell"));
        let point = |[x, y]: Corner| {
            [f64::from(x), f64::from(y) * stretch]
                .map(|at| (at * unit * FINENESS).round() / FINENESS)
        };
        let placed = |outline: &Vec<Corner>| {
            outline.iter().map(|[x, y]| point([x - origin[0], y - origin[1]])).collect()
        };
        let mesh = Self::listed(size, outlines.iter().map(placed).collect(), neighbours);
        Self { period: period.map(point), ..mesh }
    }
}

fn knight_moves(size: Size, Cell { x, y }: Cell) -> Vec<Cell> {
    let reached = |(dx, dy)| size.cell(i32::from(x) + dx, i32::from(y) + dy);
    KNIGHT_MOVES.into_iter().filter_map(reached).collect()
}

/// For each cell, the others that share a corner with it, in reading order.
fn touching(size: Size, outlines: &[Vec<Corner>], period: Option<Corner>) -> Vec<Vec<Cell>> {
    let wrapped = |&[x, y]: &Corner| match period {
        Some([across, down]) => [x.rem_euclid(across), y.rem_euclid(down)],
        None => [x, y],
    };
    let mut meeting = HashMap::<Corner, Vec<Cell>>::new();
    for (cell, outline) in size.cells().zip(outlines) {
        outline.iter().for_each(|corner| meeting.entry(wrapped(corner)).or_default().push(cell));
    }
    let around = |(cell, outline): (Cell, &Vec<Corner>)| {
        let met = outline.iter().flat_map(|corner| &meeting[&wrapped(corner)]);
        let mut others: Vec<_> = met.copied().filter(|&other| other != cell).collect();
        others.sort_unstable_by_key(|&other| size.index(other));
        others.dedup();
        others
    };
    size.cells().zip(outlines).map(around).collect()
}

/// The shoelace formula.
fn area(outline: &[Corner]) -> f64 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let cross = |(a, b): (&Corner, &Corner)| {
        i64::from(a[0]) * i64::from(b[1]) - i64::from(a[1]) * i64::from(b[0])
    };
    sides.map(cross).sum::<i64>() as f64 / 2.0
}
