//! The SQLite file.
//!
//! A room is *restless* if its match goes on with nobody connected, so that it must be opened at start-up. A room is
//! *hidden* while it is being imported or erased, and no request finds it.

mod backup;
mod clock;
mod database;
mod erasing;
mod error;
mod folder;
mod import;
mod json;
mod listing;
mod loading;
pub(crate) mod players;
mod reader;
mod replay;
mod saving;
mod space;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use garnet_core::Millis;
use rusqlite::Connection;
use tokio::runtime::Handle;
use tokio::sync::oneshot;

pub use self::backup::{back_up, restore};
use self::clock::Uptime;
pub(crate) use self::clock::{ServerTime, wall_clock};
pub(crate) use self::database::{Database, StoreJob};
pub use self::error::StoreError;
pub(crate) use self::folder::FILE;
pub(crate) use self::import::{ImportPacker, ImportedRows};
pub use self::listing::{ListedRoom, list_rooms};
pub(crate) use self::loading::RoomFootprint;
use self::reader::StoreReader;
pub(crate) use self::saving::{PackedChanges, UnsavedChanges};
use self::space::DataSpace;
pub(crate) use self::space::LARGEST_ROOM_WHEN_SHORT;
use self::writer::{StoreWriter, WriterRequest};
#[cfg(test)]
pub(crate) use self::{json::unpack, loading::PackedRoom, reader::script};
use crate::metrics::Metrics;
use crate::threads::{AnyResult, run_blocking};

type Result<T> = std::result::Result<T, StoreError>;

pub(crate) struct Store {
    requests: mpsc::Sender<WriterRequest>,
    uptime: Uptime,
    space: Arc<DataSpace>,
    /// The data folder, as a full path.
    pub(crate) folder: PathBuf,
    /// Whether the folder had no database.
    pub(crate) is_new: bool,
    is_closing: Arc<AtomicBool>,
    _lock: File,
}

impl Store {
    /// `limit` is the most bytes that the database can hold, if the operator has chosen that.
    pub(crate) fn open(folder: &Path, limit: Option<u64>, metrics: Arc<Metrics>) -> Result<Self> {
        let lock = folder::lock(folder)?;
        let folder = std::path::absolute(folder)?;
        let is_new = !folder.join(FILE).exists();
        let database = Database::new(Connection::open(folder.join(FILE))?)?;
        let space = Arc::new(DataSpace::limit(&database.connection, &folder, limit)?);
        let uptime = Uptime::resume_from(database.uptime()?);
        let writer = StoreWriter { database, uptime: uptime.clone(), metrics };
        let (requests, queue) = mpsc::channel();
        std::thread::Builder::new().name("store".to_owned()).spawn(move || writer.run(&queue))?;
        Ok(Self { requests, uptime, space, folder, is_new, is_closing: Arc::default(), _lock: lock })
    }

    /// Leaves everything in the one file. Nothing can be stored afterwards.
    pub(crate) async fn close(&self) -> Result<()> {
        self.is_closing.store(true, Ordering::Relaxed);
        let (reply, answer) = oneshot::channel();
        self.request(WriterRequest::Close(reply))?;
        answer.await.map_err(|_| StoreError::Lost)?
    }

    fn request(&self, request: WriterRequest) -> Result<()> {
        self.requests.send(request).map_err(|_| StoreError::Lost)
    }

    /// The time on the server's clock, which runs only while moves can be taken.
    pub(crate) fn now(&self) -> Millis {
        self.uptime.now()
    }

    pub(crate) fn time(&self) -> ServerTime {
        let now = self.now();
        ServerTime { now, epoch: Millis(wall_clock().as_millis() as u64) - now }
    }

    /// Whether the last write failed. The clock then stands still.
    pub(crate) fn is_failing(&self) -> bool {
        !self.uptime.is_running()
    }

    /// Runs `work` whole or not at all, and answers once the writer's transaction is on disk.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (job, result) = StoreJob::new(Box::new(move |db| work(db).map(AnyResult::new)));
        self.request(WriterRequest::Run(job))?;
        result.await.map_err(|_| StoreError::Lost)?.map(AnyResult::into_inner)
    }

    /// Runs `work` on a connection of its own, which sees one moment and waits for no write.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = self.reader();
        run_blocking(&Handle::current(), move || work(&reader.snapshot()?)).await.ok_or(StoreError::Lost)?
    }

    /// Stores the time, which bounds what a crash can add to a clock.
    pub(crate) async fn save_time(&self) {
        let now = self.now();
        // SQLite skips a write that changes nothing, and this one must show whether the disk takes writes. If it does
        // not, the writer logs that and stops the clock, so there is nothing more to do here.
        let _ = self.run(move |db| database::save_uptime(db, now + Millis(1))).await;
    }

    /// The most bytes that the database can hold.
    pub(crate) fn limit(&self) -> u64 {
        self.space.limit
    }

    /// How many bytes new rooms can still take.
    pub(crate) async fn space_left(&self) -> Result<u64> {
        let space = self.space.clone();
        self.run(move |db| space.measure(db)).await
    }

    /// Refuses a new room that would take more bytes than that.
    pub(crate) async fn check_space_for(&self, bytes: u64) -> Result<()> {
        if self.space_left().await? > bytes { Ok(()) } else { Err(StoreError::NoSpaceForRoom) }
    }

    /// The server's secret of this name. If it has none yet, `fresh` becomes it.
    pub(crate) async fn secret(&self, name: &'static str, fresh: String) -> Result<String> {
        self.run(move |db| {
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", [name, &fresh])?;
            Ok(db.query_row("SELECT value FROM secrets WHERE name = ?", [name], |row| row.get(0))?)
        })
        .await
    }

    /// Large changes are packed on another thread, so that they hold up no other room.
    pub(crate) async fn pack(unsaved: UnsavedChanges) -> Result<PackedChanges> {
        if !unsaved.is_large() {
            return unsaved.pack();
        }
        run_blocking(&Handle::current(), || unsaved.pack()).await.ok_or(StoreError::Lost)?
    }

    /// Stores a new room, and says whether its code was free. If not, nothing is stored.
    pub(crate) async fn create(&self, code: String, packed: PackedChanges) -> Result<bool> {
        let now = self.now();
        let space = self.space.clone();
        self.run(move |db| {
            if space.measure(db)? == 0 {
                return Err(StoreError::NoSpaceForRoom);
            }
            packed.create(db, &code, now)
        })
        .await
    }

    pub(crate) async fn save(&self, code: String, unsaved: UnsavedChanges) -> Result<()> {
        let packed = Self::pack(unsaved).await?;
        let now = self.now();
        let space = self.space.clone();
        self.run(move |db| {
            if !packed.deletes_room() {
                space.check_room_can_grow(db, &code)?;
            }
            packed.write(db, &code, now)
        })
        .await
    }

    /// Erases a room that is not open.
    pub(crate) async fn delete(&self, code: String) -> Result<()> {
        let hidden = code.clone();
        self.run(move |db| loading::RoomRow::read(db, &hidden).and_then(|_| erasing::hide(db, &hidden)))
            .await?;
        self.try_erase(&[code]).await
    }

    /// Hides the rooms that have been abandoned, and gives their codes.
    pub(crate) async fn hide_abandoned(&self) -> Result<Vec<String>> {
        let day = saving::day(self.now());
        self.run(move |db| erasing::hide_abandoned(db, day)).await
    }

    pub(crate) async fn hidden_rooms(&self) -> Result<Vec<String>> {
        self.run(erasing::hidden).await
    }

    /// Erases hidden rooms, and overwrites their rows in the files. After a failure, the next start erases the rest.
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
        self.request(WriterRequest::EmptyLog(reply))?;
        // The writer drops the sender when it has tried.
        let _ = tried.await;
        Ok(())
    }

    pub(crate) fn reader(&self) -> StoreReader {
        StoreReader { file: self.folder.join(FILE), is_closing: self.is_closing.clone() }
    }

    pub(crate) async fn is_finished(&self, code: String) -> Result<bool> {
        self.run(move |db| loading::is_finished(db, &code)).await
    }

    /// The rooms whose matches go on by themselves.
    pub(crate) async fn restless_rooms(&self) -> Result<Vec<String>> {
        self.run(|db| {
            let mut codes = db.prepare("SELECT code FROM rooms WHERE restless")?;
            Ok(codes.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use super::database::MIGRATIONS;
    use super::*;

    fn open(folder: &Path) -> Result<Store> {
        Store::open(folder, None, Arc::new(Metrics::new()))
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
        assert_eq!(store.restless_rooms().await.unwrap(), ["A"]);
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
        store.erase(&store.hidden_rooms().await.unwrap()).await;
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
            store.create(
                "B".to_owned(),
                UnsavedChanges { changes: vec![], is_restless: true }.pack().unwrap()
            )
        );
        assert!(failed.is_err() && created.unwrap());
        assert_eq!(store.restless_rooms().await.unwrap(), ["B"]);
    }
}
