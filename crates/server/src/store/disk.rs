//! The database itself: its migrations, and committing a group of jobs.

use std::time::Duration;

use garnet_core::Millis;
use rusqlite::{Connection, TransactionBehavior};

use super::{Result, StoreError};

/// In order. The database's `user_version` counts those that it has had.
pub(super) const MIGRATIONS: [&str; 4] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/4.sql"),
];

/// How long a write waits for another program's lock.
const PATIENCE: Duration = Duration::from_secs(1);

/// Runs inside a group's transaction, and returns what to do once that is on disk or has failed.
pub(crate) type Job = Box<dyn FnOnce(&Connection) -> (Result<()>, Reply) + Send>;
type Reply = Box<dyn FnOnce(Result<()>)>;

/// A job whose `reply` gets what `work` gave, once that is on disk.
pub(crate) fn job<T: 'static>(
    work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    reply: impl FnOnce(Result<T>) + Send + 'static,
) -> Job {
    Box::new(move |db| {
        let result = work(db);
        let verdict = result.as_ref().map(drop).map_err(StoreError::for_others);
        (verdict, Box::new(move |committed| reply(committed.and(result))))
    })
}

pub(crate) struct Disk(pub(crate) Connection);

impl Disk {
    /// Upgrades the database, unless it is from a newer release.
    pub(crate) fn new(mut db: Connection) -> Result<Self> {
        db.busy_timeout(PATIENCE)?;
        let version: usize = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let migrations = MIGRATIONS.get(version..).ok_or(StoreError::Newer(version))?;
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY;",
        )?;
        db.set_prepared_statement_cache_capacity(32);
        let transaction = db.transaction_with_behavior(TransactionBehavior::Exclusive)?;
        for (number, migration) in (version + 1..).zip(migrations) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", number)?;
        }
        transaction.commit()?;
        let disk = Self(db);
        disk.wipe();
        Ok(disk)
    }

    /// Writes the file afresh if a room has been erased since that was last done. A deleted row is overwritten at once,
    /// but SQLite can have left parts of it behind wherever it moved it from. Nothing can be stored meanwhile, so this
    /// is only for a start or a stop.
    pub(super) fn wipe(&self) {
        let wipe = || {
            if self.0.query_row("SELECT is_due FROM wipe", [], |row| row.get(0))? {
                // The copy that this makes can be larger than memory.
                self.0.execute_batch("PRAGMA temp_store = FILE; VACUUM; UPDATE wipe SET is_due = 0;")?;
                self.empty_log(PATIENCE)?;
            }
            Ok::<(), StoreError>(())
        };
        let wiped = wipe();
        let reset = self.0.execute_batch("PRAGMA temp_store = MEMORY").map_err(StoreError::from);
        if let Err(error) = wiped.and(reset) {
            tracing::error!(%error, "cannot wipe what is left of erased rooms");
        }
    }

    /// Moves all of the write-ahead log into the main file, and cuts the log to nothing.
    pub(super) fn empty_log(&self, patience: Duration) -> Result<()> {
        self.0.busy_timeout(patience)?;
        let is_blocked = self.0.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.0.busy_timeout(PATIENCE)?;
        if is_blocked? { Err(StoreError::BeingRead) } else { Ok(()) }
    }

    /// The time of the last commit.
    pub(crate) fn uptime(&self) -> Result<Millis> {
        Ok(Millis(self.0.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?))
    }

    /// Runs each job whole or not at all, commits them together with the time, and then replies to them. Says
    /// whether anything was written.
    pub(crate) fn commit(&self, group: Vec<Job>, now: Millis) -> Result<bool> {
        let (mut replies, mut jobs) = (vec![], group.into_iter());
        let result = self.transact(&mut jobs, &mut replies, now);
        if !self.0.is_autocommit() {
            // If even this fails, so will the next group, with its cause.
            let _ = self.run("ROLLBACK");
        }
        replies
            .into_iter()
            .for_each(|reply| reply(result.as_ref().map(drop).map_err(StoreError::for_others)));
        result
    }

    fn transact(
        &self,
        jobs: impl Iterator<Item = Job>,
        replies: &mut Vec<Reply>,
        now: Millis,
    ) -> Result<bool> {
        let before = self.0.total_changes();
        self.run("BEGIN")?;
        for job in jobs {
            self.run("SAVEPOINT job")?;
            let (result, reply) = job(&self.0);
            replies.push(reply);
            match result {
                Ok(()) => {}
                // Such a failure can have rolled the whole transaction back.
                Err(error) if matches!(error, StoreError::Full) || self.0.is_autocommit() => {
                    return Err(error);
                }
                Err(_) => self.run("ROLLBACK TO job")?,
            }
            self.run("RELEASE job")?;
        }
        let has_written = self.0.total_changes() != before;
        if has_written {
            save_uptime(&self.0, now)?;
        }
        self.run("COMMIT").map(|()| has_written)
    }

    fn run(&self, sql: &str) -> Result<()> {
        Ok(self.0.prepare_cached(sql)?.execute([]).map(drop)?)
    }
}

pub(super) fn save_uptime(db: &Connection, now: Millis) -> Result<()> {
    Ok(db.prepare_cached("UPDATE uptime SET millis = ?")?.execute([now.0]).map(drop)?)
}
