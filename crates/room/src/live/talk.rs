//! Talk in a match, on its way to the room's chat.

use garnet_core::log::Mover;
use garnet_core::{Audience, Message, Millis, Seat};
use garnet_match::{Command, FeedEntry, FeedTopic, Input, Speech, Spoken};

use super::LiveMatch;
use crate::limits::MOST_MOVES;

/// Something for the chat.
pub(crate) enum TalkNews {
    Spoken {
        spoken: Spoken,
        audience: Audience,
        episode: Option<usize>,
    },
    /// A line of the feed that belongs in a conversation too, such as a promise's verdict.
    Notice {
        topic: FeedTopic,
        text: Message,
        audience: Audience,
        episode: Option<usize>,
    },
}

impl LiveMatch {
    pub(crate) fn take_talk(&mut self) -> Vec<TalkNews> {
        std::mem::take(&mut self.talk)
    }

    /// Sorts what an input has led to into the feed and the chat.
    pub(super) fn take_reports(&mut self, input: &Input) {
        // A stand-in's deals are not its person's words.
        let is_stand_ins = matches!(input, Input::Command { mover: Mover::StandIn, .. });
        let episode = self.overview.episode;
        for mut entry in self.contest.drain() {
            let FeedEntry { audience, topic, .. } = entry;
            if let Some(spoken) = entry.spoken.take().filter(|_| !is_stand_ins) {
                self.talk.push(TalkNews::Spoken { spoken: *spoken, audience, episode });
            }
            use FeedTopic::{Alliance, Betrayal, BrokenPromise, Invitation, KeptPromise, Lie};
            if matches!(topic, Alliance | Betrayal | BrokenPromise | Invitation | KeptPromise | Lie) {
                self.talk.push(TalkNews::Notice { topic, text: entry.text.clone(), audience, episode });
            }
            if entry.is_for_feed() {
                self.feed.push(entry);
            }
        }
    }

    /// Gives the match a speech act that was read from a person's line of chat. It is dropped if it cannot be made.
    pub(crate) fn hear(&mut self, seat: Seat, speech: Speech, now: Millis) {
        if self.has_begun()
            && !self.is_paused
            && self.move_counts[seat] < MOST_MOVES
            && self.run_clock_until(now, now)
        {
            let before = self.talk.len();
            if self.apply_own(Input::by(seat, Command::Speech(speech)), now).is_ok() {
                self.drop_words_of(seat, before);
            }
        }
    }

    /// Drops the plain words of a move, from this place in the talk on, since its maker has said it in their own.
    pub(crate) fn drop_words_of(&mut self, seat: Seat, first: usize) {
        let is_theirs =
            |news: &mut TalkNews| matches!(news, TalkNews::Spoken { spoken, .. } if spoken.from == seat);
        self.talk.extract_if(first.., is_theirs).for_each(drop);
    }
}
