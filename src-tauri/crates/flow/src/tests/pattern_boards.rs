//! The small boards that Learn draws. `ui/widgets/SmallBoard.tsx` gives their notation.

use clearwater_coach::Pattern;
use serde_json::{Value, json};

const BOARDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/learn/pattern-boards.json");

#[test]
fn each_pattern_s_board_is_possible_and_its_ringed_numbers_prove_its_marks() {
    let boards: Value = serde_json::from_slice(&std::fs::read(BOARDS).unwrap()).unwrap();
    for pattern in Pattern::ALL {
        let board = &boards[json!(pattern).as_str().unwrap()];
        let rows = board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let cells: Vec<(i32, i32, char)> = rows
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(symbol, x)| (x, y, symbol)))
            .collect();
        let covered: Vec<_> = cells.iter().filter(|it| "#+*".contains(it.2)).collect();
        // A set of covered cells is a number with a bit for each.
        let those = |is_in: &dyn Fn(i32, i32, char) -> bool| -> u32 {
            covered
                .iter()
                .enumerate()
                .map(|(bit, it)| u32::from(is_in(it.0, it.1, it.2)) << bit)
                .sum()
        };
        let clues = |zero: char| -> Vec<(u32, u32)> {
            let clue = |&(x, y, symbol): &(i32, i32, char)| {
                let count = (symbol as u32).checked_sub(zero as u32).filter(|&it| it <= 8)?;
                Some((those(&|a, b, _| (a - x).abs() <= 1 && (b - y).abs() <= 1), count))
            };
            cells.iter().filter_map(clue).collect()
        };
        let meets = |mines: u32, clues: &[(u32, u32)]| {
            clues.iter().all(|&(around, count)| (mines & around).count_ones() == count)
        };
        let (plain, mut ringed) = (clues('0'), clues('@'));
        ringed.extend(board["minesLeft"].as_u64().map(|total| (u32::MAX, total as u32)));
        let (safe, mined) = (those(&|_, _, it| it == '+'), those(&|_, _, it| it == '*'));
        let ways: Vec<u32> = (0..1 << covered.len()).filter(|&it| meets(it, &ringed)).collect();
        assert!(ways.iter().any(|&mines| meets(mines, &plain)), "{pattern:?} is impossible");
        assert!(safe | mined != 0, "{pattern:?} marks nothing");
        assert!(ways.iter().all(|it| it & safe == 0 && it & mined == mined), "{pattern:?}");
    }
}
