//! What each connection is told, and how much of it the connection already has.

use std::sync::Arc;

use garnet_core::{Audience, Language, Millis, Reader, Viewer};
use garnet_match::FeedEntry;
use garnet_protocol::{ChatItem, FeedItem, RoomView, Update};

use crate::chat::ChatFilter;
use crate::feed::{feed_item, withheld_item};
use crate::stored::ChatChannel;
use crate::{ChatLine, Key, Room, RoomError, RoomState};

/// The most lines of chat that are sent at once. A client that has missed more asks for the earlier ones.
const LINES_A_PAGE: usize = 1000;

/// How far one connection has followed a room.
pub struct Subscriber {
    key: Option<Key>,
    events: FeedPosition,
    /// The number of the last line of chat that the client has.
    last_line: usize,
    /// The view that the client was last sent. `None` before its first update.
    last_view: Option<Arc<RoomView>>,
    /// Whether the client has said that it is out of its player's sight.
    pub is_hidden: bool,
    pub language: Language,
}

impl Subscriber {
    /// A seat's or a spectator's connection, which already has this many `events` and lines of `chat`.
    pub fn new(key: Option<Key>, events: usize, chat: usize) -> Self {
        Self {
            key,
            events: FeedPosition { entries_read: 0, last_number: 0, known_on_connecting: events },
            last_line: chat,
            last_view: None,
            is_hidden: false,
            language: Language::default(),
        }
    }

    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }
}

/// Numbers the events that one viewer may see. A count shared by all viewers would show that others had been told
/// something.
struct FeedPosition {
    /// How many of the room's events have been looked at, whoever they were for.
    entries_read: usize,
    /// The number of the last event that was for this viewer.
    last_number: usize,
    /// How many events the client already had when it connected.
    known_on_connecting: usize,
}

impl FeedPosition {
    /// Moves to the end of the feed, and gives the events that are new to the client, with their numbers.
    fn advance<'a>(&mut self, feed: &'a [FeedEntry], viewer: Viewer) -> Vec<(usize, &'a FeedEntry)> {
        let mut new = vec![];
        for entry in feed[self.entries_read..].iter().filter(|entry| entry.audience.includes(viewer)) {
            self.last_number += 1;
            if self.last_number > self.known_on_connecting {
                new.push((self.last_number, entry));
            }
        }
        self.entries_read = feed.len();
        new
    }
}

impl Room {
    /// What a subscriber has not yet been told. It is refused once its key no longer holds a seat.
    pub fn poll(&self, subscriber: &mut Subscriber, now: Millis) -> Result<Option<Update>, RoomError> {
        let viewer = self.viewer(subscriber.key())?;
        let events = self.new_events(subscriber, viewer);

        let last_line = self.chat.count_shown(viewer);
        let reader = self.reader(subscriber.key(), subscriber.language);
        let chat = self.chat_page(viewer, &reader, subscriber.last_line, last_line);
        subscriber.last_line = last_line;

        let view = self.view_for(viewer, subscriber.key());
        let mut room = None;
        if subscriber.last_view.as_deref() != Some(&view) {
            room = Some(Arc::new(view));
            subscriber.last_view.clone_from(&room);
        }

        if room.is_none() && events.is_empty() && chat.is_empty() {
            return Ok(None);
        }
        Ok(Some(Update { now, room, events, chat }))
    }

    fn new_events(&self, subscriber: &mut Subscriber, viewer: Viewer) -> Vec<FeedItem> {
        let is_catching_up = subscriber.last_view.is_none();
        let is_over = matches!(self.state, RoomState::Finished(_));
        let reader = viewer.seat().map(|seat| self.person(seat).name.as_str());
        let item = |(number, entry): (usize, &FeedEntry)| {
            if is_catching_up && !entry.is_recalled_by(viewer, is_over) {
                withheld_item(number)
            } else {
                feed_item(number, entry, reader)
            }
        };
        subscriber.events.advance(self.feed(), viewer).into_iter().map(item).collect()
    }

    /// A page of the lines that the holder of `key`, or else a spectator, heard before the one with this number.
    pub fn earlier_chat(
        &self,
        key: Option<&Key>,
        language: Language,
        before: usize,
    ) -> Result<Vec<ChatItem>, RoomError> {
        let viewer = self.viewer(key)?;
        let last = before.saturating_sub(1).min(self.chat.count_shown(viewer));
        Ok(self.chat_page(viewer, &self.reader(key, language), 0, last))
    }

    /// The latest page of a viewer's lines whose numbers are above `after` and at most `last`.
    fn chat_page(&self, viewer: Viewer, reader: &Reader, after: usize, last: usize) -> Vec<ChatItem> {
        let heard = ChatFilter::HeardBy(viewer);
        let numbers = (after.saturating_add(1)..=last).rev().take(LINES_A_PAGE);
        let lines = self.chat.newest_first(heard, self.chat.count(heard) - last);
        let mut page: Vec<_> =
            numbers.zip(lines).map(|(number, line)| self.chat_item(number, &line, reader)).collect();
        page.reverse();
        page
    }

    fn chat_item(&self, number: usize, line: &ChatLine, reader: &Reader) -> ChatItem {
        let members = match (&line.channel, line.audience) {
            (ChatChannel::Private, Audience::Only(seats)) => {
                seats.iter().map(|seat| self.person(seat).name.clone()).collect()
            }
            _ => vec![],
        };
        ChatItem {
            n: number,
            from: line.speaker_label(),
            channel: line.channel.name().to_owned(),
            channel_label: line.channel.label(line.game.as_deref().unwrap_or(self.game_id())),
            channel_kind: line.channel.kind(),
            members,
            is_private: line.audience != Audience::Everyone,
            episode: line.episode,
            stage: line.stage,
            act: line.act.clone(),
            text: line.text_for(reader),
            date: line.date.clone(),
        }
    }
}
