//! What each connection is told.

use std::sync::Arc;

use garnet_core::{Audience, FeedEntry, Json, Millis, Refusal, Scene, Seats, Showing, Viewer};

use crate::protocol::{ChannelView, ChatItem, FeedItem, PersonView, RoomView, Status, Update};
use crate::talk::Topic;
use crate::{Key, Room, Stage, chat};

/// The most lines of chat that are sent at once. A client that has missed more asks for the earlier ones.
const PAGE: usize = 1000;

/// One connection's place in a room's streams.
pub struct Subscriber {
    key: Option<Key>,
    events: Cursor,
    /// The number of the last line that it has.
    chat: usize,
    last: Option<Arc<RoomView>>,
    /// Whether its client has said that it is out of sight.
    pub is_hidden: bool,
}

/// Numbers the part of a shared log that one viewer may see. A shared count would show that others had talked.
#[derive(Default)]
struct Cursor {
    /// How far into the shared log it has read.
    read: usize,
    /// How many of those were for this viewer.
    numbered: usize,
    /// How many the client already had when it connected.
    known: usize,
}

impl Cursor {
    fn advance<'a, T>(&mut self, log: &'a [T], sees: impl Fn(&T) -> bool) -> Vec<(usize, &'a T)> {
        let fresh: Vec<_> =
            (self.numbered + 1..).zip(log[self.read..].iter().filter(|item| sees(item))).collect();
        (self.read, self.numbered) = (log.len(), self.numbered + fresh.len());
        fresh.into_iter().filter(|&(n, _)| n > self.known).collect()
    }
}

impl Subscriber {
    /// A seat's or a spectator's connection, which already has this many `events` and lines of `chat`.
    pub fn new(key: Option<Key>, events: usize, chat: usize) -> Self {
        Self {
            key,
            events: Cursor { known: events, ..Cursor::default() },
            chat,
            last: None,
            is_hidden: false,
        }
    }

    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }
}

impl FeedItem {
    pub(crate) fn new(n: usize, told: &FeedEntry) -> Self {
        Self {
            n,
            text: told.text.clone(),
            event: told.event.clone().unwrap_or_default(),
            showing: told.showing,
            is_private: told.audience != Audience::Everyone,
            is_deal: told.is_deal,
            is_headline: told.is_headline,
            stage: told.stage,
        }
    }

    fn withheld(n: usize) -> Self {
        Self {
            n,
            text: "This was shown only once.".to_owned(),
            event: Json::default(),
            showing: Showing::Once,
            is_private: false,
            is_deal: false,
            is_headline: false,
            stage: 0,
        }
    }
}

impl Room {
    /// What a subscriber has not yet been told. It is refused once its key no longer holds a seat.
    pub fn poll(&self, subscriber: &mut Subscriber, now: Millis) -> Result<Option<Update>, Refusal> {
        let viewer = self.viewer(subscriber.key.as_ref())?;
        let (is_catching_up, over) = (subscriber.last.is_none(), matches!(self.stage, Stage::Over(_)));
        let events =
            subscriber.events.advance(self.feed(), |told| told.audience.includes(viewer)).into_iter();
        let events: Vec<FeedItem> = events
            .map(|(n, told)| match is_catching_up && !told.is_recalled_by(viewer, over) {
                true => FeedItem::withheld(n),
                false => FeedItem::new(n, told),
            })
            .collect();
        let said = self.chat.count(Topic::HeardBy(viewer));
        let chat = self.page(viewer, std::mem::replace(&mut subscriber.chat, said), said);
        let room = Some(self.view_for(viewer, subscriber.key.as_ref()))
            .filter(|view| subscriber.last.as_deref() != Some(view))
            .map(Arc::new);
        if room.is_some() {
            subscriber.last.clone_from(&room);
        }
        Ok((room.is_some() || !events.is_empty() || !chat.is_empty()).then_some(Update {
            now,
            room,
            events,
            chat,
        }))
    }

    /// A page of the lines that the holder of `key`, or else a spectator, heard before the one with this number.
    pub fn earlier_chat(&self, key: Option<&Key>, before: usize) -> Result<Vec<ChatItem>, Refusal> {
        let viewer = self.viewer(key)?;
        Ok(self.page(viewer, 0, before.saturating_sub(1).min(self.chat.count(Topic::HeardBy(viewer)))))
    }

    /// The latest of a viewer's lines after the first `after`, up to number `last`.
    fn page(&self, viewer: Viewer, after: usize, last: usize) -> Vec<ChatItem> {
        let heard = Topic::HeardBy(viewer);
        let mut page: Vec<ChatItem> = (after.saturating_add(1)..=last)
            .rev()
            .take(PAGE)
            .zip(self.chat.latest(heard, self.chat.count(heard) - last))
            .map(|(n, line)| ChatItem {
                n,
                from: line.from.as_ref().map(|(name, _)| name.clone()),
                channel: line.channel.clone(),
                members: match line.audience {
                    Audience::Only(seats) if line.channel == chat::PRIVATE => {
                        seats.iter().map(|seat| self.charter.people[seat.at()].name.clone()).collect()
                    }
                    _ => vec![],
                },
                is_private: line.audience != Audience::Everyone,
                episode: line.episode,
                text: line.text.clone(),
                date: line.date.clone(),
            })
            .collect();
        page.reverse();
        page
    }

    /// The room as the holder of `key` knows it, or else as a spectator does.
    pub fn view(&self, key: Option<&Key>) -> Result<RoomView, Refusal> {
        Ok(self.view_for(self.viewer(key)?, key))
    }

    pub(crate) fn view_for(&self, viewer: Viewer, key: Option<&Key>) -> RoomView {
        let (status, scene, live) = match &self.stage {
            Stage::Lobby => (Status::Lobby, None, None),
            Stage::Live(live) => (Status::Playing, Some(live.scene(viewer)), Some(live)),
            Stage::Over(archive) => {
                let mut scene = Scene { you: viewer.seat(), ..archive.scene.clone() };
                if let Some(programme) = &mut scene.programme {
                    programme.you = viewer.seat().filter(|&seat| programme.names.get(seat).is_some());
                }
                (Status::Finished, Some(scene), None)
            }
        };
        let (setup, parts) = (&self.charter.setup, self.parts());
        let people = self.charter.people.iter().enumerate().map(|(at, person)| PersonView {
            name: person.name.clone(),
            bot: person.bot(),
            is_owner: person.is_owner,
            is_online: self.is_online(person),
            part: parts.get(at).copied(),
            wins: person.wins,
        });
        let heard = self.channels().into_iter().filter(|channel| channel.audience.includes(viewer));
        let channels = heard.map(|channel| ChannelView {
            name: channel.name.to_owned(),
            can_speak: viewer.seat().is_some_and(|seat| channel.speakers.contains(seat)),
            speakers: channel.speakers,
        });
        RoomView {
            game: setup.game.clone(),
            status,
            terms: self.terms(),
            people: people.collect(),
            you: viewer.seat(),
            problem: (status == Status::Lobby).then(|| self.problem_for(key)).flatten(),
            commitment: setup.seed.commitment(),
            seed: (status == Status::Finished).then(|| setup.seed.to_string()),
            scene,
            countdown: live.filter(|live| !live.is_paused).and_then(|live| live.countdown()),
            can_hurry: viewer != Viewer::Spectator && live.is_some_and(|live| live.can_hurry()),
            is_practice: self.is_practice(),
            is_paused: live.is_some_and(|live| live.is_paused),
            beat: live.map_or(self.venue.pace, |live| live.shown_at).beats(1),
            reading: live.map_or(Seats::EMPTY, |live| live.reading),
            reading_time: live.filter(|live| !live.is_paused).and_then(|live| live.reading_time()),
            minded: live.map_or(Seats::EMPTY, |live| live.bots.stood_in_for()),
            channels: channels.collect(),
            is_rematch: status == Status::Lobby && self.charter.is_rematch,
            rematch: self.charter.rematch.clone(),
            hosts: self
                .charter
                .hosting
                .iter()
                .flat_map(|hosting| &hosting.hosts)
                .map(|host| host.name.clone())
                .collect(),
            alerts: self.alerts_view(viewer),
            console: key.and_then(|key| self.console(key)).map(Box::new),
        }
    }
}
