//! Proof by contradiction: suppose, follow single clues, and split into cases where they stall.
//!
//! Each link follows from those before it, and a split tries both things that a cell can be. So if
//! every case ends in a broken clue or total, no layout agrees with the supposition.

use clearwater_board::{Board, Cell};
use clearwater_solver::{Clue, Demand, Position};

use crate::{Link, LinkKind};

/// Nobody would follow a longer one.
const MOST_LINKS: usize = 24;
/// The least number that 1 to 8 all divide, so that a square's weight is shared out exactly.
const CLUE_WEIGHT: usize = 840;

/// Shows that `cell` cannot be what `is_mine` says. `left` brings in the total.
pub fn refute(
    position: &Position,
    left: Option<u32>,
    cell: Cell,
    is_mine: bool,
) -> Option<Vec<Link>> {
    let nothing = Link {
        kind: LinkKind::SupposeSafe,
        clue: None,
        cells: Vec::new(),
        mines: Vec::new(),
        safe: Vec::new(),
    };
    let kind = if is_mine { LinkKind::SupposeMine } else { LinkKind::SupposeSafe };
    let mut refutation = Refutation { position, left, links: Vec::new() };
    refutation.follow(after(&nothing, kind, None, vec![cell]))?;
    Some(refutation.links)
}

fn after(before: &Link, kind: LinkKind, clue: Option<Cell>, cells: Vec<Cell>) -> Link {
    let mut link = Link { kind, clue, cells, ..before.clone() };
    let are_mines =
        matches!(kind, LinkKind::SupposeMine | LinkKind::TryMine | LinkKind::ForcesMines);
    if are_mines { &mut link.mines } else { &mut link.safe }.extend(&link.cells);
    link
}

/// What a clue is left with under a link's suppositions.
struct Remainder {
    clue: Cell,
    /// Negative if it has too many mines.
    need: i64,
    free: Vec<Cell>,
}

impl Remainder {
    fn of(board: &Board, clue: Clue, link: &Link) -> Self {
        let mines = clue.cells(board).filter(|cell| link.mines.contains(cell)).count();
        let is_free = |cell: &Cell| !link.mines.contains(cell) && !link.safe.contains(cell);
        let free = clue.cells(board).filter(is_free).collect();
        Self { clue: clue.cell, need: i64::from(clue.need) - mines as i64, free }
    }

    fn forces(&self) -> Option<LinkKind> {
        let demand = Demand { need: self.need.try_into().ok()?, room: self.free.len() as u8 };
        Some(if demand.forces_mines()? { LinkKind::ForcesMines } else { LinkKind::ForcesSafe })
    }
}

/// Why `need` mines cannot go in `room` cells, if they cannot.
fn conflict(need: i64, room: usize) -> Option<LinkKind> {
    if need < 0 {
        Some(LinkKind::TooMany)
    } else {
        (need > room as i64).then_some(LinkKind::TooFew)
    }
}

/// The cell that the tightest clues touch, since deciding it forces most.
fn cell_to_split(remainders: &[Remainder]) -> Option<Cell> {
    let weight = |cell: &Cell| {
        let touching = remainders.iter().filter(|it| it.free.contains(cell));
        touching.map(|it| CLUE_WEIGHT / it.free.len()).sum::<usize>()
    };
    remainders.iter().flat_map(|it| it.free.iter().copied()).max_by_key(weight)
}

struct Refutation<'a> {
    position: &'a Position,
    left: Option<u32>,
    links: Vec<Link>,
}

impl Refutation<'_> {
    /// Adds `link` and those that take it to a conflict in every case. `None` if there are too many
    /// of them, or a case has no conflict.
    fn follow(&mut self, link: Link) -> Option<()> {
        self.links.push(link.clone());
        if self.links.len() > MOST_LINKS {
            return None;
        }
        let remainders: Vec<_> = self
            .position
            .clues
            .iter()
            .map(|&clue| Remainder::of(&self.position.board, clue, &link))
            .collect();
        if let Some((kind, clue)) = self.first_conflict(&remainders, &link) {
            self.links.push(after(&link, kind, clue, Vec::new()));
            return Some(());
        }
        if let Some((kind, forcing)) = remainders.iter().find_map(|it| Some((it.forces()?, it))) {
            return self.follow(after(&link, kind, Some(forcing.clue), forcing.free.clone()));
        }
        let cell = cell_to_split(&remainders)?;
        self.follow(after(&link, LinkKind::TryMine, None, vec![cell]))?;
        self.follow(after(&link, LinkKind::OtherwiseSafe, None, vec![cell]))
    }

    /// With its clue, or with none if it is the total's.
    fn first_conflict(
        &self,
        remainders: &[Remainder],
        link: &Link,
    ) -> Option<(LinkKind, Option<Cell>)> {
        let of_clue = |it: &Remainder| Some((conflict(it.need, it.free.len())?, Some(it.clue)));
        remainders.iter().find_map(of_clue).or_else(|| {
            let need = i64::from(self.left?) - link.mines.len() as i64;
            let room = self.position.undecided as usize - link.mines.len() - link.safe.len();
            Some((conflict(need, room)?, None))
        })
    }
}
