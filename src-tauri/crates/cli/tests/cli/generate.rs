use std::collections::HashSet;

use clearwater_board::{Cell, Level};
use clearwater_generator::{FirstClick, Generator, Grade, classic};
use serde_json::{Value, json};

use crate::run::{feed, run};

fn boards(options: &str) -> Vec<Value> {
    run(&format!("generate --json {options}")).succeeded().lines()
}

#[test]
fn a_seed_deals_what_the_engine_deals() {
    let (level, centre, start) = (Level::EXPERT, Cell::new(15, 8), Cell::new(3, 4));
    let board = &boards("--board 30x16/99 --seed 7")[0];
    assert_eq!(board["rows"], json!(classic(level, centre, FirstClick::Opening, 7).rows()));
    assert_eq!([&board["x"], &board["y"], &board["seed"]], [&json!(15), &json!(8), &json!("7")]);

    let board = &boards("--board 30x16/99 --seed 7 --no-guess --start 3,4")[0];
    let deal = Generator::default().no_guess(level, start, None, 7).unwrap();
    assert_eq!(board["rows"], json!(deal.layout.rows()));
}

#[test]
fn output_is_the_same_on_any_number_of_threads() {
    let on = |n| boards(&format!("--board 9x9/10 --no-guess --seed 1 --count 700 --threads {n}"));
    let alone = on(1);
    assert_eq!(alone.len(), 700);
    assert_eq!(alone, on(5));
}

#[test]
fn each_printed_seed_deals_its_board_alone() {
    for board in boards("--board 16x16/40 --no-guess --count 4") {
        let seed = board["seed"].as_str().unwrap();
        assert_eq!(boards(&format!("--board 16x16/40 --no-guess --seed {seed}"))[0], board);
    }
}

#[test]
fn nearby_and_random_seeds_share_no_boards() {
    let seeds = ["--seed 0", "--seed 1", "--seed 2", "", ""];
    let dealt = seeds.iter().flat_map(|seed| boards(&format!("--board 9x9/10 --count 50 {seed}")));
    assert_eq!(dealt.map(|board| board["rows"].to_string()).collect::<HashSet<_>>().len(), 250);
}

#[test]
fn a_series_is_the_same_in_every_release() {
    let series = boards("--board 9x9/10 --seed 7 --count 3");
    let seeds: Vec<_> = series.iter().map(|board| board["seed"].as_str().unwrap()).collect();
    assert_eq!(seeds, ["7", "15967653396210669133", "11738679537108499958"]);
}

#[test]
fn a_grade_implies_no_guess() {
    for grade in Grade::ALL {
        for board in boards(&format!("--board 16x16/40 --seed 3 --count 5 --grade {grade}")) {
            assert_eq!([&board["solvable"], &board["grade"]], [&json!(true), &json!(grade)]);
        }
    }
}

#[test]
fn solvable_agrees_with_what_was_dealt() {
    for mode in ["", "--no-guess"] {
        let dealt = run(&format!("--json generate --board 30x16/99 --seed 5 --count 60 {mode}"));
        let verdicts = feed("--json solvable -", dealt.stdout.as_str()).succeeded().lines();
        for (board, verdict) in dealt.lines().iter().zip(&verdicts) {
            assert!(["solvable", "grade", "bbbv"].iter().all(|key| board[key] == verdict[key]));
        }
        let needs_a_guess = verdicts.iter().any(|verdict| verdict["solvable"] == false);
        assert_eq!(needs_a_guess, mode.is_empty());
    }
}

#[test]
fn a_board_is_readable_by_default() {
    assert_eq!(
        run("generate --board 3x2/2 --start 0,0 --seed 9").succeeded().stdout,
        "3x2/2 from 0,0 with seed 9: solvable, grade basic, 3BV 1\n..*\n..*\n\n"
    );
}

#[test]
fn impossible_requests_are_refused() {
    for (options, cause) in [
        ("--board 9x9", "30x16/99"),
        ("--board 9x9/81", "from 0 to 80"),
        ("--board 9x9/10 --start 9,0", "off the 9x9 board"),
        ("--board 9x9/10 --grade hard", "hard"),
        ("--board 9x9/10 --threads 0", "--threads"),
        // The opening leaves one column, whose mine is always a 50/50.
        ("--board 3x2/1 --no-guess --start 0,0 --seed 1", "3x2/1 from 0,0 with seed 1"),
    ] {
        let exit = run(&format!("generate {options}"));
        assert!(exit.code != 0 && exit.stdout.is_empty(), "{options}");
        assert!(exit.stderr.contains(cause), "{options}: {}", exit.stderr);
    }
}
