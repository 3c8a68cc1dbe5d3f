//! Talk. It is stored apart from the match, and obeys the channels of the match's phase.

use garnet_core::{Audience, Channel, Refusal, Seat, words};

use crate::{Change, ChatLine, Room, Stage};

/// The longest line, in characters.
const LONGEST_LINE: usize = 500;
/// The most lines in a room.
const MOST_LINES: usize = 20_000;
/// How far back a line that is sent again is recognised.
const RESEND_WINDOW: usize = 500;

impl Room {
    pub(crate) fn channels(&self) -> Vec<Channel> {
        match &self.stage {
            Stage::Live(live) => live.contest.channels(),
            Stage::Lobby | Stage::Over(_) => vec![Channel::hall(self.everyone())],
        }
    }

    pub(crate) fn say(&mut self, seat: Seat, id: &str, channel: &str, text: &str) -> Result<(), Refusal> {
        let from = Some((self.charter.people[seat.at()].name.clone(), id.to_owned()));
        if self.chat.iter().rev().take(RESEND_WINDOW).any(|line| line.from == from) {
            return Ok(());
        }
        let open =
            self.channels().into_iter().find(|open| open.name == channel && open.speakers.contains(seat));
        let Channel { name, audience, .. } = open.ok_or("You cannot speak there now.")?;
        let text = words::tidy(text);
        if text.is_empty() || text.chars().count() > LONGEST_LINE {
            return Err(format!("A message has from 1 to {LONGEST_LINE} characters.").into());
        }
        if self.chat.len() >= MOST_LINES {
            return Err(format!("This room's chat is full, at {MOST_LINES} lines.").into());
        }
        self.post(ChatLine { from, channel: name.to_owned(), audience, text });
        Ok(())
    }

    /// Tells everyone something about the room itself.
    pub(crate) fn notify(&mut self, text: String) {
        let channel = Channel::hall(self.everyone()).name.to_owned();
        self.post(ChatLine { from: None, channel, audience: Audience::Everyone, text });
    }

    fn post(&mut self, line: ChatLine) {
        self.changes.push(Change::Chat(line.clone()));
        self.chat.push(line);
    }
}
