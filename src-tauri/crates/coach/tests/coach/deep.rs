use clearwater_board::{Game, Level, Status};
use clearwater_coach::{Advice, Ask, Coach};
use clearwater_generator::{Generator, Grade};

/// Follows the hints to the end, with no flags.
fn hints_above_pairs(level: Level, seed: u64) -> u32 {
    let start = level.size().centre();
    let mut game = Game::new(Generator::default().deep(level, start, seed).unwrap().layout);
    let (mut coach, mut count) = (Coach::default(), 0);
    game.open(start);
    while let Advice::Safe(proof) = coach.hint(game.view(), Ask::default()).unwrap().advice {
        assert!(proof.clues().len() <= 6, "seed {seed}: {:?}", proof.clues());
        count += u32::from(proof.grade > Grade::Pairs);
        proof.safe().iter().for_each(|&cell| _ = game.open(cell));
    }
    assert_eq!(game.status(), Status::Won);
    count
}

#[test]
fn a_deep_board_needs_many_short_hints_above_pairs() {
    let mut counts = [1, 2, 3].map(|seed| hints_above_pairs(Level::INTERMEDIATE, seed));
    counts.sort_unstable();
    assert!(counts[1] >= 15, "{counts:?}");
}
