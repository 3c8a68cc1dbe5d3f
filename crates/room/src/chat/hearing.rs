//! What a player's own words mean to the match: the reading that they are shown, and what bots hear.

use garnet_core::{Millis, Seat, Seats, Viewer};
use garnet_match::{Act, Address, Command, Match, Speech, TalkOptions};
use garnet_protocol::{TalkPlace, Understanding};
use garnet_understanding::understand;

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
        let understood = understand(&live.contest, seat, address, &text);
        // Until everyone has begun, the board is covered and no move can be made.
        let command = understood.command.filter(|_| live.has_begun());
        let option = command.and_then(|command| live.contest.talk_option(seat, &command));
        Ok(Understanding {
            act: understood.act,
            about: understood.about.iter().map(|seat| self.person(seat).name.clone()).collect(),
            is_binding: option.as_ref().is_some_and(|option| option.is_binding),
            words: option.as_ref().map(|option| option.words.clone()),
            text: option.map(|option| option.text),
        })
    }

    fn address_of(&self, seat: Seat, place: &TalkPlace) -> Result<Address, RoomError> {
        let named: Seats = place.to.iter().map(|name| self.seat_named(name)).collect::<Result<_, _>>()?;
        let channel = place.channel.clone().map_or(ChatChannel::Hall, ChatChannel::from);
        Ok(match (named.without(seat).first(), channel) {
            (Some(to), _) => Address::Private(to),
            (None, _) if !named.is_empty() => return Err(ChatError::WhisperToNobody.into()),
            (None, ChatChannel::Alliance) => Address::Alliance(None),
            (None, ChatChannel::Confessional) => Address::Confessional,
            (None, _) => Address::Hall(None),
        })
    }

    /// Has the bots who can hear a person's line take it in. It binds the writer to nothing.
    pub(super) fn let_bots_hear(&mut self, seat: Seat, line: &ChatLine, now: Millis) {
        let (Some(live), Some(text)) = (self.live(), line.text.as_verbatim()) else { return };
        let hearers =
            self.everyone().without(seat).filter(|other| line.audience.includes(Viewer::Seat(other)));
        let bots = hearers.filter(|other| self.person(other).is_bot());
        let Some(first_bot) = bots.first() else { return };
        let played = &live.contest;
        let address = match line.channel {
            ChatChannel::Hall => Address::Hall(None),
            ChatChannel::Alliance => Address::Alliance(None),
            // Speech acts have no address in these rooms, so one bot hears the line and answers in private.
            ChatChannel::Private | ChatChannel::Game(_) => {
                let named = understand(played, seat, Address::Private(first_bot), text).about & bots;
                Address::Private(named.only().unwrap_or(first_bot))
            }
            ChatChannel::Confessional | ChatChannel::Host => return,
        };
        let Some(speech) = without_commitment(played, seat, address, text) else { return };
        // Where other people hear it too, bots keep out of it unless one of them is spoken to.
        let is_for_a_bot = match speech.address {
            Address::Private(_) => !matches!(speech.act, Act::Chat | Act::Mumble | Act::Hint),
            address => address.seat().is_some_and(|to| bots.contains(to)),
        };
        if hearers != bots && !is_for_a_bot {
            return;
        }
        if let Some(live) = self.live_mut() {
            live.hear(seat, speech, now);
        }
    }
}

/// What words come to when their writer has confirmed nothing.
fn without_commitment(played: &Match, seat: Seat, address: Address, text: &str) -> Option<Speech> {
    let speech = match understand(played, seat, address, text).command {
        Some(Command::Speech(speech)) if !speech.is_binding() => speech,
        Some(Command::Speech(Speech { address, act: Act::Ally | Act::AllyAs(_), .. })) => {
            Speech::new(address, Act::SoundOut)
        }
        Some(Command::Speech(speech)) => Speech::new(speech.address, Act::Hint),
        Some(_) => Speech::new(address, Act::Hint),
        None => Speech::new(address, Act::Mumble),
    };
    played.talk_option(seat, &Command::Speech(speech.clone())).map(|_| speech)
}
