//! The one thread that writes to the database. It commits whatever has queued up as a group.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::clock::Uptime;
use super::{Database, Result, StoreJob};
use crate::metrics::Metrics;

/// The most jobs in one transaction.
const LARGEST_GROUP: usize = 1024;
/// How soon to try again when a reader has kept the write-ahead log from being emptied.
const RETRY: Duration = Duration::from_secs(1);
/// How long a stop waits for a reader, such as a backup.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) enum WriterRequest {
    Run(StoreJob),
    /// Empties the write-ahead log, which still has the pages of a room that has been erased. The sender is dropped
    /// after the first try.
    EmptyLog(oneshot::Sender<()>),
    /// Moves everything into the main file, and ends the thread.
    Close(oneshot::Sender<Result<()>>),
}

pub(super) struct StoreWriter {
    pub(super) database: Database,
    pub(super) uptime: Uptime,
    pub(super) metrics: Arc<Metrics>,
}

impl StoreWriter {
    pub(super) fn run(self, queue: &Receiver<WriterRequest>) {
        let mut retry_empty_log_at: Option<Instant> = None;
        loop {
            let timeout = match retry_empty_log_at {
                Some(at) => at.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            let first = match queue.recv_timeout(timeout) {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut jobs = vec![];
            let mut waiting_for_empty_log = vec![];
            let mut close = None;
            for request in first.into_iter().chain(queue.try_iter()).take(LARGEST_GROUP) {
                match request {
                    WriterRequest::Run(job) => jobs.push(job),
                    WriterRequest::EmptyLog(reply) => waiting_for_empty_log.push(reply),
                    WriterRequest::Close(reply) => close = Some(reply),
                }
            }
            self.commit(jobs);
            if let Some(reply) = close {
                // The server may have stopped waiting.
                let _ = reply.send(self.close());
                return;
            }
            let is_retry_due = retry_empty_log_at.is_some_and(|at| at <= Instant::now());
            if is_retry_due || !waiting_for_empty_log.is_empty() {
                retry_empty_log_at = match self.database.empty_log(Duration::ZERO) {
                    Ok(()) => None,
                    Err(_) => Some(Instant::now() + RETRY),
                };
            }
        }
    }

    /// The connection is closed by the time that this returns, which is when SQLite removes its other files.
    fn close(self) -> Result<()> {
        self.database.wipe();
        self.database.empty_log(CLOSE_TIMEOUT)
    }

    fn commit(&self, jobs: Vec<StoreJob>) {
        let began = Instant::now();
        match self.database.commit(jobs, self.uptime.now()) {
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
