use rand::{Rng, RngExt};

use crate::{Pipe, Puzzle, Side, Tile};

/// The share of bends among the tiles off the route.
const BENDS: f64 = 0.6;

impl Puzzle {
    /// Lays a route from the west edge to the east, then turns every tile at random.
    pub fn deal(side: usize, rng: &mut impl Rng) -> Self {
        loop {
            let filler = |_| {
                Tile::new(
                    if rng.random_bool(BENDS) { Pipe::Bend } else { Pipe::Straight },
                    rng.random_range(0..4),
                )
            };
            let mut puzzle = Self { side, tiles: (0..side * side).map(filler).collect() };
            let Some(route) = puzzle.wander(rng).filter(|route| route.len() >= 2 * side) else {
                continue;
            };
            for (step, &place) in route.iter().enumerate() {
                let shape = match (step.checked_sub(1), route.get(step + 1)) {
                    (None, _) => Pipe::Start,
                    (_, None) => Pipe::End,
                    (Some(before), Some(after)) if route[before] + after == 2 * place => {
                        Pipe::Straight
                    }
                    _ => Pipe::Bend,
                };
                puzzle.tiles[place] = Tile::new(shape, puzzle.tiles[place].turns);
            }
            // The water has hardly begun, so the puzzle is far from solved.
            if puzzle.flow().len() <= 2 {
                return puzzle;
            }
        }
    }

    /// A walk that never crosses itself, unless it shuts itself in.
    fn wander(&self, rng: &mut impl Rng) -> Option<Vec<usize>> {
        let mut route = vec![rng.random_range(0..self.side) * self.side];
        while let Some(&place) = route.last().filter(|&place| place % self.side < self.side - 1) {
            let free = Side::ALL
                .into_iter()
                .filter_map(|side| self.beside(place, side))
                .filter(|next| !route.contains(next));
            let free: Vec<_> = free.collect();
            route.push(*free.get(rng.random_range(0..free.len().max(1)))?);
        }
        Some(route)
    }
}
