//! Asks ms_toollib, which can hang or panic, through a copy of this program.

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::Result;
use clearwater_board::{Level, View};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::process::Process;

/// How long the last board may run past the time for dealing.
const DEALING_GRACE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Method {
    /// `cal_probability_enum`, its fastest on positions from play.
    Enumeration,
    /// `mark_board` and `cal_probability_onboard`, its fastest on hard positions.
    OnBoard,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Deal { level: Level, seed: u64, time: Duration },
    Solve { rows: Vec<String>, mines: u32, method: Method },
}

#[derive(Serialize, Deserialize)]
pub struct Solution {
    pub seconds: f64,
    pub probabilities: Vec<f64>,
}

#[derive(Default)]
pub struct Toollib {
    server: Option<Process>,
}

impl Toollib {
    /// The seconds taken by each no-guess board made in about `time`.
    pub fn deal(&mut self, level: Level, seed: u64, time: Duration) -> Result<Option<Vec<f64>>> {
        self.ask(&Request::Deal { level, seed, time }, time + DEALING_GRACE)
    }

    pub fn solve(
        &mut self,
        view: &View,
        method: Method,
        time_out: Duration,
    ) -> Result<Option<Solution>> {
        self.ask(&Request::Solve { rows: view.rows(), mines: view.mines(), method }, time_out)
    }

    /// `None` if ms_toollib gives up, panics or runs out of time.
    fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        time_out: Duration,
    ) -> Result<Option<T>> {
        let mut server = match self.server.take() {
            Some(server) => server,
            None => Process::start(Command::new(env::current_exe()?).arg("--serve-toollib"))?,
        };
        server.write_line(&serde_json::to_string(request)?)?;
        let Some(reply) = server.read_line(Instant::now() + time_out) else { return Ok(None) };
        self.server = Some(server);
        // A probability that is not a number arrives as null, and is no answer either.
        Ok(serde_json::from_str(&reply).ok())
    }
}
