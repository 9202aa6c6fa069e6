//! The child process that calls and times ms_toollib: one JSON request and reply a line.

use std::io;

use anyhow::Result;
use clearwater_board::{Cell, Grid, Level, Size, View};
use clearwater_generator::{FirstClick, classic};
use ms_toollib::{cal_probability_enum, cal_probability_onboard, is_solvable, mark_board};
use serde_json::json;

use super::toollib::{Method, Request, Solution};
use crate::{
    plan::seeds,
    sample::{during, timed, timed_repeatedly},
};

// ms_toollib's codes for a cell, besides the clues.
const MINE: i32 = -1;
const COVERED: i32 = 10;
const MARKED_MINE: i32 = 11;

pub fn serve() -> Result<()> {
    for line in io::stdin().lines() {
        let reply = match serde_json::from_str(&line?)? {
            Request::Deal { level, seed, time } => {
                let boards = during(time, seeds(seed)).map(|seed| timed(|| deal(level, seed)).1);
                json!(boards.collect::<Vec<_>>())
            }
            Request::Solve { rows, mines, method } => {
                let view = View::from_rows(&rows, mines)?;
                json!(match method {
                    Method::Enumeration => enumerate(&view),
                    Method::OnBoard => solve_on_board(&view),
                })
            }
        };
        println!("{reply}");
    }
    Ok(())
}

/// The loop of `laymine_solvable`, with our shuffle. Its own makes a system call for every cell
/// under the `js` feature, which would be unfair to it.
fn deal(level: Level, seed: u64) -> Option<Vec<Vec<i32>>> {
    let start = level.size().centre();
    let mut boards = seeds(seed).map(|seed| {
        let layout = classic(level, start, FirstClick::Opening, seed);
        matrix(level.size(), |cell| layout.clue(cell).map_or(MINE, i32::from))
    });
    boards.find(|board| is_solvable(board, start.y.into(), start.x.into()))
}

fn enumerate(view: &View) -> Option<Solution> {
    let size = view.size();
    let codes = with_forced_mines(view);
    let board = matrix(size, |cell| codes[cell]);
    let (answer, times) = timed_repeatedly(|| cal_probability_enum(&board, view.mines().into()));
    let (frontier, interior, ..) = answer.ok()?;
    let mut probabilities = codes.map(|code| match code {
        COVERED => interior,
        MARKED_MINE => 1.0,
        _ => 0.0,
    });
    for ((y, x), probability) in frontier {
        probabilities[Cell::new(x as u16, y as u16)] = probability;
    }
    Some(Solution { seconds: times.min(), probabilities: probabilities.values().to_vec() })
}

fn solve_on_board(view: &View) -> Option<Solution> {
    let codes = codes(view);
    let (answer, times) = timed_repeatedly(|| {
        let mut board = matrix(view.size(), |cell| codes[cell]);
        mark_board(&mut board, false)?;
        cal_probability_onboard(&board, view.mines().into())
    });
    Some(Solution { seconds: times.min(), probabilities: answer.ok()?.0.concat() })
}

fn codes(view: &View) -> Grid<i32> {
    view.tiles().map(|tile| tile.clue().map_or(COVERED, i32::from))
}

/// Marks the covered neighbours of each clue that has no more of them than it counts.
fn with_forced_mines(view: &View) -> Grid<i32> {
    let mut codes = codes(view);
    for (cell, tile) in view.tiles().iter() {
        let covered = view.board().neighbours(cell).filter(|&near| view.tile(near).can_open());
        if tile.clue() == Some(covered.clone().count() as u8) {
            covered.for_each(|near| codes[near] = MARKED_MINE);
        }
    }
    codes
}

fn matrix(size: Size, code: impl Fn(Cell) -> i32) -> Vec<Vec<i32>> {
    let row = |y| (0..size.width()).map(|x| code(Cell::new(x, y))).collect();
    (0..size.height()).map(row).collect()
}
