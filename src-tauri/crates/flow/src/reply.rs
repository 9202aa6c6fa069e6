use std::marker::PhantomData;

use clearwater_history::HistoryError;
use clearwater_solver::SolveError;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

/// Takes a command's answer as JSON text, or its failure, back to the interface.
pub type Responder = Box<dyn FnOnce(Result<String, Value>) + Send>;

/// What a command rejects with.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", content = "cause", rename_all = "camelCase")]
pub enum CommandError {
    Solve(SolveError),
    History(HistoryError),
    /// The interface's own fault, which the log describes.
    Malformed,
}

impl From<SolveError> for CommandError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl From<HistoryError> for CommandError {
    fn from(error: HistoryError) -> Self {
        Self::History(error)
    }
}

/// The answer that a question is owed. It may be given later, and on any thread.
pub struct Reply<T>(Responder, PhantomData<fn(T)>);

impl<T: Serialize> Reply<T> {
    pub fn new(responder: Responder) -> Self {
        Self(responder, PhantomData)
    }

    pub fn answer(self, value: T) {
        (self.0)(Ok(serde_json::to_string(&value).expect("plain data")));
    }

    pub fn settle(self, outcome: Result<T, impl Into<CommandError>>) {
        match outcome {
            Ok(value) => self.answer(value),
            Err(error) => (self.0)(Err(json!(error.into()))),
        }
    }
}
