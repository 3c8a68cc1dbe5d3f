//! All that has been said in a room, indexed so that no request has to read through it.

use std::collections::{HashMap, VecDeque};

use garnet_core::{Audience, Channel, Seat, Viewer};

use crate::ChatLine;
use crate::chat::HOST;

/// How far back among its own lines one that a seat sends again is recognised.
const RESEND_WINDOW: usize = 64;

#[derive(Default)]
pub(crate) struct Talk {
    lines: Vec<ChatLine>,
    /// The places of the lines that everyone heard.
    public: Vec<u32>,
    /// Of all that a seat heard. A seat that has heard nothing in private has no entry.
    heard: HashMap<Seat, Vec<u32>>,
    /// Of the lines in each channel that a host can read.
    channels: HashMap<&'static str, Vec<u32>>,
    speakers: HashMap<String, Speaker>,
}

#[derive(Default)]
struct Speaker {
    lines: usize,
    /// The ids of its latest requests.
    ids: VecDeque<String>,
}

impl Talk {
    pub(crate) fn push(&mut self, line: ChatLine) {
        let place = self.lines.len() as u32;
        match line.audience {
            Audience::Everyone => {
                self.heard.values_mut().chain([&mut self.public]).for_each(|heard| heard.push(place))
            }
            Audience::Only(seats) => {
                seats.iter().for_each(|seat| {
                    self.heard.entry(seat).or_insert_with(|| self.public.clone()).push(place)
                });
            }
        }
        if let Some(channel) =
            [HOST, Channel::CONFESSIONAL].into_iter().find(|&channel| channel == line.channel)
        {
            self.channels.entry(channel).or_default().push(place);
        }
        if let Some((name, id)) = line.from.clone() {
            let speaker = self.speakers.entry(name).or_default();
            speaker.lines += 1;
            speaker.ids.push_front(id);
            speaker.ids.truncate(RESEND_WINDOW);
        }
        self.lines.push(line);
    }

    pub(crate) fn lines(&self) -> &[ChatLine] {
        &self.lines
    }

    /// How many lines a viewer has heard. That is also the number of the last.
    pub(crate) fn count(&self, viewer: Viewer) -> usize {
        self.places(viewer).len()
    }

    /// The lines that a viewer has heard after the first `after`, and up to number `last`, with their numbers.
    pub(crate) fn heard(
        &self,
        viewer: Viewer,
        after: usize,
        last: usize,
    ) -> impl Iterator<Item = (usize, &ChatLine)> {
        let places = self.places(viewer).get(after..last).unwrap_or_default();
        places.iter().enumerate().map(move |(at, &place)| (after + at + 1, &self.lines[place as usize]))
    }

    fn places(&self, viewer: Viewer) -> &[u32] {
        viewer.seat().and_then(|seat| self.heard.get(&seat)).unwrap_or(&self.public)
    }

    /// The lines to the hosts, or of the confessional.
    pub(crate) fn in_channel(&self, channel: &str) -> impl DoubleEndedIterator<Item = &ChatLine> {
        self.channels.get(channel).into_iter().flatten().map(|&place| &self.lines[place as usize])
    }

    pub(crate) fn lines_by(&self, name: &str) -> usize {
        self.speakers.get(name).map_or(0, |speaker| speaker.lines)
    }

    pub(crate) fn has(&self, name: &str, id: &str) -> bool {
        self.speakers.get(name).is_some_and(|speaker| speaker.ids.iter().any(|seen| seen == id))
    }
}

impl FromIterator<ChatLine> for Talk {
    fn from_iter<I: IntoIterator<Item = ChatLine>>(lines: I) -> Self {
        let mut talk = Self::default();
        lines.into_iter().for_each(|line| talk.push(line));
        talk
    }
}
