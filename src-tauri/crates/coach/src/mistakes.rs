//! Drills cut from the places where a player went wrong or was slow.

use clearwater_board::{Cell, Game, Rect, Tile, View};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::Certainty;

use crate::{
    Class, Coach, Drill, Proof, Review,
    drill::{is_giveaway, redrawn, truth},
    judge::steps_for_a_question,
};

/// Expert's, so that a proof which needs all of a preset board still gives a drill.
const LONGEST_SIDE: u16 = 30;
/// The cells kept around a proof, in the order tried.
const MARGINS: [u16; 6] = [2, 3, 1, 4, 6, LONGEST_SIDE];
/// A wait this long with a safe move on the board is worth a drill.
const SLOW_MS: u32 = 3000;
const MOST_MISTAKES_A_GAME: usize = 3;

impl Coach {
    /// The last mistake comes first. A drill is cut out and turned, so only plain squares give one.
    pub fn drills_from(&mut self, recording: &Recording, review: &Review) -> Vec<Drill> {
        if recording.layout.board().mesh().is_some() {
            return Vec::new();
        }
        let before = |index| Playback::before(recording, index).game().clone();
        let mistakes = review.moves.iter().rev();
        let mistakes =
            mistakes.filter(|it| matches!(it.class, Class::Blunder | Class::NeedlessGuess));
        let mut drills = Vec::new();
        for mistake in mistakes.take(MOST_MISTAKES_A_GAME) {
            let mut game = before(mistake.index);
            self.solver.allow(steps_for_a_question(game.view()));
            let is_chord = game.view().tile(mistake.cell).clue().is_some();
            let focus = match mistake.class {
                Class::Blunder if is_chord => self.missed_by_chord(&mut game, mistake.cell),
                Class::Blunder => Some(mistake.cell),
                _ => self.proof(game.view(), mistake.cell, None).map(|proof| proof.safe()[0]),
            };
            drills.extend(focus.and_then(|focus| self.drill_about(&game, focus)));
        }
        for wait in review.hesitations.iter().filter(|wait| wait.length_ms >= SLOW_MS) {
            let focus = wait.proof.as_ref().and_then(|proof| proof.safe().first());
            let game = before(wait.index);
            self.solver.allow(steps_for_a_question(game.view()));
            drills.extend(focus.and_then(|&focus| self.drill_about(&game, focus)));
        }
        self.solver.allow(u64::MAX);
        drills
    }

    /// A mine that the chord opened, or else a flag that was wrong, whichever can be proved. Flags
    /// can also be wrong only together, and then the game is played on until one cell is certain.
    fn missed_by_chord(&mut self, game: &mut Game, clue: Cell) -> Option<Cell> {
        let board = game.view().board().clone();
        let around = board.neighbours(clue);
        let is_misjudged =
            |&cell: &Cell| game.layout().is_mine(cell) != (game.view().tile(cell) == Tile::Flag);
        let (mines, flags): (Vec<_>, Vec<_>) =
            around.clone().filter(is_misjudged).partition(|&cell| game.layout().is_mine(cell));
        flags.iter().for_each(|&flag| _ = game.mark(flag, false));
        let safe: Vec<_> = around.filter(|&cell| !game.layout().is_mine(cell)).collect();
        let mut to_open = flags.iter().chain(&safe);
        loop {
            let mut misjudged = mines.iter().chain(&flags).copied();
            match misjudged.find(|&cell| self.proof_of(game.view(), cell).is_some()) {
                None => _ = game.open(*to_open.next()?),
                found => return found,
            }
        }
    }

    /// The first cut that is a fair test, or failing that the first that keeps the pattern.
    fn drill_about(&mut self, game: &Game, focus: Cell) -> Option<Drill> {
        let mut view = game.view().clone();
        view.set_tile(focus, Tile::Covered);
        let game = Game::in_progress(game.layout().clone(), view);
        let proof = self.proof_of(game.view(), focus)?;
        let mut first = None;
        for margin in MARGINS {
            if first.is_some() && margin > MARGINS[1] {
                break;
            }
            let Some(drill) = self.cut_out(&game, focus, &proof, margin) else { continue };
            let answers = self.answers(&drill.view, truth(game.layout(), focus));
            if !is_giveaway(&drill.view, &answers) {
                return Some(drill);
            }
            first = first.or(Some(drill));
        }
        first
    }

    /// The cut edges give clues of their own, so the part is kept only if the pattern is still needed.
    fn cut_out(&mut self, game: &Game, focus: Cell, proof: &Proof, margin: u16) -> Option<Drill> {
        let core = proof.clues().into_iter().map(Rect::of).fold(Rect::of(focus), Rect::union);
        let size = game.view().size();
        let (left, top) = (core.left.saturating_sub(margin), core.top.saturating_sub(margin));
        let (width, height) = (
            size.width().min(core.right + margin) - left,
            size.height().min(core.bottom + margin) - top,
        );
        if width.max(height) > LONGEST_SIDE {
            return None;
        }
        let (layout, mut view) = redrawn(game.layout(), game.view(), width, height, |cell| {
            Cell::new(left + cell.x, top + cell.y)
        });
        // Around a mine deep in cleared ground, the part would be a game that is already won.
        if view.tiles().iter().all(|(cell, tile)| tile.clue().is_some() || layout.is_mine(cell)) {
            let is_far = |cell: &Cell| {
                let whole = Cell::new(left + cell.x, top + cell.y);
                !size.block(whole).cells().any(|near| core.contains(near))
            };
            view.size().cells().filter(is_far).for_each(|cell| view.set_tile(cell, Tile::Covered));
        }
        let mut part = Game::in_progress(layout, self.with_proved_flags(view)?);
        for cell in part.view().size().cells() {
            if part.view().tile(cell) == Tile::Open(0) {
                part.chord(cell);
            }
        }
        let focus = Cell::new(focus.x - left, focus.y - top);
        if !self.still_needs(&part, focus, proof) {
            return None;
        }
        let part = self.without_easier_answers(part, focus, proof);
        let (layout, view) = (part.layout().clone(), part.view().clone());
        Some(Drill { pattern: proof.pattern, layout, view, focus: Some(focus) })
    }

    fn with_proved_flags(&mut self, mut view: View) -> Option<View> {
        for (cell, certainty) in self.solver.certainties(&view).ok()?.iter() {
            if view.tile(cell) == Tile::Flag && certainty != Certainty::Mine {
                view.set_tile(cell, Tile::Covered);
            }
        }
        Some(view)
    }

    fn still_needs(&mut self, game: &Game, focus: Cell, proof: &Proof) -> bool {
        !game.status().is_over()
            && self.proof_of(game.view(), focus).is_some_and(|now| now.pattern == proof.pattern)
    }

    /// Plays every other answer that is as easy, unless that spoils the pattern.
    fn without_easier_answers(&mut self, mut game: Game, focus: Cell, proof: &Proof) -> Game {
        let wanted = truth(game.layout(), focus);
        let mut seen = vec![focus];
        while let Some(cell) =
            self.answers(game.view(), wanted).into_iter().find(|cell| !seen.contains(cell))
        {
            seen.push(cell);
            let is_rival = self.proof_of(game.view(), cell).is_some_and(|other| {
                let is_same_move = wanted == Certainty::Safe && other.safe().contains(&focus);
                other.grade <= proof.grade && !is_same_move
            });
            let mut played = game.clone();
            _ = if wanted == Certainty::Mine {
                played.mark(cell, false)
            } else {
                played.open(cell)
            };
            if is_rival && self.still_needs(&played, focus, proof) {
                game = played;
            }
        }
        game
    }
}
