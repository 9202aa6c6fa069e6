//! The one thread that touches the flow. Jobs run in the order sent, and never block the window.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    thread,
};

use clearwater_flow::{Flow, Job, system_time};
use clearwater_play::Now;

use crate::timer::Timer;

#[derive(Clone)]
pub struct Worker(mpsc::Sender<(Now, Job)>);

pub struct Jobs(mpsc::Receiver<(Now, Job)>);

impl Worker {
    pub fn new() -> (Self, Jobs) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), Jobs(receiver))
    }

    /// The job is timed from now, however long it waits.
    pub fn send(&self, job: impl FnOnce(&mut Flow) + Send + 'static) {
        // There is no thread only if the app is giving up on starting.
        let _ = self.0.send((system_time(), Box::new(job)));
    }

    /// Runs a job after all earlier ones, and waits for it.
    pub fn finish(&self, job: impl FnOnce(&mut Flow) + Send + 'static) {
        let (done, wait) = mpsc::channel::<()>();
        self.send(move |flow| {
            job(flow);
            drop(done);
        });
        let _ = wait.recv();
    }
}

impl Jobs {
    pub fn run_on(self, mut flow: Flow, timer: Timer) {
        thread::spawn(move || {
            for (now, job) in self.0 {
                // The panic hook has reported it, and one failed job must not end the game.
                let _ = catch_unwind(AssertUnwindSafe(|| flow.run(now, job)));
                timer.set(flow.next_beat());
            }
        });
    }
}
