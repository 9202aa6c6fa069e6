use std::{sync::mpsc, thread};

use crate::table::Table;

type Job = Box<dyn FnOnce(&mut Table) + Send>;

/// The one thread that touches the game. Jobs run in the order sent, and never block the window.
pub struct Worker(mpsc::Sender<Job>);

impl Worker {
    pub fn spawn(mut table: Table) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut table)));
        Self(sender)
    }

    pub fn send(&self, job: impl FnOnce(&mut Table) + Send + 'static) {
        // This fails only if the worker has panicked, which has been reported already.
        let _ = self.0.send(Box::new(job));
    }

    /// Runs a job after all earlier ones, and waits for it.
    pub fn finish(&self, job: impl FnOnce(&mut Table) + Send + 'static) {
        let (done, wait) = mpsc::channel::<()>();
        self.send(move |table| {
            job(table);
            drop(done);
        });
        let _ = wait.recv();
    }
}
