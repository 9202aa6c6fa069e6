//! Positions made to order for a pattern.

use clearwater_board::{Cell, Game, Layout, Level, Tile, View, below, chance};
use clearwater_generator::{FirstClick, Grade, classic};
use clearwater_solver::Certainty;
use rand::Rng;

use crate::{Coach, Drill, Pattern, Proof, drill::is_giveaway};

/// These keep a proof to its point.
const MOST_CLUES: usize = 4;
const MOST_PAGES: usize = 6;
/// Boards tried for a position in which every safe cell comes from the pattern.
const BOARDS_FOR_PURITY: u32 = 1000;

impl Coach {
    /// A position of the pattern, which may be reduced.
    pub fn invent_drill(&mut self, pattern: Pattern, rng: &mut impl Rng) -> Drill {
        self.invent(pattern, rng, |_, _| true)
    }

    /// A position with the very numbers of the pattern, and no known mine to take off them.
    pub fn invent_plain_drill(&mut self, pattern: Pattern, rng: &mut impl Rng) -> Drill {
        self.invent(pattern, rng, |view, proof| {
            // Counting is for the end of a game, when most mines are flagged.
            let has_flags = view.tiles().values().contains(&Tile::Flag);
            !proof.is_reduced && (!has_flags || pattern.grade() == Grade::Counting)
        })
    }

    /// Makes the easiest move on random boards until that move is the pattern.
    fn invent(
        &mut self,
        pattern: Pattern,
        rng: &mut impl Rng,
        is_wanted: impl Fn(&View, &Proof) -> bool,
    ) -> Drill {
        let mut boards = 0;
        loop {
            boards += 1;
            let mut game = begun_game(pattern.grade(), rng);
            while !game.status().is_over() {
                if pattern.grade() > Grade::Basic {
                    flag_plain_mines(&mut game);
                }
                let view = game.view();
                let Some(easiest) = self.proof(view, view.size().centre(), None) else { break };
                let focus = easiest.safe()[0];
                if easiest.pattern == pattern
                    && self.proof_of(view, focus).is_some_and(|proof| {
                        proof.pattern == pattern
                            && is_wanted(view, &proof)
                            && self.teaches_well(view, &proof, boards <= BOARDS_FOR_PURITY)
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

fn begun_game(grade: Grade, rng: &mut impl Rng) -> Game {
    let level = if grade == Grade::Basic { "6x5/5" } else { "8x6/9" };
    let level: Level = level.parse().expect("a level");
    if matches!(grade, Grade::Pairs | Grade::Chains) {
        return walled_game(level, rng);
    }
    let start = level.size().cell_at(below(rng, level.size().area()) as usize);
    let mut game = Game::new(classic(level, start, FirstClick::Opening, rng.next_u64()));
    game.open(start);
    game
}

/// A block is open in one corner. Patterns lie along straight walls, which chance seldom makes.
fn walled_game(level: Level, rng: &mut impl Rng) -> Game {
    let size = level.size();
    let (width, height) = (3 + below(rng, 6) as u16, 2 + below(rng, 2) as u16);
    let (is_right, is_low) = (chance(rng, 0.5), chance(rng, 0.5));
    let is_inside = |&Cell { x, y }: &Cell| {
        (if is_right { size.width() - 1 - x } else { x }) < width
            && (if is_low { size.height() - 1 - y } else { y }) < height
    };
    let (inside, mut outside): (Vec<_>, Vec<_>) = size.cells().partition(is_inside);
    let mines =
        (0..level.mines()).map(|_| outside.swap_remove(below(rng, outside.len() as u32) as usize));
    let mut game = Game::new(Layout::from_mines(size, mines));
    inside.into_iter().for_each(|cell| _ = game.open(cell));
    game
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
