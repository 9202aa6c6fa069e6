//! A pattern told as its lesson describes it. The easiest proof of one cell may use only half of it.

use clearwater_board::{Cell, View};

use crate::{
    Bound, Group, Pattern, Proof, Reason, Source, Step,
    pattern::{self, Known},
};

/// `None` if `proof` needs no retelling, or too little of its pattern is still covered.
pub(crate) fn retold(view: &View, proof: &Proof, given: &[Cell]) -> Option<Proof> {
    let placement = pattern::placement(view, proof.grade, &proof.steps, given)?;
    // Pages that settle nothing lead up to the pattern, and are replaced with it.
    let settles = |step: &Step| !(step.mines.is_empty() && step.safe.is_empty());
    let kept = proof.steps[..placement.first_step].iter().rposition(settles).map_or(0, |at| at + 1);
    let mut telling = Telling { view, given, steps: proof.steps[..kept].to_vec() };
    match (placement.pattern, &placement.clues[..]) {
        (Pattern::OneTwoOne, &[a, b, c]) => telling.wall([(a, b), (c, b)])?,
        (Pattern::OneTwoTwoOne, &[a, b, c, d]) => telling.wall([(a, b), (d, c)])?,
        (Pattern::OneThreeOneCorner, &[a, b, c]) => telling.corner(b, [a, c])?,
        _ => return None,
    }
    let steps = telling.steps;
    let trusts_flags = steps.iter().flat_map(|it| &it.known_mines).any(|it| given.contains(it));
    (!steps.last()?.safe.is_empty()).then_some(Proof { steps, trusts_flags, ..*proof })
}

struct Telling<'a> {
    view: &'a View,
    given: &'a [Cell],
    steps: Vec<Step>,
}

impl Telling<'_> {
    /// A 1-2 from each end, and then the cells that the 2s have left.
    fn wall(&mut self, ends: [(Cell, Cell); 2]) -> Option<()> {
        // Both are read off the same position, so that the second mirrors the first.
        let [first, second] = ends.map(|(one, two)| self.mine_beyond(two, &[one]));
        self.steps.extend([first?, second?]);
        for (_, two) in ends {
            let safe = self.known().undecided(two);
            if !safe.is_empty() {
                self.steps.push(Step { safe, ..self.page(Reason::Satisfied, two, Vec::new()) });
            }
        }
        Some(())
    }

    /// The mine in the corner, and then the other cells of each 1.
    fn corner(&mut self, three: Cell, [a, b]: [Cell; 2]) -> Option<()> {
        self.steps.push(self.mine_beyond(three, &[a, b])?);
        for (one, other) in [(a, b), (b, a)] {
            let cells = self.known().shared(three, one);
            let found = Group { cells, bound: Bound::AtLeast, mines: 1, source: None };
            let safe = self.rest(one, std::slice::from_ref(&found));
            if !safe.is_empty() {
                let limit = self.at_most_one(three, other)?;
                self.steps.push(self.sum(three, vec![limit], Some(found.clone()))?);
                self.steps.push(Step { safe, ..self.sum(one, vec![found], None)? });
            }
        }
        Some(())
    }

    /// `clue` needs one mine more than `ones` allow it, and has one cell of its own.
    fn mine_beyond(&self, clue: Cell, ones: &[Cell]) -> Option<Step> {
        let groups = ones.iter().map(|&one| self.at_most_one(clue, one));
        let groups = groups.collect::<Option<Vec<_>>>()?;
        let mines = self.rest(clue, &groups);
        (mines.len() == 1).then_some(Step { mines, ..self.sum(clue, groups, None)? })
    }

    fn at_most_one(&self, clue: Cell, one: Cell) -> Option<Group> {
        let (cells, source) = (self.known().shared(clue, one), Some(Source { cell: one, need: 1 }));
        (cells.len() > 1).then_some(Group { cells, bound: Bound::AtMost, mines: 1, source })
    }

    fn rest(&self, clue: Cell, groups: &[Group]) -> Vec<Cell> {
        let mut cells = self.known().undecided(clue);
        cells.retain(|cell| !groups.iter().any(|group| group.cells.contains(cell)));
        cells
    }

    fn sum(&self, clue: Cell, groups: Vec<Group>, found: Option<Group>) -> Option<Step> {
        let need = self.known().need(clue)?.into();
        Some(self.page(Reason::Sum { clues: vec![clue], need, found }, clue, groups))
    }

    /// A page that settles nothing yet.
    fn page(&self, reason: Reason, clue: Cell, groups: Vec<Group>) -> Step {
        let sources = groups.iter().filter_map(|group| Some(group.source?.cell));
        let clues: Vec<_> = [clue].into_iter().chain(sources).collect();
        let is_beside =
            |&cell: &Cell| clues.iter().any(|&clue| self.view.board().counts(clue, cell));
        let (known, around) = (self.known(), self.view.size().cells().filter(is_beside));
        let known_mines = around.clone().filter(|&cell| known.is_mine(cell)).collect();
        let known_safe = around.filter(|&cell| known.is_safe(cell)).collect();
        Step { reason, clues, known_mines, known_safe, groups, safe: vec![], mines: vec![] }
    }

    fn known(&self) -> Known<'_> {
        Known { view: self.view, steps: &self.steps, given: self.given }
    }
}
