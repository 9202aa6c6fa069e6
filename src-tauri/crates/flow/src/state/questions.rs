//! The coach's work in hand, so that it can be stopped once nobody will see its answer.

use clearwater_solver::Stop;
use serde::Deserialize;
use ts_rs::TS;

/// Only the latest question of each kind is worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum QuestionKind {
    Hint,
    Odds,
    Verdict,
    Review,
}

#[derive(Default)]
pub struct Questions(Vec<(QuestionKind, Stop)>);

impl Questions {
    /// The flag for a new question, which supersedes the last of its kind.
    pub fn begin(&mut self, kind: QuestionKind) -> Stop {
        self.stop(kind);
        let stop = Stop::default();
        self.0.push((kind, stop.clone()));
        stop
    }

    pub fn stop(&mut self, kind: QuestionKind) {
        self.0.extract_if(.., |(other, _)| *other == kind).for_each(|(_, stop)| stop.set());
    }

    pub fn stop_all(&mut self) {
        self.0.drain(..).for_each(|(_, stop)| stop.set());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_stops_only_the_last_of_its_kind() {
        let mut questions = Questions::default();
        let kinds = [QuestionKind::Hint, QuestionKind::Review, QuestionKind::Hint];
        let stops = kinds.map(|kind| questions.begin(kind));
        assert_eq!(stops.each_ref().map(Stop::is_set), [true, false, false]);
        questions.stop_all();
        assert!(stops.iter().all(Stop::is_set));
    }
}
