//! Deals a puzzle: lays mines, gives cells away until every clue together solves it, and then takes
//! away each cell and clue that it can do without.

mod cells;
mod clues;
mod layout;

use clearwater_board::{below, chance, seeded_rng};
use rand::Rng;

use self::{cells::Cells, clues::Candidates};
use crate::{
    About, CellId, Clue, ClueId, Difficulty, Form, Logic, Puzzle, Recipe, RecipeError, Twist,
};

/// A few seconds. Counting work rather than time keeps a seed's puzzle the same on every machine.
const MOST_WORK: u64 = 150_000_000;
const MOST_TRIES: usize = 3000;
const SHARE_OF_DOUBLES: f64 = 0.25;

/// Something that a puzzle may be able to do without.
#[derive(Clone, Copy)]
enum Aid {
    Given(CellId),
    Clue(ClueId),
}

impl Recipe {
    /// For the cells that it keeps. Quads need more, unless triplets leave no room for them.
    pub fn usual_mines(&self) -> usize {
        let percent = if self.has(Twist::Quad) && !self.has(Twist::Triplet) { 40 } else { 35 };
        Cells::of(self).len() * percent / 100
    }

    pub fn deal(&self, seed: u64) -> Result<Puzzle, RecipeError> {
        self.check()?;
        let (cells, rng, mut work) = (Cells::of(self), &mut seeded_rng(seed), 0);
        let ids = 0..cells.len() as CellId;
        if ids.end <= self.level.mines() {
            return Err(RecipeError::NoLayout);
        }
        let laws = layout::laws(self, &cells);
        let has_diagonals = self.difficulty > Difficulty::Easy;
        let lines = if clues::has_lines(self) { cells.lines(has_diagonals) } else { Vec::new() };
        for _ in 0..MOST_TRIES {
            let is_mine = layout::lay(cells.len(), self.level.mines() as usize, &laws, rng);
            let is_mine = is_mine.ok_or(RecipeError::NoLayout)?;
            let is_double = |_: &_| self.has(Twist::Double) && chance(rng, SHARE_OF_DOUBLES);
            let doubles: Vec<_> = ids.clone().filter(is_double).collect();
            let candidates = Candidates::of(self, (&cells, &lines), &is_mine, &doubles, rng).list;
            let (mut all, needs): (Vec<_>, Vec<_>) = candidates.into_iter().unzip();
            all.extend(laws.iter().cloned().chain([Clue::exact(
                None,
                ids.clone(),
                self.level.mines(),
            )]));

            let mut logic = Logic::new(&all, &is_mine);
            let given = self.pare_down(&mut logic, &needs, &is_mine, rng);
            work += logic.work;
            let form = Form {
                cells: cells.outlines.clone(),
                mines: ids.clone().filter(|&cell| is_mine[cell as usize]).collect(),
                given,
                clues: kept(&all, &logic.is_left_out),
                about: About::of(self, cells.places.clone(), doubles),
            };
            let puzzle = Puzzle::try_from(form).expect("its clues were read off its mines");
            if self.is_met_by(&puzzle) {
                return Ok(puzzle);
            } else if work > MOST_WORK {
                break;
            }
        }
        Err(RecipeError::NoPuzzle(self.difficulty))
    }

    /// Returns the cells to give, and leaves out of `logic` the clues that can be spared. `needs` has
    /// the rule that lets each clue be left out.
    fn pare_down(
        &self,
        logic: &mut Logic,
        needs: &[Option<Twist>],
        is_mine: &[bool],
        rng: &mut impl Rng,
    ) -> Vec<CellId> {
        let (longest, cells) = (*self.difficulty.step_sizes().end(), is_mine.len() as CellId);
        let (mut given, mut order) = (Vec::new(), shuffled((0..cells).collect(), rng));
        order.sort_by_key(|&cell| is_mine[cell as usize]);
        for cell in order {
            if (self.is_paper && !is_mine[cell as usize]) || !logic.reaches(&[cell], longest) {
                given.push(cell);
                logic.learn_all([cell]);
            }
        }
        // Given cells tend to go first and a rule's own clues last, so that the rule is what solves it.
        let lateness = |rule| if rule == Twist::Hidden { 20 } else { 50 };
        let clues =
            (0..).zip(needs).filter_map(|(id, &rule)| Some((Aid::Clue(id), lateness(rule?))));
        let mut aids: Vec<_> =
            given.iter().map(|&cell| (Aid::Given(cell), 0)).chain(clues).collect();
        aids.iter_mut().for_each(|(_, turn)| *turn += below(rng, 100));
        aids.sort_by_key(|&(_, turn)| turn);
        for (aid, _) in aids {
            match aid {
                Aid::Given(cell) => {
                    // On paper a cell's clues go with it.
                    let clues = if self.is_paper { logic.clues_on(cell) } else { Vec::new() };
                    let others: Vec<_> = given.iter().copied().filter(|&it| it != cell).collect();
                    if logic.can_spare(&clues, &others, Some(cell), longest) {
                        given = others;
                    }
                }
                Aid::Clue(clue) => _ = logic.can_spare(&[clue], &given, None, longest),
            }
        }
        given.sort_unstable();
        given
    }

    /// Whether it has something to do and every rule in sight, and is as hard as was asked.
    fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        let sizes = self.difficulty.step_sizes();
        self.rules.iter().all(|&rule| puzzle.shows(rule))
            && puzzle.walk(*sizes.end()).is_some_and(|steps| {
                steps.iter().map(|step| step.size()).max().is_some_and(|size| sizes.contains(&size))
            })
    }
}

/// A clue about runs says all that the plain one after it does.
fn kept(all: &[Clue], is_left_out: &[bool]) -> Vec<Clue> {
    let mut clues: Vec<_> =
        all.iter().zip(is_left_out).filter(|it| !it.1).map(|it| it.0.clone()).collect();
    clues.dedup_by(|plain, runs| {
        runs.rule.is_about_runs() && (runs.on, runs.at) == (plain.on, plain.at)
    });
    clues
}

/// `rand` may change how it shuffles, which would change every seeded puzzle.
fn shuffled<T>(mut items: Vec<T>, rng: &mut impl Rng) -> Vec<T> {
    (1..items.len()).for_each(|at| items.swap(at, below(rng, at as u32 + 1) as usize));
    items
}
