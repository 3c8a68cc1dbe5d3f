//! What a player's own words mean to the match: the reading that they are shown, and what bots hear.

use garnet_core::{Millis, Seat, Seats, Viewer};
use garnet_match::{Address, TalkOptions};
use garnet_protocol::{TalkPlace, Understanding};
use garnet_understanding::{heard_by_bots, understand};

use super::checked_line;
use crate::stored::ChatChannel;
use crate::{ChatError, ChatLine, Key, Room, RoomError};

impl Room {
    /// What the holder of `key` could say in a place. There is nothing before the start or after the end.
    pub fn talk_options(&self, key: &Key, place: &TalkPlace) -> Result<TalkOptions, RoomError> {
        let seat = self.seat(key)?;
        let address = self.address_of(seat, place)?;
        let live = self.live().filter(|live| live.has_begun());
        Ok(live.map(|live| live.contest.talk_options(seat, address)).unwrap_or_default())
    }

    /// What these words would mean, if the holder of `key` said them in a place. It changes nothing.
    pub fn understand(&self, key: &Key, place: &TalkPlace, text: &str) -> Result<Understanding, RoomError> {
        let seat = self.seat(key)?;
        let address = self.address_of(seat, place)?;
        let text = checked_line(text)?;
        let live = self.live().ok_or(if self.is_in_lobby() {
            RoomError::NotStarted
        } else {
            RoomError::Finished
        })?;
        let understood =
            self.with_model_reading(seat, &text, understand(&live.contest, seat, address, &text));
        // Until everyone has begun, the board is covered and no move can be made.
        let command = understood.command.filter(|_| live.has_begun());
        let option = command.and_then(|command| live.contest.talk_option(seat, &command));
        Ok(Understanding {
            act: understood.act,
            about: understood.about.iter().map(|seat| self.person(seat).name.clone()).collect(),
            is_binding: option.as_ref().is_some_and(|option| option.is_binding),
            words: option.as_ref().map(|option| option.words.clone()),
            obstacle: understood.obstacle,
            text: option.map(|option| option.text),
        })
    }

    pub(super) fn address_of(&self, seat: Seat, place: &TalkPlace) -> Result<Address, RoomError> {
        let named: Seats = place.to.iter().map(|name| self.seat_named(name)).collect::<Result<_, _>>()?;
        let channel = place.channel.clone().map_or(ChatChannel::Hall, ChatChannel::from);
        Ok(match (named.without(seat).first(), channel) {
            (Some(to), _) => Address::Private(to),
            (None, _) if !named.is_empty() => return Err(ChatError::WhisperToNobody.into()),
            (None, ChatChannel::Alliance) => Address::Alliance(None),
            (None, ChatChannel::Confessional) => Address::Confessional,
            (None, ChatChannel::Hall) => Address::Hall(None),
            (None, _) => return Err(ChatError::NoActsThere.into()),
        })
    }

    /// Has the bots who can hear a person's line take it in. It binds the writer to nothing.
    pub(super) fn let_bots_hear(&mut self, seat: Seat, line: &ChatLine, now: Millis) {
        let (Some(live), Some(text)) = (self.live(), line.text.as_verbatim()) else { return };
        let hearers =
            self.everyone().without(seat).filter(|other| line.audience.includes(Viewer::Seat(other)));
        let bots = hearers.filter(|other| self.person(other).is_bot());
        let room = match line.channel {
            ChatChannel::Hall => Some(Address::Hall(None)),
            ChatChannel::Alliance => Some(Address::Alliance(None)),
            ChatChannel::Private | ChatChannel::Game(_) => None,
            ChatChannel::Confessional | ChatChannel::Host => return,
        };
        let Some(speech) = heard_by_bots(&live.contest, seat, room, hearers, bots, text) else { return };
        let Some(speech) = self.speech_to_hear(seat, line, speech) else { return };
        if let Some(live) = self.live_mut() {
            live.hear(seat, speech, now);
        }
    }
}
