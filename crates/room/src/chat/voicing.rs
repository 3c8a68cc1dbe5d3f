//! Putting what is said in the match into the chat: a bot's words in its character's voice, and a person's plainly.

use garnet_characters::{Character, LineOccasion, Voices};
use garnet_core::notation::Notation;
use garnet_core::{Audience, Message, Seat, Seats, Viewer};
use garnet_match::{Act, Address, FeedTopic, ResultView, Speech, Spoken};

use super::ChatFilter;
use crate::live::TalkNews;
use crate::stored::ChatChannel;
use crate::{ChatLine, Room};

/// How many of a bot's latest lines are recalled when a room is opened again. A whole season has far fewer.
const LINES_RECALLED: usize = 2000;

impl Room {
    pub(crate) fn add_talk(&mut self, news: TalkNews) {
        match news {
            TalkNews::Spoken { spoken, audience, episode } => self.add_spoken(&spoken, audience, episode),
            TalkNews::Notice { topic, text, audience, episode } => {
                let channel = match (topic, audience) {
                    _ if self.people_in(audience).is_empty() => return,
                    (_, Audience::Everyone) => return,
                    (FeedTopic::Alliance | FeedTopic::Betrayal, _) => ChatChannel::Alliance,
                    (_, Audience::Only(seats)) if seats.len() == 2 => ChatChannel::Private,
                    _ => return,
                };
                self.add_line(ChatLine { channel, audience, episode, ..ChatLine::notice(text) });
            }
        }
    }

    /// The match takes no more moves, so the room has the bots say their last words.
    pub(crate) fn add_last_words(&mut self, result: &ResultView) {
        let is_duel = result.ranking.iter().map(|tier| tier.len()).sum::<usize>() == 2;
        let bot_among = |seats: Seats| seats.filter(|seat| self.person(seat).is_bot()).first();
        let loser = bot_among(result.losers).filter(|_| is_duel);
        for (seat, act) in [(bot_among(result.winners), Act::Celebrate), (loser, Act::Concede)] {
            let Some(from) = seat else { continue };
            let address = Address::Hall(None);
            let sentences = Speech::new(address, act.clone()).sentences(
                &Default::default(),
                Message::default(),
                Seats::EMPTY,
            );
            self.add_spoken(
                &Spoken { from, address, act: Some(act), sentences, is_reply: false, essential: 0 },
                Audience::Everyone,
                None,
            );
        }
    }

    fn people_in(&self, audience: Audience) -> Seats {
        self.everyone().filter(|seat| !self.person(seat).is_bot() && audience.includes(Viewer::Seat(seat)))
    }

    fn add_spoken(&mut self, spoken: &Spoken, audience: Audience, episode: Option<usize>) {
        let channel = match spoken.address {
            Address::Private(_) => ChatChannel::Private,
            Address::Hall(_) => ChatChannel::Hall,
            Address::Alliance(_) => ChatChannel::Alliance,
            Address::Confessional => ChatChannel::Confessional,
        };
        let speaker = self.person(spoken.from);
        let name = speaker.name.clone();
        let line = if speaker.is_bot() {
            let Some(occasion) = self.occasion_of(spoken.from, &channel, audience, episode) else { return };
            self.voices().say(Character::in_seat(&name), &spoken.sentences, occasion, spoken.essential)
        } else if speaker.is_muted {
            None
        } else {
            Some(Message::spaced(spoken.sentences.clone()))
        };
        let Some(mut text) = line else { return };
        if let (Some(to), ChatChannel::Hall | ChatChannel::Alliance) = (spoken.address.seat(), &channel) {
            let mention = Message::from(format!("@{}", self.person(to).name));
            text = Message::spaced([mention].into_iter().chain(text.parts().iter().cloned()));
        }
        let line = ChatLine {
            from: Some((name, String::new())),
            channel,
            audience,
            text,
            episode,
            stage: self.stage(),
            act: spoken.act.as_ref().map(|act| act.phrase().verb.usage.to_owned()),
            date: None,
            game: None,
            rewording: None,
        };
        self.add_spoken_line(spoken.from, line);
    }

    /// `None` for what bots say among themselves, which needs no words.
    fn occasion_of(
        &self,
        speaker: Seat,
        channel: &ChatChannel,
        audience: Audience,
        episode: Option<usize>,
    ) -> Option<LineOccasion> {
        // Spectators hear the hall, and everyone reads the confessionals in the end.
        let is_public = matches!(channel, ChatChannel::Hall | ChatChannel::Confessional);
        let hearers = if is_public { self.everyone() } else { self.people_in(audience) };
        (!hearers.is_empty()).then_some(LineOccasion { speaker, hearers, episode })
    }

    /// They are rebuilt from the chat when a bot first speaks in a room that has been opened again.
    fn voices(&mut self) -> &mut Voices {
        if self.voices.is_none() {
            let mut voices = Voices::new(self.config.setup.seed.derive("voices"));
            for seat in self.everyone().filter(|seat| self.person(seat).is_bot()).iter() {
                for line in self
                    .chat
                    .newest_first(ChatFilter::SaidBy(&self.person(seat).name), 0)
                    .take(LINES_RECALLED)
                {
                    if let Some(occasion) = self.occasion_of(seat, &line.channel, line.audience, line.episode)
                    {
                        voices.note(&line.text, occasion);
                    }
                }
            }
            self.voices = Some(voices);
        }
        self.voices.as_mut().expect("they have just been made")
    }
}
