//! Positions too large for brute force, whose answers are known some other way.

use std::{fs, io::Write};

use clearwater_board::{Cell, Grid, Layout, Size, Tile, View, below, seeded_rng};
use clearwater_solver::{Certainty, Contradiction, SolveError, Solver, Stop};
use serde_json::Value;

#[test]
fn shared_positions_match_two_other_solvers() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/solver/positions.jsonl");
    let Ok(lines) = fs::read_to_string(path) else {
        // Straight to the stream, which the test runner does not capture.
        return writeln!(std::io::stderr(), "SKIPPED: no {path}").unwrap();
    };
    let mut solver = Solver::default();
    for line in lines.lines() {
        let position: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(position["rows"].clone()).unwrap();
        let expected: Vec<f64> = serde_json::from_value(position["p"].clone()).unwrap();
        let view = View::from_rows(&rows, position["mines"].as_u64().unwrap() as u32).unwrap();
        let found = solver.probabilities(&view).unwrap();
        assert_eq!(found.values().len(), expected.len());
        assert!(found.values().iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-8), "{rows:?}");
    }
}

fn strip(copies: usize, mines: u32) -> View {
    View::from_rows(&[".1.1.".repeat(copies)], mines).unwrap()
}

#[test]
fn the_total_decides_cells_in_a_long_strip() {
    let mut solver = Solver::default();
    // Each copy holds one mine in its middle, or two at its ends.
    let middle = Cell::new(2, 0);
    assert_eq!(solver.certainties(&strip(200, 200)).unwrap()[middle], Certainty::Mine);
    assert_eq!(solver.certainties(&strip(200, 400)).unwrap()[middle], Certainty::Safe);
    assert!((solver.probabilities(&strip(200, 250)).unwrap()[middle] - 0.75).abs() < 1e-12);
}

#[test]
fn counts_too_large_for_a_float_still_add_up() {
    let size = Size::new(1000, 1000).unwrap();
    let mut tiles = Grid::filled(size, Tile::Covered);
    // 5,000 pairs of clues, each with one mine or two.
    let clues = size.cells().filter(|cell| cell.x % 10 == 5 && cell.y % 20 == 5);
    for cell in clues {
        tiles[cell] = Tile::Open(1);
        tiles[Cell::new(cell.x + 2, cell.y)] = Tile::Open(1);
    }
    let mines = 7000;
    let probabilities = Solver::default().probabilities(&View::new(tiles, mines)).unwrap();
    let expected_mines: f64 = probabilities.values().iter().sum();
    assert!((expected_mines - f64::from(mines)).abs() < 1e-4, "{expected_mines}");
    let around: f64 = clearwater_board::Board::of(size)
        .neighbours(Cell::new(5, 5))
        .map(|cell| probabilities[cell])
        .sum();
    assert!((around - 1.0).abs() < 1e-9);
    assert_eq!(probabilities.values().iter().filter(|&&p| p == 0.0 || p == 1.0).count(), 10_000);
}

fn scattered(side: u64, open_percent: u32, seed: u64) -> (Layout, View) {
    let rng = &mut seeded_rng(seed);
    let mut layout = Layout::empty(Size::new(side, side).unwrap());
    layout.place_random_mines(layout.size().area() / 5, rng, |_| false).unwrap();
    let mut tiles = Grid::filled(layout.size(), Tile::Covered);
    for cell in layout.size().cells().filter(|_| below(rng, 100) < open_percent) {
        tiles[cell] = layout.clue(cell).filter(|&clue| clue > 0).map_or(Tile::Covered, Tile::Open);
    }
    let view = View::new(tiles, layout.mine_count());
    (layout, view)
}

#[test]
fn tangled_positions_add_up_to_their_clues() {
    let mut solver = Solver::default();
    for (layout, view) in (0..10).map(|seed| scattered(24, 22, seed)) {
        let probabilities = solver.probabilities(&view).unwrap();
        let sample = solver.analyse(&view, &[]).unwrap().sample(&mut seeded_rng(0)).unwrap();
        assert_eq!(sample.mine_count(), view.mines());
        for (cell, tile) in view.tiles().iter() {
            assert_ne!(probabilities[cell], f64::from(!layout.is_mine(cell)));
            if let Some(clue) = tile.clue() {
                let sum: f64 = view.board().neighbours(cell).map(|near| probabilities[near]).sum();
                assert!((sum - f64::from(clue)).abs() < 1e-9);
                assert_eq!(sample.clue(cell), Some(clue));
            }
        }
    }
}

#[test]
fn a_position_past_the_work_limit_is_refused() {
    let size = Size::new(99, 99).unwrap();
    let lattice = size
        .cells()
        .map(|c| if c.x % 2 == 1 && c.y % 2 == 1 { Tile::Open(3) } else { Tile::Covered });
    let view = View::new(Grid::from_values(size, lattice.collect()), 2700);
    assert_eq!(Solver::default().probabilities(&view), Err(SolveError::TooComplex));
}

#[test]
fn an_impossible_position_says_why() {
    let cause = |rows: &[&str], mines| match Solver::default()
        .certainties(&View::from_rows(rows, mines).unwrap())
    {
        Err(SolveError::Impossible(cause)) => cause,
        other => panic!("{other:?}"),
    };
    let clash = |cells: &[(u16, u16)]| {
        Contradiction::Clash(cells.iter().map(|&(x, y)| Cell::new(x, y)).collect())
    };
    assert_eq!(cause(&["2.."], 2), Contradiction::TooLittleRoom(Cell::new(0, 0)));
    assert_eq!(cause(&["1.0"], 1), clash(&[(0, 0), (2, 0)]));
    assert_eq!(cause(&[".1.", ".3."], 3), clash(&[(1, 0), (1, 1)]));
    assert_eq!(cause(&["1.3", "..."], 3), clash(&[(0, 0), (2, 0)]));
    let chain: Vec<_> = (0..=20).map(|at| (2 * at, 0)).collect();
    assert_eq!(cause(&[&format!("1{}", ".1".repeat(20))], 10), clash(&chain));
    assert_eq!(cause(&[".2.."], 1), Contradiction::TotalTooLow { total: 1, least: 2 });
    assert_eq!(cause(&[".1.."], 3), Contradiction::TotalTooHigh { total: 3, most: 2 });
}

#[test]
fn work_ends_when_it_is_stopped_or_out_of_steps() {
    let (view, stop) = (View::from_rows(&["1..", "..."], 2).unwrap(), Stop::default());
    let mut solver = Solver::until(stop.clone());
    solver.allow(10);
    assert_eq!(solver.probabilities(&view), Err(SolveError::TooComplex));
    solver.allow(u64::MAX);
    assert!(solver.probabilities(&view).is_ok());
    stop.set();
    assert_eq!(solver.probabilities(&view), Err(SolveError::TooComplex));
}
