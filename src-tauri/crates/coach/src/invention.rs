//! Positions made to order for a pattern.

use clearwater_board::{Cell, Game, Layout, Level, Rect, Tile, View, below};
use clearwater_generator::{FirstClick, Grade, classic};
use clearwater_solver::Certainty;
use rand::Rng;

use crate::{Coach, Drill, Pattern, Proof, drill::is_giveaway};

/// These keep a proof to its point.
const MOST_CLUES: usize = 4;
const MOST_PAGES: usize = 6;
/// Positions tried for one in which every safe cell comes from the pattern.
const TRIES_FOR_PURITY: u32 = 1000;
const TRIES_FOR_REDUCED: u32 = 800;

impl Coach {
    /// A position of the pattern, which may be reduced.
    pub fn invent_drill(&mut self, pattern: Pattern, rng: &mut impl Rng) -> Drill {
        self.invent(pattern, false, rng)
    }

    /// A position with the very numbers of the pattern, and no known mine to take off them.
    pub fn invent_plain_drill(&mut self, pattern: Pattern, rng: &mut impl Rng) -> Drill {
        self.invent(pattern, true, rng)
    }

    /// Makes the easiest move on random boards until that move is the pattern.
    fn invent(&mut self, pattern: Pattern, is_plain: bool, rng: &mut impl Rng) -> Drill {
        let mut tried = 0;
        loop {
            // The plain form of a rare pattern is much the quicker to find.
            let is_plain = is_plain || tried > TRIES_FOR_REDUCED;
            let mut game = begun_game(pattern.grade(), rng);
            while !game.status().is_over() {
                if pattern.grade() > Grade::Basic {
                    flag_plain_mines(&mut game);
                }
                let view = game.view();
                if is_plain && !looks_plain(view, pattern) {
                    break;
                }
                tried += 1;
                let Some(easiest) = self.proof(view, view.size().centre(), None) else { break };
                let focus = easiest.safe()[0];
                if easiest.pattern == pattern
                    && self.proof_of(view, focus).is_some_and(|proof| {
                        proof.pattern == pattern
                            && !(is_plain && proof.is_reduced)
                            && self.teaches_well(view, &proof, tried <= TRIES_FOR_PURITY)
                    })
                {
                    let (layout, view) = (game.layout().clone(), view.clone());
                    return Drill { pattern, layout, view, focus: Some(focus) };
                }
                easiest.safe().iter().for_each(|&cell| _ = game.open(cell));
            }
        }
    }

    /// Whether the proof is short, and no other pattern finds a safe cell as quickly, or at all.
    fn teaches_well(&mut self, view: &View, proof: &Proof, is_pure: bool) -> bool {
        if !(1..=MOST_CLUES).contains(&proof.clues().len()) || proof.steps.len() > MOST_PAGES {
            return false;
        }
        let effort = |proof: &Proof| (proof.grade, proof.clues().len());
        let safe = self.answers(view, Certainty::Safe);
        !is_giveaway(view, &safe)
            && safe.iter().filter_map(|&cell| self.proof_of(view, cell)).all(|other| {
                other.pattern == proof.pattern || (!is_pure && effort(&other) > effort(proof))
            })
    }
}

/// Whether the pattern's numbers show, with no flag to take off them. It costs far less than a proof.
fn looks_plain(view: &View, pattern: Pattern) -> bool {
    // Counting is for the end of a game, when most mines are flagged.
    (pattern.grade() == Grade::Counting || !view.tiles().values().contains(&Tile::Flag))
        && view.size().cells().any(|cell| spells(view, pattern.numbers(), cell, cell))
}

/// Whether `numbers` lie side by side from `cell` on, round a corner or not.
fn spells(view: &View, numbers: &[u8], cell: Cell, from: Cell) -> bool {
    let [first, rest @ ..] = numbers else { return true };
    let is_beside = |next: &Cell| *next != from && (next.x == cell.x || next.y == cell.y);
    view.tile(cell) == Tile::Open(*first)
        && view
            .board()
            .neighbours(cell)
            .filter(is_beside)
            .any(|next| spells(view, rest, next, cell))
}

fn begun_game(grade: Grade, rng: &mut impl Rng) -> Game {
    let level = if grade == Grade::Basic { "6x5/5" } else { "8x6/9" };
    let level: Level = level.parse().expect("a level");
    let size = level.size();
    let mut between = |least: u16, most: u16| least + below(rng, (most - least + 1).into()) as u16;
    // Patterns lie along straight walls and round their corners, which chance seldom makes.
    let (left, top, width, height) = match grade {
        Grade::Basic | Grade::Counting => {
            let start = size.cell_at(below(rng, size.area()) as usize);
            let mut game = Game::new(classic(level, start, FirstClick::Opening, rng.next_u64()));
            game.open(start);
            return game;
        }
        Grade::Pairs => {
            let (width, height) = (between(3, size.width()), between(2, 3));
            let (spare_x, spare_y) = (size.width() - width, size.height() - height);
            (between(0, 1) * spare_x, between(0, 1) * spare_y, width, height)
        }
        // Some corners need walls that end at the board's edge, and others need walls that do not.
        Grade::Chains => {
            let (width, height) = (between(2, 4), between(2, 3));
            let (spare_x, spare_y) = (size.width() - width, size.height() - height);
            (between(0, 2) * spare_x / 2, between(0, 2) * spare_y / 2, width, height)
        }
    };
    game_with_open_block(level, Rect { left, top, right: left + width, bottom: top + height }, rng)
}

fn game_with_open_block(level: Level, block: Rect, rng: &mut impl Rng) -> Game {
    let mut outside: Vec<_> = level.size().cells().filter(|&cell| !block.contains(cell)).collect();
    let mines =
        (0..level.mines()).map(|_| outside.swap_remove(below(rng, outside.len() as u32) as usize));
    let mut game = Game::new(Layout::from_mines(level.size(), mines));
    block.cells().for_each(|cell| _ = game.open(cell));
    game
}

fn flag_plain_mines(game: &mut Game) {
    let size = game.view().size();
    for clue in size.cells() {
        let covered: Vec<_> = game
            .view()
            .board()
            .neighbours(clue)
            .filter(|&near| game.view().tile(near).clue().is_none())
            .collect();
        if game.view().tile(clue) == Tile::Open(covered.len() as u8) {
            for mine in covered {
                if game.view().tile(mine) != Tile::Flag {
                    game.mark(mine, false);
                }
            }
        }
    }
}
