use clearwater_board::{
    Cell,
    Gesture::{self, FlagKey, OpenKey},
    Layout, Level, Options,
};
use clearwater_coach::{
    Class, Coach, Comparison, Judgement, Review, StartRule, Verdict, demonstration,
};
use clearwater_generator::{FirstClick, classic};
use clearwater_replay::{Event, Recording};

/// Opening 1,0 shows `0001..` over `1101..` and `.112..`.
const BOARD: [&str; 4] = ["......", "....*.", "*.....", "...*.."];

fn review(rows: &[&str], moves: &[(u32, Gesture, u16, u16)]) -> Review {
    let events =
        moves.iter().map(|&(ms, gesture, x, y)| Event::at_centre(ms, gesture, Cell::new(x, y), 16));
    Coach::default().review(&Recording::new(
        Layout::from_rows(rows).unwrap(),
        Options::default(),
        events.collect(),
    ))
}

#[test]
fn a_provable_mine_comes_with_its_proof() {
    let review = review(&BOARD, &[(0, OpenKey, 1, 0), (10, OpenKey, 0, 2)]);
    let Some(Verdict { judgement: Judgement::ProvableMine { proof: Some(proof) }, cell, .. }) =
        review.verdict
    else {
        panic!("{review:?}")
    };
    assert_eq!(proof.conclusion().mines, [cell]);
    assert_eq!((review.moves[0].class, review.survival), (Class::Blunder, 1.0));
}

#[test]
fn a_chord_on_a_wrong_flag_names_the_flag() {
    let review = review(&BOARD, &[(0, OpenKey, 1, 0), (10, FlagKey, 4, 0), (20, OpenKey, 3, 0)]);
    let Some(Verdict { judgement: Judgement::WrongFlag { flags, .. }, .. }) = review.verdict else {
        panic!("{review:?}")
    };
    assert_eq!((flags, review.wasted_clicks), (vec![Cell::new(4, 0)], 1));
}

#[test]
fn a_needless_guess_shows_the_safe_cell_and_the_wait() {
    let review = review(
        &[BOARD[0], BOARD[1], BOARD[2], "...*.*"],
        &[(0, OpenKey, 1, 0), (4000, OpenKey, 5, 3)],
    );
    let Some(Verdict { judgement: Judgement::NeedlessGuess { risk, proof: Some(proof) }, .. }) =
        &review.verdict
    else {
        panic!("{review:?}")
    };
    assert!(*risk > 0.0 && *risk < 1.0 && (review.survival + risk - 1.0).abs() < 1e-12);
    assert_eq!(review.hesitations[0].length_ms, 4000);
    assert!(
        proof.safe().iter().all(|cell| BOARD[cell.y as usize].as_bytes()[cell.x as usize] == b'.')
    );
}

#[test]
fn a_forced_guess_gives_the_odds_and_the_best_on_offer() {
    let review = review(&[".*...", ".....", "....*"], &[(0, OpenKey, 0, 0), (10, OpenKey, 1, 0)]);
    let Some(Verdict { judgement: Judgement::ForcedGuess { risk, best: Some(best), .. }, .. }) =
        review.verdict
    else {
        panic!("{review:?}")
    };
    assert!((risk - 1.0 / 3.0).abs() < 1e-12 && (best.risk - 1.0 / 11.0).abs() < 1e-12);
}

#[test]
fn a_hopeless_fifty_fifty_is_forced_even_with_safe_cells_left() {
    let review = review(&["*.....*..", "........."], &[(0, OpenKey, 3, 0), (10, OpenKey, 0, 0)]);
    let comparison = Comparison::CoinFlip { cells: vec![Cell::new(0, 0), Cell::new(0, 1)] };
    assert_eq!(
        review.verdict.unwrap().judgement,
        Judgement::ForcedGuess { risk: 0.5, best: None, comparison }
    );
}

#[test]
fn a_riskier_best_guess_comes_with_its_reason() {
    let layout =
        classic(Level::BEGINNER, Cell::new(4, 4), FirstClick::Opening, 17654430080595875312);
    let rows = layout.rows();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let review = review(&rows, &[(0, OpenKey, 4, 4), (10, OpenKey, 6, 6)]);
    let Judgement::ForcedGuess { risk, best: Some(best), comparison } =
        review.verdict.unwrap().judgement
    else {
        panic!()
    };
    assert!(risk < best.risk);
    assert!(
        matches!(comparison, Comparison::Progress { yours, best } if yours < best),
        "{comparison:?}"
    );
}

#[test]
fn an_abridged_review_keeps_the_counts_and_the_class_at_every_moment() {
    let (layout, start) = StartRule::Modern.deal("80x80/1100".parse().unwrap(), 2);
    let whole = Coach::default().review(&demonstration(layout, start));
    let short = whole.clone().abridged();
    assert!(short.moves.len() < 50 && whole.moves.len() > 600 && short.counts == whole.counts);
    for made in whole.moves {
        assert_eq!(
            short.moves.iter().rfind(|it| it.index <= made.index).unwrap().class,
            made.class
        );
    }
}
