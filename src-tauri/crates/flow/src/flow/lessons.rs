//! The course of the tutorial, a lesson or a run of drills.

use clearwater_board::{SeededRng, below, chance, seeded_rng};
use clearwater_coach::{Coach, Exercise, Pattern};
use clearwater_history::{Change, Mastery};
use clearwater_play::Input;
use rand::Rng;
use serde_json::json;

use super::{Content, Flow};
use crate::{
    Event,
    controls::{NextExercise, Topic},
    events::GameId,
    reply::Reply,
    state::Lesson,
};

const LESSON_STEPS: u8 = 3;
/// A larger game takes too long to go through for the few drills that it would give.
const MOST_CELLS_MINED_FOR_DRILLS: u32 = 10_000;

impl Flow {
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        match &self.content {
            Content::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub(crate) fn start_tutorial(&mut self) {
        self.store_setting("offersTutorial", json!(false));
        self.teach(Lesson::new(Exercise::tutorial(), Topic::Tutorial, None));
    }

    pub(crate) fn start_lesson(&mut self, pattern: Pattern) {
        self.start_step(pattern, 1);
    }

    fn start_step(&mut self, pattern: Pattern, step: u8) {
        let (mut rng, topic) =
            (self.new_rng(), Topic::Lesson { pattern, step, steps: LESSON_STEPS });
        let mut invent = move || {
            Exercise::of(match step {
                1 => Coach::default().invent_plain_drill(pattern, &mut rng),
                _ => Coach::default().invent_drill(pattern, &mut rng),
            })
        };
        self.prepare(move || Lesson::new(invent(), topic, None), Self::teach);
    }

    /// A drill that is due, or else a new one. Without a history there are still new ones.
    pub(crate) fn start_drills(&mut self, only: Option<Pattern>) {
        let (store, now, mut rng) = (self.store.clone(), self.now.date_ms, self.new_rng());
        let find = move || {
            let stored = store
                .read(|history| Ok((history.take_due_drill(only, now)?, history.mastery(now, 0)?)));
            let (due, mastery) = stored.unwrap_or_default();
            let (card, is_own) = due.unwrap_or_else(|| {
                let pattern = only.unwrap_or_else(|| weak_pattern(&mastery, &mut rng));
                (Coach::default().invent_drill(pattern, &mut rng), false)
            });
            let topic = Topic::Drill { pattern: card.pattern, is_own, only };
            Lesson::new(Exercise::of(card.turned(&mut rng)), topic, Some(card))
        };
        self.prepare(find, Self::teach);
    }

    pub(crate) fn next_exercise(&mut self, game: GameId) {
        let Some(state) = self.lesson().filter(|_| game == self.id).map(Lesson::state) else {
            return;
        };
        match (state.topic, state.next) {
            (Topic::Drill { only, .. }, _) => self.start_drills(only),
            (Topic::Lesson { pattern, step, .. }, Some(NextExercise::Position)) => {
                self.start_step(pattern, step + 1);
            }
            (Topic::Lesson { pattern, .. }, Some(NextExercise::Lesson)) => {
                self.start_lesson(pattern.next().unwrap_or(pattern));
            }
            _ => {}
        }
    }

    fn teach(&mut self, lesson: Lesson) {
        self.open(Content::Lesson(Box::new(lesson)));
    }

    pub(super) fn lesson_input(&mut self, input: Input) {
        let Content::Lesson(lesson) = &mut self.content else { return };
        if input.gesture.is_by_hand() {
            let update = lesson.input(input);
            self.emit(Event::of_update(self.id, update));
            self.keep_lesson_progress();
        }
    }

    /// Taking help counts as a miss.
    pub(super) fn give_up_lesson(&mut self) {
        if let Content::Lesson(lesson) = &mut self.content {
            lesson.give_up();
            self.keep_lesson_progress();
        }
    }

    fn keep_lesson_progress(&mut self) {
        let Content::Lesson(lesson) = &mut self.content else { return };
        if let Some((drill, is_solved)) = lesson.take_answer() {
            self.store.queue(Change::DrillAnswer { drill, is_solved, at: self.now.date_ms });
        }
        let done = &self.settings.lessons_done;
        if let Some(pattern) = lesson.completed().filter(|pattern| !done.contains(pattern)) {
            self.store_setting("lessonsDone", json!([done, &[pattern][..]].concat()));
        }
    }

    /// From the game that has just ended.
    pub(super) fn collect_drills(&mut self) {
        let play = self
            .play()
            .filter(|it| it.variant().level.size().area() <= MOST_CELLS_MINED_FOR_DRILLS);
        let Some(saved) = play.and_then(|play| self.as_saved(play)) else { return };
        let (store, at) = (self.store.clone(), self.now.date_ms);
        self.spawn_only(move || {
            let coach = &mut Coach::default();
            let review = coach.review(&saved.recording);
            for drill in coach.drills_from(&saved.recording, &review) {
                store.queue(Change::Drill { drill, at });
            }
        });
    }

    pub(crate) fn mastery(&mut self, reply: Reply<Vec<Mastery>>) {
        let now = self.now;
        self.look_up(reply, move |history| history.mastery(now.date_ms, now.utc_offset_ms));
    }

    fn new_rng(&mut self) -> SeededRng {
        seeded_rng(self.rng.next_u64())
    }
}

/// A pattern is chosen as often as it is missed.
fn weak_pattern(mastery: &[Mastery], rng: &mut impl Rng) -> Pattern {
    loop {
        let place = below(rng, Pattern::ALL.len() as u32) as usize;
        if chance(rng, mastery.get(place).map_or(1.0, Mastery::weakness)) {
            return Pattern::ALL[place];
        }
    }
}
