//! Proof by contradiction: suppose, follow single clues, and split into cases where they stall.

use clearwater_board::Cell;
use clearwater_solver::Position;

use crate::{Link, LinkKind};

/// Nobody would follow a longer one.
const MOST_LINKS: usize = 24;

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

struct Refutation<'a> {
    position: &'a Position,
    left: Option<u32>,
    links: Vec<Link>,
}

impl Refutation<'_> {
    fn follow(&mut self, link: Link) -> Option<()> {
        self.links.push(link.clone());
        if self.links.len() > MOST_LINKS {
            return None;
        }
        // Each clue with the mines that it still needs and the cells that it has for them.
        let standing = self.position.clues.iter().map(|clue| {
            let mines = clue.cells().filter(|cell| link.mines.contains(cell)).count();
            let free =
                clue.cells().filter(|cell| !link.mines.contains(cell) && !link.safe.contains(cell));
            (clue.cell, i64::from(clue.need) - mines as i64, free.collect::<Vec<_>>())
        });
        let mut standing: Vec<_> = standing.collect();
        let rooms =
            standing.iter().map(|(clue, need, free)| (Some(*clue), *need, free.len() as i64));
        let total = self.left.map(|left| {
            let room =
                i64::from(self.position.undecided) - (link.mines.len() + link.safe.len()) as i64;
            (None, i64::from(left) - link.mines.len() as i64, room)
        });
        if let Some((clue, need, _)) =
            rooms.chain(total).find(|&(_, need, room)| need < 0 || need > room)
        {
            let kind = if need < 0 { LinkKind::TooMany } else { LinkKind::TooFew };
            self.links.push(after(&link, kind, clue, Vec::new()));
            return Some(());
        }
        standing.retain(|(_, _, free)| !free.is_empty());
        if let Some((clue, need, free)) =
            standing.iter().find(|(_, need, free)| *need == 0 || *need == free.len() as i64)
        {
            let kind = if *need == 0 { LinkKind::ForcesSafe } else { LinkKind::ForcesMines };
            return self.follow(after(&link, kind, Some(*clue), free.clone()));
        }
        // The cell that the tightest clues touch settles most.
        let pull = |cell: &Cell| {
            standing
                .iter()
                .filter(|(_, _, free)| free.contains(cell))
                .map(|(_, _, free)| 840 / free.len())
                .sum::<usize>()
        };
        let cell =
            standing.iter().flat_map(|(_, _, free)| free.iter().copied()).max_by_key(pull)?;
        self.follow(after(&link, LinkKind::TryMine, None, vec![cell]))?;
        self.follow(after(&link, LinkKind::OtherwiseSafe, None, vec![cell]))
    }
}
