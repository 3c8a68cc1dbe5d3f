//! The listed tables. One is listed only while its owner has it open, so the list is kept in memory.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use garnet_protocol::ListedTable;
use garnet_room::{Key, Room};

/// How long a new table waits for its owner to connect.
const ARRIVAL_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct OpenTable {
    pub(crate) listed: ListedTable,
    pub(crate) owner: Key,
    since: Instant,
    /// Whether it has been listed ahead of its owner's connection.
    awaits_owner: bool,
}

#[derive(Default)]
pub(crate) struct OpenTables(Mutex<HashMap<String, OpenTable>>);

impl OpenTables {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, OpenTable>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those that have waited longest come first.
    pub(crate) fn all(&self) -> Vec<OpenTable> {
        let mut tables = self.lock();
        tables.retain(|_, table| !table.awaits_owner || table.since.elapsed() < ARRIVAL_TIME);
        let mut all: Vec<OpenTable> = tables.values().cloned().collect();
        all.sort_by_key(|table| table.since);
        all
    }

    /// Lists a new table at once, so that two people who ask for a duel in the same second find each other.
    pub(crate) fn add_ahead_of_owner(&self, listed: ListedTable, owner: Key) {
        let table = OpenTable { listed, owner, since: Instant::now(), awaits_owner: true };
        self.lock().insert(table.listed.code.clone(), table);
    }

    pub(crate) fn remove(&self, code: &str) {
        self.lock().remove(code);
    }
}

/// Keeps one open room's entry up to date, and takes it off the list when the room closes.
pub(super) struct TableEntry<'a> {
    tables: &'a OpenTables,
    code: &'a str,
    listed: Option<(ListedTable, Key)>,
}

impl<'a> TableEntry<'a> {
    pub(super) fn new(tables: &'a OpenTables, code: &'a str) -> Self {
        Self { tables, code, listed: None }
    }

    pub(super) fn update(&mut self, room: &Room) {
        let now_listed = room.listed_table(self.code).filter(|(_, owner)| room.is_connected(owner));
        if now_listed == self.listed {
            return;
        }
        self.listed = now_listed.clone();
        let mut tables = self.tables.lock();
        let since = tables.remove(self.code).map_or_else(Instant::now, |table| table.since);
        if let Some((listed, owner)) = now_listed {
            tables.insert(self.code.to_owned(), OpenTable { listed, owner, since, awaits_owner: false });
        }
    }
}

impl Drop for TableEntry<'_> {
    fn drop(&mut self) {
        if self.listed.is_some() {
            self.tables.remove(self.code);
        }
    }
}
