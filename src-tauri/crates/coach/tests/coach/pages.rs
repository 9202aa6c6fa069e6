//! Reads a proof as a player would: each page from its own marks, and each mark from an earlier page.

use clearwater_board::{Cell, View};
use clearwater_coach::{Bound, Group, LinkKind, Proof, Reason, Step};

use crate::checker::{Known, covered, covered_around, is_possible, proves};

fn labelled(mines: &[Cell], safe: &[Cell]) -> Known {
    mines.iter().map(|&cell| (cell, true)).chain(safe.iter().map(|&cell| (cell, false))).collect()
}

/// The mines that a clue, or the total, still needs, and the cells that they are among.
fn remainder(view: &View, marked: &Known, clue: Option<Cell>) -> (i64, Vec<Cell>) {
    let (number, mut cells) = match clue {
        Some(clue) => (view.tile(clue).clue().unwrap().into(), covered_around(view, clue)),
        None => (view.mines(), covered(view)),
    };
    let mines = cells.iter().filter(|cell| marked.get(cell) == Some(&true)).count();
    cells.retain(|cell| !marked.contains_key(cell));
    (i64::from(number) - mines as i64, cells)
}

/// `claim` must be just what `need` mines among `cells` leave for it, once `groups` are taken off.
fn check_sum(need: i64, cells: &[Cell], groups: &[Group], claim: &Group) {
    let mut spare = cells.to_vec();
    for cell in groups.iter().chain([claim]).flat_map(|group| &group.cells) {
        let place = spare.iter().position(|other| other == cell);
        spare.swap_remove(place.expect("groups are separate, and among the number's cells"));
    }
    assert!(!claim.cells.is_empty());
    let left = need - groups.iter().map(|group| i64::from(group.mines)).sum::<i64>();
    let (wrong_way, figure) = match claim.bound {
        Bound::AtMost => (Bound::AtMost, left),
        Bound::AtLeast => (Bound::AtLeast, left - spare.len() as i64),
        Bound::Exactly => {
            return assert!(groups.is_empty() && spare.is_empty() && left == claim.mines.into());
        }
    };
    assert!(groups.iter().all(|group| group.bound != wrong_way));
    assert_eq!(figure, i64::from(claim.mines));
}

/// Checks one page. `figures` are the groups that earlier pages have given.
fn check_page(view: &View, step: &Step, figures: &mut Vec<Group>) {
    let marked = labelled(&step.known_mines, &step.known_safe);
    let touches_a_clue =
        |cell: &Cell| step.clues.iter().any(|clue| view.board().counts(*clue, *cell));
    assert!(step.reason.uses_total() || marked.keys().all(touches_a_clue));
    for group in &step.groups {
        assert!(group.cells.len() > 1, "a group is spoken of in the plural");
        let figure = Group { source: None, ..group.clone() };
        let Some(source) = group.source else {
            assert!(figures.contains(&figure), "a figure comes from nowhere");
            continue;
        };
        let (need, cells) = remainder(view, &marked, Some(source.cell));
        assert!(step.clues.contains(&source.cell) && need == source.need.into());
        check_sum(need, &cells, &[], group);
        figures.push(figure);
    }

    let settled = labelled(&step.mines, &step.safe);
    match &step.reason {
        Reason::Full => {
            let remainders = step.clues.iter().map(|&clue| remainder(view, &marked, Some(clue)));
            assert!(remainders.clone().all(|(need, cells)| need == cells.len() as i64));
            let cells: Vec<_> = remainders.flat_map(|(_, cells)| cells).collect();
            assert_eq!(labelled(&cells, &[]), settled);
        }
        Reason::Satisfied => {
            let (need, cells) = remainder(view, &marked, Some(step.clues[0]));
            assert_eq!((need, labelled(&[], &cells)), (0, settled));
        }
        Reason::Limits => {
            assert!(settled.is_empty() && step.groups.iter().all(|it| it.source.is_some()))
        }
        Reason::Sum { clues, need, found } => {
            // A cell that touches both of two clues is listed twice.
            let (true_need, cells) = match clues[..] {
                [] => remainder(view, &marked, None),
                _ => clues
                    .iter()
                    .map(|&it| remainder(view, &marked, Some(it)))
                    .fold((0, vec![]), |a, b| (a.0 + b.0, [a.1, b.1].concat())),
            };
            assert!(
                true_need == i64::from(*need) && clues.iter().all(|it| step.clues.contains(it))
            );
            let times = |cell: &Cell| cells.iter().filter(|&other| other == cell).count();
            let has_doubles = cells.iter().any(|cell| times(cell) > 1);
            let group = |cells: &[Cell], bound, mines| Group {
                cells: cells.into(),
                bound,
                mines,
                source: None,
            };
            let claim = match (found, &step.safe[..], &step.mines[..]) {
                (Some(found), [], []) => found.clone(),
                (None, safe, []) => group(safe, Bound::AtMost, 0),
                (None, [], mines) => group(mines, Bound::AtLeast, mines.len() as u32),
                _ => panic!("a page says one thing"),
            };
            assert!(!has_doubles || claim.bound == Bound::AtMost);
            let left = true_need - step.groups.iter().map(|it| i64::from(it.mines)).sum::<i64>();
            if !step.safe.is_empty() && left == 1 {
                assert!(step.safe.iter().all(|cell| times(cell) == 2));
                check_sum(true_need, &cells, &step.groups, &Group { mines: 1, ..claim.clone() });
            } else {
                check_sum(true_need, &cells, &step.groups, &claim);
                // "Its other cells" are all of them.
                let is_grouped = |cell| step.groups.iter().any(|it| it.cells.contains(cell));
                assert!(
                    found.is_some()
                        || cells.iter().all(|it| is_grouped(it) || settled.contains_key(it))
                );
            }
            figures.push(claim);
        }
        Reason::Suppose { left, link } => {
            let mut supposed = labelled(&link.mines, &link.safe);
            supposed.extend(&marked);
            assert_eq!(step.clues, Vec::from_iter(link.clue));
            assert!(left.is_none_or(|left| i64::from(left) == remainder(view, &marked, None).0));
            match link.kind {
                LinkKind::TooMany | LinkKind::TooFew => {
                    assert_eq!(left.is_some(), link.clue.is_none());
                    assert!(!is_possible(view, &step.clues, &mut supposed, left.is_some()));
                    assert_eq!(
                        remainder(view, &supposed, link.clue).0 < 0,
                        link.kind == LinkKind::TooMany
                    );
                }
                LinkKind::ForcesMines | LinkKind::ForcesSafe => {
                    supposed.retain(|cell, _| !link.cells.contains(cell));
                    let is_mine = link.kind == LinkKind::ForcesMines;
                    let follows =
                        |&cell| proves(view, &step.clues, &supposed, false, cell, is_mine);
                    assert!(link.cells.iter().all(follows));
                }
                _ => {}
            }
        }
        Reason::Refuted => {}
        Reason::Cases { left } => {
            assert!(left.is_none_or(|left| i64::from(left) == remainder(view, &marked, None).0));
            let follows =
                |(&cell, &it)| proves(view, &step.clues, &marked, left.is_some(), cell, it);
            assert!(settled.iter().all(follows));
        }
    }
}

/// A run of suppositions must break in every case, and deny just what it began with.
fn check_refutation(run: &[Step], conclusion: &Step) {
    let links = run.iter().filter_map(|step| match &step.reason {
        Reason::Suppose { link, .. } => Some(link),
        _ => None,
    });
    let count =
        |kinds: &[LinkKind]| links.clone().filter(|link| kinds.contains(&link.kind)).count();
    let splits = count(&[LinkKind::TryMine]);
    assert_eq!(count(&[LinkKind::OtherwiseSafe]), splits);
    assert_eq!(count(&[LinkKind::TooMany, LinkKind::TooFew]), splits + 1);
    let first = links.clone().next().unwrap();
    assert_eq!((&first.mines, &first.safe), (&conclusion.safe, &conclusion.mines));
}

/// `given` are the mines that need no proof.
pub fn check(view: &View, proof: &Proof, given: &[Cell]) {
    let (mut proved, mut figures) = (labelled(given, &[]), Vec::new());
    for (page, step) in proof.steps.iter().enumerate() {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let marked = labelled(&step.known_mines, &step.known_safe);
            assert!(
                marked.iter().all(|(cell, it)| proved.get(cell) == Some(it)),
                "a mark is unproved"
            );
            check_page(view, step, &mut figures);
            if step.reason == Reason::Refuted {
                check_refutation(&proof.steps[..page], step);
            }
        }));
        assert!(
            outcome.is_ok(),
            "{:#?} with {} mines, page {page}: {proof:?}",
            view.rows(),
            view.mines()
        );
        proved.extend(labelled(&step.mines, &step.safe));
    }
    assert!(!proof.safe().is_empty() || !proof.conclusion().mines.is_empty());
}
