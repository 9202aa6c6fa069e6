//! The solver against every layout of small boards.

use std::collections::HashMap;

use clearwater_board::{Board, Cell, Grid, Layout, Shape, Size, Tile, View, below, seeded_rng};
use clearwater_solver::{Certainty, SolveError, Solver};

/// Every layout that agrees with the view, by trying each subset of the covered cells.
fn layouts(view: &View) -> Vec<Layout> {
    let covered: Vec<Cell> =
        view.size().cells().filter(|&c| view.tile(c).clue().is_none()).collect();
    let subsets = (0..1u32 << covered.len()).filter(|subset| subset.count_ones() == view.mines());
    let layouts = subsets.map(|subset| {
        let mines = (0..covered.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| covered[bit]);
        Layout::from_mines(view.size(), mines)
    });
    let agrees = |layout: &Layout| {
        view.tiles()
            .iter()
            .all(|(cell, tile)| tile.clue().is_none() || tile.clue() == layout.clue(cell))
    };
    layouts.filter(agrees).collect()
}

/// A random layout with at most 13 cells covered, stray flags, and sometimes a false figure.
fn random_view(seed: u64) -> View {
    let rng = &mut seeded_rng(seed);
    // Half are plain squares.
    let shape = Shape::all_with_wrapped().nth(below(rng, 22) as usize).unwrap_or_default();
    let size = Size::shaped((1 + below(rng, 7)).into(), (2 + below(rng, 4)).into(), shape).unwrap();
    let mut layout = Layout::empty(size);
    layout.place_random_mines(below(rng, size.area().min(8)), rng, |_| false).unwrap();
    let mut covered = layout.clone();
    let extra = below(rng, size.area().min(13) - layout.mine_count() + 1);
    covered.place_random_mines(extra, rng, |_| false).unwrap();

    let mut tiles = Grid::filled(size, Tile::Covered);
    for cell in size.cells() {
        tiles[cell] = match layout.clue(cell).filter(|_| !covered.is_mine(cell)) {
            Some(_) if below(rng, 60) == 0 => Tile::Open(below(rng, 5) as u8),
            Some(clue) => Tile::Open(clue),
            None if below(rng, 5) == 0 => Tile::Flag,
            None => Tile::Covered,
        };
    }
    View::new(tiles, if below(rng, 6) == 0 { below(rng, 9) } else { layout.mine_count() })
}

#[test]
fn probabilities_and_certainties_match() {
    let mut solver = Solver::default();
    let mut impossible = 0;
    for view in (0..9000).map(random_view) {
        let layouts = layouts(&view);
        let (probabilities, certainties) = (solver.probabilities(&view), solver.certainties(&view));
        if layouts.is_empty() {
            assert!(matches!(probabilities, Err(SolveError::Impossible(_))), "{view:?}");
            assert_eq!(certainties.err(), probabilities.err());
            impossible += 1;
            continue;
        }
        let (probabilities, certainties) = (probabilities.unwrap(), certainties.unwrap());
        let counted = solver.analyse(&view, &[]).unwrap().ln_layouts().unwrap().exp();
        assert!((counted - layouts.len() as f64).abs() < 1e-6, "{view:?}");
        for (cell, tile) in view.tiles().iter() {
            let mined = layouts.iter().filter(|layout| layout.is_mine(cell)).count();
            let expected = match mined {
                _ if tile.clue().is_some() => Certainty::Open,
                0 => Certainty::Safe,
                _ if mined == layouts.len() => Certainty::Mine,
                _ => Certainty::Unknown,
            };
            assert_eq!(certainties[cell], expected, "{cell} of {view:?}");
            let error = probabilities[cell] - mined as f64 / layouts.len() as f64;
            assert!(error.abs() <= if expected == Certainty::Unknown { 1e-12 } else { 0.0 });
        }
    }
    assert!((500..4500).contains(&impossible), "{impossible} views were impossible");
}

#[test]
fn samples_are_uniform() {
    // Three components whose mine counts vary, two forced mines, and an interior.
    let view = View::from_rows(&[".1.1..2...1.1...1.1."], 7).unwrap();
    let all = layouts(&view);
    let (mut solver, mut rng) = (Solver::default(), seeded_rng(1));
    let mut counts: HashMap<Layout, f64> = all.iter().map(|layout| (layout.clone(), 0.0)).collect();
    for _ in 0..all.len() * 1000 {
        let sample = solver.analyse(&view, &[]).unwrap().sample(&mut rng).unwrap();
        *counts.get_mut(&sample).expect("a sample agrees with the view") += 1.0;
    }
    assert!(all.len() > 5);
    assert!(counts.values().all(|count| (count - 1000.0).abs() < 130.0), "{:?}", counts.values());
}

#[test]
fn coin_flips_are_the_cells_that_no_other_information_resolves() {
    let mut solver = Solver::default();
    let mut found = 0;
    for view in (0..2500).map(random_view) {
        let layouts = layouts(&view);
        for cell in view.size().cells().filter(|_| (1..200).contains(&layouts.len())) {
            let tied = |other: Cell| {
                let same = |layout: &Layout| layout.is_mine(other) == layout.is_mine(cell);
                layouts.iter().all(|layout| same(layout) == same(&layouts[0]))
            };
            let varies = layouts.iter().any(|l| l.is_mine(cell) != layouts[0].is_mine(cell));
            // Every layout has a twin that differs in this cell, and in no clue outside the tie.
            let has_twin = |layout: &Layout| {
                layouts.iter().any(|twin| {
                    twin.is_mine(cell) != layout.is_mine(cell)
                        && view.size().cells().all(|c| twin.clue(c) == layout.clue(c) || tied(c))
                })
            };
            let expected = varies && layouts.iter().all(has_twin);
            assert_eq!(
                solver.coin_flip(&view, cell).unwrap().is_some(),
                expected,
                "{cell} of {view:?}"
            );
            found += u32::from(expected);
        }
    }
    assert!(found > 50, "only {found} coin flips");
}

#[test]
fn lists_of_neighbours_give_the_answers_of_the_fast_path() {
    let (mut solver, rng) = (Solver::default(), &mut seeded_rng(3));
    let squares = Board::of(Size::new(30, 16).unwrap());
    let size = squares.size();
    let listed =
        Board::listed(size, size.cells().map(|it| squares.neighbours(it).collect()).collect());
    for round in 0..200 {
        let mut layout = Layout::empty(size);
        layout.place_random_mines(99, rng, |_| false).unwrap();
        let tile = |cell| {
            layout.clue(cell).filter(|_| below(rng, 220) < round).map_or(Tile::Covered, Tile::Open)
        };
        let tiles = Grid::from_values(size, size.cells().map(tile).collect());
        let [fast, general] = [&squares, &listed].map(|board| {
            solver.probabilities(&View::on(board.clone(), tiles.clone(), 99)).unwrap()
        });
        assert!(
            size.cells().all(|cell| (fast[cell] - general[cell]).abs() < 1e-9),
            "round {round}"
        );
    }
}
