//! A whole room as one file, to take to another server.
//!
//! The file is a [`RoomExport`] as JSON, with its fields in their order, and then a `digest`: the SHA-256 of every byte
//! before that field. It can be far larger than a server's memory, so it is written and read a piece at a time.

mod checks;
mod cursor;
mod export;
mod history;
mod import;

use garnet_core::{Millis, Refusal, Seed};
use serde::{Deserialize, Serialize};

pub use self::export::ExportWriter;
pub use self::import::{Imported, Importer, Part};
use crate::protocol::{Frame, Replay};
use crate::record::{Contact, Receipts};
use crate::{
    Archive, Change, ChatLine, Key, LoggedInput, Room, RoomConfig, RoomServices, SeasonSegment, Stage,
    Stored, chat,
};

/// A room that is small enough to hold in memory. It is made of the stored types, so a finished match is not run
/// again on import either.
#[derive(Serialize, Deserialize)]
pub struct RoomExport {
    pub version: u32,
    pub charter: RoomConfig,
    pub log: Vec<LoggedInput>,
    pub chapters: Vec<(SeasonSegment, Vec<Frame>)>,
    pub chat: Vec<ChatLine>,
    pub ending: Option<(Archive, Replay)>,
}

impl RoomExport {
    /// Version 1 has no digest.
    pub const VERSION: u32 = 2;

    /// What these changes, from a room's very first, add up to. `None` if it has been deleted.
    pub fn of(changes: impl IntoIterator<Item = Change>) -> Option<Self> {
        let (mut charter, mut log, mut chapters, mut chat, mut ending) = (None, vec![], vec![], vec![], None);
        for change in changes {
            match change {
                Change::Charter(latest) => charter = Some(*latest),
                Change::Input(input) => log.push(input),
                Change::Chapter(chapter, frames) => chapters.push((*chapter, frames)),
                Change::Chat(line) => chat.push(line),
                Change::Volume(..) => {}
                Change::Finished(archive, replay) => ending = Some((*archive, *replay)),
                Change::Deleted => return None,
            }
        }
        Some(Self { version: Self::VERSION, charter: charter?, log, chapters, chat, ending })
    }

    /// Leaves out every way into the room or to its people, and the talk that no host may read. The host with `key` comes first.
    pub fn for_host(mut self, key: &Key) -> Self {
        self.chat.retain(ChatLine::is_exported);
        self.charter.prepare_export(key);
        self
    }

    /// The file that the host with `key` gets, before it is gzipped.
    pub fn export(self, key: &Key) -> std::io::Result<Vec<u8>> {
        use serde_json::to_vec;

        let mut file = ExportWriter::new(vec![], self.charter, key)?;
        for logged in &self.log {
            file.inputs(&*to_vec(logged)?)?;
        }
        for (chapter, frames) in &self.chapters {
            file.chapter(&*to_vec(chapter)?, &*to_vec(frames)?)?;
        }
        for line in &self.chat {
            file.line(line)?;
        }
        if let Some((archive, replay)) = &self.ending {
            file.ending(&*to_vec(archive)?, &*to_vec(replay)?)?;
        }
        file.finish()
    }
}

impl ChatLine {
    fn is_exported(&self) -> bool {
        self.channel != chat::PRIVATE
    }
}

impl RoomConfig {
    fn prepare_export(&mut self, key: &Key) {
        if let Some(hosting) = &mut self.hosting {
            hosting.hosts.sort_by_key(|host| !host.holder.is(key));
        }
        self.invite_all_afresh(Seed::default());
    }

    /// Leaves no way into the room but by new invitations, and no way to reach its people.
    fn invite_all_afresh(&mut self, secret: Seed) {
        let Some(hosting) = &mut self.hosting else { return };
        (hosting.secret, hosting.invitations, hosting.receipts) = (secret, 0, Receipts::default());
        (hosting.is_paused, self.rematch, self.webhook) = (true, None, None);
        for person in &mut self.people {
            person.contact = Contact::default();
            if person.bot().is_none() {
                person.holder = hosting.invite();
            }
        }
        for at in 0..hosting.hosts.len() {
            (hosting.hosts[at].holder, hosting.hosts[at].sees_secrets) = (hosting.invite(), false);
        }
    }
}

impl Room {
    /// Refuses anyone who may not have the room's secrets, and tells the players of anyone who may.
    pub fn allow_export(&mut self, key: &Key) -> Result<(), Refusal> {
        let host = self.host(key)?.name.clone();
        match self.stage {
            Stage::Lobby => return Err("There is nothing to export before the start.".into()),
            Stage::Live(_) if self.is_playing(key) => {
                return Err(
                    "A host who plays cannot export until the end, since the file holds the secrets.".into(),
                );
            }
            Stage::Live(_) => {
                self.notify(format!("{host} has exported the game to a file, with its secrets."))
            }
            Stage::Over(_) => {}
        }
        Ok(())
    }

    /// Opens a dossier by way of its file, so that it passes the same checks.
    pub fn import(
        venue: RoomServices,
        dossier: RoomExport,
        key: Key,
        secret: Seed,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let file = dossier.export(&key).map_err(|error| error.to_string())?;
        Self::import_file(venue, &file, key, secret, now)
    }

    /// Opens a file whole, in memory, with all of it as changes to store. A server takes an [`Importer`]'s parts instead.
    pub fn import_file(
        venue: RoomServices,
        file: &[u8],
        key: Key,
        secret: Seed,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let mut log = vec![];
        let mut chapters: Vec<(SeasonSegment, Vec<Frame>)> = vec![];
        let mut chat = vec![];
        let mut ending: Option<(Archive, Replay)> = None;
        let importer = Importer { venue: venue.clone(), host: key, secret, now };
        let Imported { charter, last_chapter } = importer.read(file, |part| {
            match part {
                Part::Inputs(inputs) => log.extend_from_slice(inputs),
                Part::Chapter(chapter) => chapters.push((chapter.clone(), vec![])),
                Part::Volume(_, lines) => chat.extend_from_slice(lines),
                Part::Ending(archive, script) => {
                    ending = Some((archive.clone(), Replay { script: script.to_owned(), frames: vec![] }));
                }
                Part::Frame(frame) => {
                    if let Some((_, replay)) = &mut ending {
                        replay.frames.push(frame.clone());
                    } else if let Some((_, frames)) = chapters.last_mut() {
                        frames.push(frame.clone());
                    }
                }
            }
            Ok::<(), Refusal>(())
        })?;
        if let (Some((chapter, _)), Some(trusted)) = (chapters.last_mut(), last_chapter) {
            *chapter = trusted;
        }
        let stored = Stored {
            charter: charter.clone(),
            log: log.clone(),
            chapters: chapters.iter().map(|(chapter, _)| chapter.clone()).collect(),
            volumes: vec![],
            chat: chat.clone(),
            archive: ending.as_ref().map(|(archive, _)| archive.clone()),
        };
        let mut changes = vec![Change::Charter(Box::new(charter))];
        changes.extend(log.into_iter().map(Change::Input));
        changes.extend(chat.into_iter().map(Change::Chat));
        changes
            .extend(chapters.into_iter().map(|(chapter, frames)| Change::Chapter(Box::new(chapter), frames)));
        changes.extend(ending.map(|(archive, replay)| Change::Finished(Box::new(archive), Box::new(replay))));
        let mut room = Self::restore(venue, stored, now)?;
        room.changes.splice(..0, changes);
        Ok(room)
    }
}
