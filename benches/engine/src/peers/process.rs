use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

/// A child process that talks in lines, and is ended when dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = piped.spawn()?;
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines })
    }

    pub fn write_line(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.child.stdin.as_mut().expect("the input is piped"), "{line}")
    }

    /// `None` if the process ends or the deadline passes first.
    pub fn read_line(&self, deadline: Instant) -> Option<String> {
        self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if the process is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
