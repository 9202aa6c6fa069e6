//! Greedy ZiNi: the clicks of a player who knows the mines and always takes the best chord.

use std::{cmp::Reverse, collections::BinaryHeap};

use clearwater_board::{Cell, Game, Grid, Layout, Tile, Units};

/// "Top left" runs down the first column and then the next, as in other programs.
type Rank = Reverse<(u16, u16)>;

/// The score of a mine or a zero, which no number of gains brings up to 0.
const NEVER: i8 = -64;

struct Player {
    game: Game,
    units: Units,
    /// The 3BV that chording a cell gains, less the clicks that it costs.
    scores: Grid<i8>,
    /// Cells that have been opened or flagged.
    is_played: Grid<bool>,
    /// The numbers around each opening that is still covered.
    shores: Vec<Vec<Cell>>,
    /// Scores that may since have fallen.
    queue: BinaryHeap<(i8, Rank)>,
    clicks: u32,
}

pub fn greedy_zini(layout: &Layout) -> u32 {
    let (size, mut player) = (layout.size(), Player::new(layout));
    for x in 0..size.width() {
        for cell in (0..size.height()).map(|y| Cell::new(x, y)) {
            player.take_chords();
            if player.units.at(cell).is_some() && !player.is_played[cell] {
                player.clicks += 1;
                player.open(cell);
            }
        }
    }
    player.clicks
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let (size, board, units) = (layout.size(), layout.board(), Units::of(layout));
        let mut shores = vec![Vec::new(); units.count()];
        let mut scores = Grid::filled(size, NEVER);
        size.cells().for_each(|cell| {
            scores[cell] =
                layout.clue(cell).filter(|&clue| clue > 0).map_or(NEVER, |clue| -2 - clue as i8);
        });
        size.cells().for_each(|cell| match (layout.clue(cell), units.at(cell)) {
            (Some(1..), Some(_)) => board.block(cell).for_each(|near| scores[near] += 1),
            (Some(1..), None) => board.block(cell).for_each(|near| {
                if let (Some(0), Some(opening)) = (layout.clue(near), units.at(near))
                    && shores[opening].last() != Some(&cell)
                {
                    shores[opening].push(cell);
                    scores[cell] += 1;
                }
            }),
            _ => {}
        });
        let worthwhile = scores.iter().filter(|&(_, score)| score >= 0);
        let queue = worthwhile.map(|(cell, score)| (score, Reverse((cell.x, cell.y)))).collect();
        let (game, is_played) = (Game::new(layout.clone()), Grid::filled(size, false));
        Self { game, units, scores, is_played, shores, queue, clicks: 0 }
    }

    fn take_chords(&mut self) {
        while let Some((queued, Reverse((x, y)))) = self.queue.pop() {
            let cell = Cell::new(x, y);
            if self.scores[cell] == queued { self.chord(cell) } else { self.raise(cell, 0) }
        }
    }

    fn raise(&mut self, cell: Cell, gain: i8) {
        self.scores[cell] += gain;
        if self.scores[cell] >= 0 {
            self.queue.push((self.scores[cell], Reverse((cell.x, cell.y))));
        }
    }

    fn chord(&mut self, cell: Cell) {
        let board = self.game.layout().board().clone();
        self.clicks += 1 + u32::from(!self.is_played[cell]);
        board.block(cell).for_each(|near| {
            if !self.game.layout().is_mine(near) {
                self.open(near);
            } else if !std::mem::replace(&mut self.is_played[near], true) {
                self.clicks += 1;
                board.block(near).for_each(|helped| self.raise(helped, 1));
            }
        });
    }

    fn open(&mut self, cell: Cell) {
        let Some(area) = self.game.open(cell).area else { return };
        match (self.game.layout().clue(cell), self.units.at(cell)) {
            (Some(0), Some(opening)) => {
                self.shores[opening].drain(..).for_each(|cell| self.scores[cell] -= 1)
            }
            (_, Some(_)) => {
                self.game.layout().board().block(cell).for_each(|near| self.scores[near] -= 1)
            }
            (_, None) => {}
        }
        area.cells().for_each(|cell| {
            if self.game.view().tile(cell) != Tile::Covered && !self.is_played[cell] {
                self.is_played[cell] = true;
                self.raise(cell, 1);
            }
        });
    }
}
