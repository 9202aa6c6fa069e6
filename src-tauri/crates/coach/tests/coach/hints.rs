use std::collections::BTreeMap;

use clearwater_board::{Cell, Game, Layout, Level, Size, Tile, View, below, chance, seeded_rng};
use clearwater_coach::{Advice, Ask, Coach, Pattern, Proof, Reason, Step};
use clearwater_generator::{Generator, Grade};

use crate::{
    checker::{Known, all_clues, covered, proves, reaches_safety},
    pages::check,
};

const RULES: [(usize, bool); 4] = [(1, false), (2, false), (usize::MAX, false), (usize::MAX, true)];

/// Positions from small games in which hints are followed, and luck takes the guesses.
fn positions(games: u64) -> impl Iterator<Item = View> {
    (0..games).flat_map(|seed| {
        let rng = &mut seeded_rng(seed);
        let size = Size::new((4 + below(rng, 3)).into(), (3 + below(rng, 2)).into()).unwrap();
        let mut layout = Layout::empty(size);
        layout.place_random_mines(size.area() / (3 + below(rng, 3)), rng, |_| false).unwrap();
        let (mut game, mut views) = (Game::new(layout), Vec::new());
        while !game.status().is_over() {
            let cell = match Coach::default().hint(game.view(), Ask::default()).unwrap().advice {
                Advice::Safe(proof) if chance(rng, 0.9) => proof.safe()[0],
                _ => size.cell_at(below(rng, size.area()) as usize),
            };
            if !game.layout().is_mine(cell) && game.open(cell).opened > 0 {
                views.push(game.view().clone());
            }
        }
        views
    })
}

fn proof_of(rows: &[&str], mines: u32, ask: Ask) -> Proof {
    match Coach::default().hint(&View::from_rows(rows, mines).unwrap(), ask).unwrap().advice {
        Advice::Safe(proof) | Advice::Mine(proof) => proof,
        other => panic!("{other:?}"),
    }
}

fn subsets(items: &[Cell], size: usize) -> Vec<Vec<Cell>> {
    let starting_at = |at: usize| {
        subsets(&items[at + 1..], size - 1)
            .into_iter()
            .map(move |rest| [&items[at..=at], &rest].concat())
    };
    if size == 0 { vec![Vec::new()] } else { (0..items.len()).flat_map(starting_at).collect() }
}

#[test]
fn a_hint_exists_whenever_a_safe_cell_does_and_is_the_easiest() {
    let mut seen = BTreeMap::new();
    for view in positions(500) {
        let clues = all_clues(&view);
        let easiest =
            RULES.iter().position(|&(width, total)| reaches_safety(&view, &clues, width, total));
        let proof = match Coach::default().hint(&view, Ask::default()).unwrap().advice {
            Advice::Safe(proof) => Some(proof),
            _ => None,
        };
        let rows = (view.rows(), view.mines());
        assert_eq!(
            proof.as_ref().map(|proof| proof.grade),
            easiest.map(|at| Grade::ALL[at]),
            "{rows:#?}"
        );
        let (Some(proof), Some((width, total))) = (proof, easiest.map(|at| RULES[at])) else {
            continue;
        };
        check(&view, &proof, &[]);
        assert!(!proof.safe().is_empty());
        let cited = proof.clues();
        if let Some(fewer) = cited.len().checked_sub(1) {
            // A long, hard proof may read more numbers to take fewer pages.
            let spare = subsets(&cited, fewer).into_iter().filter(|_| width <= 2);
            let smaller = subsets(&clues, fewer.min(3)).into_iter().chain(spare);
            let proving = smaller.into_iter().find(|set| reaches_safety(&view, set, width, total));
            assert_eq!(proving, None, "{rows:#?} {proof:?}");
        }
        *seen.entry(proof.grade).or_insert(0) += 1;
    }
    assert!(
        seen.values().sum::<u32>() > 2000 && seen.len() == 4 && seen.values().all(|&n| n >= 20),
        "{seen:?}"
    );
}

#[test]
fn any_certain_cell_has_a_proof_and_flags_mislead_none() {
    let rng = &mut seeded_rng(1);
    let (mut proofs, mut wrong) = (0, 0);
    for mut view in positions(120) {
        let (clues, cells) = (all_clues(&view), covered(&view));
        let flags: Vec<_> = cells.iter().copied().filter(|_| chance(rng, 0.3)).collect();
        flags.iter().for_each(|&flag| view.set_tile(flag, Tile::Flag));
        let is_certain =
            |cell, is_mine| proves(&view, &clues, &Known::default(), true, cell, is_mine);
        let flags_that = |is_mine| {
            flags.iter().copied().filter(|&flag| is_certain(flag, is_mine)).collect::<Vec<_>>()
        };
        for about in cells.iter().copied().map(Some).chain([None]) {
            let hint = Coach::default().hint(&view, Ask { about, ..Ask::default() }).unwrap();
            assert_eq!(hint.wrong_flags, flags_that(false));
            wrong += hint.wrong_flags.len();
            match (hint.advice, about) {
                (Advice::Safe(proof) | Advice::Mine(proof), _) => {
                    check(&view, &proof, &flags_that(true));
                    assert!(about.is_none_or(|cell| {
                        [proof.safe(), &proof.conclusion().mines].concat().contains(&cell)
                    }));
                    proofs += 1;
                }
                (_, Some(cell)) => assert!(!is_certain(cell, true) && !is_certain(cell, false)),
                (_, None) => assert!(!cells.iter().any(|&cell| is_certain(cell, false))),
            }
        }
    }
    assert!(proofs > 2000 && wrong > 100, "{proofs} {wrong}");
}

#[test]
fn a_flagged_mine_is_explained_only_on_request() {
    let rows = ["0000", "0111", "01F.", "01.."];
    let explained = proof_of(&rows, 2, Ask { explains_flags: true, ..Ask::default() });
    let trusting = proof_of(&rows, 2, Ask::default());
    assert_eq!((explained.steps.len(), explained.trusts_flags), (2, false));
    assert_eq!((trusting.steps.len(), trusting.trusts_flags), (1, true));
}

#[test]
fn of_equal_proofs_the_nearest_is_given() {
    for (x, safe) in [(0, 2), (7, 5)] {
        let proof = proof_of(
            &["11111111", "........", "........"],
            5,
            Ask { near: Some(Cell::new(x, 0)), ..Ask::default() },
        );
        assert_eq!(proof.safe(), [Cell::new(safe, 1)]);
    }
}

#[test]
fn patterns_are_named() {
    let cases: [(&[&str], _, _, _); 8] = [
        (&["....", ".31.", ".11.", "...."], 4, Pattern::OneThreeOneCorner, false),
        (&["0000", "0111", "01..", "01.."], 2, Pattern::Corner, false),
        (&["111..", "....."], 3, Pattern::OneOne, false),
        (&["11..", "...."], 2, Pattern::OneOneCorner, false),
        (&["1221", "...."], 2, Pattern::OneTwoTwoOne, false),
        (&["121", "..."], 2, Pattern::OneTwoOne, false),
        (&["1F1", "222", "...", "..."], 3, Pattern::OneOne, true),
        (&["1..", "...", "..."], 1, Pattern::Counting, false),
    ];
    for (rows, mines, pattern, is_reduced) in cases {
        let proof = proof_of(rows, mines, Ask::default());
        assert_eq!((proof.pattern, proof.is_reduced), (pattern, is_reduced), "{rows:?}");
    }
}

#[test]
fn a_count_adds_up_separate_groups() {
    let (level, start) = (Level::BEGINNER, Cell::new(4, 4));
    let deal =
        Generator::default().no_guess(level, start, Some(Grade::Counting), 16020518010908693372);
    let mut game = Game::new(deal.unwrap().layout);
    for cell in "4,4 2,2 5,2 6,2 3,2 2,1 3,1 4,1 3,0 0,2 8,2 3,7 6,7".split(' ') {
        game.open(cell.parse().unwrap());
    }
    let hint = Coach::default().hint(game.view(), Ask::default()).unwrap();
    let Advice::Safe(proof) = hint.advice else { panic!("{hint:?}") };
    check(game.view(), &proof, &[]);
    let Step { reason: Reason::Sum { clues, need, .. }, groups, .. } = proof.conclusion() else {
        panic!("{proof:?}")
    };
    assert!(clues.is_empty() && proof.steps.len() <= 4);
    assert_eq!(groups.iter().map(|group| group.mines).sum::<u32>(), *need);
}

#[test]
fn a_huge_tangled_board_gives_the_move_nearby_and_still_minds_its_flags() {
    let (size, rng) = (Size::new(400, 400).unwrap(), &mut seeded_rng(3));
    let mut layout = Layout::empty(size);
    layout.place_random_mines(25_600, rng, |_| false).unwrap();
    let mut view = View::covered(layout.level().unwrap());
    for cell in size.cells() {
        let clue = layout.clue(cell).filter(|&clue| clue > 0 && chance(rng, 0.5));
        view.set_tile(cell, clue.map_or(Tile::Covered, Tile::Open));
    }
    let ask = Ask { near: Some(Cell::new(390, 7)), ..Ask::default() };
    let Advice::Safe(proof) = Coach::default().hint(&view, ask).unwrap().advice else { panic!() };
    check(&view, &proof, &[]);
    assert!(proof.safe()[0].distance(Cell::new(390, 7)) <= 33);
    view.set_tile(proof.safe()[0], Tile::Flag);
    let ask = Ask { near: Some(proof.safe()[0]), ..ask };
    assert_eq!(Coach::default().hint(&view, ask).unwrap().wrong_flags, proof.safe()[..1]);
}
