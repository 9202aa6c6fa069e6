//! A proof's steps as they are written, and the trimming that makes them few.

use clearwater_board::{Board, Cell};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Group, Reason, Step};

/// With the two pages that lead up to it, a hint then takes six.
pub const FEW_PAGES: usize = 4;

pub struct Pages {
    board: Board,
    /// Whether each settled cell is a mine.
    known: FxHashMap<Cell, bool>,
    steps: Vec<Step>,
}

impl Pages {
    pub fn new(board: Board, given: &[Cell]) -> Self {
        Self { board, known: given.iter().map(|&mine| (mine, true)).collect(), steps: Vec::new() }
    }

    /// Adds a step that reads `clues` and the groups' sources, and marks what is known around them.
    pub fn add(
        &mut self,
        reason: Reason,
        clues: impl IntoIterator<Item = Cell>,
        groups: Vec<Group>,
        settled: impl IntoIterator<Item = (Cell, bool)>,
    ) {
        let clues: Vec<_> = clues.into_iter().chain(sources(&groups)).collect();
        let around = clues.iter().flat_map(|&clue| self.board.neighbours(clue));
        let (known_safe, known_mines) = match reason.uses_total() {
            true => sorted_apart(self.known.iter().map(|(&cell, &is_mine)| (cell, is_mine))),
            false => sorted_apart(around.filter_map(|cell| Some((cell, *self.known.get(&cell)?)))),
        };
        let (safe, mines) = sorted_apart(settled.into_iter());
        self.known
            .extend(safe.iter().map(|&it| (it, false)).chain(mines.iter().map(|&it| (it, true))));
        self.steps.push(Step { reason, clues, known_mines, known_safe, groups, safe, mines });
    }

    /// The last step and those that it rests on: spelled out if they are few, and joined if not.
    pub fn finish(self) -> Vec<Step> {
        let steps = needed(self.steps);
        spelled_out(&self.board, if steps.len() > FEW_PAGES { joined(steps) } else { steps })
    }
}

fn sources(groups: &[Group]) -> impl Iterator<Item = Cell> {
    groups.iter().filter_map(|group| Some(group.source?.cell))
}

/// The safe cells and the mines, each in reading order.
fn sorted_apart(cells: impl Iterator<Item = (Cell, bool)>) -> (Vec<Cell>, Vec<Cell>) {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_unstable_by_key(|(cell, _)| (cell.y, cell.x));
    cells.dedup();
    let those = |wanted| {
        cells.iter().filter(|&&(_, is_mine)| is_mine == wanted).map(|&(cell, _)| cell).collect()
    };
    (those(false), those(true))
}

/// A step that settles nothing leads up to the next one that does, and goes or stays with it.
fn needed(mut steps: Vec<Step>) -> Vec<Step> {
    let (mut cited, mut is_needed) = (FxHashSet::default(), None);
    steps.reverse();
    steps.retain(|step| {
        let mut settled = step.mines.iter().chain(&step.safe).peekable();
        if settled.peek().is_some() {
            is_needed = Some(is_needed.is_none() || settled.any(|cell| cited.contains(cell)));
        }
        if is_needed == Some(true) {
            cited.extend(step.known_mines.iter().chain(&step.known_safe).copied());
        }
        is_needed == Some(true)
    });
    steps.reverse();
    steps
}

/// Tells each run of full clues on one page.
fn joined(steps: Vec<Step>) -> Vec<Step> {
    let join = |run: &[Step]| {
        let all = |cells: fn(&Step) -> &Vec<Cell>| {
            sorted_apart(run.iter().flat_map(cells).map(|&cell| (cell, false))).0
        };
        let (clues, mines, known_safe) =
            (all(|step| &step.clues), all(|step| &step.mines), all(|step| &step.known_safe));
        let mut known_mines = all(|step| &step.known_mines);
        known_mines.retain(|mine| {
            mines.binary_search_by_key(&(mine.y, mine.x), |it| (it.y, it.x)).is_err()
        });
        Step { clues, known_mines, known_safe, mines, ..run[0].clone() }
    };
    let runs = steps.chunk_by(|a, b| a.reason == Reason::Full && b.reason == Reason::Full);
    runs.map(|run| if run.len() > 1 { join(run) } else { run[0].clone() }).collect()
}

/// If there is room, the first groups get a page of their own before they are added up.
fn spelled_out(board: &Board, mut steps: Vec<Step>) -> Vec<Step> {
    let has_sources = |step: &Step| sources(&step.groups).next().is_some();
    let Some(place) = steps.iter().position(has_sources).filter(|_| steps.len() < FEW_PAGES) else {
        return steps;
    };
    let sum = &mut steps[place];
    let groups: Vec<_> = sum.groups.iter().filter(|it| it.source.is_some()).cloned().collect();
    let clues: Vec<_> = sources(&groups).collect();
    let beside = |cells: &[Cell], clues: &[Cell]| -> Vec<Cell> {
        cells
            .iter()
            .copied()
            .filter(|&cell| clues.iter().any(|&clue| board.counts(clue, cell)))
            .collect()
    };
    let (known_mines, known_safe) =
        (beside(&sum.known_mines, &clues), beside(&sum.known_safe, &clues));
    sum.clues.truncate(sum.clues.len() - clues.len());
    sum.groups.iter_mut().for_each(|group| group.source = None);
    if !sum.reason.uses_total() {
        sum.known_mines = beside(&sum.known_mines, &sum.clues);
        sum.known_safe = beside(&sum.known_safe, &sum.clues);
    }
    let (safe, mines) = Default::default();
    steps.insert(
        place,
        Step { reason: Reason::Limits, clues, known_mines, known_safe, groups, safe, mines },
    );
    steps
}
