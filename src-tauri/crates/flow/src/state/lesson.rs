//! One position of the tutorial, of a lesson or of a run of drills.

use clearwater_board::View;
use clearwater_coach::{Drill, Exercise, Pattern, Standing};
use clearwater_play::{Effect, Input, Phase, Progress, Update};

use crate::controls::{LessonState, NextExercise, Topic};

pub struct Lesson {
    exercise: Exercise,
    topic: Topic,
    /// A drill as it is stored, before it was turned, until its answer is taken.
    card: Option<Drill>,
}

impl Lesson {
    pub fn new(exercise: Exercise, topic: Topic, card: Option<Drill>) -> Self {
        Self { exercise, topic, card }
    }

    pub fn view(&self) -> &View {
        self.exercise.referee().game().view()
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn input(&mut self, input: Input) -> Update {
        let cell = input.cell(self.view().size());
        let turn = self.exercise.handle(input.gesture, cell);
        let referee = self.exercise.referee();
        let pressed = cell.map(|cell| referee.pressed(cell)).unwrap_or_default();
        let progress = Progress::of(referee, Phase::Ready, pressed);
        let update = Update::of(referee.game(), turn.unwrap_or(None), progress);
        match turn {
            Ok(_) => update,
            Err(refusal) => {
                Update { effect: Effect::Refused, origin: Some(refusal.cell), ..update }
            }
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
            Topic::Lesson { pattern, step, steps } if step == steps && self.exercise.is_done() => {
                Some(pattern)
            }
            _ => None,
        }
    }

    pub fn state(&self) -> LessonState {
        let (topic, exercise) = (self.topic, &self.exercise);
        let next = match topic {
            Topic::Drill { .. } => Some(NextExercise::Position),
            Topic::Lesson { step, steps, .. } if exercise.is_done() && step < steps => {
                Some(NextExercise::Position)
            }
            _ => self.completed().and_then(Pattern::next).map(|_| NextExercise::Lesson),
        };
        LessonState {
            topic,
            standing: exercise.standing(),
            task: exercise.task(),
            finding: exercise.finding(),
            is_done: exercise.is_done(),
            refusal: exercise.refusal(),
            cue: exercise.cue(),
            next,
        }
    }
}
