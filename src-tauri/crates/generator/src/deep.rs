//! Makes a board hard all the way through, by simulated annealing. One mine is moved at a time, and
//! the move is kept if short proofs still clear the board and it is not much shallower.

use clearwater_board::{Cell, Layout, Level, below, seeded_rng};
use rand::Rng;

use crate::{
    FirstClick,
    classic::ClearArea,
    list_board::ListBoard,
    repair::random_cell,
    short_proofs::ShortProofs,
    trial::{RuleSet, Trial},
};

/// About 0.4 s. A small board has stopped gaining sooner.
const ALL_WORK: u64 = 52_000_000;
const WORK_A_CELL: u64 = 200_000;
/// What a step above Pairs adds to the depth.
const STEP: u64 = 1000;
/// Pairs count too: they lead the search on, and on hexagons little else is to be had.
const ROUND_OF_PAIRS: u64 = 140;
/// The most depth that a move may lose at first. It falls to nothing by the end.
const FIRST_SLACK: u64 = 600;
/// Of this many random mines, the one that has been put back the least is moved.
const MINES_COMPARED: u32 = 3;

/// The deepest layout found from `easy`, which must need nothing above Pairs.
pub(crate) fn deepen(easy: &Layout, level: Level, start: Cell, seed: u64) -> Layout {
    let clear = ClearArea::new(level, start, FirstClick::Opening);
    if level.mines() == 0 || clear.cells.len() as u32 == level.safe_cells() {
        return easy.clone();
    }
    // The seed's own numbers have laid the mines.
    let rng = &mut seeded_rng(!seed);
    let all_work = ALL_WORK.min(WORK_A_CELL * u64::from(level.size().area()));
    let mut search = Search::new(easy, start, clear);
    let mut best = (search.depth, search.mines.clone());
    while let Some(work_left) = all_work.checked_sub(search.board.tally().work) {
        let slack = (FIRST_SLACK * work_left / all_work) >> below(rng, 4);
        search.try_a_move(slack, rng);
        if search.depth > best.0 {
            best = (search.depth, search.mines.clone());
        }
    }
    Layout::on(easy.board().clone(), best.1)
}

struct Search {
    board: ListBoard,
    proofs: ShortProofs,
    start: Cell,
    clear: ClearArea,
    mines: Vec<Cell>,
    /// How often each mine has been put back since it last moved.
    refusals: Vec<u32>,
    depth: u64,
}

impl Search {
    fn new(layout: &Layout, start: Cell, clear: ClearArea) -> Self {
        let (mut board, proofs) = (ListBoard::default(), ShortProofs::new(layout.size()));
        board.load(layout);
        let mines: Vec<_> = layout.mines().collect();
        let refusals = vec![0; mines.len()];
        let mut search = Self { board, proofs, start, clear, mines, refusals, depth: 0 };
        search.depth = search.play().unwrap_or(0);
        search
    }

    fn try_a_move(&mut self, slack: u64, rng: &mut impl Rng) {
        self.board.tally_mut().work += 4;
        let mines = (0..MINES_COMPARED).map(|_| below(rng, self.mines.len() as u32) as usize);
        let mine = mines.min_by_key(|&mine| self.refusals[mine]).expect("some are compared");
        let (from, to) = (self.mines[mine], self.destination(self.mines[mine], rng));
        if self.board.is_mine(to) || self.clear.cells.contains(&to) {
            return;
        }
        self.board.move_mine(from, to);
        match self.play().filter(|depth| depth + slack >= self.depth) {
            Some(depth) => (self.depth, self.mines[mine], self.refusals[mine]) = (depth, to, 0),
            None => {
                self.board.move_mine(to, from);
                self.refusals[mine] += 1;
            }
        }
    }

    /// Two times in five a neighbour, which varies a pattern rather than take it apart.
    fn destination(&self, from: Cell, rng: &mut impl Rng) -> Cell {
        let size = self.clear.board.size();
        let near = self.board.neighbours.get(size.index(from));
        match below(rng, 5) < 2 && !near.is_empty() {
            true => size.cell_at(near[below(rng, near.len() as u32) as usize] as usize),
            false => random_cell(size, rng),
        }
    }

    /// The depth, or `None` if short proofs do not clear the board.
    ///
    /// Each easy run between hard steps adds the root of its length. That sum is greatest when the
    /// runs are even, which spreads the hard steps over the game.
    fn play(&mut self) -> Option<u64> {
        let board = &mut self.board;
        board.begin();
        // Easy boards are played faster than they are set up.
        board.tally_mut().work += board.is_mine.len() as u64 * 3 / 2;
        board.decide(self.start);
        board.settle(RuleSet::Opening);
        board.queue_all();
        let (mut depth, mut before) = (0, board.tally().undecided_safe);
        loop {
            board.settle(RuleSet::OneClue);
            while board.settle_pairs() {
                depth += ROUND_OF_PAIRS;
            }
            let left = board.tally().undecided_safe;
            depth += (10_000 * u64::from(before - left)).isqrt();
            if left == 0 {
                return Some(depth);
            }
            if !self.proofs.open_easiest(board) {
                return None;
            }
            (depth, before) = (depth + STEP, left);
        }
    }
}
