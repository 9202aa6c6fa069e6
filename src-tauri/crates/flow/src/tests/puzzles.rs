use std::{fs, path::Path};

use clearwater_puzzle::{Puzzle, Stage, read_hexcells};
use serde_json::{Value, json};

use super::player::{DAY, Player};

const STRIP: &str = r#"{"cells": [[[0,0],[9,0],[9,9],[0,9]], [[9,0],[18,0],[18,9],[9,9]]],
    "mines": [1], "given": [0], "clues": [{"on": 0, "cells": [1], "count": 1}]}"#;

/// A column of an open cell and a mine, and then of the cells in `rest`.
fn level(title: &str, rest: &[&str]) -> String {
    let pair =
        |y: usize| ["O+", "x."].iter().chain(rest).nth(y / 2).filter(|_| y.is_multiple_of(2));
    let rows = (0..33).map(|y| format!("{}{}\n", pair(y).unwrap_or(&".."), "..".repeat(32)));
    format!("Hexcells level v1\n{title}\nSomeone\n\n\n{}", rows.collect::<String>())
}

impl Player {
    fn view(&self) -> Value {
        self.last("puzzle")["view"].clone()
    }

    fn play_stage(&mut self, place: usize) -> Puzzle {
        self.send("play_puzzle", json!({ "name": Stage::all()[place].name() }));
        Stage::all()[place].puzzle()
    }

    fn unknown(&self) -> Vec<u32> {
        let view = self.view();
        let cells = (0..).zip(view["cells"].as_array().unwrap());
        cells.filter(|(_, state)| state.is_null()).map(|(cell, _)| cell).collect()
    }

    fn slip(&mut self, puzzle: &Puzzle) {
        let cell = self.unknown()[0];
        self.send("settle_cell", json!({ "cell": cell, "mine": !puzzle.is_mine(cell) }));
    }

    /// Makes only the moves that are forced, which it finds on a copy.
    fn solve(&mut self, puzzle: &Puzzle) {
        let mut copy = clearwater_puzzle::Attempt::new(puzzle.clone().into(), Default::default());
        while let Some(step) = copy.hint().unwrap() {
            for cell in step.cells() {
                copy.settle(cell, puzzle.is_mine(cell), &mut clearwater_board::seeded_rng(0));
                self.send("settle_cell", json!({ "cell": cell, "mine": puzzle.is_mine(cell) }));
            }
        }
        assert_eq!(self.view()["isSolved"], true);
    }

    fn marks(&mut self) -> [Value; 2] {
        let chart = self.press("sea_chart");
        [0, 1].map(|place| chart["islands"][0]["stages"][place]["mark"].clone())
    }

    fn paste(&mut self, text: &str) {
        self.send("open_text", json!({ "text": text }));
    }

    fn alter_history(&self, sql: &str) {
        rusqlite::Connection::open(self.history.path()).unwrap().execute_batch(sql).unwrap();
    }

    fn open_path(&mut self, path: &Path) {
        self.run(|flow| flow.open_files(vec![path.into()]));
        self.finish_tasks();
    }
}

#[test]
fn every_kind_of_puzzle_comes_back_after_a_kill() {
    let mut player = Player::new();
    let recipe = json!({ "rules": ["lines"], "shape": clearwater_board::Shape::SQUARES, "difficulty": "easy" });
    for (command, args) in [
        ("play_puzzle", json!({ "name": "harbour-2" })),
        ("deal_puzzle", recipe),
        ("open_text", json!({ "text": level("Small", &["o."]) })),
    ] {
        player.jump(DAY);
        player.send(command, args);
        let cell = player.unknown()[0];
        player
            .send("take_note", json!({ "note": { "kind": "pencil", "cell": cell, "colour": 2 } }));
        let stroke = json!({ "kind": "stroke", "colour": 1, "points": [[0.5, 0.5], [1.0, 2.0]] });
        player.send("take_note", json!({ "note": stroke }));
        player.press("puzzle_hint");
        let before = player.view();
        player.kill_and_restart();
        let chart = player.press("sea_chart");
        let name = chart["unfinished"][0].get("name").unwrap_or(&chart["next"]);
        player.send("play_puzzle", json!({ "name": name }));
        assert_eq!(player.last("puzzle")["isNew"], true);
        for key in ["about", "cells", "pencil", "strokes", "hints"] {
            assert_eq!(player.view()[key], before[key], "{command} {key}");
        }
    }
}

#[test]
fn only_a_fresh_start_after_solving_sheds_a_slip() {
    let mut player = Player::new();
    let puzzle = player.play_stage(0);
    player.slip(&puzzle);
    player.press("restart_puzzle");
    player.solve(&puzzle);
    assert_eq!(player.marks(), ["solved", "unsolved"]);
    player.press("restart_puzzle");
    player.solve(&puzzle);
    player.press("restart_puzzle");
    player.slip(&puzzle);
    player.restart();
    assert_eq!(player.marks(), ["perfect", "unsolved"]);
    assert_eq!(player.press("sea_chart")["next"], "harbour-2");
}

#[test]
fn a_stage_may_be_passed_over() {
    let mut player = Player::new();
    player.play_stage(0);
    assert_eq!(player.press("next_stage"), true);
    assert_eq!(player.last("puzzle")["source"]["number"], 2);
    assert_eq!(player.press("deal_another"), Value::Null);
    let (code, dealt) = (player.last("puzzle")["source"]["code"].clone(), player.view());
    player.play_stage(0);
    player.paste(&format!("Try {}!", code.as_str().unwrap()));
    assert_eq!(player.view(), dealt);
}

#[test]
fn a_puzzle_goes_on_while_the_disk_fails() {
    let mut player = Player::new();
    player.break_disk(true);
    let puzzle = player.play_stage(0);
    player.slip(&puzzle);
    player.play_stage(1);
    player.play_stage(0);
    player.solve(&puzzle);
    player.break_disk(false);
    player.restart();
    assert_eq!(player.marks(), ["solved", "unsolved"]);
}

#[test]
fn a_restore_merges_puzzles_and_a_rescue_keeps_them() {
    let (mut there, mut here) = (Player::new(), Player::new());
    let first = there.play_stage(0);
    there.solve(&first);
    let second = there.play_stage(1);
    there.slip(&second);
    let backup = there.history.path().with_extension("backup");
    there.history.open().unwrap().back_up(&backup).unwrap();

    here.jump(DAY);
    here.play_stage(0);
    here.press("puzzle_hint");
    here.play_stage(1);
    here.history.open().unwrap().restore(&backup).unwrap();
    let mut bytes = fs::read(here.history.path()).unwrap();
    bytes[100..4096].fill(0xAA);
    fs::write(here.history.path(), bytes).unwrap();
    here.kill_and_restart();

    assert_eq!(here.last("notice")["kind"], "historyRescued");
    assert_eq!(here.marks(), ["perfect", "unsolved"]);
    here.play_stage(0);
    assert_eq!(here.view()["hints"], 1, "the later attempt");
    here.play_stage(1);
    assert_eq!(here.view()["slips"], 1, "it was only looked at here");
}

#[test]
fn a_failed_read_leaves_the_saved_attempt_alone() {
    let mut player = Player::new();
    let puzzle = player.play_stage(0);
    player.slip(&puzzle);
    player.restart();
    player.alter_history("ALTER TABLE puzzles RENAME progress TO hidden");
    player.play_stage(0);
    assert_eq!(player.last("notice")["kind"], "fileFailed");
    player.alter_history("ALTER TABLE puzzles RENAME hidden TO progress");
    player.press("puzzle_hint");
    player.restart();
    player.play_stage(0);
    assert_eq!([&player.view()["slips"], &player.view()["hints"]], [1, 0]);
}

#[test]
fn a_restore_reloads_the_puzzle_in_hand() {
    let (mut there, mut here) = (Player::new(), Player::new());
    there.jump(DAY);
    let puzzle = there.play_stage(0);
    there.slip(&puzzle);
    let backup = there.history.path().with_extension("backup");
    there.history.open().unwrap().back_up(&backup).unwrap();

    here.play_stage(0);
    here.press("puzzle_hint");
    here.computer.chosen_files.lock().unwrap().push(backup);
    here.press("restore");
    assert_eq!(here.last("puzzle")["isNew"], false);
    here.slip(&puzzle);
    here.restart();
    here.play_stage(0);
    assert_eq!([&here.view()["slips"], &here.view()["hints"]], [2, 0]);
}

#[test]
fn a_glance_saves_nothing() {
    let mut player = Player::new();
    let puzzle = player.play_stage(0);
    player.slip(&puzzle);
    let before = player.history.open().unwrap().puzzles().unwrap();
    player.jump(DAY);
    player.play_stage(1);
    player.play_stage(0);
    player.press("redo_puzzle");
    player.restart();
    assert_eq!(player.history.open().unwrap().puzzles().unwrap(), before);
}

#[test]
fn moves_made_on_another_layout_are_dropped() {
    let mut player = Player::new();
    player.play_stage(0);
    player.press("puzzle_hint");
    player.press("deal_another");
    player.press("puzzle_hint");
    let code = player.last("puzzle")["source"]["code"].clone();
    player.restart();
    player.alter_history("UPDATE puzzles SET progress = json_set(progress, '$.layout', 'other')");
    for name in [json!(Stage::all()[0].name()), code] {
        player.send("play_puzzle", json!({ "name": name }));
        assert_eq!(player.view()["hints"], 0, "{name}");
    }
}

#[test]
fn a_level_resumed_without_its_file_has_no_next() {
    let mut player = Player::new();
    player.paste(&[level("One", &[]), level("Two", &["o."])].concat());
    player.press("puzzle_hint");
    player.restart();
    let name = player.press("sea_chart")["unfinished"][0]["name"].clone();
    player.send("play_puzzle", json!({ "name": name }));
    assert_eq!(player.last("puzzle")["source"]["count"], 1);
    player.computer.events.lock().unwrap().retain(|event| event["name"] != "puzzle");
    player.press("next_level");
    assert_eq!(player.last("puzzle"), Value::Null);
}

#[test]
fn a_file_of_levels_opens_at_the_first_unsolved_and_names_a_broken_one() {
    let mut player = Player::new();
    let text = [level("一", &[]), level("Broken", &["q."]), level("Two", &["o."])].concat();
    let wide = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let path = player.history.path().with_extension("hexcells");
    fs::write(&path, wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    player.open_path(&path);
    assert_eq!(player.view()["about"]["title"], "一");
    assert_eq!(player.last("notice")["cause"]["level"], 2);
    player.solve(read_hexcells(&text)[0].as_ref().unwrap());
    player.paste(&text);
    assert_eq!(player.view()["about"]["title"], "Two");
    player.press("next_level");
    assert_eq!(player.last("puzzle")["mark"], "perfect");
}

#[test]
fn a_clue_form_is_made_fit_to_draw_or_refused() {
    let mut player = Player::new();
    player.paste(STRIP);
    assert_eq!(player.view()["about"]["places"], json!([{ "x": 0, "y": 0 }, { "x": 1, "y": 0 }]));
    assert_eq!(player.view()["outlines"][1][2], json!([2.0, 1.0]));
    let crowd = json!({ "cells": vec![[[0, 0], [1, 0], [1, 1]]; 2001], "mines": [], "given": [], "clues": [] });
    for (text, kind) in [
        (crowd.to_string(), "tooManyCells"),
        (STRIP.replace("[9,9],[0,9]", "[4,0]"), "undrawable"),
        (STRIP.replace("\"count\": 1", "\"count\": 0"), "form"),
        (STRIP.replace(r#"{"on": 0, "cells": [1], "count": 1}"#, ""), "needsGuess"),
        (STRIP[..40].into(), "json"),
        ("CWP1-hard-squ".into(), "recipe"),
        ("Hexcells level v1\nCut".into(), "hexcells"),
    ] {
        player.paste(&text);
        assert_eq!(player.last("notice")["cause"]["fault"]["kind"], kind);
    }
}

#[test]
fn every_shared_hexcells_level_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/hexcells");
    let Ok(files) = fs::read_dir(&folder) else {
        // Written past the test runner, which hides what is printed.
        let skipped = format!("SKIPPED: {} is absent\n", folder.display());
        return std::io::Write::write_all(&mut std::io::stderr(), skipped.as_bytes()).unwrap();
    };
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some()) {
        let mut player = Player::new();
        player.open_path(&path);
        assert_eq!(player.last("notice"), Value::Null);
        assert_eq!(player.press("puzzle_hint")["kind"], "step", "{}", path.display());
    }
}
