//! The worker of the window and the terminal game: a thread with a job runner.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use wiggleroom_solver::{Monitor, Tables};

use super::job::{Job, Reply, Worker};
use super::runner::JobRunner;

/// Most replies take microseconds. Waiting this long for one spares the player a frame that says
/// "thinking".
const GLANCE: Duration = Duration::from_millis(2);

/// Does jobs on a thread of its own, which ends when this is dropped.
pub struct Thread {
    jobs: Sender<(Job, Monitor)>,
    replies: Receiver<Reply>,
    monitor: Monitor,
    patience: Duration,
}

impl Thread {
    /// A worker that uses these tables.
    pub fn new(tables: Tables) -> Self {
        let (jobs, inbox) = mpsc::channel::<(Job, Monitor)>();
        let (outbox, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut runner = JobRunner::new(tables);
            inbox.iter().try_for_each(|(job, monitor)| outbox.send(runner.run(&job, &monitor)))
        });
        Self { jobs, replies, monitor: Monitor::default(), patience: Duration::ZERO }
    }
}

impl Worker for Thread {
    fn begin(&mut self, job: Job) {
        self.monitor = Monitor::default();
        self.patience = GLANCE;
        // If the thread is gone, `reply` finds that out.
        let _ = self.jobs.send((job, self.monitor.clone()));
    }

    fn hurry(&mut self) {
        self.monitor.cancel();
    }

    fn reply(&mut self) -> Option<Reply> {
        match self.replies.recv_timeout(std::mem::take(&mut self.patience)) {
            Ok(reply) => Some(reply),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Reply::failed()),
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.hurry();
    }
}
