//! The shapes on offer, each with a small picture.

use clearwater_board::{Board, Cell, Point, Shape, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::levels::Preset;

/// Of the board that a picture is cut from, whose edges must not show.
const PICTURED_SIDE: u64 = 11;
/// How far a picture reaches from its middle, which is as far as a knight's move.
const REACH: f64 = 2.5;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ShapeChoice {
    name: &'static str,
    picture: ShapePicture,
    flat: ShapeLevels,
    /// `null` if it cannot wrap.
    wrapped: Option<ShapeLevels>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShapeLevels {
    presets: Vec<Preset>,
    longest_side: u16,
}

/// The outlines of a cell whose middle is at 0,0, and of those around it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ShapePicture {
    /// They fill the square that reaches this far each way.
    reach: f64,
    middle: Vec<Point>,
    /// The cells that its number counts.
    counted: Vec<Vec<Point>>,
    others: Vec<Vec<Point>>,
}

impl ShapeChoice {
    pub(crate) fn of(shape: Shape) -> Self {
        let levels = |shape| ShapeLevels {
            presets: Preset::all_of(shape),
            longest_side: shape.longest_side(),
        };
        Self {
            name: shape.name(),
            picture: ShapePicture::of(shape),
            flat: levels(shape),
            wrapped: shape.wrapped(true).ok().map(levels),
        }
    }
}

impl ShapePicture {
    fn of(shape: Shape) -> Self {
        let size = Size::shaped(PICTURED_SIDE, PICTURED_SIDE, shape).expect("it is small");
        let board = Board::of(size);
        // Where cells differ, the one with the most corners is the one that names the shape.
        let candidates = size.block(size.centre()).cells().chain([size.centre()]);
        let middle = candidates.max_by_key(|&cell| outline(&board, cell).len()).expect("a cell");
        let corners = outline(&board, middle);
        let origin = [0, 1]
            .map(|axis| corners.iter().map(|it| it[axis]).sum::<f64>() / corners.len() as f64);
        let placed = |cell| -> Vec<Point> {
            let place =
                |at: Point| [0, 1].map(|axis| ((at[axis] - origin[axis]) * 100.0).round() / 100.0);
            outline(&board, cell).into_iter().map(place).collect()
        };
        let shows =
            |corners: &Vec<Point>| corners.iter().any(|[x, y]| x.abs().max(y.abs()) < REACH + 0.5);
        let others = size.cells().filter(|&cell| cell != middle && !board.counts(middle, cell));
        Self {
            reach: REACH,
            middle: placed(middle),
            counted: board.neighbours(middle).map(placed).collect(),
            others: others.map(placed).filter(shows).collect(),
        }
    }
}

fn outline(board: &Board, cell: Cell) -> Vec<Point> {
    let (x, y) = (f64::from(cell.x), f64::from(cell.y));
    match board.mesh() {
        Some(mesh) => mesh.outlines[board.size().index(cell)].clone(),
        None => vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]],
    }
}
