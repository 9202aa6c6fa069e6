use std::ops::RangeInclusive;

use clearwater_board::{Cell, Layout, Level, seeded_rng};
use clearwater_solver::SolveError;

use crate::{
    AskedGrade, FirstClick, Grade,
    bit_board::BitBoard,
    classic::ClearArea,
    deep::deepen,
    grader::{Ending, Grader},
    list_board::ListBoard,
    repair::Repair,
    trial::Trial,
};

/// About a second. Counting work rather than time keeps a seed's board the same on every machine.
const ALL_WORK: u64 = 40_000_000;
const WORK_PER_MS: u64 = ALL_WORK / 1000;
/// A layout that this many repairs have not finished is dropped, which bounds their bias.
const MOST_REPAIRS: u32 = 40;

/// A layout that has been played to the end without a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub layout: Layout,
    pub grade: Grade,
    /// False if it was drawn uniformly from all such layouts.
    pub repaired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no {level} board{} that needs no guess was found for a start at {start}; try {}",
    grade.map(|grade| format!(" of grade {grade}")).unwrap_or_default(),
    if grade.is_some() { "another grade or number of mines" } else { "fewer mines" },
)]
pub struct NoBoard {
    pub level: Level,
    pub start: Cell,
    pub grade: Option<Grade>,
}

/// Scratch space. Reusing one saves its allocations, and never changes a result.
#[derive(Default)]
pub struct Generator {
    squares: Grader<BitBoard>,
    others: Grader<ListBoard>,
}

impl Generator {
    /// `None` if the layout cannot be cleared from `start` without a guess.
    pub fn grade(&mut self, layout: &Layout, start: Cell) -> Result<Option<Grade>, SolveError> {
        if layout.is_mine(start) { Ok(None) } else { self.grade_from(layout, &[start]) }
    }

    /// The same, for a player who knows what some different cells are.
    pub fn grade_from(
        &mut self,
        layout: &Layout,
        given: &[Cell],
    ) -> Result<Option<Grade>, SolveError> {
        match layout.board().mesh() {
            None => self.squares.grade(layout, given),
            Some(_) => self.others.grade(layout, given),
        }
    }

    /// A layout with an opening at `start` that needs no guess, of the `wanted` grade if given.
    /// The first click wins it only if no other such layout is found.
    pub fn no_guess(
        &mut self,
        level: Level,
        start: Cell,
        wanted: Option<Grade>,
        seed: u64,
    ) -> Result<Deal, NoBoard> {
        let grades = wanted.unwrap_or(Grade::Basic)..=wanted.unwrap_or(Grade::Counting);
        let deal = self.deal(level, start, grades, drawing_work(level), seed);
        deal.ok_or(NoBoard { level, start, grade: wanted })
    }

    /// The same, with as many short steps above Pairs as a fixed amount of work can give it.
    pub fn deep(&mut self, level: Level, start: Cell, seed: u64) -> Result<Deal, NoBoard> {
        // Its mines are about to be moved, so a uniform draw is not worth waiting for.
        let easy = self.deal(level, start, Grade::Basic..=Grade::Pairs, 0, seed);
        let Some(easy) = easy else { return self.no_guess(level, start, None, seed) };
        let layout = deepen(&easy.layout, level, start, seed);
        Ok(match self.grade(&layout, start) {
            Ok(Some(grade)) => Deal { layout, grade, repaired: true },
            // Past the solver's limit.
            _ => easy,
        })
    }

    /// Whichever of those is `asked` for.
    pub fn as_asked(
        &mut self,
        level: Level,
        start: Cell,
        asked: Option<AskedGrade>,
        seed: u64,
    ) -> Result<Deal, NoBoard> {
        match asked {
            None => self.no_guess(level, start, None, seed),
            Some(AskedGrade::Exactly(grade)) => self.no_guess(level, start, Some(grade), seed),
            Some(AskedGrade::Deep) => self.deep(level, start, seed),
        }
    }

    fn deal(
        &mut self,
        level: Level,
        start: Cell,
        grades: RangeInclusive<Grade>,
        drawing_work: u64,
        seed: u64,
    ) -> Option<Deal> {
        match level.shape().is_plain() {
            true => deal(&mut self.squares, level, start, grades, drawing_work, seed),
            false => deal(&mut self.others, level, start, grades, drawing_work, seed),
        }
    }
}

fn deal(
    grader: &mut Grader<impl Trial>,
    level: Level,
    start: Cell,
    grades: RangeInclusive<Grade>,
    drawing_work: u64,
    seed: u64,
) -> Option<Deal> {
    let (clear, rng) = (&ClearArea::new(level, start, FirstClick::Opening), &mut seeded_rng(seed));
    let hardest = *grades.end();
    let has_one_layout = level.mines() == 0 || clear.cells.len() as u32 == level.safe_cells();
    let mut last_resort = None;
    let mut repairs = 0;
    grader.trial.tally_mut().work = 0;

    while grader.trial.tally().work < ALL_WORK {
        if repairs == 0 {
            grader.trial.scatter(level.mines(), clear, rng);
        }
        // A position past the solver's limit is not proved, so it is as good as stuck.
        let ending = grader.play(&[start], hardest).unwrap_or_else(|_| {
            grader.trial.tally_mut().work += ALL_WORK / 4;
            Ending::Stuck
        });
        let deal = |grade| Deal { layout: grader.trial.layout(), grade, repaired: repairs > 0 };
        match ending {
            Ending::Solved(grade) if grades.contains(&grade) => return Some(deal(grade)),
            Ending::WonByFirstClick if last_resort.is_none() => {
                last_resort = Some(deal(Grade::Basic))
            }
            _ => {}
        }
        if has_one_layout {
            break;
        }
        if grader.trial.tally().work >= drawing_work {
            let mut repair =
                Repair { grader, rng, mines: level.mines(), clear, hardest, work_limit: ALL_WORK };
            match ending {
                Ending::WonByFirstClick => repair.keep_a_cell_from_openings(),
                // With no rim, the total is hardly ever needed by chance.
                Ending::Solved(_)
                    if level.shape().wraps() && *grades.start() == Grade::Counting =>
                {
                    repair.wall_in_a_cell()
                }
                Ending::Solved(_) => repair.move_a_few_mines(),
                Ending::Stuck => repair.play_on(),
            }
            repairs = (repairs + 1) % MOST_REPAIRS;
        }
    }
    last_resort.filter(|_| grades.contains(&Grade::Basic))
}

/// How long to draw whole layouts, which is uniform, before turning to repair.
fn drawing_work(level: Level) -> u64 {
    let size = level.size();
    let is_dense = level.mines() * 4 > size.area();
    let is_likely = level.shape().is_often_solvable();
    let is_usual = is_likely && size.area() <= 600 && size.width().min(size.height()) >= 8;
    let intermediate = || Level::presets(level.shape())[1];
    if !is_likely && (level.mines() > intermediate().mines() || level.mines() * 5 > size.area()) {
        return WORK_PER_MS / 10;
    }
    match (is_dense, is_usual) {
        (true, _) => WORK_PER_MS / 4,
        (false, true) if level.shape().is_plain() => 850 * WORK_PER_MS,
        (false, true) => 20 * WORK_PER_MS,
        // A huge board takes milliseconds a try, and still deserves a few.
        (false, false) => (3 * WORK_PER_MS).max(4 * u64::from(size.area())),
    }
}
