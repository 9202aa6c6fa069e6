use std::{process, time::Duration};

use serde_json::Value;

pub struct Exit {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Exit {
    pub fn lines(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""));
        self
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The binary, in the fixtures folder, with arguments that are split at spaces.
pub fn command(arguments: &str) -> process::Command {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_clearwater-cli"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    command.args(arguments.split_whitespace());
    command
}

pub fn run(arguments: &str) -> Exit {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Exit {
    let mut command = assert_cmd::Command::from_std(command(arguments));
    let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
    Exit {
        code: output.status.code().expect("the program ends by itself"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
