//! Greedy ZiNi: the clicks of a player who knows the mines and always takes the best chord.

use std::{cmp::Reverse, collections::BinaryHeap};

use clearwater_board::{Cell, Game, Grid, Layout, Tile, Units};

/// "Top left" runs down the first column and then the next, as in other programs.
type Rank = Reverse<(u16, u16)>;

struct Player {
    game: Game,
    units: Units,
    /// Whether a cell's score may have risen since it was last queued.
    is_stale: Grid<bool>,
    /// Scores that may since have fallen.
    queue: BinaryHeap<(i32, Rank)>,
    clicks: u32,
}

pub fn greedy_zini(layout: &Layout) -> u32 {
    let size = layout.size();
    let mut player = Player {
        game: Game::new(layout.clone()),
        units: Units::of(layout),
        is_stale: Grid::filled(size, true),
        queue: BinaryHeap::new(),
        clicks: 0,
    };
    size.cells().for_each(|cell| player.enqueue(cell));
    for cell in (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Cell::new(x, y))) {
        player.take_chords();
        if player.covered_unit(cell).is_some() {
            player.clicks += 1;
            player.open(cell);
        }
    }
    player.clicks
}

impl Player {
    fn take_chords(&mut self) {
        while let Some((queued, rank @ Reverse((x, y)))) = self.queue.pop() {
            let cell = Cell::new(x, y);
            match self.score(cell) {
                Some(score) if score == queued => self.chord(cell),
                Some(score) => self.queue.push((score, rank)),
                None => {}
            }
        }
    }

    fn covered_unit(&self, cell: Cell) -> Option<usize> {
        self.units.at(cell).filter(|_| self.game.view().tile(cell) == Tile::Covered)
    }

    /// The 3BV that chording here gains, less the clicks that it costs, unless that is negative.
    fn score(&self, cell: Cell) -> Option<i32> {
        self.game.layout().clue(cell).filter(|&clue| clue > 0)?;
        let is_covered = |cell| self.game.view().tile(cell) == Tile::Covered;
        let (mut gained, mut count, mut cost) = ([0; 9], 0, 1 + i32::from(is_covered(cell)));
        for near in self.game.view().size().block(cell).cells() {
            cost += i32::from(self.game.layout().is_mine(near) && is_covered(near));
            if let Some(unit) = self.covered_unit(near).filter(|u| !gained[..count].contains(u)) {
                gained[count] = unit;
                count += 1;
            }
        }
        Some(count as i32 - cost).filter(|&score| score >= 0)
    }

    fn enqueue(&mut self, cell: Cell) {
        self.queue.extend(self.score(cell).map(|score| (score, Reverse((cell.x, cell.y)))));
    }

    fn chord(&mut self, cell: Cell) {
        let size = self.game.view().size();
        self.clicks += 1 + u32::from(self.game.view().tile(cell) == Tile::Covered);
        for near in size.block(cell).cells() {
            if !self.game.layout().is_mine(near) {
                self.open(near);
            } else if self.game.view().tile(near) == Tile::Covered {
                self.clicks += 1;
                self.game.mark(near, false);
                size.neighbours(near).for_each(|helped| self.enqueue(helped));
            }
        }
    }

    /// A cell's score rises when it opens, since it no longer needs a click.
    fn open(&mut self, cell: Cell) {
        for cell in self.game.open(cell).area.into_iter().flat_map(|area| area.cells()) {
            if self.game.view().tile(cell).clue().is_some() && self.is_stale[cell] {
                self.is_stale[cell] = false;
                self.enqueue(cell);
            }
        }
    }
}
