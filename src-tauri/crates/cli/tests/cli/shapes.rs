use serde_json::{Value, json};

use crate::run::{feed, run};

fn three_cells(change: Value) -> String {
    let square = |x: u32| json!([[x, 0], [x + 1, 0], [x + 1, 1], [x, 1]]);
    let mut form = json!({
        "cells": [square(0), square(1), square(2)], "mines": [1], "given": [0],
        "clues": [{"on": 0, "cells": [1], "count": 1}, {"cells": [0, 1, 2], "count": 1}],
    });
    form.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    form.to_string()
}

#[test]
fn a_shaped_board_is_printed_in_the_clue_form_and_reads_back() {
    for shape in ["hexagons", "penrose", "knight", "squares --wrap", "triangles --wrap"] {
        let dealt =
            run(&format!("generate --json --board 9x9/12 --count 20 --seed 1 --shape {shape}"));
        let (boards, answer) =
            (dealt.lines(), |name| feed(name, &*dealt.stdout).succeeded().lines());
        let [verdicts, hints, chances] =
            ["solvable - --json", "hint - --json", "probabilities - --json"].map(answer);
        for (at, board) in boards.iter().enumerate() {
            assert!(
                ["solvable", "grade", "bbbv"].iter().all(|&key| verdicts[at][key] == board[key])
            );
            // The start is a zero, and it alone is known.
            let zero = &board["clues"][hints[at]["clues"][0].as_u64().unwrap() as usize];
            assert_eq!((&zero["on"], &zero["cells"]), (&board["given"][0], &hints[at]["safe"]));
            let expected = chances[at]["p"].as_array().unwrap().iter().map(|p| p.as_f64().unwrap());
            assert!((expected.sum::<f64>() - 12.0).abs() < 1e-9, "{shape}");
        }
    }
}

#[test]
fn any_rule_and_a_given_mine_are_understood() {
    let liar = json!({"clues": [{"cells": [0, 1, 1, 2], "count": 3, "rule": "liar"}]});
    for form in [json!({}), json!({"given": [1]}), liar].map(three_cells) {
        let answer = |name| feed(name, &*form).succeeded().lines().remove(0);
        assert_eq!(answer("probabilities - --json")["p"], json!([0.0, 1.0, 0.0]), "{form}");
        assert_eq!(answer("solvable - --json")["solvable"], true, "{form}");
        assert!(answer("hint - --json")["safe"].as_array().unwrap().contains(&json!(2)), "{form}");
    }
}

#[test]
fn a_malformed_form_or_a_wrong_shape_names_its_fault() {
    for (change, fault) in [
        (json!({"mines": [3]}), "`mines` names cell 3, but the cells are 0 to 2"),
        (json!({"given": [0, 0]}), "`given` names cell 0 twice"),
        (json!({"mines": [2]}), "clue 0 is not true of `mines`"),
        (json!({"cells": []}), "`cells` must have from 1"),
        (json!({"cells": [[[0, 0]]]}), "cell 0 has an outline of fewer than 3"),
        (json!({"clues": [{"on": 9, "cells": [], "count": 0}]}), "clue 0 names cell 9"),
        (json!({"clues": [{"cells": [1]}]}), "missing field `count`"),
        (json!({"clues": [{"cells": [1], "count": 1, "rule": "odd"}]}), "unknown variant `odd`"),
    ] {
        let exit = feed("solvable -", three_cells(change));
        assert!(exit.code == 1 && exit.stderr.contains(fault), "{}", exit.stderr);
    }
    for (options, fault) in [
        ("9x9/9 --shape cairo --wrap", "cairo cannot wrap"),
        ("151x9/9 --shape cairo", "from 1 to 150, not 151"),
        ("9x9/9 --shape stars", "hexagons"),
    ] {
        let exit = run(&format!("generate --board {options}"));
        assert!(exit.code > 0 && exit.stderr.contains(fault), "{}", exit.stderr);
    }
}

#[test]
fn the_guess_is_the_safest_cell_even_on_a_large_board_with_another_rule() {
    let mut form =
        run("generate --json --board 40x30/240 --shape hexagons --seed 1").lines().remove(0);
    let clue = form["clues"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find(|it| it["count"] == 4)
        .unwrap()
        .clone();
    (form["given"], form["title"]) = (json!([clue["on"]]), json!("rows"));
    for rule in ["exact", "atLeast"] {
        form["clues"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .filter(|it| it["on"] == clue["on"])
            .for_each(|it| it["rule"] = json!(rule));
        let hint = feed("hint - --json", form.to_string()).succeeded().lines().remove(0);
        assert!(hint["risk"].as_f64().unwrap() < 0.21, "{hint}");
    }
}

#[test]
fn puzzles_are_printed_in_the_clue_form_and_read_back_as_do_their_codes() {
    let dealt =
        run("puzzle --rules lines,runs --difficulty hard --count 5 --seed 1 --json").succeeded();
    let codes: String =
        dealt.lines().iter().map(|it| format!("{}\n", it["name"].as_str().unwrap())).collect();
    let hints =
        [&dealt.stdout, &codes].map(|input| feed("hint - --json", &**input).succeeded().stdout);
    assert_eq!(hints[0], hints[1]);
    let verdicts = feed("solvable - --json", dealt.stdout).lines();
    assert!(verdicts.len() == 5 && verdicts.iter().all(|it| it["solvable"] == true));
    assert!(
        run("puzzle --rules quad --shape hexagons").stderr.contains("makes no sense on hexagons")
    );
    assert!(run("puzzle --rules quad --board 8x8/5").stderr.contains("no layout"));
}

#[test]
fn each_hexcells_level_of_a_file_gets_one_answer() {
    let rows = ["O+", "..", "x."]
        .into_iter()
        .chain([".."; 30])
        .map(|it| format!("{it}{}\r\n", ".".repeat(64)));
    let level = format!("Hexcells level v1\r\nTiny\r\nUs\r\n\r\n\r\n{}", rows.collect::<String>());
    assert_eq!(
        feed("probabilities - --json", level.repeat(2)).succeeded().lines(),
        vec![json!({"p": [0.0, 1.0]}); 2]
    );
}
