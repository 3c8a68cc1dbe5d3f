//! All that has been said in a room. It is bound in volumes, and a volume is not unpacked until one of its lines is
//! wanted, so a talkative season opens as fast as a quiet one.

use std::sync::LazyLock;

use garnet_core::{Audience, Viewer};

use crate::{Change, ChatLine, Contents};

const LINES_A_VOLUME: usize = 250;
/// How far back among its own lines one that a seat sends again is recognised.
const RESEND_WINDOW: usize = 64;

/// A run of lines of chat.
pub struct Volume {
    contents: Contents,
    lines: LazyLock<Vec<ChatLine>, Box<dyn FnOnce() -> Vec<ChatLine> + Send>>,
}

impl Volume {
    pub fn new(contents: Contents, unpack: impl FnOnce() -> Vec<ChatLine> + Send + 'static) -> Self {
        Self { contents, lines: LazyLock::new(Box::new(unpack)) }
    }

    fn is_full(&self) -> bool {
        self.contents.lines() >= LINES_A_VOLUME
    }
}

/// Some of a room's lines.
#[derive(Clone, Copy)]
pub(crate) enum Topic<'a> {
    All,
    HeardBy(Viewer),
    In(&'a str),
    SaidBy(&'a str),
}

impl Topic<'_> {
    fn covers(self, line: &ChatLine) -> bool {
        match self {
            Self::All => true,
            Self::HeardBy(viewer) => {
                line.audience.includes(viewer.seat().map_or(Viewer::Spectator, Viewer::Seat))
            }
            Self::In(channel) => line.channel == channel,
            Self::SaidBy(name) => line.from.as_ref().is_some_and(|(speaker, _)| speaker == name),
        }
    }
}

impl Contents {
    fn lines(&self) -> usize {
        self.channels.values().sum()
    }

    fn count(&self, topic: Topic) -> usize {
        let count = |found: Option<&usize>| found.copied().unwrap_or(0);
        match topic {
            Topic::All => self.lines(),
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

#[derive(Default)]
pub(crate) struct Talk {
    volumes: Vec<Volume>,
    /// How many of them are stored as volumes. The lines of the rest are stored loose.
    bound: usize,
}

impl Talk {
    pub(crate) fn new(volumes: Vec<Volume>, loose: Vec<ChatLine>) -> Self {
        let mut talk = Self { bound: volumes.len(), volumes };
        loose.into_iter().for_each(|line| talk.push(line));
        talk
    }

    pub(crate) fn push(&mut self, line: ChatLine) {
        if self.volumes[self.bound..].last().is_none_or(Volume::is_full) {
            self.volumes.push(Volume::new(Contents::default(), Vec::new));
        }
        if let Some(volume) = self.volumes.last_mut() {
            volume.contents.add(&line);
            volume.lines.push(line);
        }
    }

    /// Takes the volumes that have filled up, to be stored.
    pub(crate) fn bind(&mut self) -> Vec<Change> {
        let full = self.volumes[self.bound..].iter().take_while(|volume| volume.is_full());
        let changes =
            Vec::from_iter(full.map(|volume| Change::Volume(volume.contents.clone(), volume.lines.clone())));
        self.bound += changes.len();
        changes
    }

    pub(crate) fn count(&self, topic: Topic) -> usize {
        self.volumes.iter().map(|volume| volume.contents.count(topic)).sum()
    }

    /// From the newest back, leaving out the `skipped` newest.
    pub(crate) fn latest<'a>(
        &'a self,
        topic: Topic<'a>,
        mut skipped: usize,
    ) -> impl Iterator<Item = &'a ChatLine> {
        let wanted = self.volumes.iter().rev().filter_map(move |volume| {
            let (count, before) = (volume.contents.count(topic), skipped);
            skipped = skipped.saturating_sub(count);
            (count > before)
                .then(|| volume.lines.iter().rev().filter(move |line| topic.covers(line)).skip(before))
        });
        wanted.flatten()
    }

    pub(crate) fn has(&self, name: &str, id: &str) -> bool {
        let mut own = self.latest(Topic::SaidBy(name), 0).take(RESEND_WINDOW);
        own.any(|line| line.from.as_ref().is_some_and(|(_, seen)| seen == id))
    }
}
