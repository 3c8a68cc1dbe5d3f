//! The SQLite file. One thread owns it, and commits whatever has queued up as a group.

use std::io::{self, BufReader, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use garnet_core::Millis;
use garnet_room::protocol::{Frame, Replay};
use garnet_room::{Change, Stored};
use rusqlite::{Connection, ErrorCode, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;
use tokio::sync::oneshot;

/// In order. The database's `user_version` counts those that it has had.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1.sql")];

/// The most jobs in one transaction.
const LARGEST_GROUP: usize = 1024;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("another server is using it")]
    Locked,
    #[error("it is in format {0}, from a newer Garnet. Upgrade to open it")]
    Newer(usize),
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
}

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
    uptime: Uptime,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let mut builder = std::fs::DirBuilder::new();
        // The file holds the seeds of matches in play.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let mut db = Connection::open(folder.join("garnet.sqlite"))?;
        db.busy_timeout(Duration::from_secs(1))?;
        db.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        migrate(&mut db)?;
        let before = Millis(db.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?);
        let (uptime, (jobs, queue)) = (Uptime { before, started: Instant::now() }, mpsc::channel());
        std::thread::Builder::new().name("store".to_owned()).spawn(move || work(db, &queue, uptime))?;
        Ok(Self { jobs, uptime })
    }

    pub(crate) fn now(&self) -> Millis {
        self.uptime.now()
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

    /// Stores a new room, unless its code is taken.
    pub(crate) async fn create(&self, code: String, changes: Vec<Change>, restless: bool) -> Result<bool> {
        self.run(move |db| {
            let is_free =
                db.execute("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')", [&code])? == 1;
            if is_free {
                save(db, &code, &changes, restless)?;
            }
            Ok(is_free)
        })
        .await
    }

    pub(crate) async fn save(&self, code: String, changes: Vec<Change>, restless: bool) -> Result<()> {
        self.run(move |db| save(db, &code, &changes, restless)).await
    }

    pub(crate) async fn load(&self, code: String) -> Result<Option<Stored>> {
        self.run(move |db| {
            let Some(charter) = rows(db, "SELECT charter FROM rooms WHERE code = ?", &code)?.pop() else {
                return Ok(None);
            };
            let archive = unpacked(db, "SELECT archive FROM archives WHERE room = ?", &code)?.pop();
            let (log, chapters) = match archive {
                Some(_) => Default::default(),
                None => (
                    rows(db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", &code)?,
                    unpacked(db, "SELECT chapter FROM chapters WHERE room = ? ORDER BY id", &code)?,
                ),
            };
            let chat = rows(db, "SELECT line FROM chat WHERE room = ? ORDER BY id", &code)?;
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

fn save(db: &Connection, code: &str, changes: &[Change], restless: bool) -> Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(values);
    for change in changes {
        match change {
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
    run("UPDATE rooms SET restless = ?1 WHERE code = ?2 AND restless != ?1", params![restless, code])?;
    Ok(())
}

fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn rows<T: DeserializeOwned>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    let mut query = db.prepare_cached(sql)?;
    let texts = query.query_map([code], |row| row.get::<_, String>(0))?;
    texts.map(|text| Ok(serde_json::from_str(&text?)?)).collect()
}

fn blobs(db: &Connection, sql: &str, code: &str) -> Result<Vec<Vec<u8>>> {
    Ok(db.prepare_cached(sql)?.query_map([code], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

fn unpacked<T: DeserializeOwned>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    blobs(db, sql, code)?.iter().map(|packed| unpack(packed)).collect()
}

fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
    serde_json::to_writer(&mut writer, value)?;
    Ok(writer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?)
}

fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(packed)))?)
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
