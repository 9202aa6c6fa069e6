//! The time and the steps to judge a click in Fair.

use clearwater_board::{Cell, Game, Level, below, seeded_rng};
use clearwater_generator::{FAIR_STEPS_A_CLICK, FirstClick, classic, judge_fairly};
use clearwater_solver::{Certainty, Solver};

use crate::{
    markdown::{at_most, begin_table, figure, row, time},
    plan::{Plan, level, seeds},
    sample::{Sample, timed},
};

const NOTE: &str = "Fresh games. Sound play opens a safe cell if there is one, or else guesses at \
    random. Lattice play opens every other cell of every other row, in a growing square, which \
    tangles a dense board. A click that loses is timed and taken back.";
const LATTICE_SIDE: u16 = 14;

/// Each click's seconds and steps.
type Costs = Vec<(f64, u64)>;

pub fn print(plan: Plan) {
    let columns = ["Play", "Clicks", "Median", "p99", "Worst", "Most of the budget", "Target"];
    begin_table("A click in Fair", NOTE, &columns);
    let report = |style: &str, play: fn(Level, u64) -> Costs, board: &str, games| {
        let games = seeds(plan.seed).take(plan.count(games));
        let costs: Costs = games.flat_map(|seed| play(level(board), seed)).collect();
        let times: Sample = costs.iter().map(|cost| cost.0).collect();
        let steps: Sample = costs.iter().map(|cost| cost.1 as f64).collect();
        row(&[
            format!("{style}, {board}"),
            times.count().to_string(),
            time(times.quantile(0.5)),
            time(times.quantile(0.99)),
            time(times.max()),
            figure(100.0 * steps.max() / FAIR_STEPS_A_CLICK as f64, "%"),
            at_most("50 ms", times.max(), 0.05),
        ]);
    };
    report("Sound", sound, "30x16/99", 300);
    report("Sound", sound, "30x20/130", 300);
    report("Sound", sound, "100x100/2000", 1);
    report("Lattice", lattice, "100x100/5000", 3);
}

struct Player {
    game: Game,
    solver: Solver,
    costs: Costs,
}

impl Player {
    fn new(level: Level, seed: u64) -> Self {
        let start = level.size().centre();
        let mut game = Game::new(classic(level, start, FirstClick::Safe, seed));
        game.open(start);
        Self { game, solver: Solver::default(), costs: Vec::new() }
    }

    fn click(&mut self, cell: Cell) {
        let Self { game, solver, costs } = self;
        let rng = &mut seeded_rng(costs.len() as u64);
        let (redrawn, seconds) =
            timed(|| judge_fairly(solver, game.view(), game.layout(), &[cell], rng));
        costs.push((seconds, u64::MAX - solver.allow(u64::MAX)));
        if let Some(layout) = redrawn.filter(|layout| !layout.is_mine(cell)) {
            *game = Game::in_progress(layout, game.view().clone());
        }
        if !game.layout().is_mine(cell) {
            game.open(cell);
        }
    }
}

fn sound(level: Level, seed: u64) -> Costs {
    let (mut player, mut solver) = (Player::new(level, seed), Solver::default());
    let rng = &mut seeded_rng(seed);
    while !player.game.status().is_over() {
        let Ok(certainties) = solver.certainties(player.game.view()) else { break };
        let has_safe = certainties.values().contains(&Certainty::Safe);
        let kind = if has_safe { Certainty::Safe } else { Certainty::Unknown };
        let choices: Vec<_> = certainties.iter().filter(|&(_, it)| it == kind).collect();
        player.click(choices[below(rng, choices.len() as u32) as usize].0);
    }
    player.costs
}

fn lattice(level: Level, seed: u64) -> Costs {
    let mut player = Player::new(level, seed);
    for ring in 0..LATTICE_SIDE {
        for (x, y) in (0..ring).flat_map(|at| [(at, ring), (ring, at)]).chain([(ring, ring)]) {
            let cell = Cell::new(2 * x + 11, 2 * y + 11);
            if player.game.view().tile(cell).can_open() {
                player.click(cell);
            }
        }
    }
    player.costs
}
