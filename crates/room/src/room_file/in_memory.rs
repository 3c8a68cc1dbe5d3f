//! Exporting and importing a room that is small enough to hold in memory, as tests and the fuzzer do.

use garnet_core::{Millis, Seed};
use garnet_protocol::{Replay, ReplayFrame};
use serde::{Deserialize, Serialize};

use super::{ExportWriter, Imported, ImportedPart, Importer, stored_json};
use crate::{
    Archive, Change, ChatLine, Key, LoggedInput, Room, RoomConfig, RoomError, RoomServices, SeasonSegment,
    Stored,
};

/// All of a room's file but its digest. It is made of the stored types, so a finished match is not run again on import.
#[derive(Serialize, Deserialize)]
pub struct RoomExport {
    pub version: u32,
    #[serde(rename = "charter")]
    pub config: RoomConfig,
    pub log: Vec<LoggedInput>,
    #[serde(rename = "chapters")]
    pub segments: Vec<(SeasonSegment, Vec<ReplayFrame>)>,
    pub chat: Vec<ChatLine>,
    pub ending: Option<(Archive, Replay)>,
}

impl RoomExport {
    /// Version 1 has no digest. Before version 3, every message is a plain string.
    pub const VERSION: u32 = 3;

    /// What these changes, from a room's very first, add up to. `None` if it has been deleted.
    pub fn of(changes: impl IntoIterator<Item = Change>) -> Option<Self> {
        let mut config = None;
        let mut log = vec![];
        let mut segments = vec![];
        let mut chat = vec![];
        let mut ending = None;
        for change in changes {
            match change {
                Change::Config(latest) => config = Some(*latest),
                Change::Input(input) => log.push(input),
                Change::Segment(segment, frames) => segments.push((*segment, frames)),
                Change::Chat(line) => chat.push(line),
                Change::ChatReworded { line, later_lines } => *chat.iter_mut().nth_back(later_lines)? = line,
                // Each of its lines has already come as a change of its own.
                Change::ChatBlock(..) => {}
                Change::Finished(archive, replay) => ending = Some((*archive, *replay)),
                Change::Results(_) => {}
                Change::Deleted => return None,
            }
        }
        Some(Self { version: Self::VERSION, config: config?, log, segments, chat, ending })
    }

    /// Leaves out every way into the room or to its people, and the chat that no host may read. The host with `key`
    /// comes first.
    pub fn for_host(mut self, key: &Key) -> Self {
        self.chat.retain(ChatLine::is_exported);
        self.config.prepare_export(key);
        self
    }

    /// The file that the host with `key` gets, before it is gzipped.
    pub fn export(self, key: &Key) -> std::io::Result<Vec<u8>> {
        let mut file = ExportWriter::new(vec![], self.config, key)?;
        for logged in &self.log {
            file.inputs(&*stored_json(logged)?)?;
        }
        for (segment, frames) in &self.segments {
            file.chapter(&*stored_json(segment)?, &*stored_json(frames)?)?;
        }
        for line in &self.chat {
            file.line(line)?;
        }
        if let Some((archive, replay)) = &self.ending {
            file.ending(&*stored_json(archive)?, &*stored_json(replay)?)?;
        }
        file.finish()
    }
}

impl Room {
    /// Opens an export by way of its file, so that it passes the same checks.
    pub fn import(
        services: RoomServices,
        export: RoomExport,
        key: Key,
        secret: Seed,
        now: Millis,
    ) -> Result<Self, RoomError> {
        let file = export.export(&key).expect("plain data is written to memory");
        Self::import_file(services, &file, key, secret, now)
    }

    /// Opens a file whole, with all of it as changes to store. A server takes an [`Importer`]'s parts instead.
    pub fn import_file(
        services: RoomServices,
        file: &[u8],
        key: Key,
        secret: Seed,
        now: Millis,
    ) -> Result<Self, RoomError> {
        let mut log = vec![];
        let mut segments: Vec<(SeasonSegment, Vec<ReplayFrame>)> = vec![];
        let mut chat = vec![];
        let mut ending: Option<(Archive, Replay)> = None;
        let importer = Importer { services: services.clone(), host: key, secret, now };
        let Imported { config, last_segment } = importer.read(file, |part| {
            match part {
                ImportedPart::Inputs(inputs) => log.extend_from_slice(inputs),
                ImportedPart::Segment(segment) => segments.push((segment.clone(), vec![])),
                ImportedPart::ChatBlock(_, lines) => chat.extend_from_slice(lines),
                ImportedPart::Ending(archive, script) => {
                    ending = Some((archive.clone(), Replay { script: script.to_owned(), frames: vec![] }));
                }
                ImportedPart::Frame(frame) => match (&mut ending, segments.last_mut()) {
                    (Some((_, replay)), _) => replay.frames.push(frame.clone()),
                    (None, Some((_, frames))) => frames.push(frame.clone()),
                    (None, None) => unreachable!("frames follow a segment or an ending"),
                },
            }
            Ok::<(), RoomError>(())
        })?;
        if let Some(trusted) = last_segment {
            let (segment, _) = segments.last_mut().expect("it takes the place of a segment that was read");
            *segment = trusted;
        }
        let stored = Stored {
            config: config.clone(),
            log: log.clone(),
            segments: segments.iter().map(|(segment, _)| segment.clone()).collect(),
            chat_blocks: vec![],
            chat: chat.clone(),
            archive: ending.as_ref().map(|(archive, _)| archive.clone()),
        };
        let mut room = Self::restore(services, stored, now)?;

        let mut changes = vec![Change::Config(Box::new(config))];
        changes.extend(log.into_iter().map(Change::Input));
        changes.extend(chat.into_iter().map(Change::Chat));
        for (segment, frames) in segments {
            changes.push(Change::Segment(Box::new(segment), frames));
        }
        if let Some((archive, replay)) = ending {
            changes.push(Change::Finished(Box::new(archive), Box::new(replay)));
        }
        changes.append(&mut room.changes);
        room.changes = changes;
        Ok(room)
    }
}
