use std::collections::HashMap;

use clearwater_board::{Cell, Game, Grid, Level, Size, Status, Tile, View, below, seeded_rng};
use clearwater_generator::{FAIR_STEPS_A_CLICK, FirstClick, classic, judge_fairly};
use clearwater_solver::{Certainty, Knowledge, SolveError, Solver};

/// The layouts in force after the move, when the one before it is uniform, with their shares.
fn outcomes(rows: &[&str], mines: u32, cells: &[(u16, u16)]) -> HashMap<String, f64> {
    const TRIES: u32 = 6000;
    let view = View::from_rows(rows, mines).unwrap();
    let cells: Vec<_> = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let (solver, rng) = (&mut Solver::default(), &mut seeded_rng(1));
    let mut shares = HashMap::new();
    for _ in 0..TRIES {
        let layout = solver.analyse(&view, &[]).unwrap().sample(rng).unwrap();
        let after = judge_fairly(solver, &view, &layout, &cells, rng).unwrap_or(layout);
        *shares.entry(after.rows().join("/")).or_default() += 1.0 / f64::from(TRIES);
    }
    shares
}

fn assert_uniform_over(shares: HashMap<String, f64>, layouts: &[&str]) {
    assert_eq!(shares.len(), layouts.len(), "{shares:?}");
    let even = 1.0 / layouts.len() as f64;
    assert!(layouts.iter().all(|&layout| (shares[layout] - even).abs() < 0.025), "{shares:?}");
}

#[test]
fn with_no_safe_cell_a_guess_is_safe() {
    assert_uniform_over(outcomes(&[".1..."], 2, &[(0, 0)]), &["..**.", "..*.*"]);
}

#[test]
fn with_a_safe_cell_a_guess_is_a_mine() {
    assert_uniform_over(outcomes(&["0...."], 2, &[(2, 0)]), &["..**.", "..*.*"]);
}

#[test]
fn a_chord_with_needless_guesses_strikes_at_least_one() {
    let layouts = ["..**..", "..*.*.", "..*..*", "...**.", "...*.*"];
    assert_uniform_over(outcomes(&["0....."], 2, &[(1, 0), (2, 0), (3, 0)]), &layouts);
}

#[test]
fn a_chord_of_guesses_is_spared_only_if_all_can_be_safe_at_once() {
    assert_uniform_over(outcomes(&[".1..."], 2, &[(0, 0), (3, 0)]), &["..*.*"]);
    assert_eq!(outcomes(&[".1..."], 2, &[(0, 0), (2, 0)]).len(), 4);
}

#[test]
fn a_hopeless_coin_flip_is_safe_even_beside_a_safe_cell() {
    assert_uniform_over(outcomes(&[".10.", ".10."], 1, &[(0, 0)]), &["..../*..."]);
}

#[test]
fn a_player_who_guesses_only_when_forced_always_wins() {
    let (solver, rng) = (&mut Solver::default(), &mut seeded_rng(2));
    let level: Level = "12x12/40".parse().unwrap();
    for seed in 0..30 {
        let mut opened = vec![Cell::new(0, 0)];
        let mut layout = classic(level, opened[0], FirstClick::Safe, seed);
        let status = loop {
            let mut game = Game::new(layout.clone());
            opened.iter().for_each(|&cell| _ = game.open(cell));
            if game.status().is_over() {
                break game.status();
            }
            let certainties = solver.certainties(game.view()).unwrap();
            for (cell, found) in certainties.iter().filter(|it| it.1 != Certainty::Open) {
                let seen = Knowledge::at_a_glance(solver, game.view(), cell, 2);
                assert!(seen == found || seen == Certainty::Unknown);
            }
            let kind = if certainties.values().contains(&Certainty::Safe) {
                Certainty::Safe
            } else {
                Certainty::Unknown
            };
            let choices: Vec<_> = certainties.iter().filter(|&(_, found)| found == kind).collect();
            let cell = choices[below(rng, choices.len() as u32) as usize].0;
            layout = judge_fairly(solver, game.view(), &layout, &[cell], rng).unwrap_or(layout);
            opened.push(cell);
        };
        assert_eq!(status, Status::Won);
    }
}

#[test]
fn a_move_past_the_solvers_limit_is_not_punished() {
    let level = Level::new(Size::new(99, 99).unwrap(), 2500).unwrap();
    let layout = classic(level, Cell::new(0, 0), FirstClick::Safe, 1);
    let tile = |cell: Cell| {
        let clue = layout.clue(cell).filter(|&clue| clue > 0 && cell.x % 2 == 1 && cell.y % 2 == 1);
        clue.map_or(Tile::Covered, Tile::Open)
    };
    let view =
        View::new(Grid::from_values(level.size(), level.size().cells().map(tile).collect()), 2500);
    let solver = &mut Solver::default();
    assert_eq!(solver.certainties(&view), Err(SolveError::TooComplex));

    let mine = layout.mines().nth(1250).unwrap();
    solver.allow(u64::MAX);
    let spared = judge_fairly(solver, &view, &layout, &[mine], &mut seeded_rng(1)).unwrap();
    assert!(u64::MAX - solver.allow(u64::MAX) <= FAIR_STEPS_A_CLICK);
    assert!(!spared.is_mine(mine) && spared.mine_count() == 2500);
    assert!(
        view.tiles()
            .iter()
            .all(|(cell, tile)| tile.clue().is_none() || tile.clue() == spared.clue(cell))
    );
}
