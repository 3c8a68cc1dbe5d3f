//! The database itself: its migrations, and committing a group of jobs.

use std::time::Duration;

use garnet_core::Millis;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::{Result, StoreError};
use crate::threads::AnyResult;

/// The migrations in order. A database's `user_version` counts those that it has had.
pub(super) const MIGRATIONS: [&str; 5] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/4.sql"),
    include_str!("../../migrations/5.sql"),
];

/// How long a write waits for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) type JobWork = Box<dyn FnOnce(&Connection) -> Result<AnyResult> + Send>;

/// Some work to run inside a transaction that it shares with other jobs.
pub(crate) struct StoreJob {
    work: JobWork,
    reply: oneshot::Sender<Result<AnyResult>>,
}

impl StoreJob {
    /// The receiver gets the work's result once the transaction is on disk, or the transaction's error. It is closed
    /// if the transaction fails before the work has run.
    pub(crate) fn new(work: JobWork) -> (Self, oneshot::Receiver<Result<AnyResult>>) {
        let (reply, result) = oneshot::channel();
        (Self { work, reply }, result)
    }
}

/// A job that has run, and waits for its transaction to end.
struct UncommittedJob {
    result: Result<AnyResult>,
    reply: oneshot::Sender<Result<AnyResult>>,
}

pub(crate) struct Database {
    pub(crate) connection: Connection,
}

impl Database {
    /// Upgrades the database, unless it is from a newer release.
    pub(crate) fn new(mut db: Connection) -> Result<Self> {
        db.busy_timeout(BUSY_TIMEOUT)?;
        let version: usize = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let migrations = MIGRATIONS.get(version..).ok_or(StoreError::Newer(version))?;
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY;",
        )?;
        db.set_prepared_statement_cache_capacity(64);
        let transaction = db.transaction_with_behavior(TransactionBehavior::Exclusive)?;
        for (number, migration) in (version + 1..).zip(migrations) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", number)?;
        }
        transaction.commit()?;
        let database = Self { connection: db };
        database.wipe();
        Ok(database)
    }

    /// Writes the file afresh if a room has been erased since that was last done. A deleted row is overwritten at once,
    /// but SQLite can have left parts of it behind wherever it moved it from. Nothing can be stored meanwhile, so this
    /// is only for a start or a stop.
    pub(super) fn wipe(&self) {
        let wiped = self.vacuum_if_due();
        let reset = self.connection.execute_batch("PRAGMA temp_store = MEMORY").map_err(StoreError::from);
        if let Err(error) = wiped.and(reset) {
            tracing::error!(%error, "cannot wipe what is left of erased rooms");
        }
    }

    fn vacuum_if_due(&self) -> Result<()> {
        let is_due: bool = self.connection.query_row("SELECT is_due FROM wipe", [], |row| row.get(0))?;
        if is_due {
            // The copy that VACUUM makes can be larger than memory.
            self.connection.execute_batch("PRAGMA temp_store = FILE; VACUUM; UPDATE wipe SET is_due = 0;")?;
            self.empty_log(BUSY_TIMEOUT)?;
        }
        Ok(())
    }

    /// Moves all of the write-ahead log into the main file, and cuts the log to nothing.
    pub(super) fn empty_log(&self, busy_timeout: Duration) -> Result<()> {
        self.connection.busy_timeout(busy_timeout)?;
        let is_blocked = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        if is_blocked? { Err(StoreError::BeingRead) } else { Ok(()) }
    }

    /// The time of the last commit.
    pub(crate) fn uptime(&self) -> Result<Millis> {
        Ok(Millis(self.connection.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?))
    }

    /// Runs each job whole or not at all, commits them together with the time, and then replies to them. Says
    /// whether anything was written.
    pub(crate) fn commit(&self, jobs: Vec<StoreJob>, now: Millis) -> Result<bool> {
        let mut uncommitted = vec![];
        let committed = self.transact(jobs, &mut uncommitted, now);
        if !self.connection.is_autocommit() {
            // If even this fails, so will the next transaction, which then reports the cause.
            let _ = self.execute("ROLLBACK");
        }
        for UncommittedJob { result, reply } in uncommitted {
            let result = match &committed {
                Ok(_) => result,
                Err(error) => Err(error.for_other_jobs()),
            };
            // Whoever sent the job may have stopped waiting.
            let _ = reply.send(result);
        }
        committed
    }

    /// Adds each job to `uncommitted` once it has run.
    fn transact(
        &self,
        jobs: Vec<StoreJob>,
        uncommitted: &mut Vec<UncommittedJob>,
        now: Millis,
    ) -> Result<bool> {
        let changes_before = self.connection.total_changes();
        self.execute("BEGIN")?;
        for StoreJob { work, reply } in jobs {
            self.execute("SAVEPOINT job")?;
            let result = work(&self.connection);
            let failure = result.as_ref().err().map(StoreError::for_other_jobs);
            uncommitted.push(UncommittedJob { result, reply });
            if let Some(error) = failure {
                // A full disk, among other failures, can have made SQLite roll the whole transaction back.
                if matches!(error, StoreError::Full) || self.connection.is_autocommit() {
                    return Err(error);
                }
                self.execute("ROLLBACK TO job")?;
            }
            self.execute("RELEASE job")?;
        }
        let has_written = self.connection.total_changes() != changes_before;
        if has_written {
            save_uptime(&self.connection, now)?;
        }
        self.execute("COMMIT")?;
        Ok(has_written)
    }

    fn execute(&self, sql: &str) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute([])?;
        Ok(())
    }
}

pub(super) fn save_uptime(db: &Connection, now: Millis) -> Result<()> {
    db.prepare_cached("UPDATE uptime SET millis = ?")?.execute([now.0])?;
    Ok(())
}
