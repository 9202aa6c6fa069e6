//! Runs the real flow on a data folder, with no window. Requests come as JSON lines on stdin, and
//! answers and events leave on stdout. The end of stdin closes the game.
//!
//! The clock moves only with requests, so a busy machine changes no outcome.

mod arguments;
mod host;
mod logger;
mod request;

use std::{
    io::stdin,
    sync::{Arc, mpsc},
    thread,
};

use clap::Parser;
use clearwater_flow::{Flow, Host};
use clearwater_history::HistoryFile;

use crate::{arguments::Arguments, host::TestHost, request::Request};

/// What the flow's thread waits for.
enum Work {
    Request(Request),
    Job(clearwater_flow::Job),
    Close,
}

fn main() {
    logger::start();
    let arguments = Arguments::parse();
    let (sender, queue) = mpsc::channel();
    let host = Arc::new(TestHost::new(&arguments.data, arguments.date_ms, sender.clone()));
    let history = HistoryFile::new(arguments.data.join("history.db"));
    let mut flow = Flow::new(host.clone(), history, host.stored_settings(), arguments.random);
    flow.run(host.now(), |flow| {
        flow.launch();
        if let Some(request) = arguments.game() {
            flow.deal_requested(request);
        }
        flow.open_files(arguments.files);
    });

    thread::spawn(move || {
        for line in stdin().lines().map_while(Result::ok) {
            match serde_json::from_str(&line) {
                Ok(request) => _ = sender.send(Work::Request(request)),
                Err(error) => log::error!("{line} is not a request: {error}"),
            }
        }
        _ = sender.send(Work::Close);
    });
    for work in queue {
        match work {
            Work::Request(request) => request.carry_out(&mut flow, &host),
            Work::Job(job) => flow.run(host.now(), job),
            Work::Close => return flow.run(host.now(), Flow::close),
        }
    }
}
