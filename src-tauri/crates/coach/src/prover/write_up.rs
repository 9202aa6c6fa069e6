//! Turns a set of clues that proves the goal into steps.

use clearwater_board::{Board, Cell};
use clearwater_generator::Grade;
use clearwater_solver::Clue;
use rustc_hash::FxHashSet;

use super::{
    Goal, Prover,
    clues::{ClueId, apart, shared},
    direct::Chain,
    easy::{Derivation, Inference},
    pages::{FEW_PAGES, Pages},
    refute::refute,
    search::{FEW_CLUES, MOST_CLUES_TRIED},
    squared_distance,
};
use crate::{Bound, Group, Proof, Reason, Source, Step, pattern};

/// Limits on the clues of the last step, for trimming them and for walking through their cases.
const MOST_CLUES_TRIMMED: usize = 64;
const MOST_CELLS_REFUTED: usize = 6;
/// Clues looked through for a shorter telling of a long proof.
const MOST_CLUES_AROUND: usize = 60;
const MOST_CLUES_PAIRED: usize = 24;

impl Prover<'_> {
    pub(super) fn write_up(
        &mut self,
        sets: &[Vec<ClueId>],
        grade: Grade,
        near: Cell,
    ) -> Option<Proof> {
        let steps = match grade {
            Grade::Basic | Grade::Pairs => self.easy_pages(&sets[0], grade).0.finish(),
            Grade::Chains | Grade::Counting => self.hard_steps(sets, grade, near)?,
        };
        let given: FxHashSet<_> = self.clues.given.iter().collect();
        let trusts_flags =
            steps.iter().flat_map(|step| &step.known_mines).any(|mine| given.contains(mine));
        let (pattern, is_reduced) = pattern::of(self.view, grade, &steps, &self.clues.given);
        Some(Proof { grade, pattern, is_reduced, trusts_flags, steps })
    }

    fn easy_pages(&mut self, members: &[ClueId], grade: Grade) -> (Pages, Derivation) {
        let derivation = self.clues.derive(members, grade, self.goal, false);
        let board = self.view.board();
        let mut pages = Pages::new(board.clone(), &self.clues.given);
        for &inference in &derivation.inferences {
            match inference {
                Inference::Full(it) => {
                    pages.add(Reason::Full, [it.cell], vec![], inference.cells(board))
                }
                Inference::Satisfied(it) => {
                    pages.add(Reason::Satisfied, [it.cell], vec![], inference.cells(board));
                }
                Inference::Pair { fewer, more } => {
                    write_pair(&mut pages, board, fewer, more, self.goal)
                }
            }
        }
        (pages, derivation)
    }

    /// The fewest clues do not always make the fewest pages, so a long telling is weighed against
    /// one that may use any clue around, unless its clues are a true minimum.
    fn hard_steps(&mut self, sets: &[Vec<ClueId>], grade: Grade, near: Cell) -> Option<Vec<Step>> {
        let members = &sets[0];
        let around = if grade == Grade::Counting { self.clues.all() } else { self.around(members) };
        let with_pairs = (members.len() <= MOST_CLUES_PAIRED).then_some((members, true));
        let wider = (members.len() > MOST_CLUES_TRIED).then_some((&around, false));
        // Fewer pages are not worth turning a few clues into many.
        let stays_few = members.len() <= FEW_CLUES;
        let cost = |steps: &[Step]| (stays_few && cited(steps) > FEW_CLUES, steps.len());
        let mut best = None::<Vec<Step>>;
        for (members, has_pairs) in
            sets.iter().map(|set| (set, false)).chain(with_pairs).chain(wider)
        {
            if best.as_ref().is_none_or(|steps| steps.len() > FEW_PAGES) {
                let steps = self.direct_steps(members, has_pairs, grade, near);
                best = best.into_iter().chain(steps).min_by_key(|steps| cost(steps));
            }
        }
        best.or_else(|| self.supposing_steps(members, grade, near))
    }

    fn around(&self, members: &[ClueId]) -> Vec<ClueId> {
        let (mut around, mut next) = (members.to_vec(), 0);
        while let Some(&id) = around.get(next).filter(|_| around.len() < MOST_CLUES_AROUND) {
            let linked = self.clues.linked(self.clues.get(id));
            around.extend(linked.into_iter().filter(|id| !around.contains(id)).collect::<Vec<_>>());
            next += 1;
        }
        around
    }

    fn direct_steps(
        &mut self,
        members: &[ClueId],
        has_pairs: bool,
        grade: Grade,
        near: Cell,
    ) -> Option<Vec<Step>> {
        let (mut pages, derivation) = self.easy_pages(members, Grade::Basic);
        let position = self.position(&derivation);
        let certain = self.settle(&position, &derivation, grade)?;
        let chain = Chain::new(&position, &certain, grade == Grade::Counting)?;
        if has_pairs { chain.with_pairs() } else { chain }.write(&mut pages, self.goal, near)?;
        Some(pages.finish())
    }

    fn supposing_steps(
        &mut self,
        members: &[ClueId],
        grade: Grade,
        near: Cell,
    ) -> Option<Vec<Step>> {
        let (mut pages, derivation) = self.easy_pages(members, Grade::Pairs);
        let mut position = self.position(&derivation);
        // Some clues were wanted only by the easy steps.
        for place in (0..position.clues.len()).rev().take(MOST_CLUES_TRIMMED) {
            let clue = position.clues.remove(place);
            if self.goal_cells(&position, &derivation, grade)?.is_empty() {
                position.clues.insert(place, clue);
            }
        }
        let certain = self.settle(&position, &derivation, grade)?;
        let (mut cells, is_mine) = match self.goal {
            Goal::Cell(cell) => (vec![cell], certain.mines.contains(&cell)),
            Goal::AnySafe => (certain.safe, false),
        };
        let left =
            (grade == Grade::Counting).then_some(position.total_mines - position.found_mines);
        cells.sort_by_key(|&cell| squared_distance(cell, near));
        let attempts = cells.iter().take(MOST_CELLS_REFUTED);
        let refutations =
            attempts.filter_map(|&cell| Some((cell, refute(&position, left, cell, !is_mine)?)));
        match refutations.min_by_key(|(_, links)| links.len()) {
            Some((cell, links)) => {
                for link in links {
                    let clue = link.clue;
                    let left = left.filter(|_| clue.is_none() && link.cells.is_empty());
                    pages.add(Reason::Suppose { left, link }, clue, vec![], []);
                }
                pages.add(Reason::Refuted, [], vec![], [(cell, is_mine)]);
            }
            None => {
                let clues = position.clues.iter().map(|clue| clue.cell);
                pages.add(
                    Reason::Cases { left },
                    clues,
                    vec![],
                    cells.iter().map(|&it| (it, is_mine)),
                );
            }
        }
        Some(pages.finish())
    }
}

fn cited(steps: &[Step]) -> usize {
    steps.iter().flat_map(|step| &step.clues).collect::<FxHashSet<_>>().len()
}

/// First the mines of `more`, after which it has only the shared cells left; then the rest of `fewer`.
fn write_pair(pages: &mut Pages, board: &Board, fewer: Clue, more: Clue, goal: Goal) {
    let (mines, safe, in_shared) =
        (apart(board, more, fewer), apart(board, fewer, more), u32::from(fewer.need));
    let mut write = |clue: Clue, source: Clue, bound, settled: Clue, are_mines| {
        let source = Some(Source { cell: source.cell, need: in_shared });
        let group = Group {
            cells: shared(board, fewer, more).cells(board).collect(),
            bound,
            mines: in_shared,
            source,
        };
        let reason = Reason::Sum { clues: vec![clue.cell], need: clue.need.into(), found: None };
        if settled.room() > 0 {
            pages.add(
                reason,
                [clue.cell],
                vec![group],
                settled.cells(board).map(|cell| (cell, are_mines)),
            );
        }
    };
    write(more, fewer, if safe.room() > 0 { Bound::AtMost } else { Bound::Exactly }, mines, true);
    if !mines.cells(board).any(|cell| goal == Goal::Cell(cell)) {
        write(fewer, more, Bound::Exactly, safe, false);
    }
}
