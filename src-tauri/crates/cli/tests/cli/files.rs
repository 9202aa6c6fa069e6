//! The commands that take the community's file formats.

use std::fs;

use crate::run::{feed, json_lines, run};

const FIXTURES: &str = "../../../replay/tests/fixtures";

#[test]
fn stats_gives_the_known_figures_and_goes_on_past_a_bad_file() {
    let exit = run(&format!("stats --json {FIXTURES}/board.mbf missing.avf {FIXTURES}/game.avf"));
    let mut expected = json_lines(include_str!("../../../replay/tests/fixtures/expected.jsonl"));
    expected[0]["file"] = format!("{FIXTURES}/game.avf").into();
    assert_eq!((exit.code, &exit.lines()[2]), (1, &expected[0]));
    assert!(exit.stderr.contains("board.mbf: it holds a board or a position, not a replay"));
    assert!(exit.stderr.contains("missing.avf: it cannot be read"));
    assert!(run(&format!("stats {FIXTURES}/game.rawvf")).succeeded().stdout.contains("3.080"));
}

#[test]
fn convert_goes_by_extension_and_spoils_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |from: &str, to: &str| {
        run(&format!("convert {FIXTURES}/{from} {}/{to}", folder.path().display()))
    };
    let written = || fs::read(folder.path().join("OUT.MBF")).unwrap();
    convert("game-v1.rmv", "OUT.MBF").succeeded();
    let before = written();
    assert_eq!(before[..4], [8, 8, 0, 10]);
    assert!(convert("position.mine", "OUT.MBF").stderr.contains("does not say where"));
    assert!(convert("game.avf", "out.sav").stderr.contains("only read"));
    assert_eq!((written(), fs::read_dir(folder.path()).unwrap().count()), (before, 1));
}

#[test]
fn positions_and_boards_come_in_any_format() {
    let from_file = run(&format!("probabilities --json {FIXTURES}/position.mine")).succeeded();
    let piped = feed("probabilities --json -", "5x3x3\r\n01HHH\r\n02FHH\r\n01HHH").succeeded();
    let as_json = feed("probabilities --json -", r#"{"rows":["01...","02...","01..."],"mines":3}"#);
    assert_eq!([&from_file.stdout, &piped.stdout], [&as_json.stdout; 2]);

    for file in ["board.sav", "game.avf", "board.mbf --start 0,0"] {
        assert_eq!(
            run(&format!("solvable --json {FIXTURES}/{file}")).succeeded().lines()[0]["bbbv"],
            6
        );
    }
    let ids = "9x9:7,8,mc0d6254bc6da9d1f40490\n7x5:4,4,m43cceb010\n";
    assert_eq!(feed("solvable --json -", ids).succeeded().stdout.matches("true").count(), 2);
}

#[test]
fn every_command_refuses_a_board_with_no_safe_cell() {
    let folder = tempfile::tempdir().unwrap();
    let convert = format!("convert - {}/out.mbf", folder.path().display());
    let replay = "Width: 2\nHeight: 1\nMines: 2\nBoard:\n**\nEvents:\n0.0 lc (1 1)";
    for command in ["stats -", "review -", "solvable -", "probabilities -", "hint -", &convert] {
        let refused = feed(command, replay);
        assert_eq!(refused.code, 1, "{command}");
        assert!(refused.stderr.contains("it has no safe cell"), "{command}: {}", refused.stderr);
    }
    let as_json = feed("solvable -", r#"{"rows":["**"],"x":0,"y":0}"#);
    assert!(as_json.stderr.contains("it has no safe cell"));
}
