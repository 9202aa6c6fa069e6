use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    thread,
};

use tokio::sync::oneshot;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// The one thread that touches a `T`. Jobs run in the order sent, and never block the window.
pub struct Worker<T>(mpsc::Sender<Job<T>>);

impl<T> Clone for Worker<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn spawn(mut state: T) -> Self {
        let (sender, jobs) = mpsc::channel::<Job<T>>();
        thread::spawn(move || {
            for job in jobs {
                // The panic hook has reported it, and one failed job must not end the game.
                let _ = catch_unwind(AssertUnwindSafe(|| job(&mut state)));
            }
        });
        Self(sender)
    }

    pub fn send(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        self.0.send(Box::new(job)).expect("the thread lives as long as its sender");
    }

    /// Runs a job after all earlier ones, and waits for it.
    pub fn finish<R: Send + 'static>(
        &self,
        job: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Option<R> {
        let (answer, wait) = mpsc::channel();
        self.send(move |state| drop(answer.send(job(state))));
        wait.recv().ok()
    }

    pub async fn ask<R: Send + 'static>(
        &self,
        job: impl FnOnce(&mut T) -> Option<R> + Send + 'static,
    ) -> Option<R> {
        let (answer, wait) = oneshot::channel();
        self.send(move |state| drop(answer.send(job(state))));
        wait.await.ok().flatten()
    }
}

/// Runs slow work beside the workers, where it holds up no click.
pub async fn aside<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> R {
    tauri::async_runtime::spawn_blocking(work).await.expect("the work did not panic")
}
