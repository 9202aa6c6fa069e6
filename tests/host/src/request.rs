use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use clearwater_flow::{Call, Flow, Host};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::TestHost;

/// So that moves have an order in time, and a game has a length.
const COMMAND_TIME: Duration = Duration::from_millis(1);

/// Answered by `{ id, value }` or `{ id, error }`, after the events that it caused.
#[derive(Deserialize)]
pub struct Request {
    id: String,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "camelCase")]
enum Action {
    /// A command from the page.
    Call {
        name: String,
        args: Value,
    },
    OpenFiles {
        paths: Vec<PathBuf>,
    },
    /// Answers the next file dialog.
    WillChoose {
        paths: Vec<PathBuf>,
    },
    Leave,
    /// Time passes, with every beat that falls in it.
    Pass {
        ms: u64,
    },
    /// Time passes with no beats, as it does while the computer sleeps.
    Jump {
        ms: u64,
    },
}

impl Request {
    pub fn carry_out(self, flow: &mut Flow, host: &TestHost) {
        let Self { id, action } = self;
        match action {
            Action::Call { name, args } => {
                pass(flow, host, COMMAND_TIME);
                let responder = Box::new(move |outcome| answer(&id, outcome));
                return flow.run(host.now(), |flow| Call { name, args, responder }.deliver(flow));
            }
            Action::OpenFiles { paths } => flow.run(host.now(), |flow| flow.open_files(paths)),
            Action::WillChoose { paths } => host.will_choose(paths),
            Action::Leave => flow.run(host.now(), Flow::leave),
            Action::Pass { ms } => pass(flow, host, Duration::from_millis(ms)),
            Action::Jump { ms } => {
                host.move_clock(Duration::from_millis(ms));
                flow.run(host.now(), |_| {});
            }
        }
        answer(&id, Ok("null".into()));
    }
}

fn pass(flow: &mut Flow, host: &TestHost, time: Duration) {
    let end = host.now().instant + time;
    let move_to = |instant: Instant| host.move_clock(instant - host.now().instant);
    while let Some(beat) = flow.next_beat().filter(|&beat| beat <= end) {
        move_to(beat);
        flow.run(host.now(), |_| {});
    }
    move_to(end);
}

fn answer(id: &str, outcome: Result<String, Value>) {
    match outcome {
        Ok(value) => println!(r#"{{"id":{},"value":{value}}}"#, json!(id)),
        Err(error) => println!("{}", json!({ "id": id, "error": error })),
    }
}
