//! The SQLite file.

mod disk;
mod erasing;
mod folder;
mod import;
mod loading;
mod reader;
mod rooms;
mod rows;
mod uptime;
mod writer;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use garnet_core::Millis;
use rusqlite::{Connection, ErrorCode, ffi};
use thiserror::Error;
use tokio::sync::oneshot;

pub(crate) use self::disk::{Disk, Job, job};
use self::folder::FILE;
pub use self::folder::{back_up, restore};
pub(crate) use self::import::{ImportedRows, Packer};
use self::reader::Reader;
pub(crate) use self::rooms::{Rows, Save};
use self::uptime::Uptime;
use self::writer::{Request, Writer};
#[cfg(test)]
pub(crate) use self::{loading::Packed, reader::script, rows::unpack};
use crate::metrics::Metrics;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("another server is using it")]
    Locked,
    #[error("it is in format {0}, from a newer Garnet. Upgrade to open it")]
    Newer(usize),
    #[error("it already holds a database")]
    Occupied,
    #[error("there is no file {}", .0.display())]
    Missing(PathBuf),
    #[error("the backup is not a Garnet database")]
    Foreign,
    #[error("the backup is damaged")]
    Damaged,
    #[error("the backup is that folder's own database")]
    SameData,
    #[error("another program is reading it")]
    BeingRead,
    #[error("it has no such room")]
    NoRoom,
    /// The write itself failed, so it is certain that nothing was stored.
    #[error("the disk is full, or takes no more writes")]
    Full,
    /// It may have been stored after all.
    #[error("the change could not be committed")]
    Lost,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    /// The parser's own message could quote a secret.
    #[error("a row is not the JSON that it should be")]
    Json,
    #[error(transparent)]
    Io(io::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if let rusqlite::Error::QueryReturnedNoRows = error {
            return Self::NoRoom;
        }
        match error.sqlite_error().map(|error| (error.code, error.extended_code)) {
            Some((ErrorCode::DatabaseBusy, _)) => Self::Locked,
            Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_WRITE)) => Self::Full,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::StorageFull { Self::Full } else { Self::Io(error) }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Json
    }
}

impl StoreError {
    /// What it means for the rest of its group.
    fn for_others(&self) -> Self {
        if matches!(self, Self::Full) { Self::Full } else { Self::Lost }
    }
}

type Result<T> = std::result::Result<T, StoreError>;

pub(crate) struct Store {
    requests: mpsc::Sender<Request>,
    uptime: Uptime,
    /// As a full path.
    pub(crate) folder: PathBuf,
    /// Whether the folder had no database.
    pub(crate) is_new: bool,
    is_closing: Arc<AtomicBool>,
    _lock: File,
}

impl Store {
    pub(crate) fn open(folder: &Path, metrics: Arc<Metrics>) -> Result<Self> {
        let lock = folder::lock(folder)?;
        let folder = std::path::absolute(folder)?;
        let is_new = !folder.join(FILE).exists();
        let disk = Disk::new(Connection::open(folder.join(FILE))?)?;
        let uptime = Uptime::from(disk.uptime()?);
        let writer = Writer { disk, uptime: uptime.clone(), metrics };
        let (requests, queue) = mpsc::channel();
        std::thread::Builder::new().name("store".to_owned()).spawn(move || writer.run(&queue))?;
        Ok(Self { requests, uptime, folder, is_new, is_closing: Arc::default(), _lock: lock })
    }

    /// Leaves everything in the one file. Nothing can be stored afterwards.
    pub(crate) async fn close(&self) -> Result<()> {
        self.is_closing.store(true, Ordering::Relaxed);
        let (reply, answer) = oneshot::channel();
        self.request(Request::Close(reply))?;
        answer.await.map_err(|_| StoreError::Lost)?
    }

    fn request(&self, request: Request) -> Result<()> {
        self.requests.send(request).map_err(|_| StoreError::Lost)
    }

    pub(crate) fn now(&self) -> Millis {
        self.uptime.now()
    }

    /// That, and how far the wall clock is ahead of it.
    pub(crate) fn clocks(&self) -> [Millis; 2] {
        let now = self.now();
        [now, Millis(std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64) - now]
    }

    /// Whether the last write failed. The clock then stands still.
    pub(crate) fn is_failing(&self) -> bool {
        !self.uptime.is_running()
    }

    /// Runs `work` whole or not at all, and answers once its group is on disk.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.request(Request::Write(job(work, |result| drop(reply.send(result)))))?;
        answer.await.map_err(|_| StoreError::Lost)?
    }

    /// Stores the time, which bounds what a crash can add to a clock.
    pub(crate) async fn heartbeat(&self) -> Result<()> {
        let now = self.now();
        // SQLite skips a write that changes nothing, and this one must show whether the disk takes writes.
        self.run(move |db| disk::save_uptime(db, now + Millis(1))).await
    }

    /// The server's secret of this name. The first time, it is `fresh`.
    pub(crate) async fn secret(&self, name: &'static str, fresh: String) -> Result<String> {
        self.run(move |db| {
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", [name, &fresh])?;
            Ok(db.query_row("SELECT value FROM secrets WHERE name = ?", [name], |row| row.get(0))?)
        })
        .await
    }

    pub(crate) async fn pack(save: Save) -> Result<Rows> {
        if save.is_large() { aside(|| save.pack()).await } else { save.pack() }
    }

    /// Stores a new room, unless its code is taken.
    pub(crate) async fn create(&self, code: String, rows: Rows) -> Result<bool> {
        let now = self.now();
        self.run(move |db| rows.create(db, &code, now)).await
    }

    pub(crate) async fn save(&self, code: String, save: Save) -> Result<()> {
        let (rows, now) = (Self::pack(save).await?, self.now());
        self.run(move |db| rows.write(db, &code, now)).await
    }

    /// Hides the rooms that have been abandoned, and gives their codes.
    pub(crate) async fn hide_abandoned(&self) -> Result<Vec<String>> {
        let day = rooms::day(self.now());
        self.run(move |db| erasing::hide_abandoned(db, day)).await
    }

    pub(crate) async fn hidden(&self) -> Result<Vec<String>> {
        self.run(erasing::hidden).await
    }

    /// Erases hidden rooms, and overwrites their rows in the files. After a failure, the next start goes on with it.
    pub(crate) async fn erase(&self, codes: &[String]) {
        if let Err(error) = self.try_erase(codes).await {
            tracing::error!(%error, "cannot erase a room");
        }
    }

    async fn try_erase(&self, codes: &[String]) -> Result<()> {
        for code in codes {
            let mut is_erased = false;
            while !is_erased {
                let code = code.clone();
                is_erased = self.run(move |db| erasing::erase_some(db, &code)).await?;
            }
        }
        let (reply, tried) = oneshot::channel();
        self.request(Request::EmptyLog(reply))?;
        let _ = tried.await;
        Ok(())
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader { file: self.folder.join(FILE), is_closing: self.is_closing.clone() }
    }

    pub(crate) async fn is_finished(&self, code: String) -> Result<bool> {
        self.run(move |db| loading::is_finished(db, &code)).await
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

async fn aside<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Lost)?
}

#[cfg(test)]
mod tests {
    use super::disk::MIGRATIONS;
    use super::*;

    fn open(folder: &Path) -> Result<Store> {
        Store::open(folder, Arc::new(Metrics::new()))
    }

    #[test]
    fn a_second_server_cannot_open_the_same_data() {
        let folder = tempfile::tempdir().unwrap();
        let _first = open(folder.path()).unwrap();
        assert!(matches!(open(folder.path()), Err(StoreError::Locked)));
    }

    #[test]
    fn data_from_a_newer_release_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        Connection::open(folder.path().join("garnet.sqlite"))
            .unwrap()
            .pragma_update(None, "user_version", 99)
            .unwrap();
        assert!(matches!(open(folder.path()), Err(StoreError::Newer(99))));
    }

    #[tokio::test]
    async fn data_in_format_1_is_upgraded_with_its_rooms() {
        let folder = tempfile::tempdir().unwrap();
        let old = "INSERT INTO rooms (code, charter, restless) VALUES ('A', '', 1); PRAGMA user_version = 1;";
        Connection::open(folder.path().join(FILE))
            .unwrap()
            .execute_batch(&[MIGRATIONS[0], old].concat())
            .unwrap();
        let store = open(folder.path()).unwrap();
        assert_eq!(store.restless().await.unwrap(), ["A"]);
        assert_eq!(store.secret("push", "new".to_owned()).await.unwrap(), "new");
    }

    #[tokio::test]
    async fn stray_text_is_wiped_at_an_upgrade_and_at_a_stop_after_a_room_was_erased() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE);
        let has_text = || String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains("swordfish");
        let leave_text = || {
            let sql = "PRAGMA secure_delete = OFF;
                INSERT INTO rooms (code, charter) VALUES ('A', replace(hex(zeroblob(90000)), '00', 'swordfish'));
                DELETE FROM rooms;";
            Connection::open(&file).unwrap().execute_batch(sql).unwrap();
            assert!(has_text());
        };
        let old = MIGRATIONS[..3].concat() + "PRAGMA user_version = 3;";
        Connection::open(&file).unwrap().execute_batch(&old).unwrap();
        leave_text();
        open(folder.path()).unwrap().close().await.unwrap();
        assert!(!has_text());

        leave_text();
        let store = open(folder.path()).unwrap();
        assert!(store.reserve("B".to_owned()).await.unwrap());
        store.erase(&store.hidden().await.unwrap()).await;
        store.close().await.unwrap();
        assert!(!has_text());
    }

    #[tokio::test]
    async fn a_job_that_fails_leaves_nothing_and_spares_its_group() {
        let folder = tempfile::tempdir().unwrap();
        let store = open(folder.path()).unwrap();
        let failing = store.run(|db| {
            db.execute("INSERT INTO rooms (code, charter, restless) VALUES ('A', '', 1)", [])?;
            Ok(db.execute("INSERT INTO nowhere VALUES (1)", [])?)
        });
        let (failed, created) = tokio::join!(
            failing,
            store.create("B".to_owned(), Save { changes: vec![], is_restless: true }.pack().unwrap())
        );
        assert!(failed.is_err() && created.unwrap());
        assert_eq!(store.restless().await.unwrap(), ["B"]);
    }
}
