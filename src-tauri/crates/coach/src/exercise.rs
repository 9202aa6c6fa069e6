//! A board on which a move that is not certainly safe is turned down instead of played.

use clearwater_board::{Cell, Game, Gesture, Move, Options, Referee, Status, Tile, Turn};
use clearwater_solver::{Certainty, SolveError, Solver};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Ask, Coach, Cue, Drill, Finding, Hint, Task,
    question::Question,
    tutorial::{START, Tutorial},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Unanswered,
    /// The first try was right, and had no help.
    Solved,
    Missed,
}

/// The move, and what the numbers say of its cell. Where the mines really lie is never told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Misstep {
    OpenedMine,
    OpenedUncertain,
    ChordedMine,
    ChordedUncertain,
    FlaggedSafe,
    FlaggedUncertain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Refusal {
    pub cell: Cell,
    pub misstep: Misstep,
    /// Counts from 1, which tells the same click made twice apart.
    pub number: u32,
}

#[derive(Clone)]
enum Course {
    Tutorial(Tutorial),
    Question(Question),
}

#[derive(Clone)]
pub struct Exercise {
    referee: Referee,
    course: Course,
    standing: Standing,
    is_done: bool,
    finding: Option<Finding>,
    refusal: Option<Refusal>,
    refusals: u32,
}

impl Exercise {
    pub fn tutorial() -> Self {
        Self::on(Tutorial::game(), Course::Tutorial(Tutorial::Opening))
    }

    pub fn of(drill: Drill) -> Self {
        let course = Course::Question(Question::of(&drill));
        Self::on(Game::in_progress(drill.layout, drill.view), course)
    }

    fn on(game: Game, course: Course) -> Self {
        let options = Options { left_click_chord: true, ..Options::default() };
        Self {
            referee: Referee::of(game, options),
            course,
            standing: Standing::Unanswered,
            is_done: false,
            finding: None,
            refusal: None,
            refusals: 0,
        }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The pattern behind the player's answer.
    pub fn finding(&self) -> Option<Finding> {
        self.finding
    }

    /// Lasts until the board changes.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn task(&self) -> Task {
        match &self.course {
            Course::Tutorial(_) => Task::OpenSafe,
            Course::Question(question) => question.task,
        }
    }

    pub fn cue(&self) -> Option<Cue> {
        match self.course {
            Course::Tutorial(tutorial) => tutorial.cue(self.referee.game()),
            Course::Question(_) => None,
        }
    }

    /// The one cell that the tutorial may begin at, until it has.
    pub fn start(&self) -> Option<Cell> {
        (self.referee.game().status() == Status::Ready).then_some(START)
    }

    /// Until the task is done, the hint is the pattern that the position was dealt for.
    pub fn hint(&self, ask: Ask) -> Result<Hint, SolveError> {
        let view = self.referee.game().view();
        match &self.course {
            Course::Question(question) if !self.is_done => question.hint(view, ask),
            _ => Coach::default().hint(view, ask),
        }
    }

    /// Taking a hint counts as a miss.
    pub fn give_up(&mut self) {
        if self.standing == Standing::Unanswered {
            self.standing = Standing::Missed;
        }
    }

    pub fn handle(
        &mut self,
        gesture: Gesture,
        cell: Option<Cell>,
    ) -> Result<Option<Turn>, Refusal> {
        self.play(gesture, cell).map_err(|(cell, misstep)| {
            self.give_up();
            self.refusals += 1;
            *self.refusal.insert(Refusal { cell, misstep, number: self.refusals })
        })
    }

    fn play(
        &mut self,
        gesture: Gesture,
        at: Option<Cell>,
    ) -> Result<Option<Turn>, (Cell, Misstep)> {
        let (course, mut opened, mut cue) = (&self.course, Vec::new(), None);
        let turn = self.referee.handle_dealing(gesture, at, |game, cells| {
            if let Course::Tutorial(tutorial) = course {
                cue = tutorial.cue(game);
            }
            opened = cells.to_vec();
            let is_chord = at.is_some_and(|at| !cells.contains(&at));
            misstep_in_opening(game, cells, is_chord).map_or(Ok(None), Err)
        })?;
        let Some(Turn { made, .. }) = turn.filter(|turn| turn.change.area.is_some()) else {
            return Ok(turn);
        };
        let is_won = self.referee.game().status() == Status::Won;
        let answer = match (self.task(), made) {
            _ if self.is_done => Vec::new(),
            (Task::FlagMine, Move::Mark(cell)) => Vec::from_iter(self.judge_flag(cell)?),
            (Task::FlagMine, _) if !is_won => Vec::new(),
            _ => opened,
        };
        self.refusal = None;
        match &mut self.course {
            Course::Tutorial(tutorial) => {
                *tutorial = tutorial.after(made, cue);
                self.is_done = is_won;
            }
            Course::Question(question) if !answer.is_empty() => {
                (self.is_done, self.finding) = (true, question.finding(&answer));
                if self.standing == Standing::Unanswered {
                    self.standing = Standing::Solved;
                }
            }
            Course::Question(_) => {}
        }
        Ok(turn)
    }

    /// Returns the cell if its new flag is an answer. A flag that cannot be proved is taken off.
    fn judge_flag(&mut self, cell: Cell) -> Result<Option<Cell>, (Cell, Misstep)> {
        let game = self.referee.game();
        let was_dealt =
            matches!(&self.course, Course::Question(it) if it.dealt.tile(cell) == Tile::Flag);
        if was_dealt || game.view().tile(cell) != Tile::Flag {
            return Ok(None);
        }
        let misstep = match certainties(game, &[cell])[0] {
            Certainty::Mine => return Ok(Some(cell)),
            Certainty::Safe => Misstep::FlaggedSafe,
            _ => Misstep::FlaggedUncertain,
        };
        self.referee.handle(Gesture::FlagKey, Some(cell));
        Err((cell, misstep))
    }
}

fn certainties(game: &Game, cells: &[Cell]) -> Vec<Certainty> {
    let known = Solver::default().certainties(game.view());
    cells.iter().map(|&cell| known.as_ref().map_or(Certainty::Unknown, |it| it[cell])).collect()
}

/// The worst of the cells that are about to open, unless all are safe.
fn misstep_in_opening(game: &Game, cells: &[Cell], is_chord: bool) -> Option<(Cell, Misstep)> {
    if game.status() == Status::Ready && cells == [START] {
        return None;
    }
    let known = certainties(game, cells);
    let first = |wanted| Some(cells[known.iter().position(|&it| it == wanted)?]);
    let (mine, uncertain) = match is_chord {
        true => (Misstep::ChordedMine, Misstep::ChordedUncertain),
        false => (Misstep::OpenedMine, Misstep::OpenedUncertain),
    };
    let on_mine = first(Certainty::Mine).map(|cell| (cell, mine));
    on_mine.or_else(|| Some((first(Certainty::Unknown)?, uncertain)))
}
