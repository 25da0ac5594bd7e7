//! One thread for the work that a save need not do while its caller waits.

use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// Starts `work` on that thread or, where none can be had, does it at once.
pub fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    static JOBS: LazyLock<Sender<Job>> = LazyLock::new(|| {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || queue.into_iter().for_each(|job| job())).ok();
        jobs
    });
    let (done, result) = mpsc::channel();
    if let Err(SendError(job)) = JOBS.send(Box::new(move || drop(done.send(work())))) {
        job();
    }
    result
}
