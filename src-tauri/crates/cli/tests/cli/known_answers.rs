//! Input lines that carry their own answers, which the program ignores.

use std::{fs, io::Write};

use serde_json::Value;

use crate::run::{feed, json_lines, run};

pub const BOARDS: &str = include_str!("../fixtures/boards.jsonl");
const POSITIONS: &str = include_str!("../fixtures/positions.jsonl");

fn shared(name: &str) -> Option<String> {
    let path = format!("{}/../../../../shared/solver/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path).ok();
    if text.is_none() {
        // The test harness would hide `eprintln!`.
        _ = writeln!(std::io::stderr(), "SKIPPED: ../shared/solver/{name} is absent");
    }
    text
}

/// Each input line with its number and its output line.
fn answer(subcommand: &str, input: &str) -> impl Iterator<Item = (usize, (Value, Value))> {
    let answers = feed(&format!("{subcommand} - --json"), input).succeeded().lines();
    assert_eq!(answers.len(), input.lines().count());
    (1..).zip(json_lines(input).into_iter().zip(answers))
}

fn check_boards(input: &str, keys: &[&str]) {
    for (line, (known, answer)) in answer("solvable", input) {
        for &key in keys {
            assert_eq!(answer[key], known[key], "`{key}` of line {line}");
        }
    }
}

fn check_positions(input: &str, tolerance: f64) {
    let read = |line: &Value| serde_json::from_value::<Vec<f64>>(line["p"].clone()).unwrap();
    for (line, (known, answer)) in answer("probabilities", input) {
        let (known, answer) = (read(&known), read(&answer));
        assert_eq!(answer.len(), known.len());
        for (index, (known, answer)) in known.iter().zip(answer).enumerate() {
            assert!((answer - known).abs() <= tolerance, "line {line}, cell {index}: {answer}");
        }
    }
}

#[test]
fn small_boards() {
    check_boards(BOARDS, &["solvable", "grade", "bbbv"]);
}

#[test]
fn small_positions_at_full_precision() {
    check_positions(POSITIONS, 1e-14);
}

#[test]
fn shared_boards() {
    if let Some(boards) = shared("boards.jsonl") {
        check_boards(&boards, &["solvable", "bbbv"]);
    }
}

#[test]
fn shared_positions() {
    if let Some(positions) = shared("positions.jsonl") {
        check_positions(&positions, 1e-8);
    }
}

#[test]
fn the_start_is_the_option_or_the_lines_own_or_the_centre() {
    let boards = "{\"rows\":[\"..*.\"],\"x\":0,\"y\":0}\n{\"rows\":[\"..*.\"]}";
    assert_eq!(
        feed("solvable -", boards).succeeded().stdout,
        "line 1, from 0,0: solvable, grade counting, 3BV 2\n\
         line 2, from 2,0 (a mine): not solvable without a guess, 3BV 2\n"
    );
    assert_eq!(feed("solvable - --start 3,0", boards).stdout.matches("from 3,0:").count(), 2);
}

#[test]
fn probabilities_are_drawn_as_boards() {
    let drawn = run("probabilities positions.jsonl").succeeded().stdout;
    assert!(drawn.starts_with("line 1: 3x3/2\n   1  33%  20%\n 33%  33%  20%\n"), "{drawn}");
    assert!(drawn.contains("line 2: 3x2/2\n   1    2    1\nmine safe mine\n"), "{drawn}");
}

#[test]
fn rounding_never_looks_certain() {
    let position = |mines| format!("{{\"mines\":{mines},\"rows\":[\"{}\"]}}", ".".repeat(500));
    assert!(feed("probabilities -", position(1)).stdout.contains(" <1%"));
    assert!(feed("probabilities -", position(499)).stdout.contains(">99%"));
}
