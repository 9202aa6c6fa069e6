use clearwater_board::{Cell, Grid, Layout, View};
use rand::Rng;

use crate::{
    Contradiction, Position, SolveError, Stop,
    budget::Budget,
    count::{Counter, Failure, Goal, GroupRisks},
    diagram::{Bounds, Diagram},
    frontier::{Frontier, Group},
    mine_counts::MineCounts,
    number::Wide,
    sample::{draw_cells, draw_counts},
    scan::{CellCounts, Scan},
};

const STEPS_A_CLUE: u64 = 50;
const STEPS_A_CELL_SCANNED: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Open,
    Safe,
    Mine,
    Unknown,
}

/// Something taken as given about a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub cell: Cell,
    pub is_mine: bool,
}

/// Cells of a [`Position`] that are certain, of which at least one is safe.
#[derive(Debug)]
pub struct Deduction {
    /// Safe cells and mines that touch a clue.
    pub cells: Vec<Cell>,
    /// Whether the cells that touch no clue are certain too.
    pub interior: bool,
    /// Whether the clues alone proved no cell safe.
    pub used_total: bool,
}

/// The cells of a [`Position`] that are certain.
#[derive(Debug)]
pub struct CertainCells {
    /// Of those that touch a clue.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// All the cells that touch none.
    pub interior: Certainty,
}

/// Scratch space. Reusing one saves its allocations.
#[derive(Default)]
pub struct Solver {
    scan: Scan,
    position: Position,
    stages: Stages,
}

/// A view whose clues have been found to agree with each other.
pub struct Analysis<'a>(&'a mut Solver);

#[derive(Default)]
struct Stages {
    frontier: Frontier,
    diagram: Diagram,
    counter: Counter<f64>,
    /// In use only when the counts are too large for `counter`.
    wide_counter: Option<Counter<Wide>>,
    risks: GroupRisks,
    budget: Budget,
}

impl Solver {
    /// A solver that finds every position too complex once `stop` is set.
    pub fn until(stop: Stop) -> Self {
        let mut solver = Self::default();
        solver.stages.budget.stop = Some(stop);
        solver
    }

    pub fn is_stopped(&self) -> bool {
        self.stages.budget.is_stopped()
    }

    /// Limits all work from now on to `steps`, of roughly a nanosecond each, and returns what was
    /// left before. A new solver has `u64::MAX`.
    pub fn allow(&mut self, steps: u64) -> u64 {
        std::mem::replace(&mut self.stages.budget.steps, steps)
    }

    /// Does `work` in at most `steps` of those that are left.
    pub fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.stages.budget.steps.saturating_sub(steps);
        self.stages.budget.steps -= held_back;
        let result = work(self);
        self.stages.budget.steps += held_back;
        result
    }

    /// A solver with steps of its own, which stops when this one does.
    pub(crate) fn helper(&self, steps: u64) -> Self {
        let mut solver = Self::default();
        solver.stages.budget = Budget { steps, ..self.stages.budget.clone() };
        solver
    }

    /// Whether the clues are found to be impossible whatever the total.
    pub(crate) fn clues_clash(&mut self, position: &Position) -> bool {
        matches!(self.stages.lay_out_clues(position), Err(SolveError::Impossible(_)))
    }

    /// The chance that each cell holds a mine, which is exactly 0 or 1 only if that is certain.
    pub fn probabilities(&mut self, view: &View) -> Result<Grid<f64>, SolveError> {
        let answer = self.analyse(view, &[]).and_then(Analysis::probabilities);
        answer.map_err(|error| self.widen_blame(view, error))
    }

    pub fn certainties(&mut self, view: &View) -> Result<Grid<Certainty>, SolveError> {
        let answer = self.analyse(view, &[]).and_then(Analysis::certainties);
        answer.map_err(|error| self.widen_blame(view, error))
    }

    pub fn analyse(
        &mut self,
        view: &View,
        assumptions: &[Assumption],
    ) -> Result<Analysis<'_>, SolveError> {
        self.stages.budget.spend(view.size().area() as usize, STEPS_A_CELL_SCANNED)?;
        self.scan.run(view, assumptions, &mut self.position)?;
        self.stages.lay_out(&self.position)?;
        Ok(Analysis(self))
    }

    /// The size of the last position's diagram, which its time follows.
    pub(crate) fn effort(&self) -> usize {
        self.stages.diagram.edges.len()
    }

    /// What the clues prove, with or without the mine total.
    pub fn settle(
        &mut self,
        position: &Position,
        uses_total: bool,
    ) -> Result<CertainCells, SolveError> {
        let stages = &mut self.stages;
        stages.lay_out(position)?;
        let (groups, interior) = stages.certainties(position, uses_total)?;
        let cells = |wanted| {
            let groups = groups.clone().filter(|&(_, certainty)| certainty == wanted);
            groups.flat_map(|(group, _)| group.cells(&position.board)).collect()
        };
        Ok(CertainCells { safe: cells(Certainty::Safe), mines: cells(Certainty::Mine), interior })
    }

    /// What the clues prove, or if that holds no safe cell, what they prove with the mine total.
    /// `None` if no cell is safe either way.
    pub fn deduce(&mut self, position: &Position) -> Result<Option<Deduction>, SolveError> {
        let stages = &mut self.stages;
        stages.lay_out(position)?;
        let used_total = !stages.diagram.allowed.contains(&MineCounts::ONLY_ZERO);
        if used_total && !stages.total_may_decide(position) {
            return Ok(None);
        }
        if used_total {
            stages.count(position)?;
        }
        let allowed = if used_total { &stages.risks.allowed } else { &stages.diagram.allowed };
        Ok(allowed.contains(&MineCounts::ONLY_ZERO).then(|| {
            let groups = stages.frontier.groups.iter().zip(allowed);
            let certain = groups
                .filter(|(group, allowed)| allowed.certainty(group.size) != Certainty::Unknown);
            Deduction {
                cells: certain.flat_map(|(group, _)| group.cells(&position.board)).collect(),
                interior: used_total
                    && allowed.last().is_some_and(|it| it.certainty(1) != Certainty::Unknown),
                used_total,
            }
        }))
    }
}

impl Analysis<'_> {
    /// The logarithm of the number of layouts that agree with the view and the assumptions.
    pub fn ln_layouts(self) -> Result<f64, SolveError> {
        self.0.stages.count(&self.0.position)?;
        Ok(self.0.stages.ln_layouts())
    }

    /// Both from one count.
    pub fn probabilities_and_ln_layouts(self) -> Result<(Grid<f64>, f64), SolveError> {
        Ok((Analysis(self.0).probabilities()?, self.0.stages.ln_layouts()))
    }

    pub fn probabilities(self) -> Result<Grid<f64>, SolveError> {
        let Solver { scan, position, stages } = self.0;
        stages.count(position)?;
        let risks = &stages.risks.probabilities;
        let by_kind = [0.0, risks[risks.len() - 1], 1.0, 0.0];
        let mut grid = scan.map(position, |_, state| by_kind[state.kind()]);
        for (group, &probability) in stages.frontier.groups.iter().zip(risks) {
            group.cells(&position.board).for_each(|cell| grid[cell] = probability);
        }
        Ok(grid)
    }

    /// Cheaper than probabilities, since it counts layouts only if the mine total may matter.
    pub fn certainties(self) -> Result<Grid<Certainty>, SolveError> {
        let Solver { scan, position, stages } = self.0;
        let (groups, interior) = stages.certainties(position, true)?;
        let mut grid = scan.map(position, |is_open, state| match state {
            _ if is_open => Certainty::Open,
            CellCounts::SAFE => Certainty::Safe,
            CellCounts::MINE => Certainty::Mine,
            _ => interior,
        });
        for (group, certainty) in groups {
            group.cells(&position.board).for_each(|cell| grid[cell] = certainty);
        }
        Ok(grid)
    }

    /// A layout drawn uniformly from all that agree with the view and the assumptions.
    pub fn sample(self, rng: &mut impl Rng) -> Result<Layout, SolveError> {
        let Solver { scan, position, stages } = self.0;
        stages.count_for(Goal::Sample, position)?;
        let counts = match &stages.wide_counter {
            Some(counter) => draw_counts(counter, &stages.diagram, rng),
            None => draw_counts(&stages.counter, &stages.diagram, rng),
        };
        let mut states = scan.map(position, |_, state| state);
        let mut mines = Vec::new();
        for (group, &count) in stages.frontier.groups.iter().zip(&counts) {
            group.cells(&position.board).for_each(|cell| states[cell] = CellCounts::SAFE);
            mines.extend(draw_cells(group.cells(&position.board).collect(), count, rng));
        }
        let cells_in = |wanted| {
            states.iter().filter_map(move |(cell, state)| (state == wanted).then_some(cell))
        };
        mines.extend(cells_in(CellCounts::MINE));
        mines.extend(draw_cells(
            cells_in(CellCounts::UNDECIDED).collect(),
            counts[counts.len() - 1],
            rng,
        ));
        Ok(Layout::on(position.board.clone(), mines))
    }
}

impl Stages {
    fn lay_out_clues(&mut self, position: &Position) -> Result<(), SolveError> {
        self.budget.spend(position.clues.len(), STEPS_A_CLUE)?;
        self.frontier.build(position);
        self.diagram.build(position, &mut self.frontier, &mut self.budget)
    }

    fn lay_out(&mut self, position: &Position) -> Result<(), SolveError> {
        self.lay_out_clues(position)?;
        let Bounds { least, most } = self.diagram.bounds();
        let least = position.found_mines + least;
        let most = position.found_mines + most + self.frontier.interior;
        match position.total_mines {
            total if total < least => Err(Contradiction::TotalTooLow { total, least }.into()),
            total if total > most => Err(Contradiction::TotalTooHigh { total, most }.into()),
            _ => Ok(()),
        }
    }

    /// For each group, and for the interior.
    fn certainties(
        &mut self,
        position: &Position,
        uses_total: bool,
    ) -> Result<(impl Iterator<Item = (&Group, Certainty)> + Clone, Certainty), SolveError> {
        let counts = uses_total && self.total_may_decide(position);
        if counts {
            self.count(position)?;
        }
        let allowed = if counts { &self.risks.allowed } else { &self.diagram.allowed };
        let has_interior = counts && self.frontier.interior > 0;
        let interior = allowed
            .last()
            .filter(|_| has_interior)
            .map_or(Certainty::Unknown, |&allowed| allowed.certainty(1));
        let groups = self.frontier.groups.iter().zip(allowed);
        Ok((groups.map(|(group, &allowed)| (group, allowed.certainty(group.size))), interior))
    }

    fn ln_layouts(&self) -> f64 {
        match &self.wide_counter {
            Some(counter) => counter.ln_layouts(&self.diagram, self.frontier.interior),
            None => self.counter.ln_layouts(&self.diagram, self.frontier.interior),
        }
    }

    /// False if the interior can take up the rest of the mines whatever the frontier holds, and
    /// is not forced to be empty or full.
    fn total_may_decide(&self, position: &Position) -> bool {
        let Bounds { least, most } = self.diagram.bounds();
        let (mines, interior) =
            (position.total_mines - position.found_mines, self.frontier.interior);
        let fits_all = most <= mines && mines <= least + interior;
        let is_free = interior == 0 || (least < mines && mines < most + interior);
        !(fits_all && is_free)
    }

    fn count(&mut self, position: &Position) -> Result<(), SolveError> {
        self.count_for(Goal::Risks, position)
    }

    fn count_for(&mut self, goal: Goal, position: &Position) -> Result<(), SolveError> {
        let Self { frontier, diagram, counter, wide_counter, risks, budget } = self;
        let mines = position.total_mines - position.found_mines;
        *wide_counter = None;
        let outcome = match counter.count(goal, diagram, frontier, mines, risks, budget) {
            Err(Failure::OutOfRange) => wide_counter
                .insert(Counter::default())
                .count(goal, diagram, frontier, mines, risks, budget),
            outcome => outcome,
        };
        outcome.map_err(|failure| match failure {
            Failure::NoLayout => {
                Contradiction::TotalUnreachable { total: position.total_mines }.into()
            }
            Failure::TooComplex | Failure::OutOfRange => SolveError::TooComplex,
        })
    }
}
