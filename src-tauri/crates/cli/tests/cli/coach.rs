use serde_json::json;

use crate::run::{feed, run};

#[test]
fn a_hint_lists_its_cells_and_its_clues() {
    let input = [
        r#"{"rows":["111..","....."],"mines":3}"#,
        r#"{"rows":["1..","...","..."],"mines":1}"#,
        r#"{"rows":["1.",".."],"mines":1}"#,
    ];
    let lines = feed("hint - --json", input.join("\n")).succeeded().lines();
    let summary = |at: usize| {
        json!([
            lines[at]["safe"].as_array().unwrap().len(),
            lines[at]["clues"],
            lines[at]["uses_mine_count"]
        ])
    };
    assert_eq!(
        [0, 1, 2].map(summary),
        [json!([1, [[0, 0], [1, 0]], false]), json!([5, [[0, 0]], true]), json!([0, [], false])]
    );
}

#[test]
fn a_review_ends_with_the_verdict() {
    let replay = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n00*0\nEvents:\n0.0 lc (1 1)\n0.1 lr (1 1)\n0.2 lc (40 1)\n0.3 lr (40 1)";
    let review = &feed("review - --json", replay).succeeded().lines()[0];
    assert_eq!(
        (&review["moves"][0]["class"], &review["verdict"]["kind"]),
        (&json!("blunder"), &json!("provableMine"))
    );
    assert!(feed("review -", replay).stdout.contains("verdict: 2,0 was provably a mine"));
}

#[test]
fn autoplay_gives_the_same_tally_on_any_number_of_threads() {
    let tally = |threads| {
        run(&format!("autoplay --board 9x9/10 --rules modern --games 1000 --seed 1 --json --threads {threads}")).succeeded().lines()
    };
    let alone = tally(1);
    assert_eq!((&alone, &alone[0]["games"]), (&tally(3), &json!(1000)));
    assert!((950..1000).contains(&alone[0]["wins"].as_u64().unwrap()));
}
