//! Untidy input, bad lines and pipes.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::json;

use crate::{
    known_answers::BOARDS,
    run::{command, feed, run},
};

const GOOD_LINE: &str = r#"{"rows":["..."],"mines":0}"#;

#[test]
fn untidy_text_reads_as_clean() {
    let clean = run("solvable boards.jsonl --json").succeeded().stdout;
    let marked = format!("\u{feff}{BOARDS}");
    for untidy in [
        BOARDS.replace('\n', "\r\n").into_bytes(),
        BOARDS.replace('\n', " \n\n \t\r\n").into_bytes(),
        BOARDS.replace("{", "\u{feff}{").into_bytes(),
        BOARDS.trim_end().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(feed("solvable - --json", untidy).succeeded().stdout, clean);
    }
}

#[test]
fn a_bad_line_is_named_and_keeps_its_place() {
    for (subcommand, line, cause) in [
        ("solvable", "hello", "expected a JSON object"),
        ("solvable", r#"{"rows":["..""#, "does not end on this line"),
        ("solvable", "{}", "missing field `rows` at column 2"),
        ("solvable", r#"{"rows":["..","."]}"#, "row 1 has 1 cells"),
        ("solvable", r#"{"rows":[".x"]}"#, "cell 1,0 is `x`"),
        ("solvable", r#"{"rows":[".."],"x":0}"#, "both `x` and `y`"),
        ("solvable", r#"{"rows":[".."],"x":2,"y":0}"#, "off the 2x1 board"),
        ("solvable", r#"{"rows":[".*"],"mines":2}"#, "`mines` is 2, but `rows` gives 1"),
        ("solvable", r#"{"rows":[".."],"height":2}"#, "`height` is 2"),
        ("probabilities", r#"{"rows":[".."],"mines":1,"width":3}"#, "`width` is 3"),
        ("probabilities", r#"{"rows":[".."]}"#, "needs `mines`"),
        ("probabilities", r#"{"rows":["2."],"mines":1}"#, "0,0"),
        ("probabilities", r#"{"rows":[".."],"mines":3}"#, "mines"),
    ] {
        let input = format!("{GOOD_LINE}\n\n{line}\n{GOOD_LINE}\n");
        let exit = feed(&format!("{subcommand} - --json"), input);
        let [before, refusal, after] = &exit.lines()[..] else { panic!("{}", exit.stdout) };
        let error = refusal["error"].as_str().unwrap();
        assert!(error.starts_with("standard input, line 3: ") && error.contains(cause), "{error}");
        assert_eq!((exit.code, exit.stderr), (1, format!("error: {error}\n")));
        assert_eq!(before, after);
    }
}

#[test]
fn errors_name_the_file() {
    for (file, message) in [
        ("absent.jsonl", "error: cannot read absent.jsonl: "),
        (".", "error: cannot read .: "),
        ("positions.jsonl", "error: positions.jsonl, line 1: "),
    ] {
        let exit = run(&format!("solvable {file}"));
        assert_eq!((exit.code, exit.stdout.as_str()), (1, ""));
        assert!(exit.stderr.starts_with(message), "{}", exit.stderr);
    }
}

#[test]
fn a_line_past_the_limit_is_refused_alone() {
    let exit = feed("solvable - --json", format!("{}\n{GOOD_LINE}", "x".repeat(33 << 20)));
    assert!(exit.stderr.contains("line 1: the line is longer than the limit of 32 MiB"));
    assert_eq!(exit.lines()[1]["solvable"], true);
}

#[test]
fn the_largest_position_fits_with_its_probabilities() {
    let (rows, p) = (vec![".".repeat(1000); 1000], vec![1.234_567_890_123_456_7e-5; 1_000_000]);
    let line = json!({ "rows": rows, "mines": 250_000, "p": p }).to_string();
    let answer = &feed("probabilities - --json", line).succeeded().lines()[0];
    assert!((answer["p"][999_999].as_f64().unwrap() - 0.25).abs() < 1e-12);
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut command = command("solvable - --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_ref().unwrap(), "{GOOD_LINE}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"solvable\":true"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_endless_work_quietly() {
    let mut command = command("generate --board 9x9/10 --count 1000000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_help_has_examples() {
    for subcommand in ["", "generate", "solvable", "probabilities"] {
        assert!(run(&format!("{subcommand} --help")).succeeded().stdout.contains("Examples:"));
    }
}
