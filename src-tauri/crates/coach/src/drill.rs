//! Small positions, each with a safe cell that one pattern finds.

use clearwater_board::{Cell, Game, Grid, Layout, Level, Rect, Size, Tile, View, below, chance};
use clearwater_generator::{FirstClick, Grade, classic};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::Certainty;
use rand::Rng;

use crate::{Class, Coach, Pattern, Proof, Review};

const LONGEST_SIDE: u16 = 12;
/// A wait this long with a safe move on the board is worth a drill.
const SLOW_MS: u32 = 3000;
const MOST_MISTAKES_A_GAME: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub pattern: Pattern,
    pub layout: Layout,
    pub view: View,
}

impl Drill {
    /// One of its eight turned and mirrored forms.
    pub fn turned(&self, rng: &mut impl Rng) -> Self {
        let [swaps, flips_x, flips_y] = [(); 3].map(|()| chance(rng, 0.5));
        let from = self.view.size();
        let (width, height) =
            if swaps { (from.height(), from.width()) } else { (from.width(), from.height()) };
        let source = |Cell { x, y }| {
            let (x, y) =
                (if flips_x { width - 1 - x } else { x }, if flips_y { height - 1 - y } else { y });
            if swaps { Cell::new(y, x) } else { Cell::new(x, y) }
        };
        let (layout, view) = redrawn(&self.layout, &self.view, width, height, source);
        Self { pattern: self.pattern, layout, view }
    }
}

/// A board whose cells come from `source`. Its numbers count only the mines that it keeps.
fn redrawn(
    layout: &Layout,
    view: &View,
    width: u16,
    height: u16,
    source: impl Fn(Cell) -> Cell,
) -> (Layout, View) {
    let size = Size::new(width.into(), height.into()).expect("a part of a board is a board");
    let layout =
        Layout::from_mines(size, size.cells().filter(|&cell| layout.is_mine(source(cell))));
    let tile = |cell| match (view.tile(source(cell)), layout.clue(cell)) {
        (Tile::Open(_), Some(clue)) => Tile::Open(clue),
        (Tile::Flag, None) => Tile::Flag,
        _ => Tile::Covered,
    };
    let view =
        View::new(Grid::from_values(size, size.cells().map(tile).collect()), layout.mine_count());
    (layout, view)
}

impl Coach {
    /// Plays random boards until one comes to the pattern.
    pub fn invent_drill(&mut self, pattern: Pattern, rng: &mut impl Rng) -> Drill {
        let level = if pattern.grade() == Grade::Basic { "6x5/5" } else { "8x6/9" };
        let level: Level = level.parse().expect("a level");
        loop {
            let start = level.size().cell_at(below(rng, level.size().area()) as usize);
            let mut game = Game::new(classic(level, start, FirstClick::Opening, rng.next_u64()));
            game.open(start);
            if let Some(drill) = self.play_up_to(game, pattern, 3) {
                return drill;
            }
        }
    }

    /// The places where the player went wrong or was slow.
    pub fn drills_from(&mut self, recording: &Recording, review: &Review) -> Vec<Drill> {
        let mistakes = review
            .moves
            .iter()
            .rev()
            .filter(|it| matches!(it.class, Class::Blunder | Class::NeedlessGuess));
        let mistakes =
            mistakes.take(MOST_MISTAKES_A_GAME).map(|mistake| (mistake.index, mistake.cell));
        let slow = review.hesitations.iter().filter(|wait| wait.length_ms >= SLOW_MS);
        let slow =
            slow.filter_map(|wait| Some((wait.index, *wait.proof.as_ref()?.safe().first()?)));
        let drill_at = |(index, near): (usize, Cell)| {
            let playback = Playback::before(recording, index);
            let game = playback.game();
            let proof = self
                .proof(game.view(), near, Some(near))
                .or_else(|| self.proof(game.view(), near, None))?;
            (1..=3).rev().find_map(|margin| self.cut_out(game, &proof, margin))
        };
        mistakes.chain(slow).filter_map(drill_at).collect()
    }

    /// The cut edges give clues of their own, so the part is kept only if the pattern is still needed.
    fn cut_out(&mut self, game: &Game, proof: &Proof, margin: u16) -> Option<Drill> {
        let last = proof.conclusion();
        let cells = last.clues.iter().chain(&last.safe).chain(&last.mines);
        let core = cells.map(|&cell| Rect::of(cell)).reduce(Rect::union)?;
        let size = game.view().size();
        let (left, top) = (core.left.saturating_sub(margin), core.top.saturating_sub(margin));
        let (width, height) = (
            size.width().min(core.right + margin) - left,
            size.height().min(core.bottom + margin) - top,
        );
        if width.max(height) > LONGEST_SIDE {
            return None;
        }
        let (layout, view) = redrawn(game.layout(), game.view(), width, height, |cell| {
            Cell::new(left + cell.x, top + cell.y)
        });
        let mut game = Game::in_progress(layout, view);
        for cell in game.view().size().cells() {
            if game.view().tile(cell) == Tile::Open(0) {
                game.chord(cell);
            }
        }
        self.play_up_to(game, proof.pattern, usize::MAX)
    }

    /// Makes the easiest move until that is the pattern. `most_steps` keeps the proof to its point.
    fn play_up_to(&mut self, mut game: Game, pattern: Pattern, most_steps: usize) -> Option<Drill> {
        while !game.status().is_over() {
            if pattern.grade() > Grade::Basic {
                flag_plain_mines(&mut game);
            }
            let proof = self.proof(game.view(), game.view().size().centre(), None)?;
            if proof.pattern == pattern && proof.steps.len() <= most_steps {
                let certainties = self.solver.certainties(game.view()).ok()?;
                let count =
                    |wanted| certainties.values().iter().filter(|&&it| it == wanted).count();
                // With most covered cells safe, any click would do.
                let flags = game.flags() as usize;
                if 2 * count(Certainty::Safe) <= game.unopened() as usize - flags {
                    return Some(Drill {
                        pattern,
                        layout: game.layout().clone(),
                        view: game.view().clone(),
                    });
                }
            }
            for &cell in proof.safe() {
                game.open(cell);
            }
        }
        None
    }
}

fn flag_plain_mines(game: &mut Game) {
    let size = game.view().size();
    for clue in size.cells() {
        let covered: Vec<_> =
            size.neighbours(clue).filter(|&near| game.view().tile(near).clue().is_none()).collect();
        if game.view().tile(clue) == Tile::Open(covered.len() as u8) {
            for mine in covered {
                if game.view().tile(mine) != Tile::Flag {
                    game.mark(mine, false);
                }
            }
        }
    }
}
