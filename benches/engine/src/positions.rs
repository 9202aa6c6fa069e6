//! The positions that probabilities are timed on.

use std::{fs, iter};

use anyhow::Result;
use clearwater_board::{Cell, Game, Layout, Level, SeededRng, Tile, View, below};
use clearwater_generator::{FirstClick, classic};
use clearwater_solver::{Certainty, Solver};
use rand::Rng;
use serde::Deserialize;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/solver/positions.jsonl");

pub struct Set {
    pub name: String,
    /// Made by scattered clicks, not by play.
    pub is_hard: bool,
    pub views: Vec<View>,
}

#[derive(Deserialize)]
struct SharedPosition {
    set: String,
    mines: u32,
    rows: Vec<String>,
}

pub fn shared() -> Result<Vec<Set>> {
    let Ok(text) = fs::read_to_string(SHARED) else {
        println!("\nSKIPPED: ../shared/solver/positions.jsonl is absent.");
        return Ok(Vec::new());
    };
    let mut sets: Vec<Set> = Vec::new();
    for line in text.lines() {
        let SharedPosition { set, mines, rows } = serde_json::from_str(line)?;
        let (name, view) = (format!("shared {set}"), View::from_rows(&rows, mines)?);
        match sets.iter_mut().find(|known| known.name == name) {
            Some(known) => known.views.push(view),
            None => sets.push(Set { name, is_hard: set == "hard", views: vec![view] }),
        }
    }
    Ok(sets)
}

/// Every position of random games in which no cell is certainly safe.
pub fn real_play(level: Level, count: usize, rng: &mut SeededRng) -> Set {
    let games = iter::repeat_with(|| stuck_views(level, rng));
    let views = games.flatten().take(count).collect();
    Set { name: format!("fresh play {level}"), is_hard: false, views }
}

/// Boards with 6% to 10% of their cells open, chosen at random among the numbers.
pub fn scattered(level: Level, count: usize, rng: &mut SeededRng) -> Set {
    let views = iter::repeat_with(|| scattered_view(level, rng)).take(count).collect();
    Set { name: format!("fresh scattered {level}"), is_hard: true, views }
}

fn stuck_views(level: Level, rng: &mut SeededRng) -> Vec<View> {
    let mut solver = Solver::default();
    let mut game = Game::new(random_layout(level, FirstClick::Opening, rng));
    let mut stuck = Vec::new();
    game.open(level.size().centre());
    while !game.status().is_over() {
        // A position that the solver refuses counts as stuck, so that the table shows it.
        let certainties = solver.certainties(game.view());
        let cells = certainties.iter().flat_map(|certainties| certainties.iter());
        let mut safe: Vec<Cell> =
            cells.filter_map(|(cell, known)| (known == Certainty::Safe).then_some(cell)).collect();
        if safe.is_empty() {
            stuck.push(game.view().clone());
            safe.push(lucky_guess(&game, rng));
        }
        for cell in safe {
            game.open(cell);
        }
    }
    stuck
}

fn lucky_guess(game: &Game, rng: &mut SeededRng) -> Cell {
    let is_lucky = |&cell: &Cell| game.view().tile(cell).can_open() && !game.layout().is_mine(cell);
    take_random(&mut game.view().size().cells().filter(is_lucky).collect(), rng)
}

fn scattered_view(level: Level, rng: &mut SeededRng) -> View {
    let layout = random_layout(level, FirstClick::Safe, rng);
    let number = |cell| Some((cell, layout.clue(cell).filter(|&clue| clue > 0)?));
    let mut numbers = level.size().cells().filter_map(number).collect();
    let mut view = View::covered(level);
    for _ in 0..level.size().area() * (60 + below(rng, 41)) / 1000 {
        let (cell, clue) = take_random(&mut numbers, rng);
        view.set_tile(cell, Tile::Open(clue));
    }
    view
}

fn random_layout(level: Level, first_click: FirstClick, rng: &mut SeededRng) -> Layout {
    classic(level, level.size().centre(), first_click, rng.next_u64())
}

fn take_random<T>(items: &mut Vec<T>, rng: &mut SeededRng) -> T {
    items.swap_remove(below(rng, items.len() as u32) as usize)
}
