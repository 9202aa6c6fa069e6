//! What the position of a lesson or a drill asks, and the proof that it teaches.

use clearwater_board::{Cell, Tile, View};
use clearwater_solver::{Certainty, SolveError};
use serde::Serialize;
use ts_rs::TS;

use crate::{Advice, Ask, Coach, Drill, Hint, Pattern, Proof, drill::truth, textbook};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    OpenSafe,
    FlagMine,
}

/// The pattern that settles a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub pattern: Pattern,
    pub is_reduced: bool,
}

#[derive(Clone)]
pub(crate) struct Question {
    pub task: Task,
    pub dealt: View,
    /// The cell that hints are about, and its proof as the position was dealt.
    taught: Option<(Cell, Proof)>,
}

impl Question {
    /// Teaches the drill's focus, or else the easiest cell that its pattern settles.
    pub fn of(drill: &Drill) -> Self {
        let (coach, view) = (&mut Coach::default(), &drill.view);
        let wanted = drill.focus.map_or(Certainty::Safe, |focus| truth(&drill.layout, focus));
        let answers = coach.answers(view, wanted).into_iter();
        let proofs = answers.filter_map(|cell| Some((cell, coach.proof_of(view, cell)?)));
        let taught = proofs.min_by_key(|(cell, proof)| {
            let is_other = (proof.pattern != drill.pattern, Some(*cell) != drill.focus);
            (is_other, proof.grade, proof.steps.len())
        });
        let task = if wanted == Certainty::Mine { Task::FlagMine } else { Task::OpenSafe };
        Self { task, dealt: view.clone(), taught }
    }

    pub fn pattern(&self) -> Option<Pattern> {
        self.taught.as_ref().map(|(_, proof)| proof.pattern)
    }

    /// The pattern behind an answer that settled `cells`.
    pub fn finding(&self, cells: &[Cell]) -> Option<Finding> {
        let taught = self.taught.as_ref().filter(|(focus, proof)| {
            cells.iter().any(|cell| cell == focus || proof.safe().contains(cell))
        });
        let proof = taught.map(|(_, proof)| proof.clone()).or_else(|| {
            let proofs = cells.iter().filter_map(|&it| Coach::default().proof_of(&self.dealt, it));
            proofs.min_by_key(|proof| (proof.grade, proof.steps.len()))
        })?;
        Some(Finding { pattern: proof.pattern, is_reduced: proof.is_reduced })
    }

    /// Reasons from the flags that were dealt, since the player's own would shorten the proof into
    /// that of another pattern. Once they have opened cells, it is the easiest answer now.
    pub fn hint(&self, view: &View, ask: Ask) -> Result<Hint, SolveError> {
        let coach = &mut Coach::default();
        let usual = coach.hint(view, ask)?;
        let Some((focus, _)) = self.taught.as_ref().filter(|_| ask.about.is_none()) else {
            return Ok(usual);
        };
        let dealt = &self.dealt;
        // Only a mine can still be wanted then, since opening a safe cell answers the other task.
        if view.tiles().iter().any(|(cell, tile)| tile.clue() != dealt.tile(cell).clue()) {
            let mines = coach.answers(view, Certainty::Mine).into_iter();
            let easiest = mines.filter_map(|cell| Some((cell, coach.proof_of(view, cell)?)));
            let about = easiest
                .min_by_key(|(cell, proof)| (proof.grade, proof.clues().len(), cell != focus))
                .map(|(cell, _)| cell);
            return coach.hint(view, Ask { about, ..ask });
        }
        let mut advice = coach.hint(dealt, Ask { about: Some(*focus), ..ask })?.advice;
        if let Advice::Safe(proof) = &advice {
            let is_given = |&cell: &Cell| !ask.explains_flags && dealt.tile(cell) == Tile::Flag;
            let given: Vec<_> = dealt.size().cells().filter(is_given).collect();
            advice = textbook::retold(dealt, proof, &given).map_or(advice, Advice::Safe);
        }
        Ok(Hint { advice, ..usual })
    }
}
