//! A layout on any board and a solver's progress on it, kept as what each number still needs.

use clearwater_board::{Board, Cell, Layout, below};
use clearwater_solver::{Certainty, Clue, Demand, Position};
use rand::Rng;

use crate::{
    classic::ClearArea,
    id_lists::IdLists,
    repair::random_cell,
    trial::{RuleSet, Tally, Trial},
};

/// Cells are named by their place in reading order.
#[derive(Default)]
pub(crate) struct ListBoard {
    board: Option<Board>,
    pub neighbours: IdLists,
    pub counters: IdLists,
    pub is_mine: Vec<bool>,
    pub is_undecided: Vec<bool>,
    /// Over each cell's undecided neighbours, whether or not its number is showing.
    pub demands: Vec<Demand>,
    /// Cells whose number may settle its neighbours.
    pending: Vec<u32>,
    /// Open cells that were not finished when last seen, each with its demand when its pairs were
    /// last tried. A pair can prove something new only if one of its clues has changed.
    frontier: Vec<(u32, Demand)>,
    /// Scratch: how many undecided cells each clue shares with one other. All 0 between uses.
    shared: Vec<u8>,
    linked: Vec<u32>,
    tally: Tally,
}

impl ListBoard {
    /// Removes every mine.
    fn clear(&mut self, board: &Board) {
        let size = board.size();
        if self.board.as_ref() != Some(board) {
            self.neighbours = IdLists::of(size, |cell| board.neighbours(cell));
            let counters = |cell| board.block(cell).filter(move |&near| near != cell);
            self.counters = IdLists::of(size, counters);
            self.shared = vec![0; size.area() as usize];
            self.board = Some(board.clone());
        }
        self.is_mine.clear();
        self.is_mine.resize(size.area() as usize, false);
        self.tally.mines = 0;
    }

    /// Between games.
    pub fn move_mine(&mut self, from: Cell, to: Cell) {
        let (from, to) = (self.id(from), self.id(to));
        self.is_mine.swap(from, to);
    }

    pub fn unfinished_clues(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.frontier.iter().map(|&(id, _)| id as usize).filter(|&id| self.demands[id].room > 0)
    }

    fn id(&self, cell: Cell) -> usize {
        self.board().size().index(cell)
    }

    #[inline]
    pub fn is_open(&self, id: usize) -> bool {
        !self.is_undecided[id] & !self.is_mine[id]
    }

    #[inline]
    pub fn is_known_mine(&self, id: usize) -> bool {
        !self.is_undecided[id] & self.is_mine[id]
    }

    #[inline]
    pub fn decide_id(&mut self, id: usize) {
        let is_mine = self.is_mine[id];
        self.is_undecided[id] = false;
        self.tally.decide(is_mine);
        self.tally.work += 1;
        // Every counter is written to the queue, and only those that now force something stay.
        // Branching on that would mostly be mispredicted.
        let (counters, mut length) = (self.counters.get(id), self.pending.len());
        self.pending.extend_from_slice(counters);
        for &counter in counters {
            let demand = &mut self.demands[counter as usize];
            (demand.need, demand.room) = (demand.need - u8::from(is_mine), demand.room - 1);
            let left_of_its_kind = if is_mine { demand.need } else { demand.room - demand.need };
            self.pending[length] = counter;
            length += usize::from((left_of_its_kind == 0) & (demand.room > 0));
        }
        self.pending.truncate(length);
        if !is_mine {
            self.show(id);
        }
    }

    #[inline]
    fn show(&mut self, id: usize) {
        self.pending.push(id as u32);
        self.frontier.push((id as u32, Demand::default()));
    }

    /// Decides the cells that `clue` counts and `other` does not.
    #[inline]
    fn decide_cells(&mut self, clue: usize, other: Option<usize>) {
        for at in self.neighbours.range(clue) {
            let id = self.neighbours.ids[at];
            let is_own = || other.is_none_or(|other| !self.neighbours.get(other).contains(&id));
            if self.is_undecided[id as usize] && is_own() {
                self.decide_id(id as usize);
            }
        }
    }

    fn settle_single_clues(&mut self, rules: RuleSet) {
        while let Some(id) = self.pending.pop().map(|id| id as usize) {
            let forced = self.demands[id].forces_mines();
            if self.is_open(id) && forced.is_some_and(|mines| !mines || rules > RuleSet::Opening) {
                self.decide_cells(id, None);
            }
        }
    }

    /// Returns whether any pair proved something.
    pub fn settle_pairs(&mut self) -> bool {
        let before = self.tally.undecided();
        self.drop_finished_clues();
        for at in 0..self.frontier.len() {
            let (id, tried) = self.frontier[at];
            let demand = self.demands[id as usize];
            if demand == tried || demand.room == 0 {
                continue;
            }
            match self.partner(id as usize) {
                Some(other) => {
                    self.decide_cells(id as usize, Some(other));
                    self.decide_cells(other, Some(id as usize));
                    self.settle_single_clues(RuleSet::TwoClues);
                }
                None => self.frontier[at].1 = demand,
            }
        }
        self.tally.undecided() < before
    }

    /// A clue that settles something together with this one.
    fn partner(&mut self, id: usize) -> Option<usize> {
        self.linked.clear();
        for &cell in self.neighbours.get(id).iter().filter(|&&it| self.is_undecided[it as usize]) {
            let counters = self.counters.get(cell as usize);
            counters.iter().for_each(|&other| self.shared[other as usize] += 1);
            self.linked.extend_from_slice(counters);
        }
        self.tally.work += 1 + self.linked.len() as u64 / 8;
        let (mine, mut found) = (self.demands[id], None);
        for other in self.linked.iter().map(|&other| other as usize) {
            let (shared, theirs) = (std::mem::take(&mut self.shared[other]), self.demands[other]);
            let is_clue = (shared > 0) & self.is_open(other);
            if is_clue && (mine.outweighs(theirs, shared) || theirs.outweighs(mine, shared)) {
                found = Some(other);
            }
        }
        found
    }

    fn drop_finished_clues(&mut self) {
        self.tally.work += self.frontier.len() as u64 / 16;
        self.frontier.retain(|&(id, _)| self.demands[id as usize].room > 0);
    }

    fn pick(&self, ids: &[usize], rng: &mut impl Rng) -> Option<Cell> {
        let chosen = (!ids.is_empty()).then(|| ids[below(rng, ids.len() as u32) as usize]);
        chosen.map(|id| self.board().size().cell_at(id))
    }
}

impl Trial for ListBoard {
    fn board(&self) -> &Board {
        self.board.as_ref().expect("a board is cleared before use")
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn scatter(&mut self, mines: u32, clear: &ClearArea, rng: &mut impl Rng) {
        let size = clear.board.size();
        self.clear(&clear.board);
        // The clear cells count as taken until the end.
        clear.cells.iter().for_each(|&cell| self.is_mine[size.index(cell)] = true);
        let mut draws = 0;
        while self.tally.mines < mines {
            let is_mine = &mut self.is_mine[size.index(random_cell(size, rng))];
            self.tally.mines += u32::from(!std::mem::replace(is_mine, true));
            draws += 1;
        }
        clear.cells.iter().for_each(|&cell| self.is_mine[size.index(cell)] = false);
        self.tally.work += 4 + draws / 4;
    }

    fn load(&mut self, layout: &Layout) {
        self.clear(layout.board());
        layout.mines().for_each(|cell| self.is_mine[layout.size().index(cell)] = true);
        self.tally.mines = layout.mine_count();
    }

    fn layout(&self) -> Layout {
        let cells = self.board().size().cells().zip(&self.is_mine);
        Layout::on(
            self.board().clone(),
            cells.filter_map(|(cell, is_mine)| is_mine.then_some(cell)),
        )
    }

    fn flip(&mut self, cell: Cell) {
        let id = self.id(cell);
        let (was_mine, is_undecided) = (self.is_mine[id], self.is_undecided[id]);
        self.is_mine[id] = !was_mine;
        self.tally.flip(was_mine, is_undecided);
        if is_undecided {
            for &counter in self.counters.get(id) {
                let need = &mut self.demands[counter as usize].need;
                *need = if was_mine { *need - 1 } else { *need + 1 };
                self.pending.push(counter);
            }
        } else if was_mine {
            self.show(id);
        }
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.is_mine[self.id(cell)]
    }

    fn begin(&mut self) {
        let cells = self.is_mine.len();
        self.is_undecided.clear();
        self.is_undecided.resize(cells, true);
        self.demands.clear();
        self.demands.extend(self.neighbours.lengths().map(|room| Demand { need: 0, room }));
        for mine in (0..cells).filter(|&id| self.is_mine[id]) {
            self.counters.get(mine).iter().for_each(|&id| self.demands[id as usize].need += 1);
        }
        self.pending.clear();
        self.frontier.clear();
        self.tally.cover_all(cells as u32);
        self.tally.work += 4 + cells as u64 / 8;
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        self.is_undecided[self.id(cell)]
    }

    fn decide(&mut self, cell: Cell) {
        self.decide_id(self.id(cell));
    }

    fn queue_all(&mut self) {
        self.drop_finished_clues();
        self.pending.extend(self.frontier.iter().map(|&(id, _)| id));
    }

    fn settle(&mut self, rules: RuleSet) {
        self.settle_single_clues(rules);
        while rules == RuleSet::TwoClues && self.settle_pairs() {}
    }

    fn describe(&mut self, position: &mut Position) {
        self.drop_finished_clues();
        let (board, size) = (self.board(), self.board().size());
        self.tally.describe(board, position);
        let known = |cell| match self.is_undecided[size.index(cell)] {
            true => Certainty::Unknown,
            false => Certainty::Safe,
        };
        let clue = |&(id, _): &(u32, _)| {
            Clue::of(board, size.cell_at(id as usize), self.demands[id as usize].need, known)
        };
        position.clues.extend(self.frontier.iter().filter_map(clue));
        self.tally.work += 8 + 16 * position.clues.len() as u64;
    }

    fn stalled_cell(&mut self, is_mine: bool, rng: &mut impl Rng) -> Option<Cell> {
        self.drop_finished_clues();
        self.tally.work += 6;
        let count = Some(self.frontier.len() as u32).filter(|&count| count > 0)?;
        let (clue, _) = self.frontier[below(rng, count) as usize];
        let cells = self.neighbours.get(clue as usize).iter().map(|&id| id as usize);
        let fits = |&id: &usize| self.is_undecided[id] && self.is_mine[id] == is_mine;
        self.pick(&cells.filter(fits).collect::<Vec<_>>(), rng)
    }

    fn breach_walls(&mut self, is_thick: bool, rng: &mut impl Rng) {
        let cells = 0..self.is_mine.len();
        self.tally.work += 8 + cells.len() as u64 / 16;
        let behind = cells.filter(|&id| self.is_undecided[id] && (is_thick || !self.is_mine[id]));
        let around = behind.flat_map(|id| self.counters.get(id)).map(|&id| id as usize);
        let wall: Vec<_> =
            around.filter(|&id| !self.is_undecided[id] && self.is_mine[id]).collect();
        if let Some(cell) = self.pick(&wall, rng) {
            self.flip(cell);
        }
    }
}
