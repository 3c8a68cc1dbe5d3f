//! Who may say what to whom. Chat is stored apart from the match, and obeys the channels of the match's phase.

mod channel;
mod hearing;
mod log;
mod model;
mod voicing;

use garnet_core::{Audience, Message, Millis, Seat, Seats, Viewer, words};

use self::channel::OpenChannel;
pub use self::log::UNPACKED_CHAT;
pub(crate) use self::log::{ChatFilter, ChatLog, LINES_A_BLOCK};
pub(crate) use self::model::ModelState;
pub use self::model::{ModelJob, ModelReply};
use crate::limits::{LONGEST_LINE, MOST_LINES};
use crate::live::MoveRequest;
use crate::stored::{ChatChannel, HOST_PREFIX};
use crate::{Change, ChatError, ChatLine, Room, RoomError};

/// How far back among its own lines one that a seat sends again is recognised.
const RESEND_WINDOW: usize = 64;

/// Text as one line, if it has a length that can be said.
pub(crate) fn checked_line(text: &str) -> Result<String, ChatError> {
    let line = words::tidy(text);
    if (1..=LONGEST_LINE).contains(&line.chars().count()) { Ok(line) } else { Err(ChatError::BadLength) }
}

/// Where a seat asks to speak.
pub(crate) enum ChatTarget {
    Channel(ChatChannel),
    /// A private room with the people who have these names.
    People(Vec<String>),
}

/// A person's words, with the move that they stand for if the person has confirmed one.
pub(crate) struct TypedLine {
    pub(crate) text: String,
    pub(crate) meaning: Option<String>,
}

impl Room {
    pub(crate) fn open_channels(&self) -> Vec<OpenChannel> {
        let Some(live) = self.live() else { return vec![OpenChannel::hall(self.everyone())] };
        let mut channels: Vec<_> = live.contest.channels().into_iter().map(OpenChannel::from).collect();
        // A question can give a secret away, so it needs a host who does not play.
        if self.has_host_without_seat() {
            channels.extend(self.everyone().iter().map(OpenChannel::to_hosts));
        }
        channels
    }

    /// Whether the seat has lately said a line with this id.
    pub(crate) fn has_said(&self, seat: Seat, id: &str) -> bool {
        let own_lines = self.chat.newest_first(ChatFilter::SaidBy(&self.person(seat).name), 0);
        own_lines.take(RESEND_WINDOW).any(|line| line.request_id() == Some(id))
    }

    pub(crate) fn say(
        &mut self,
        seat: Seat,
        id: &str,
        target: ChatTarget,
        typed: &TypedLine,
        now: Millis,
    ) -> Result<(), RoomError> {
        if self.has_said(seat, id) {
            return Ok(());
        }
        let (channel, audience) = match target {
            ChatTarget::Channel(channel) => {
                let open = self.channels_open_to(seat).find(|open| open.id == channel);
                (channel, open.ok_or(ChatError::ChannelClosed)?.audience)
            }
            ChatTarget::People(names) => (ChatChannel::Private, self.private_room(seat, &names)?.into()),
        };
        let speaker = self.person(seat);
        if speaker.is_muted && channel != ChatChannel::Host {
            return Err(ChatError::Muted.into());
        }
        let text = checked_line(&typed.text)?;
        if self.chat.count(ChatFilter::SaidBy(&speaker.name)) >= MOST_LINES {
            return Err(ChatError::TooManyLines.into());
        }
        let is_games_own = matches!(channel, ChatChannel::Game(_));
        let game =
            self.live().filter(|_| is_games_own).map(|live| live.contest.scene(Viewer::Spectator).game);
        let line = ChatLine {
            from: Some((speaker.name.clone(), id.to_owned())),
            channel,
            audience,
            text: text.into(),
            episode: self.live().and_then(|live| live.overview().episode),
            stage: self.stage(),
            act: None,
            date: None,
            game,
            rewording: None,
        };
        match &typed.meaning {
            Some(meaning) => self.make_meant_move(seat, id, meaning, now)?,
            None => self.let_bots_hear(seat, &line, now),
        }
        // What follows from the line is added to the chat later, when it is collected from the match.
        self.add_line(line);
        Ok(())
    }

    /// Makes the move that a line stands for. Talk answers no prompt, so it is never late.
    fn make_meant_move(&mut self, seat: Seat, id: &str, text: &str, now: Millis) -> Result<(), RoomError> {
        let live = self.require_live()?;
        if !live.contest.is_talk(seat, text) {
            return Err(ChatError::NotTalk.into());
        }
        let request =
            MoveRequest { seat, id: id.to_owned(), prompt: live.step(), text: text.to_owned(), made: now };
        live.take_move(&request, now)?;
        live.drop_words_of(seat, 0);
        Ok(())
    }

    fn channels_open_to(&self, seat: Seat) -> impl Iterator<Item = OpenChannel> {
        self.open_channels().into_iter().filter(move |open| open.speakers.contains(seat))
    }

    /// The members of a seat's private room with the people named. It is open for as long as they can all speak in
    /// some one channel.
    fn private_room(&self, seat: Seat, names: &[String]) -> Result<Seats, RoomError> {
        if self.is_in_lobby() {
            return Err(ChatError::WhisperInLobby.into());
        }
        let named: Seats = names.iter().map(|name| self.seat_named(name)).collect::<Result<_, _>>()?;
        let others = named.without(seat);
        if others.is_empty() {
            return Err(ChatError::WhisperToNobody.into());
        }
        if !self.channels_open_to(seat).any(|open| (others - open.speakers).is_empty()) {
            return Err(ChatError::NoSharedChannel.into());
        }
        Ok(others | seat.into())
    }

    /// Adds a host's private reply to a seat.
    pub(crate) fn reply_as_host(&mut self, seat: Seat, host: &str, text: &str) -> Result<(), ChatError> {
        self.add_line(ChatLine {
            from: Some((format!("{HOST_PREFIX}{host}"), String::new())),
            channel: ChatChannel::Host,
            audience: seat.into(),
            text: checked_line(text)?.into(),
            episode: None,
            stage: None,
            act: None,
            date: None,
            game: None,
            rewording: None,
        });
        Ok(())
    }

    /// In a season, which of its games is on the table.
    fn stage(&self) -> Option<u32> {
        let overview = self.live()?.overview();
        overview.episode.map(|_| overview.stage)
    }

    /// Tells everyone something about the room itself.
    pub(crate) fn notify(&mut self, text: Message) {
        self.add_line(ChatLine::notice(text));
    }

    /// Says each confession again, to everyone.
    pub(crate) fn reveal_confessions(&mut self) {
        let confessions = self.chat.newest_first(ChatFilter::In(&ChatChannel::Confessional), 0);
        let revealed: Vec<ChatLine> =
            confessions.map(|line| ChatLine { audience: Audience::Everyone, ..line.clone() }).collect();
        for line in revealed.into_iter().rev() {
            self.add_line(line);
        }
    }

    pub(crate) fn add_line(&mut self, line: ChatLine) {
        self.changes.push(Change::Chat(line.clone()));
        self.chat.push(line);
    }
}
