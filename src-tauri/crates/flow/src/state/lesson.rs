//! One position of the tutorial, of a lesson or of a run of drills.

use clearwater_board::{Cell, Status, View};
use clearwater_coach::{Cue, Drill, Exercise, Pattern, Standing};
use clearwater_play::{Effect, Input, Phase, Progress, Update};

use crate::controls::{LessonState, NextExercise, Topic};

pub struct Lesson {
    exercise: Exercise,
    topic: Topic,
    /// A drill as it is stored, before it was turned, until its answer is taken.
    card: Option<Drill>,
    has_opened: bool,
    was_refused: bool,
}

impl Lesson {
    pub fn new(exercise: Exercise, topic: Topic, card: Option<Drill>) -> Self {
        Self { exercise, topic, card, has_opened: false, was_refused: false }
    }

    pub fn view(&self) -> &View {
        self.exercise.referee().game().view()
    }

    /// The one cell that the tutorial may begin at, until it has.
    pub fn start(&self) -> Option<Cell> {
        match self.state().cue {
            Some(Cue::Begin { cell }) => Some(cell),
            _ => None,
        }
    }

    pub fn input(&mut self, input: Input) -> Update {
        let cell = input.cell(self.view().size());
        let turn = self.exercise.handle(input.gesture, cell);
        let referee = self.exercise.referee();
        let pressed = cell.map(|cell| referee.pressed(cell)).unwrap_or_default();
        let progress = Progress::of(referee, Phase::Ready, pressed);
        let update = Update::of(referee.game(), turn.unwrap_or(None), progress);
        self.has_opened |= matches!(update.effect, Effect::Reveal | Effect::Won);
        self.was_refused = turn.is_err() || (self.was_refused && update.patch.is_none());
        match turn {
            Ok(_) => update,
            Err(cell) => Update { effect: Effect::Refused, origin: Some(cell), ..update },
        }
    }

    pub fn give_up(&mut self) {
        self.exercise.give_up();
    }

    /// Gives a drill once, as soon as it has an answer, with whether that was right.
    pub fn take_answer(&mut self) -> Option<(Drill, bool)> {
        let standing = self.exercise.standing();
        let card = self.card.take_if(|_| standing != Standing::Unanswered)?;
        Some((card, standing == Standing::Solved))
    }

    /// The pattern whose lesson this position has completed.
    pub fn completed(&self) -> Option<Pattern> {
        match self.topic {
            Topic::Lesson { pattern, step, steps } if step == steps && self.has_opened => {
                Some(pattern)
            }
            _ => None,
        }
    }

    pub fn state(&self) -> LessonState {
        let Self { topic, has_opened, was_refused, .. } = *self;
        let is_won = self.exercise.referee().game().status() == Status::Won;
        let next = match topic {
            Topic::Drill { .. } => Some(NextExercise::Position),
            Topic::Lesson { step, steps, .. } if has_opened && step < steps => {
                Some(NextExercise::Position)
            }
            _ => self.completed().and_then(Pattern::next).map(|_| NextExercise::Lesson),
        };
        let is_tutorial = topic == Topic::Tutorial;
        LessonState {
            topic,
            standing: self.exercise.standing(),
            is_done: if is_tutorial { is_won } else { has_opened },
            was_refused,
            cue: if is_tutorial && !is_won { self.exercise.tutorial_cue() } else { None },
            next,
        }
    }
}
