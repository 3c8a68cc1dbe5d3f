//! Reading a room's file, checking each part, and handing it on to be stored.

use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};

use garnet_core::{Message, Millis, Seats, Seed, Tempo, message};
use garnet_match::{FeedEntry, TextInput};
use garnet_protocol::ReplayFrame;
use serde::de::DeserializeOwned;

use super::RoomExport;
use super::checks::{ImportChecks, require};
use super::json_stream::JsonStream;
use super::play_again::play_again;
use crate::chat::LINES_A_BLOCK;
use crate::limits::{MOST_IMPORTED_LINES, MOST_INPUTS, MOST_SEGMENTS};
use crate::stored::{ChatChannel, Holder};
use crate::{
    Archive, ChatCounts, ChatLine, DamagedPart, ImportError, Key, LoggedInput, RoomConfig, RoomError,
    RoomServices, SeasonSegment, SizeLimit, calendar,
};

/// The most bytes of JSON in a room's config, which is stored again at each of a host's orders.
const LARGEST_CONFIG: usize = 1 << 20;
/// The most bytes of JSON in one input or one line of chat.
const LARGEST_ITEM: usize = 8 << 10;
/// Each small item of a list counts as this many bytes, since it takes at least that in memory.
const SMALLEST_ITEM: usize = 64;
const INPUTS_A_BLOCK: usize = 500;

/// A part of a file, to be stored. None may be used until the whole file has been accepted.
pub enum ImportedPart<'a> {
    Inputs(&'a [LoggedInput]),
    Segment(&'a SeasonSegment),
    ChatBlock(&'a ChatCounts, &'a [ChatLine]),
    /// The finished match, and its replay's script.
    Ending(&'a Archive, &'a str),
    /// A frame of the segment or the ending that came last.
    Frame(&'a ReplayFrame),
}

/// What is left to store once a file has been accepted.
pub struct Imported {
    pub config: RoomConfig,
    /// Takes the place of the last [`ImportedPart::Segment`], whose checkpoint was the file's own.
    pub last_segment: Option<SeasonSegment>,
}

/// Opens a room from another server, paused. Everyone but its first host is invited afresh.
pub struct Importer {
    pub services: RoomServices,
    pub host: Key,
    /// The source of the room's invitations. It must come from the system.
    pub secret: Seed,
    pub now: Millis,
}

impl Importer {
    /// Reads the file's JSON, and gives its parts to `keep`.
    pub fn read<E: From<RoomError>>(
        self,
        file: impl Read,
        mut keep: impl FnMut(ImportedPart) -> Result<(), E>,
    ) -> Result<Imported, E> {
        let result = self.read_parts(file, |part| keep(part).map_err(ImportStop::NotKept));
        result.map_err(|stop| match stop {
            ImportStop::Refused(error) => error.into(),
            ImportStop::NotKept(error) => error,
        })
    }

    fn read_parts<E>(
        &self,
        file: impl Read,
        keep: impl FnMut(ImportedPart) -> Result<(), ImportStop<E>>,
    ) -> Result<Imported, ImportStop<E>> {
        let mut json = JsonStream::new(file);
        json.open(b'{')?;
        let version: u32 = json.field("version")?.value()?;
        if version > RoomExport::VERSION {
            return Err(ImportError::NewerVersion.into());
        }
        let (mut config, size) = json.field("charter")?.sized_value()?;
        require(size <= LARGEST_CONFIG, DamagedPart::Setup)?;
        let checks = ImportChecks::for_room(&config)?;
        let notice = self.take_over(&mut config)?;

        let mut sections = SectionReader {
            json,
            keep,
            checks,
            play_budget: SizeBudget::new(SizeLimit::Play),
            archive_budget: SizeBudget::new(SizeLimit::Archive),
            replay_budget: SizeBudget::new(SizeLimit::Replay),
        };
        let inputs = sections.read_log(self)?;
        let mut last_segment = sections.read_segments(inputs.len())?;
        let confession_bytes = sections.read_chat(notice)?;
        let is_finished = sections.read_ending()?;

        let SectionReader { mut json, mut play_budget, .. } = sections;
        let digest = json.digest();
        if version > 1 && json.field("digest")?.value::<String>()? != digest {
            return Err(ImportError::WrongDigest.into());
        }
        json.close(b'}')?;
        json.finish()?;
        if is_finished {
            return Ok(Imported { config, last_segment: None });
        }

        // At the end of the match all the confessions are in memory at once, to be said again in public.
        play_budget.spend(confession_bytes)?;
        let catalogue = &self.services.catalogue;
        let played = catch_unwind(AssertUnwindSafe(|| {
            play_again(catalogue, &config.setup, &inputs, last_segment.as_mut(), |size| {
                play_budget.spend(size)
            })
        }));
        played.map_err(|_panic| ImportError::Damaged(DamagedPart::Moves))??;
        Ok(Imported { config, last_segment })
    }

    /// Makes the room this host's, and gives the notice that tells its players so.
    fn take_over(&self, config: &mut RoomConfig) -> Result<ChatLine, RoomError> {
        self.services.catalogue.find(&config.setup.game)?;
        config.invite_all_afresh(self.secret);
        let calendar = config.calendar.take();
        if config.setup.tempo == Tempo::Daily {
            config.calendar = Some(calendar::checked(calendar)?);
        }
        let host = config.hosting.as_mut().and_then(|hosting| hosting.hosts.first_mut());
        let host = host.expect("the hosts have been checked");
        host.holder = Holder::Person(self.host.clone());
        Ok(ChatLine::notice(message!("room-imported", host = Message::person(&host.name))))
    }
}

/// Why an import ends early.
enum ImportStop<E> {
    Refused(RoomError),
    /// The caller could not keep a part, for this reason of its own.
    NotKept(E),
}

impl<E> From<RoomError> for ImportStop<E> {
    fn from(error: RoomError) -> Self {
        Self::Refused(error)
    }
}

impl<E> From<ImportError> for ImportStop<E> {
    fn from(error: ImportError) -> Self {
        Self::Refused(error.into())
    }
}

/// How much of one of its limits a file has used.
struct SizeBudget {
    limit: SizeLimit,
    spent: usize,
}

impl SizeBudget {
    fn new(limit: SizeLimit) -> Self {
        Self { limit, spent: 0 }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ImportError> {
        self.spent += bytes.max(SMALLEST_ITEM);
        if self.spent > self.limit.mib() << 20 {
            return Err(ImportError::OverLimit(self.limit));
        }
        Ok(())
    }

    /// Reads the next value, and counts its size.
    fn read<T: DeserializeOwned>(&mut self, json: &mut JsonStream<impl Read>) -> Result<T, ImportError> {
        let (value, size) = json.sized_value()?;
        self.spend(size)?;
        Ok(value)
    }

    /// Reads a list an item at a time, since the whole can be too large for one value.
    fn read_list<T: DeserializeOwned>(
        &mut self,
        json: &mut JsonStream<impl Read>,
    ) -> Result<Vec<T>, ImportError> {
        let mut items = vec![];
        json.open(b'[')?;
        while json.next_item()? {
            items.push(self.read(json)?);
        }
        Ok(items)
    }
}

/// Reads the sections of a file that follow its config. They must be read in their order.
struct SectionReader<R, K> {
    json: JsonStream<R>,
    keep: K,
    checks: ImportChecks,
    play_budget: SizeBudget,
    archive_budget: SizeBudget,
    replay_budget: SizeBudget,
}

impl<R: Read, K: FnMut(ImportedPart) -> Result<(), ImportStop<E>>, E> SectionReader<R, K> {
    fn read_log(&mut self, importer: &Importer) -> Result<Vec<TextInput>, ImportStop<E>> {
        let mut inputs = vec![];
        let mut block = vec![];
        self.json.field("log")?.open(b'[')?;
        while self.json.next_item()? {
            let (mut logged, size): (LoggedInput, _) = self.json.sized_value()?;
            require(size <= LARGEST_ITEM && self.checks.is_sound_input(&logged), DamagedPart::Moves)?;
            self.play_budget.spend(size)?;
            if inputs.len() == MOST_INPUTS {
                return Err(ImportError::TooManyInputs.into());
            }
            // The file's times are on the other server's clock, so this server's take their place.
            logged.resumes = importer.now;
            logged.reading = Seats::EMPTY;
            if let Some(dates) = &mut logged.phase_dates {
                dates.epoch = importer.services.epoch;
            }
            inputs.push(logged.input.clone());
            if block.len() == INPUTS_A_BLOCK {
                (self.keep)(ImportedPart::Inputs(&block))?;
                block.clear();
            }
            block.push(logged);
        }
        require(!block.is_empty(), DamagedPart::Moves)?;
        (self.keep)(ImportedPart::Inputs(&block))?;
        Ok(inputs)
    }

    /// Reads the segments of a room that has this many inputs, and gives the last segment.
    fn read_segments(&mut self, inputs: usize) -> Result<Option<SeasonSegment>, ImportStop<E>> {
        let mut last: Option<SeasonSegment> = None;
        let mut count = 0;
        self.json.field("chapters")?.open(b'[')?;
        while self.json.next_item()? {
            count += 1;
            if count > MOST_SEGMENTS {
                return Err(ImportError::TooManySegments.into());
            }
            // The last segment is dropped before the next is read, so that only one is in memory.
            let earlier_inputs = last.take().map_or(0, |last| last.inputs);
            self.json.open(b'[')?;
            self.json.member()?.open(b'{')?;
            let segment = SeasonSegment {
                checkpoint: self.json.field("checkpoint")?.value()?,
                inputs: self.json.field("inputs")?.value()?,
                feed: self.play_budget.read_list(self.json.field("feed")?)?,
                move_ids: self.play_budget.read(self.json.field("receipts")?)?,
                minded: self.json.field("minded")?.value()?,
            };
            self.json.close(b'}')?;
            let is_in_order = (earlier_inputs..=inputs).contains(&segment.inputs);
            require(is_in_order && self.checks.has_seats(segment.minded), DamagedPart::Checkpoint)?;
            self.check_events(&segment.feed)?;
            (self.keep)(ImportedPart::Segment(&segment))?;
            self.json.member()?;
            self.read_frames()?;
            self.json.close(b']')?;
            last = Some(segment);
        }
        Ok(last)
    }

    /// Hands all the chat on in blocks, with `notice` last. Gives the size of the confessions in bytes.
    fn read_chat(&mut self, notice: ChatLine) -> Result<usize, ImportStop<E>> {
        let mut block = vec![];
        let mut count = 0;
        let mut confession_bytes = 0;
        self.json.field("chat")?.open(b'[')?;
        while self.json.next_item()? {
            let (line, size): (ChatLine, _) = self.json.sized_value()?;
            require(size <= LARGEST_ITEM && self.checks.is_sound_line(&line), DamagedPart::Chat)?;
            count += 1;
            if count > MOST_IMPORTED_LINES {
                return Err(ImportError::TooManyLines.into());
            }
            if line.channel == ChatChannel::Confessional {
                confession_bytes += size;
            }
            block.push(line);
            if block.len() == LINES_A_BLOCK {
                self.keep_chat_block(&block)?;
                block.clear();
            }
        }
        block.push(notice);
        self.keep_chat_block(&block)?;
        Ok(confession_bytes)
    }

    fn keep_chat_block(&mut self, lines: &[ChatLine]) -> Result<(), ImportStop<E>> {
        // A block's lines stay on disk, but its counts are in memory while the room is open.
        let counts = ChatCounts::of(lines);
        for channel in counts.channels.keys() {
            self.play_budget.spend(channel.name().len())?;
        }
        for speaker in counts.speakers.keys() {
            self.play_budget.spend(speaker.len())?;
        }
        (self.keep)(ImportedPart::ChatBlock(&counts, lines))
    }

    /// Reads a finished match's archive and replay, and says whether the file has them.
    fn read_ending(&mut self) -> Result<bool, ImportStop<E>> {
        if self.json.field("ending")?.peek()? != Some(b'[') {
            // Anything but null is refused.
            self.json.value::<()>()?;
            return Ok(false);
        }
        self.json.open(b'[')?;
        self.json.member()?.open(b'{')?;
        let archive = Archive {
            feed: self.archive_budget.read_list(self.json.field("feed")?)?,
            scene: self.archive_budget.read(self.json.field("scene")?)?,
            postings: self.archive_budget.read_list(self.json.field("postings")?)?,
            move_ids: self.archive_budget.read(self.json.field("receipts")?)?,
        };
        self.json.close(b'}')?;
        self.check_events(&archive.feed)?;
        require(self.checks.is_sound_last_scene(&archive.scene), DamagedPart::Result)?;
        require(
            archive.postings.iter().all(|posting| self.checks.is_sound_posting(posting)),
            DamagedPart::Ledger,
        )?;

        self.json.member()?.open(b'{')?;
        let script: String = self.json.field("script")?.value()?;
        (self.keep)(ImportedPart::Ending(&archive, &script))?;
        // Both can be large, and are not needed while the frames are read.
        drop(archive);
        drop(script);
        self.json.field("frames")?;
        self.read_frames()?;
        self.json.close(b'}')?;
        self.json.close(b']')?;
        Ok(true)
    }

    fn read_frames(&mut self) -> Result<(), ImportStop<E>> {
        self.json.open(b'[')?;
        while self.json.next_item()? {
            let frame: ReplayFrame = self.replay_budget.read(&mut self.json)?;
            require(self.checks.is_sound_scene(&frame.scene), DamagedPart::Replay)?;
            (self.keep)(ImportedPart::Frame(&frame))?;
        }
        Ok(())
    }

    fn check_events(&self, feed: &[FeedEntry]) -> Result<(), ImportError> {
        require(feed.iter().all(|event| self.checks.is_sound_audience(event.audience)), DamagedPart::Events)
    }
}
