mod oracle;

use std::{
    collections::{HashMap, HashSet},
    fs,
    io::Write,
};

use clearwater_board::{Bbbv, Board, Cell, Game, Layout, Level, Shape, Size, Status};
use clearwater_generator::{FirstClick, Generator, Grade, classic};
use serde_json::Value;

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn is_won_by_first_click(layout: &Layout, start: Cell) -> bool {
    let mut game = Game::new(layout.clone());
    game.open(start);
    game.status() == Status::Won
}

#[test]
fn shared_boards_get_the_labels_of_another_solver() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/solver/boards.jsonl");
    let Ok(lines) = fs::read_to_string(path) else {
        // Straight to the stream, which the test runner does not capture.
        return writeln!(std::io::stderr(), "SKIPPED: no {path}").unwrap();
    };
    let mut generator = Generator::default();
    for line in lines.lines() {
        let board: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let layout = Layout::from_rows(&rows).unwrap();
        let grade =
            generator.grade(&layout, serde_json::from_value(board.clone()).unwrap()).unwrap();
        assert_eq!(grade.is_some(), board["solvable"], "{line}");
        assert_eq!(Bbbv::of(&layout).total, board["bbbv"], "{line}");
    }
}

#[test]
fn grades_match_a_plain_player_on_boards_of_all_proportions() {
    let mut generator = Generator::default();
    let mut seen = HashMap::new();
    // The last few span several windows, across and down.
    for (text, boards) in [
        ("1x9/2", 50),
        ("5x5/6", 600),
        ("9x9/17", 900),
        ("70x6/60", 60),
        ("7x45/45", 60),
        ("58x30/250", 25),
    ] {
        let level = level(text);
        for seed in 0..boards {
            let start = level.size().cell_at(seed as usize * 37 % level.size().area() as usize);
            let layout = classic(level, start, FirstClick::Opening, seed);
            let grade = generator.grade(&layout, start).unwrap();
            assert_eq!(grade, oracle::grade(&layout, start), "{start} of {:#?}", layout.rows());
            *seen.entry(grade).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 5 && seen.values().all(|&boards| boards >= 10), "{seen:?}");
}

#[test]
fn every_deal_is_what_was_asked_for() {
    let mut generator = Generator::default();
    for text in ["8x8/10", "16x16/40", "30x16/99", "30x20/130", "30x16/170", "9x9/35", "40x40/330"]
    {
        let level = level(text);
        for (seed, wanted) in (0..).zip([None].into_iter().chain(Grade::ALL.map(Some))) {
            let start = level.size().cell_at(seed as usize * 131 % level.size().area() as usize);
            let deal = generator.no_guess(level, start, wanted, seed).unwrap();
            assert_eq!((deal.layout.level(), deal.layout.clue(start)), (Ok(level), Some(0)));
            assert_eq!(
                oracle::grade(&deal.layout, start),
                Some(wanted.unwrap_or(deal.grade)),
                "{text}"
            );
            assert_eq!(Generator::default().no_guess(level, start, wanted, seed), Ok(deal));
        }
    }
}

#[test]
fn presets_are_never_repaired_even_from_a_corner() {
    let mut generator = Generator::default();
    for text in ["8x8/10", "9x9/10", "15x15/30", "16x16/40", "30x16/99", "30x20/130"] {
        for wanted in [None].into_iter().chain(Grade::ALL.map(Some)) {
            for seed in 0..4 {
                let deal = generator.no_guess(level(text), Cell::new(0, 0), wanted, seed).unwrap();
                assert!(!deal.repaired, "{text} {wanted:?}");
            }
        }
    }
}

#[test]
fn deals_are_uniform_over_all_solvable_layouts() {
    ["5x4/3", "5x4/3 hexagons"].map(level).into_iter().for_each(assert_uniform);
}

fn assert_uniform(level: Level) {
    let (board, start) = (Board::of(level.size()), Cell::new(0, 0));
    let free: Vec<Cell> =
        level.size().cells().filter(|&it| it != start && !board.counts(start, it)).collect();
    let mut counts: HashMap<Layout, f64> = oracle::subsets(&free, 3)
        .map(|mines| Layout::from_mines(level.size(), mines))
        .filter(|layout| {
            oracle::grade(layout, start).is_some() && !is_won_by_first_click(layout, start)
        })
        .map(|layout| (layout, 0.0))
        .collect();
    let (mut generator, layouts) = (Generator::default(), counts.len() as f64);
    for seed in 0..counts.len() as u64 * 200 {
        let deal = generator.no_guess(level, start, None, seed).unwrap();
        *counts.get_mut(&deal.layout).expect("a solvable layout") += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|n| (n - 200.0_f64).powi(2) / 200.0).sum();
    assert!(layouts > 100.0 && (chi_squared - layouts).abs() < 4.0 * (2.0 * layouts).sqrt());
}

#[test]
fn the_first_click_wins_only_if_it_must() {
    let mut generator = Generator::default();
    for (text, must) in [
        ("9x9/1", false),
        ("300x300/2", false),
        ("9x9/71", false),
        ("9x9/72", true),
        ("4x4/0", true),
        ("1x2/1", true),
    ] {
        let start = level(text).size().centre();
        let deal = generator.no_guess(level(text), start, None, 1).unwrap();
        assert_eq!(is_won_by_first_click(&deal.layout, start), must, "{text}");
    }
}

#[test]
fn a_level_with_no_solvable_layout_is_refused() {
    // A lone mine in two rows can always swap with the other cell of its column.
    let refusal =
        Generator::default().no_guess(level("9x2/1"), Cell::new(0, 0), None, 1).unwrap_err();
    assert_eq!(refusal.level, level("9x2/1"));
}

#[test]
fn a_large_repaired_board_has_no_seams() {
    let size = Size::new(400, 400).unwrap();
    let level = Level::new(size, 32_000).unwrap();
    let layout = Generator::default().no_guess(level, size.centre(), None, 1).unwrap().layout;
    let mut lines = [0; 800];
    for mine in layout.mines() {
        lines[usize::from(mine.x)] += 1;
        lines[400 + usize::from(mine.y)] += 1;
    }
    // Each row and column holds 80 mines, give or take 8.
    assert!(lines.iter().all(|mines| (45..=115).contains(mines)), "{lines:?}");
}

/// A changed sum means that shared seeds have changed.
#[test]
fn seeds_give_the_pinned_boards() {
    let sums = ["9x9/10", "30x16/99", "30x16/170", "100x100/2000"].map(|text| {
        let size = level(text).size();
        let deal = Generator::default().no_guess(level(text), size.centre(), None, 7).unwrap();
        deal.layout.mines().map(|mine| size.index(mine).pow(2)).sum::<usize>()
    });
    assert_eq!(sums, [27_783, 8_178_041, 13_705_492, 68_902_485_717]);
}

#[test]
fn grades_match_a_plain_player_on_every_shape() {
    let mut generator = Generator::default();
    for shape in Shape::all_with_wrapped() {
        let level = level("7x7/7").shaped(shape).unwrap();
        let grades = (0..60).map(|seed| {
            let start = level.size().cell_at(seed as usize * 7 % level.size().area() as usize);
            let layout = classic(level, start, FirstClick::Opening, seed);
            let grade = generator.grade(&layout, start).unwrap();
            assert_eq!(grade, oracle::grade(&layout, start), "{level}, seed {seed}");
            grade
        });
        assert!(grades.collect::<HashSet<_>>().len() >= 2, "{level}");
    }
}

#[test]
fn lists_of_neighbours_give_the_grades_of_the_bitboards() {
    let (mut generator, size) = (Generator::default(), Level::EXPERT.size());
    let squares = Board::of(size);
    let listed =
        Board::listed(size, size.cells().map(|it| squares.neighbours(it).collect()).collect());
    for seed in 0..2000 {
        let layout = classic(Level::EXPERT, size.centre(), FirstClick::Opening, seed);
        let general = generator.grade(&Layout::on(listed.clone(), layout.mines()), size.centre());
        assert_eq!(general, generator.grade(&layout, size.centre()), "seed {seed}");
    }
}

#[test]
fn every_preset_of_every_shape_is_dealt_at_every_grade() {
    let mut generator = Generator::default();
    // So few mines cannot wall in a triangle, and there is no rim to help.
    let is_possible = |it: &Level| *it != level("9x9/7 wrapped triangles");
    for level in Shape::all_with_wrapped().flat_map(Level::presets).filter(is_possible) {
        for (seed, wanted) in (0..).zip([None].into_iter().chain(Grade::ALL.map(Some))) {
            let start = if wanted.is_some() { level.size().centre() } else { Cell::new(0, 0) };
            let deal = generator.no_guess(level, start, wanted, seed).unwrap();
            assert_eq!((deal.layout.level(), deal.layout.clue(start)), (Ok(level), Some(0)));
            assert_eq!(
                generator.grade(&deal.layout, start),
                Ok(Some(wanted.unwrap_or(deal.grade)))
            );
        }
    }
}

/// A changed sum means that shared seeds, codes and stored games have changed.
#[test]
fn seeds_give_the_pinned_boards_on_every_shape() {
    let sum = |shape| {
        let level = Level::EXPERT.shaped(shape).unwrap();
        let deal = Generator::default().no_guess(level, level.size().centre(), None, 7).unwrap();
        let numbers = level.size().cells().filter_map(|cell| deal.layout.clue(cell));
        (1..).zip(numbers).map(|(place, number)| place * u32::from(number)).sum::<u32>()
    };
    assert_eq!(
        Shape::all_with_wrapped().map(sum).collect::<Vec<_>>(),
        [
            117_561, 91_336, 159_918, 74_118, 86_154, 118_544, 93_135, 103_926, 115_735, 122_247,
            96_136, 189_200
        ]
    );
}
