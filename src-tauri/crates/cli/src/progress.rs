//! A progress bar on standard error, for long work on a terminal.

use std::{
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Workload {
    Boards(u64),
    Files(u64),
    Bytes(u64),
    /// Input of unknown length.
    Stream,
}

/// Shows a hidden bar once the work has proved long.
pub fn start(bar: &ProgressBar, workload: Workload) {
    if !io::stderr().is_terminal() {
        return;
    }
    let template = match workload {
        Workload::Boards(_) => "{spinner} {wide_bar} {human_pos}/{human_len} boards, {eta} left",
        Workload::Files(_) => "{spinner} {wide_bar} {human_pos}/{human_len} files, {eta} left",
        Workload::Bytes(_) => "{spinner} {wide_bar} {percent}%, {eta} left",
        Workload::Stream => "{spinner} {bytes} read in {elapsed}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    if let Workload::Boards(length) | Workload::Files(length) | Workload::Bytes(length) = workload {
        bar.set_length(length);
    }
    let bar = bar.clone();
    thread::spawn(move || {
        thread::sleep(DELAY);
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.enable_steady_tick(TICK);
    });
}
