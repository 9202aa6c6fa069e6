//! Results on standard output and errors on standard error, around the progress bar.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::{Context, Error, Result};
use indicatif::ProgressBar;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputFormat {
    Readable,
    Json,
}

impl OutputFormat {
    pub fn render(self, result: &(impl Display + Serialize)) -> String {
        match self {
            Self::Readable => format!("{result}\n"),
            Self::Json => json_line(result),
        }
    }

    /// The answer to one line of the input, which readable text names.
    pub fn render_line(self, line: u64, result: &(impl Display + Serialize)) -> String {
        let name = if self == Self::Readable { format!("line {line}: ") } else { String::new() };
        name + &self.render(result)
    }
}

pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data") + "\n"
}

pub struct Printer {
    pub format: OutputFormat,
    pub bar: ProgressBar,
    prints_to_terminal: bool,
    has_complained: bool,
}

impl Printer {
    pub fn new(format: OutputFormat) -> Self {
        let prints_to_terminal = io::stdout().is_terminal();
        Self { format, bar: ProgressBar::hidden(), prints_to_terminal, has_complained: false }
    }

    /// Writes whole lines at once, so that a script can wait for each answer.
    pub fn print(&self, lines: &str) -> Result<()> {
        let write = || io::stdout().write_all(lines.as_bytes());
        let written = if self.prints_to_terminal { self.bar.suspend(write) } else { write() };
        written.context("cannot write the output")
    }

    /// Reports an error, and makes the exit status a failure.
    pub fn complain(&mut self, error: &Error) {
        self.has_complained = true;
        // With standard error closed, the exit status is all that is left to report by.
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "error: {error:#}"));
    }

    pub fn finish(self) -> ExitCode {
        self.bar.finish_and_clear();
        if self.has_complained { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
