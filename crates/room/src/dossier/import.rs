//! Reading a room's file, checking each piece, and handing it on to be stored.

use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};

use garnet_core::{Audience, Channel, FeedEntry, Millis, Refusal, Seats, Seed, Tempo, TextInput};
use serde::de::DeserializeOwned;

use super::checks::{Checks, require};
use super::cursor::Cursor;
use super::{RoomExport, history};
use crate::protocol::Frame;
use crate::record::Holder;
use crate::talk::LINES_A_VOLUME;
use crate::{Archive, ChatCounts, ChatLine, Key, LoggedInput, RoomConfig, RoomServices, SeasonSegment};

/// In bytes of JSON. A charter is stored again at each of a host's orders.
const LARGEST_CHARTER: usize = 1 << 20;
/// The same for one input or one line of chat.
const LARGEST_ENTRY: usize = 8 << 10;
/// Each small item of a list counts as this many bytes, since it takes at least that in memory.
const SMALLEST_ITEM: usize = 64;
const MOST_INPUTS: usize = 500_000;
const MOST_CHAPTERS: usize = 2000;
const MOST_LINES: usize = 1_000_000;
const INPUTS_A_BLOCK: usize = 500;

const EDITED: &str = "This file has been edited since it was exported. Import the file as Garnet wrote it.";

/// Something to store. None of it may be used until the whole file has been accepted.
pub enum Part<'a> {
    Inputs(&'a [LoggedInput]),
    Chapter(&'a SeasonSegment),
    Volume(&'a ChatCounts, &'a [ChatLine]),
    /// With the replay's script.
    Ending(&'a Archive, &'a str),
    /// It belongs to the chapter or the ending that came last.
    Frame(&'a Frame),
}

/// The rest of a file that has been accepted.
pub struct Imported {
    pub charter: RoomConfig,
    /// Takes the place of the last [`Part::Chapter`], whose checkpoint was the file's own.
    pub last_chapter: Option<SeasonSegment>,
}

/// Opens a room from another server, paused. Everyone but its first host is invited afresh.
pub struct Importer {
    pub venue: RoomServices,
    pub host: Key,
    /// The source of its invitations. It must come from the system.
    pub secret: Seed,
    pub now: Millis,
}

impl Importer {
    /// Reads the file's JSON, and gives its parts to `keep`.
    pub fn read<E: From<Refusal>>(
        self,
        file: impl Read,
        keep: impl FnMut(Part) -> Result<(), E>,
    ) -> Result<Imported, E> {
        let mut json = Cursor::new(file);
        json.open(b'{')?;
        let version: u32 = json.field("version")?.value()?;
        if version > RoomExport::VERSION {
            return Err(
                Refusal::from("This file is from a newer Garnet. Upgrade this server to open it.").into()
            );
        }
        let (mut charter, size) = json.field("charter")?.sized_value()?;
        require(size <= LARGEST_CHARTER, "set-up")?;
        let checks = Checks::of(&charter)?;
        let notice = self.take_over(&mut charter)?;

        let mut reader = Reader {
            json,
            keep,
            checks,
            play: Allowance::new(64, "moves and events"),
            result: Allowance::new(64, "final record"),
            replay: Allowance::new(128, "replay"),
        };
        let inputs = reader.log(&self)?;
        let mut last_chapter = reader.chapters(inputs.len())?;
        let confessions = reader.chat(notice)?;
        let is_finished = reader.ending()?;

        let Reader { mut json, mut play, .. } = reader;
        let digest = json.digest();
        if version > 1 && json.field("digest")?.value::<String>()? != digest {
            return Err(Refusal::from(EDITED).into());
        }
        json.close(b'}')?;
        json.finish()?;
        if is_finished {
            return Ok(Imported { charter, last_chapter: None });
        }

        // At the end of the match they are all in memory at once, to be said again in public.
        play.spend(confessions)?;
        let catalogue = &self.venue.catalogue;
        let played = catch_unwind(AssertUnwindSafe(|| {
            history::play_again(catalogue, &charter.setup, &inputs, last_chapter.as_mut(), |size| {
                play.spend(size)
            })
        }));
        played.unwrap_or_else(|_| require(false, "moves"))?;
        Ok(Imported { charter, last_chapter })
    }

    /// Makes the room this host's, and gives what its players are told of that.
    fn take_over(&self, charter: &mut RoomConfig) -> Result<ChatLine, Refusal> {
        self.venue.catalogue.find(&charter.setup.game)?;
        charter.invite_all_afresh(self.secret);
        let calendar = charter.calendar.take();
        if charter.setup.tempo == Tempo::Daily {
            charter.calendar = Some(calendar.unwrap_or_default().checked()?);
        }
        let host = charter.hosting.as_mut().and_then(|hosting| hosting.hosts.first_mut());
        let host = host.expect("the hosts have been checked");
        host.holder = Holder::Person(self.host.clone());
        Ok(ChatLine {
            date: None,
            from: None,
            channel: Channel::hall(Seats::EMPTY).name.to_owned(),
            audience: Audience::Everyone,
            text: format!("{} has brought this room from a file, which holds its secrets.", host.name),
            episode: None,
        })
    }
}

/// How much JSON of one kind a file can have.
struct Allowance {
    mib: usize,
    kind: &'static str,
    spent: usize,
}

impl Allowance {
    fn new(mib: usize, kind: &'static str) -> Self {
        Self { mib, kind, spent: 0 }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.spent += bytes.max(SMALLEST_ITEM);
        if self.spent > self.mib << 20 {
            return Err(
                format!("An exported room has at most {} MiB for its {}.", self.mib, self.kind).into()
            );
        }
        Ok(())
    }

    fn read<T: DeserializeOwned>(&mut self, json: &mut Cursor<impl Read>) -> Result<T, Refusal> {
        let (value, size) = json.sized_value()?;
        self.spend(size)?;
        Ok(value)
    }

    fn read_list<T: DeserializeOwned>(&mut self, json: &mut Cursor<impl Read>) -> Result<Vec<T>, Refusal> {
        let mut items = vec![];
        json.open(b'[')?;
        while json.has_item()? {
            items.push(self.read(json)?);
        }
        Ok(items)
    }
}

fn at_most(most: usize, count: usize, things: &str) -> Result<(), Refusal> {
    if count > most { Err(format!("An exported room has at most {most} {things}.").into()) } else { Ok(()) }
}

struct Reader<R, K> {
    json: Cursor<R>,
    keep: K,
    checks: Checks,
    /// What an open room holds in memory while it is in play.
    play: Allowance,
    /// The same once it is over.
    result: Allowance,
    replay: Allowance,
}

impl<R: Read, K: FnMut(Part) -> Result<(), E>, E: From<Refusal>> Reader<R, K> {
    fn log(&mut self, importer: &Importer) -> Result<Vec<TextInput>, E> {
        let mut inputs = vec![];
        let mut block = vec![];
        self.json.field("log")?.open(b'[')?;
        while self.json.has_item()? {
            let (mut logged, size): (LoggedInput, _) = self.json.sized_value()?;
            require(size <= LARGEST_ENTRY && self.checks.logged(&logged), "moves")?;
            self.play.spend(size)?;
            at_most(MOST_INPUTS, inputs.len() + 1, "moves and waits")?;
            // These times are on the other server's clock.
            logged.resumes = importer.now;
            logged.reading = Seats::EMPTY;
            if let Some(appointment) = &mut logged.appointment {
                appointment.epoch = importer.venue.epoch;
            }
            inputs.push(logged.input.clone());
            if block.len() == INPUTS_A_BLOCK {
                (self.keep)(Part::Inputs(&block))?;
                block.clear();
            }
            block.push(logged);
        }
        require(!block.is_empty(), "moves")?;
        (self.keep)(Part::Inputs(&block))?;
        Ok(inputs)
    }

    /// Gives the last of them.
    fn chapters(&mut self, inputs: usize) -> Result<Option<SeasonSegment>, E> {
        let mut last: Option<SeasonSegment> = None;
        let mut count = 0;
        self.json.field("chapters")?.open(b'[')?;
        while self.json.has_item()? {
            count += 1;
            at_most(MOST_CHAPTERS, count, "checkpoints")?;
            let filed = last.take().map_or(0, |last| last.inputs);
            self.json.open(b'[')?;
            self.json.member()?.open(b'{')?;
            let chapter = SeasonSegment {
                checkpoint: self.json.field("checkpoint")?.value()?,
                inputs: self.json.field("inputs")?.value()?,
                feed: self.play.read_list(self.json.field("feed")?)?,
                receipts: self.play.read(self.json.field("receipts")?)?,
                minded: self.json.field("minded")?.value()?,
            };
            self.json.close(b'}')?;
            require(
                (filed..=inputs).contains(&chapter.inputs) && self.checks.seats(chapter.minded),
                "checkpoint",
            )?;
            self.check_events(&chapter.feed)?;
            (self.keep)(Part::Chapter(&chapter))?;
            self.json.member()?;
            self.frames()?;
            self.json.close(b']')?;
            last = Some(chapter);
        }
        Ok(last)
    }

    /// Binds it all into volumes, with `notice` last. Gives the size of the confessions.
    fn chat(&mut self, notice: ChatLine) -> Result<usize, E> {
        let mut lines = vec![];
        let mut count = 0;
        let mut confessions = 0;
        self.json.field("chat")?.open(b'[')?;
        while self.json.has_item()? {
            let (line, size): (ChatLine, _) = self.json.sized_value()?;
            require(size <= LARGEST_ENTRY && self.checks.line(&line), "chat")?;
            count += 1;
            at_most(MOST_LINES, count, "lines of chat")?;
            if line.channel == Channel::CONFESSIONAL {
                confessions += size;
            }
            lines.push(line);
            if lines.len() == LINES_A_VOLUME {
                self.bind(&lines)?;
                lines.clear();
            }
        }
        lines.push(notice);
        self.bind(&lines)?;
        Ok(confessions)
    }

    fn bind(&mut self, lines: &[ChatLine]) -> Result<(), E> {
        let contents = ChatCounts::of(lines);
        for name in contents.channels.keys().chain(contents.speakers.keys()) {
            self.play.spend(name.len())?;
        }
        (self.keep)(Part::Volume(&contents, lines))
    }

    /// Says whether there is one.
    fn ending(&mut self) -> Result<bool, E> {
        if self.json.field("ending")?.peek()? != Some(b'[') {
            self.json.value::<()>()?;
            return Ok(false);
        }
        self.json.open(b'[')?;
        self.json.member()?.open(b'{')?;
        let archive = Archive {
            feed: self.result.read_list(self.json.field("feed")?)?,
            scene: self.result.read(self.json.field("scene")?)?,
            postings: self.result.read_list(self.json.field("postings")?)?,
            receipts: self.result.read(self.json.field("receipts")?)?,
        };
        self.json.close(b'}')?;
        self.check_events(&archive.feed)?;
        require(self.checks.last_scene(&archive.scene), "result")?;
        require(archive.postings.iter().all(|posting| self.checks.posting(posting)), "ledger")?;

        self.json.member()?.open(b'{')?;
        let script: String = self.json.field("script")?.value()?;
        (self.keep)(Part::Ending(&archive, &script))?;
        drop((archive, script));
        self.json.field("frames")?;
        self.frames()?;
        self.json.close(b'}')?;
        self.json.close(b']')?;
        Ok(true)
    }

    fn frames(&mut self) -> Result<(), E> {
        self.json.open(b'[')?;
        while self.json.has_item()? {
            let frame: Frame = self.replay.read(&mut self.json)?;
            require(self.checks.scene(&frame.scene), "replay")?;
            (self.keep)(Part::Frame(&frame))?;
        }
        Ok(())
    }

    fn check_events(&self, feed: &[FeedEntry]) -> Result<(), Refusal> {
        require(feed.iter().all(|told| self.checks.audience(told.audience)), "events")
    }
}
