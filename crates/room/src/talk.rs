//! All that has been said in a room. It is bound in volumes, and a volume is not unpacked until one of its lines is
//! wanted, so a talkative season opens as fast as a quiet one. Only a little of what has been unpacked is kept.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use garnet_core::{Audience, Viewer};

use crate::{Change, ChatCounts, ChatLine};

pub(crate) const LINES_A_VOLUME: usize = 250;
/// The most bytes of stored chat that a room keeps unpacked.
pub const UNPACKED_CHAT: usize = 4 << 20;
/// How far back among its own lines one that a seat sends again is recognised.
const RESEND_WINDOW: usize = 64;

/// A run of lines of chat.
pub struct ChatBlock {
    contents: ChatCounts,
    lines: Lines,
}

enum Lines {
    Held(Arc<Vec<ChatLine>>),
    Stored(Box<dyn Fn() -> Vec<ChatLine> + Send>),
}

impl ChatBlock {
    /// One that is stored. `unpack` can be called many times.
    pub fn new(contents: ChatCounts, unpack: impl Fn() -> Vec<ChatLine> + Send + 'static) -> Self {
        Self { contents, lines: Lines::Stored(Box::new(unpack)) }
    }

    fn is_full(&self) -> bool {
        self.contents.lines() >= LINES_A_VOLUME
    }
}

/// Some of a room's lines.
#[derive(Clone, Copy)]
pub(crate) enum Topic<'a> {
    HeardBy(Viewer),
    In(&'a str),
    SaidBy(&'a str),
}

impl Topic<'_> {
    fn covers(self, line: &ChatLine) -> bool {
        match self {
            Self::HeardBy(viewer) => {
                line.audience.includes(viewer.seat().map_or(Viewer::Spectator, Viewer::Seat))
            }
            Self::In(channel) => line.channel == channel,
            Self::SaidBy(name) => line.from.as_ref().is_some_and(|(speaker, _)| speaker == name),
        }
    }
}

impl ChatCounts {
    pub(crate) fn of(lines: &[ChatLine]) -> Self {
        let mut contents = Self::default();
        lines.iter().for_each(|line| contents.add(line));
        contents
    }

    fn lines(&self) -> usize {
        self.channels.values().sum()
    }

    fn count(&self, topic: Topic) -> usize {
        let count = |found: Option<&usize>| found.copied().unwrap_or(0);
        match topic {
            Topic::HeardBy(viewer) => {
                self.public + count(viewer.seat().and_then(|seat| self.private.get(seat.at())))
            }
            Topic::In(channel) => count(self.channels.get(channel)),
            Topic::SaidBy(name) => count(self.speakers.get(name)),
        }
    }

    fn add(&mut self, line: &ChatLine) {
        match line.audience {
            Audience::Everyone => self.public += 1,
            Audience::Only(seats) => seats.iter().for_each(|seat| {
                self.private.resize(self.private.len().max(seat.at() + 1), 0);
                self.private[seat.at()] += 1;
            }),
        }
        *self.channels.entry(line.channel.clone()).or_default() += 1;
        if let Some((name, _)) = &line.from {
            *self.speakers.entry(name.clone()).or_default() += 1;
        }
    }
}

/// One line, which keeps its volume unpacked for as long as it is held.
pub(crate) struct Line {
    lines: Arc<Vec<ChatLine>>,
    at: usize,
}

impl Deref for Line {
    type Target = ChatLine;

    fn deref(&self) -> &ChatLine {
        &self.lines[self.at]
    }
}

/// Which of a stored volume's lines are kept. A channel's or a speaker's latest lines are wanted again and again,
/// and can be scattered over many volumes, so they are kept without the rest.
#[derive(PartialEq, Eq, Hash)]
enum Extract {
    Whole,
    Channel(String),
    Speaker(String),
}

/// Lines of stored volumes, by the volume's place. All are dropped when there are too many.
#[derive(Default)]
struct Unpacked {
    extracts: HashMap<(usize, Extract), Arc<Vec<ChatLine>>>,
    bytes: usize,
}

impl Unpacked {
    fn get(&mut self, volume: usize, topic: Topic, unpack: impl Fn() -> Vec<ChatLine>) -> Arc<Vec<ChatLine>> {
        let extract = match topic {
            Topic::HeardBy(_) => Extract::Whole,
            Topic::In(channel) => Extract::Channel(channel.to_owned()),
            Topic::SaidBy(name) => Extract::Speaker(name.to_owned()),
        };
        let key = (volume, extract);
        if let Some(lines) = self.extracts.get(&key) {
            return lines.clone();
        }
        let mut lines = unpack();
        if key.1 != Extract::Whole {
            lines.retain(|line| topic.covers(line));
            lines.shrink_to_fit();
        }
        let size = |line: &ChatLine| {
            let from = line.from.as_ref().map_or(0, |(name, id)| name.len() + id.len());
            size_of::<ChatLine>() + from + line.channel.len() + line.text.len()
        };
        let bytes: usize = lines.iter().map(size).sum();
        if self.bytes + bytes > UNPACKED_CHAT {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.extracts.entry(key).or_insert(Arc::new(lines)).clone()
    }
}

#[derive(Default)]
pub(crate) struct Talk {
    unpacked: RefCell<Unpacked>,
    volumes: Vec<ChatBlock>,
    /// How many of them are stored as volumes. The lines of the rest are stored loose.
    bound: usize,
}

impl Talk {
    pub(crate) fn new(volumes: Vec<ChatBlock>, loose: Vec<ChatLine>) -> Self {
        let mut talk = Self { bound: volumes.len(), volumes, ..Self::default() };
        loose.into_iter().for_each(|line| talk.push(line));
        talk
    }

    pub(crate) fn push(&mut self, line: ChatLine) {
        if self.volumes[self.bound..].last().is_none_or(ChatBlock::is_full) {
            self.volumes
                .push(ChatBlock { contents: ChatCounts::default(), lines: Lines::Held(Arc::default()) });
        }
        let Some(ChatBlock { contents, lines: Lines::Held(lines) }) = self.volumes.last_mut() else {
            unreachable!("a volume that is not yet bound is in memory");
        };
        contents.add(&line);
        Arc::make_mut(lines).push(line);
    }

    /// Takes the volumes that have filled up, to be stored.
    pub(crate) fn bind(&mut self) -> Vec<Change> {
        let mut changes = vec![];
        while let Some(volume @ ChatBlock { lines: Lines::Held(lines), .. }) = self.volumes.get(self.bound)
            && volume.is_full()
        {
            changes.push(Change::Volume(volume.contents.clone(), lines.to_vec()));
            self.bound += 1;
        }
        changes
    }

    pub(crate) fn count(&self, topic: Topic) -> usize {
        self.volumes.iter().map(|volume| volume.contents.count(topic)).sum()
    }

    /// From the newest back, leaving out the `skipped` newest.
    pub(crate) fn latest<'a>(&'a self, topic: Topic<'a>, mut skipped: usize) -> impl Iterator<Item = Line> {
        let wanted = self.volumes.iter().enumerate().rev().filter_map(move |(place, volume)| {
            let count = volume.contents.count(topic);
            if count <= skipped {
                skipped -= count;
                return None;
            }
            let lines = match &volume.lines {
                Lines::Held(lines) => lines.clone(),
                Lines::Stored(unpack) => self.unpacked.borrow_mut().get(place, topic, unpack),
            };
            let newest_first = (0..lines.len()).rev().map(move |at| Line { lines: lines.clone(), at });
            Some(newest_first.filter(move |line| topic.covers(line)).skip(std::mem::take(&mut skipped)))
        });
        wanted.flatten()
    }

    pub(crate) fn has(&self, name: &str, id: &str) -> bool {
        let mut own = self.latest(Topic::SaidBy(name), 0).take(RESEND_WINDOW);
        own.any(|line| line.from.as_ref().is_some_and(|(_, seen)| seen == id))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const VOLUMES: usize = 100;

    /// Stored volumes of long lines, each with one line to the host. Also counts how often one is unpacked.
    fn stored() -> (Talk, Arc<AtomicUsize>) {
        let line = |at| ChatLine {
            date: None,
            from: None,
            channel: if at == 0 { "Host" } else { "Hall" }.to_owned(),
            audience: Audience::Everyone,
            text: "a".repeat(500),
            episode: None,
        };
        let unpackings = Arc::new(AtomicUsize::new(0));
        let volume = |_| {
            let lines = Vec::from_iter((0..LINES_A_VOLUME).map(line));
            let unpackings = unpackings.clone();
            ChatBlock::new(ChatCounts::of(&lines), move || {
                unpackings.fetch_add(1, Ordering::Relaxed);
                lines.clone()
            })
        };
        (Talk::new((0..VOLUMES).map(volume).collect(), vec![]), unpackings)
    }

    #[test]
    fn reading_all_the_chat_leaves_little_of_it_in_memory() {
        let (talk, _) = stored();
        assert_eq!(talk.latest(Topic::HeardBy(Viewer::Spectator), 7).count(), VOLUMES * LINES_A_VOLUME - 7);
        let unpacked = talk.unpacked.borrow();
        let kept: usize =
            unpacked.extracts.values().flat_map(|lines| &**lines).map(|line| line.text.len()).sum();
        assert!(kept <= UNPACKED_CHAT);
    }

    #[test]
    fn a_channel_that_is_scattered_over_every_volume_is_unpacked_once() {
        let (talk, unpackings) = stored();
        for _ in 0..3 {
            assert_eq!(talk.latest(Topic::In("Host"), 0).count(), VOLUMES);
        }
        assert_eq!(unpackings.load(Ordering::Relaxed), VOLUMES);
    }
}
