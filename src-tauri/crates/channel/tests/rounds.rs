use clearwater_channel::{Extent, Pipe, Puzzle, Round, Side, Stage, Tile};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn round(extent: Extent, seed: u64) -> Round {
    Round::deal(extent, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// Searches the shapes alone for a route, and gives each of its tiles with the sides it must open.
fn route(
    puzzle: &Puzzle,
    place: usize,
    entry: Option<Side>,
    taken: &mut Vec<(usize, Vec<Side>)>,
) -> bool {
    let exits = match (puzzle.tiles[place].shape, entry) {
        _ if taken.iter().any(|(other, _)| *other == place) => return false,
        (_, None) => Side::ALL.to_vec(),
        (Pipe::Straight, Some(entry)) => vec![entry.turned(2)],
        (Pipe::Bend, Some(entry)) => vec![entry.turned(1), entry.turned(3)],
        (_, Some(entry)) => {
            taken.push((place, vec![entry]));
            return true;
        }
    };
    exits.into_iter().any(|exit| {
        taken.push((place, entry.into_iter().chain([exit]).collect()));
        let is_found = puzzle
            .beside(place, exit)
            .is_some_and(|next| route(puzzle, next, Some(exit.turned(2)), taken));
        taken.truncate(taken.len() - usize::from(!is_found));
        is_found
    })
}

fn solve(round: &mut Round, elapsed_ms: u32) {
    let (puzzle, mut taken) = (round.puzzle().clone(), Vec::new());
    let start = puzzle.tiles.iter().position(|tile| tile.shape == Pipe::Start).unwrap();
    assert!(route(&puzzle, start, None, &mut taken));
    for (place, sides) in taken {
        while !sides.iter().all(|side| round.puzzle().tiles[place].openings.contains(side))
            && round.turn(place, elapsed_ms)
        {}
    }
}

#[test]
fn every_board_can_be_solved_and_none_starts_solved() {
    for (seed, extent) in
        (0..900).zip([Extent::Small, Extent::Medium, Extent::Large].into_iter().cycle())
    {
        let mut round = round(extent, seed);
        assert!(!round.puzzle().is_joined());
        round.begin();
        solve(&mut round, Round::LIMIT_MS - 1);
        assert_eq!(round.stage(), Stage::Won, "seed {seed}");
    }
}

#[test]
fn nothing_turns_in_a_pause_or_after_the_minute() {
    let mut round = round(Extent::Small, 1);
    let dealt = round.puzzle().clone();
    round.begin();
    round.pause();
    solve(&mut round, 10);
    round.begin();
    solve(&mut round, Round::LIMIT_MS);
    assert_eq!((round.stage(), round.puzzle()), (Stage::OutOfTime, &dealt));
}

#[test]
fn water_does_not_wrap_round_the_edge() {
    let tiles = [(Pipe::Bend, 0), (Pipe::Start, 1), (Pipe::End, 3), (Pipe::Bend, 0)];
    let puzzle =
        Puzzle { side: 2, tiles: tiles.map(|(shape, turns)| Tile::new(shape, turns)).into() };
    assert_eq!(puzzle.flow(), [1]);
}
