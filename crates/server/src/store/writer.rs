//! The one thread that writes to the database. It commits whatever has queued up as a group.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::uptime::Uptime;
use super::{Disk, Job, Result};
use crate::metrics::Metrics;

/// The most jobs in one transaction.
const LARGEST_GROUP: usize = 1024;
/// How soon to try again when a reader has kept the write-ahead log from being emptied.
const RETRY: Duration = Duration::from_secs(1);
/// How long a stop waits for a reader, such as a backup.
const LAST_WAIT: Duration = Duration::from_secs(5);

pub(super) enum Request {
    Write(Job),
    /// Empties the write-ahead log, which still has the pages of a room that has been erased. The sender is dropped
    /// after the first try.
    EmptyLog(oneshot::Sender<()>),
    /// Moves everything into the main file, and ends the thread.
    Close(oneshot::Sender<Result<()>>),
}

pub(super) struct Writer {
    pub(super) disk: Disk,
    pub(super) uptime: Uptime,
    pub(super) metrics: Arc<Metrics>,
}

impl Writer {
    pub(super) fn run(self, queue: &Receiver<Request>) {
        let mut empty_log_at: Option<Instant> = None;
        loop {
            let patience =
                empty_log_at.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            let first = match queue.recv_timeout(patience) {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut group = vec![];
            let mut waiting = vec![];
            let mut close = None;
            for request in first.into_iter().chain(queue.try_iter()).take(LARGEST_GROUP) {
                match request {
                    Request::Write(job) => group.push(job),
                    Request::EmptyLog(reply) => waiting.push(reply),
                    Request::Close(reply) => close = Some(reply),
                }
            }
            self.commit(group);
            if let Some(reply) = close {
                self.disk.wipe();
                let emptied = self.disk.empty_log(LAST_WAIT);
                drop(self);
                let _ = reply.send(emptied);
                return;
            }
            if !waiting.is_empty() || empty_log_at.is_some_and(|at| at <= Instant::now()) {
                empty_log_at = self.disk.empty_log(Duration::ZERO).err().map(|_| Instant::now() + RETRY);
            }
        }
    }

    fn commit(&self, group: Vec<Job>) {
        let began = Instant::now();
        match self.disk.commit(group, self.uptime.now()) {
            Ok(false) => {}
            Ok(true) => {
                self.metrics.commits.observe(began.elapsed().as_secs_f64());
                if self.uptime.set_running(true) {
                    tracing::info!("the disk takes writes again, and the clocks run");
                }
            }
            Err(error) => {
                self.metrics.failed_commits.inc();
                if self.uptime.set_running(false) {
                    tracing::error!(%error, "a commit failed, so the clocks stand still");
                }
            }
        }
    }
}
