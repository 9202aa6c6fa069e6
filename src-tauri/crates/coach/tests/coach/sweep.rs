//! Walks whole games by their hints. `SWEEP_BOARDS` asks for more of each kind.

use std::collections::{BTreeMap, BTreeSet};

use clearwater_board::{Cell, Game, Level, Shape, Tile};
use clearwater_coach::{Advice, Ask, Coach, Proof, Reason};
use clearwater_generator::{FirstClick, Generator, Grade, classic};

use crate::pages::check;

/// Whether there is a safe move, and where to look.
const PAGES_BEFORE_A_PROOF: usize = 2;
const PRESETS: [&str; 6] = ["8x8/10", "9x9/10", "15x15/30", "16x16/40", "30x16/99", "30x20/130"];

/// Follows every hint, and makes lucky guesses. A player who flags marks each mine that is proved.
fn walk(mut game: Game, start: Cell, is_flagging: bool, mut see: impl FnMut(&Proof)) {
    let (coach, mut near, mut flags) = (&mut Coach::default(), start, Vec::new());
    game.open(start);
    while !game.status().is_over() {
        let ask = Ask { near: Some(near), ..Ask::default() };
        let Advice::Safe(proof) = coach.hint(game.view(), ask).unwrap().advice else {
            let is_safe =
                |&it: &Cell| game.view().tile(it).can_open() && !game.layout().is_mine(it);
            near = game.view().size().cells().find(is_safe).unwrap();
            game.open(near);
            continue;
        };
        check(game.view(), &proof, &flags);
        see(&proof);
        for &mine in proof.steps.iter().flat_map(|step| &step.mines).filter(|_| is_flagging) {
            assert_eq!(game.view().tile(mine), Tile::Covered);
            game.mark(mine, false);
            flags.push(mine);
        }
        near = proof.safe()[0];
        proof.safe().iter().for_each(|&cell| _ = game.open(cell));
    }
}

#[test]
fn every_page_follows_from_its_marks_and_nineteen_hints_in_twenty_take_six_pages() {
    let boards: u64 = std::env::var("SWEEP_BOARDS").map_or(12, |boards| boards.parse().unwrap());
    let first = std::env::var("SWEEP_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut tally = BTreeMap::<_, (Vec<usize>, u32)>::new();
    for (level, seed) in
        PRESETS.iter().flat_map(|it| (first..first + boards).map(move |seed| (it, seed)))
    {
        let level: Level = level.parse().unwrap();
        let start = level.size().centre();
        let graded = [Grade::Chains, Grade::Counting].map(|grade| {
            Generator::default().no_guess(level, start, Some(grade), seed).unwrap().layout
        });
        for layout in graded.into_iter().chain([classic(level, start, FirstClick::Opening, seed)]) {
            for is_flagging in [false, true] {
                walk(Game::new(layout.clone()), start, is_flagging, |proof| {
                    let (pages, indirect) = tally.entry((proof.grade, is_flagging)).or_default();
                    pages.push(PAGES_BEFORE_A_PROOF + proof.steps.len());
                    *indirect += u32::from(matches!(
                        proof.conclusion().reason,
                        Reason::Refuted | Reason::Cases { .. }
                    ));
                });
            }
        }
    }
    let mut shares = Vec::new();
    for ((grade, is_flagging), (pages, indirect)) in &tally {
        let share = pages.iter().filter(|&&it| it <= 6).count() as f64 / pages.len() as f64;
        let (count, most) = (pages.len(), pages.iter().max().unwrap());
        println!(
            "{grade}, flags {is_flagging}: {count} hints, {share:.3} within six pages, at most {most}, {indirect} indirect"
        );
        shares.push(share);
    }
    assert!(shares.len() == 8 && shares.iter().all(|&share| share >= 0.95), "{shares:?}");
}

#[test]
fn every_page_follows_from_its_marks_on_every_shape() {
    for shape in Shape::all_with_wrapped().skip(1) {
        let (level, mut grades) = (Level::presets(shape)[1], BTreeSet::new());
        let start = level.size().centre();
        for (seed, grade) in (0..).zip([Grade::Chains, Grade::Counting].repeat(2)) {
            let deal = Generator::default().no_guess(level, start, Some(grade), seed).unwrap();
            walk(Game::new(deal.layout), start, seed < 2, |proof| _ = grades.insert(proof.grade));
        }
        assert!(grades.is_superset(&[Grade::Chains, Grade::Counting].into()), "{shape}");
    }
}
