//! The SQLite file. One thread owns it, and commits whatever has queued up as a group.

mod rows;
mod upkeep;

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use garnet_core::Millis;
use garnet_room::protocol::{Frame, Replay};
use garnet_room::{Change, Dossier, Stored};
use rusqlite::{Connection, ErrorCode, params};
use thiserror::Error;
use tokio::sync::oneshot;

pub(crate) use self::rows::pack;
use self::rows::{blobs, json, rows, unpack, unpack_pairs, unpacked};
pub use self::upkeep::back_up;
use self::upkeep::{erase, make_private, sweep};

/// In order. The database's `user_version` counts those that it has had.
const MIGRATIONS: [&str; 2] =
    [include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

const FILE: &str = "garnet.sqlite";

const CHARTER: &str = "SELECT charter FROM rooms WHERE code = ?";
const INPUTS: &str = "SELECT input FROM inputs WHERE room = ? ORDER BY id";
const CHAT: &str = "SELECT line FROM chat WHERE room = ? ORDER BY id";

/// The most jobs in one transaction.
const LARGEST_GROUP: usize = 1024;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("another server is using it")]
    Locked,
    #[error("it is in format {0}, from a newer Garnet. Upgrade to open it")]
    Newer(usize),
    #[error("it already holds a database")]
    Occupied,
    #[error("the change could not be committed")]
    Lost,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) {
            Self::Locked
        } else {
            Self::Sqlite(error)
        }
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// Runs inside the group's transaction, and returns what to do once that is on disk.
type Job = Box<dyn FnOnce(&mut Connection) -> Box<dyn FnOnce()> + Send>;

/// A clock that runs only while a server does, so that downtime costs no player any time.
#[derive(Clone, Copy)]
struct Uptime {
    before: Millis,
    started: Instant,
}

impl Uptime {
    fn now(self) -> Millis {
        self.before + Millis(self.started.elapsed().as_millis() as u64)
    }

    fn day(self) -> u64 {
        self.now().0 / Millis::minutes(24 * 60).0
    }
}

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
    uptime: Uptime,
    /// Keeps a second server out. SQLite's own lock would keep a backup out too.
    _lock: File,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        make_private(folder)?;
        let lock = File::create(folder.join("server.lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut db = Connection::open(folder.join(FILE))?;
        db.busy_timeout(Duration::from_secs(1))?;
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
        migrate(&mut db)?;
        let before = Millis(db.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?);
        let (uptime, (jobs, queue)) = (Uptime { before, started: Instant::now() }, mpsc::channel());
        std::thread::Builder::new().name("store".to_owned()).spawn(move || work(db, &queue, uptime))?;
        Ok(Self { jobs, uptime, _lock: lock })
    }

    pub(crate) fn now(&self) -> Millis {
        self.uptime.now()
    }

    /// The wall clock, less [`Self::now`].
    pub(crate) fn epoch(&self) -> Millis {
        Millis(std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64) - self.now()
    }

    /// Runs `job` whole or not at all, and answers once its group is on disk.
    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let result = db.savepoint().map_err(StoreError::from).and_then(|savepoint| {
                let value = job(&savepoint)?;
                savepoint.commit()?;
                Ok(value)
            });
            Box::new(move || drop(reply.send(result)))
        });
        self.jobs.send(job).map_err(|_| StoreError::Lost)?;
        answer.await.map_err(|_| StoreError::Lost)?
    }

    /// Stores the time, which bounds what a crash can add to a clock.
    pub(crate) async fn heartbeat(&self) -> Result<()> {
        let uptime = self.uptime;
        self.run(move |db| save_uptime(db, uptime)).await
    }

    /// The server's secret of this name. The first time, it is `fresh`.
    pub(crate) async fn secret(&self, name: &'static str, fresh: String) -> Result<String> {
        self.run(move |db| {
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", [name, &fresh])?;
            Ok(db.query_row("SELECT value FROM secrets WHERE name = ?", [name], |row| row.get(0))?)
        })
        .await
    }

    /// Stores a new room, unless its code is taken.
    pub(crate) async fn create(&self, code: String, changes: Vec<Change>, restless: bool) -> Result<bool> {
        let day = self.uptime.day();
        self.run(move |db| {
            let is_free =
                db.execute("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')", [&code])? == 1;
            if is_free {
                save(db, &code, &changes, restless, day)?;
            }
            Ok(is_free)
        })
        .await
    }

    pub(crate) async fn save(&self, code: String, changes: Vec<Change>, restless: bool) -> Result<()> {
        let day = self.uptime.day();
        self.run(move |db| save(db, &code, &changes, restless, day)).await
    }

    /// Erases the rooms that have been abandoned, and counts them.
    pub(crate) async fn sweep(&self) -> Result<usize> {
        let day = self.uptime.day();
        self.run(move |db| sweep(db, day)).await
    }

    pub(crate) async fn load(&self, code: String) -> Result<Option<Stored>> {
        self.run(move |db| {
            let Some(charter) = rows(db, CHARTER, &code)?.pop() else {
                return Ok(None);
            };
            let archive = unpacked(db, "SELECT archive FROM archives WHERE room = ?", &code)?.pop();
            let (log, chapters) = match archive {
                Some(_) => Default::default(),
                None => (
                    rows(db, INPUTS, &code)?,
                    unpacked(db, "SELECT chapter FROM chapters WHERE room = ? ORDER BY id", &code)?,
                ),
            };
            let chat = rows(db, CHAT, &code)?;
            Ok(Some(Stored { charter, log, chapters, chat, archive }))
        })
        .await
    }

    pub(crate) async fn replay(&self, code: String) -> Result<Option<Replay>> {
        let (mut last, chapters) = self
            .run(move |db| {
                let last = blobs(db, "SELECT replay FROM archives WHERE room = ?", &code)?;
                Ok((
                    last,
                    blobs(
                        db,
                        "SELECT frames FROM chapters JOIN archives USING (room) WHERE room = ? ORDER BY id",
                        &code,
                    )?,
                ))
            })
            .await?;
        let Some(mut replay) = last.pop().as_deref().map(unpack::<Replay>).transpose()? else {
            return Ok(None);
        };
        let earlier = chapters.iter().map(|frames| unpack(frames)).collect::<Result<Vec<Vec<Frame>>>>()?;
        replay.frames.splice(..0, earlier.into_iter().flatten());
        Ok(Some(replay))
    }

    /// All that is stored of a room, as it stands at one moment.
    pub(crate) async fn dossier(&self, code: String) -> Result<Option<Dossier>> {
        let read = move |db: &Connection| {
            let [chapters, frames, archive, replay] = [
                "SELECT chapter FROM chapters WHERE room = ? ORDER BY id",
                "SELECT frames FROM chapters WHERE room = ? ORDER BY id",
                "SELECT archive FROM archives WHERE room = ?",
                "SELECT replay FROM archives WHERE room = ?",
            ]
            .map(|sql| blobs(db, sql, &code));
            let (charter, log, chat) =
                (rows(db, CHARTER, &code)?.pop(), rows(db, INPUTS, &code)?, rows(db, CHAT, &code)?);
            Ok((charter, log, chat, [chapters?, frames?, archive?, replay?]))
        };
        let (Some(charter), log, chat, [chapters, frames, archive, replay]) = self.run(read).await? else {
            return Ok(None);
        };
        let unpacking = tokio::task::spawn_blocking(move || {
            let (chapters, ending) =
                (unpack_pairs(&chapters, &frames)?, unpack_pairs(&archive, &replay)?.pop());
            Ok(Some(Dossier { version: Dossier::VERSION, charter, log, chapters, chat, ending }))
        });
        unpacking.await.map_err(|_| StoreError::Lost)?
    }

    /// The rooms whose matches go on by themselves.
    pub(crate) async fn restless(&self) -> Result<Vec<String>> {
        self.run(|db| {
            let mut codes = db.prepare("SELECT code FROM rooms WHERE restless")?;
            Ok(codes.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
        })
        .await
    }
}

fn migrate(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction_with_behavior(rusqlite::TransactionBehavior::Exclusive)?;
    let version: usize = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migration in MIGRATIONS.get(version..).ok_or(StoreError::Newer(version))? {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(transaction.commit()?)
}

fn work(mut db: Connection, queue: &mpsc::Receiver<Job>, uptime: Uptime) {
    while let Ok(first) = queue.recv() {
        let group = [first].into_iter().chain(queue.try_iter()).take(LARGEST_GROUP).collect();
        // If the commit fails, the replies are dropped, and every job in the group reports a loss.
        match commit(&mut db, group, uptime) {
            Ok(replies) => replies.into_iter().for_each(|reply| reply()),
            Err(error) => {
                tracing::error!(%error, "a commit failed");
                if !db.is_autocommit() && db.execute_batch("ROLLBACK").is_err() {
                    return;
                }
            }
        }
    }
}

fn commit(db: &mut Connection, group: Vec<Job>, uptime: Uptime) -> Result<Vec<Box<dyn FnOnce()>>> {
    db.execute_batch("BEGIN")?;
    let (written, mut replies) = (db.total_changes(), vec![]);
    for job in group {
        replies.push(job(db));
        // Some failures, such as a full disk, roll back the whole transaction.
        if db.is_autocommit() {
            return Err(StoreError::Lost);
        }
    }
    if db.total_changes() != written {
        save_uptime(db, uptime)?;
    }
    db.execute_batch("COMMIT")?;
    Ok(replies)
}

fn save_uptime(db: &Connection, uptime: Uptime) -> Result<()> {
    Ok(db.prepare_cached("UPDATE uptime SET millis = ?")?.execute([uptime.now().0]).map(drop)?)
}

fn save(db: &Connection, code: &str, changes: &[Change], restless: bool, day: u64) -> Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(values);
    for change in changes {
        match change {
            Change::Deleted => return Ok(erase(db, code).map(drop)?),
            Change::Charter(charter) => {
                run("UPDATE rooms SET charter = ? WHERE code = ?", params![json(charter)?, code])
            }
            Change::Input(input) => {
                run("INSERT INTO inputs (room, input) VALUES (?, ?)", params![code, json(input)?])
            }
            Change::Chat(line) => {
                run("INSERT INTO chat (room, line) VALUES (?, ?)", params![code, json(line)?])
            }
            Change::Chapter(chapter, frames) => run(
                "INSERT INTO chapters (room, chapter, frames) VALUES (?, ?, ?)",
                params![code, pack(chapter)?, pack(frames)?],
            ),
            Change::Finished(archive, replay) => {
                run("INSERT INTO archives VALUES (?, ?, ?)", params![code, pack(archive)?, pack(replay)?])
            }
        }?;
    }
    run(
        "UPDATE rooms SET restless = ?1, changed = ?2 WHERE code = ?3 AND (restless, changed) != (?1, ?2)",
        params![restless, day, code],
    )?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_server_cannot_open_the_same_data() {
        let folder = tempfile::tempdir().unwrap();
        let _first = Store::open(folder.path()).unwrap();
        assert!(matches!(Store::open(folder.path()), Err(StoreError::Locked)));
    }

    #[test]
    fn data_from_a_newer_release_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        Connection::open(folder.path().join("garnet.sqlite"))
            .unwrap()
            .pragma_update(None, "user_version", 99)
            .unwrap();
        assert!(matches!(Store::open(folder.path()), Err(StoreError::Newer(99))));
    }

    #[tokio::test]
    async fn data_in_format_1_is_upgraded_with_its_rooms() {
        let folder = tempfile::tempdir().unwrap();
        let old = "INSERT INTO rooms (code, charter, restless) VALUES ('A', '', 1); PRAGMA user_version = 1;";
        Connection::open(folder.path().join(FILE))
            .unwrap()
            .execute_batch(&[MIGRATIONS[0], old].concat())
            .unwrap();
        let store = Store::open(folder.path()).unwrap();
        assert_eq!(store.restless().await.unwrap(), ["A"]);
        assert_eq!(store.secret("push", "new".to_owned()).await.unwrap(), "new");
    }

    #[tokio::test]
    async fn a_job_that_fails_leaves_nothing_and_spares_its_group() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let failing = store.run(|db| {
            db.execute("INSERT INTO rooms (code, charter, restless) VALUES ('A', '', 1)", [])?;
            Ok(db.execute("INSERT INTO nowhere VALUES (1)", [])?)
        });
        let (failed, created) = tokio::join!(failing, store.create("B".to_owned(), vec![], true));
        assert!(failed.is_err() && created.unwrap());
        assert_eq!(store.restless().await.unwrap(), ["B"]);
    }
}
