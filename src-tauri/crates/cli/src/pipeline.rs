//! Parallel work whose results come out in order.

use std::{
    sync::{Arc, mpsc},
    thread,
};

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;

/// Enough to keep every thread busy behind one slow job, and all that is ever held in memory.
const QUEUED_JOBS_PER_THREAD: usize = 3;

/// Yields each job's result as soon as it and all before it are done.
///
/// No thread is joined, so a caller that stops early waits neither for work nor for input.
pub fn map_in_order<Job: Send + 'static, Done: Send + 'static>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
) -> Result<impl Iterator<Item = Done>> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    let work = Arc::new(work);
    let (queue, pending) = mpsc::sync_channel(threads * QUEUED_JOBS_PER_THREAD);
    thread::spawn(move || {
        for job in jobs {
            let (deliver, result) = mpsc::sync_channel(1);
            let work = Arc::clone(&work);
            pool.spawn(move || drop(deliver.send(work(job))));
            if queue.send(result).is_err() {
                break;
            }
        }
    });
    Ok(pending.into_iter().map(|result| result.recv().expect("a job that panics ends the process")))
}
