//! Talk. It is stored apart from the match, and obeys the channels of the match's phase.

use garnet_core::{Audience, Channel, Refusal, Seat, Seats, words};

use crate::protocol::Date;
use crate::talk::Topic;
use crate::{Change, ChatLine, Room, Stage};

/// The longest line, in characters.
const LONGEST_LINE: usize = 500;
/// The most lines from one seat. A limit for the whole room would show how much the others had said.
const MOST_LINES: usize = 20_000;

/// The channel of every private room. Its members tell one from another.
pub(crate) const PRIVATE: &str = "Private";

/// The channel in which a seat talks with the hosts.
pub(crate) const HOST: &str = "Host";

/// Text as one line of a length that can be said.
pub(crate) fn line(text: &str) -> Result<String, Refusal> {
    let fits = |text: &String| (1..=LONGEST_LINE).contains(&text.chars().count());
    Some(words::tidy(text))
        .filter(fits)
        .ok_or_else(|| format!("A message has from 1 to {LONGEST_LINE} characters.").into())
}

/// Where a line is said.
pub(crate) enum Place<'a> {
    Channel(&'a str),
    /// A private room with these people.
    With(&'a [String]),
}

impl Room {
    pub(crate) fn channels(&self) -> Vec<Channel> {
        match &self.stage {
            Stage::Live(live) => {
                // A question can give a secret away, so it needs a host who does not play.
                let can_ask = self.hosts_play().any(|plays| !plays);
                let askers = self.everyone().iter().filter(|_| can_ask);
                live.contest
                    .channels()
                    .into_iter()
                    .chain(askers.map(|seat| Channel::private(HOST, seat.into())))
                    .collect()
            }
            Stage::Lobby | Stage::Over(_) => vec![Channel::hall(self.everyone())],
        }
    }

    pub(crate) fn say(&mut self, seat: Seat, id: &str, place: Place, text: &str) -> Result<(), Refusal> {
        let name = &self.charter.people[seat.at()].name;
        if self.chat.has(name, id) {
            return Ok(());
        }
        let (channel, audience) = self.admit(seat, place)?;
        if self.charter.people[seat.at()].is_muted && channel != HOST {
            return Err("A host has muted you. You can still write to the host.".into());
        }
        let text = line(text)?;
        if self.chat.count(Topic::SaidBy(name)) >= MOST_LINES {
            return Err(format!("A seat can say at most {MOST_LINES} lines in a room.").into());
        }
        let episode = if let Stage::Live(live) = &self.stage { live.episode() } else { None };
        self.post(ChatLine {
            from: Some((name.clone(), id.to_owned())),
            channel: channel.to_owned(),
            audience,
            text,
            episode,
            date: None,
        });
        Ok(())
    }

    pub(crate) fn answer(&mut self, seat: Seat, host: &str, text: &str) -> Result<(), Refusal> {
        // No seat's name has a colon, so the line cannot pass for a player's.
        let from = Some((format!("Host: {host}"), String::new()));
        self.post(ChatLine {
            from,
            channel: HOST.to_owned(),
            audience: seat.into(),
            text: line(text)?,
            episode: None,
            date: None,
        });
        Ok(())
    }

    /// A private room is open for as long as all its members can speak in some one channel.
    fn admit(&self, seat: Seat, place: Place) -> Result<(&'static str, Audience), Refusal> {
        let mut open = self.channels().into_iter().filter(|open| open.speakers.contains(seat));
        match place {
            Place::Channel(name) => {
                let channel = open.find(|open| open.name == name).ok_or("You cannot speak there now.")?;
                Ok((channel.name, channel.audience))
            }
            Place::With(_) if matches!(self.stage, Stage::Lobby) => {
                Err("Private rooms open once the match starts.".into())
            }
            Place::With(names) => {
                let others = names
                    .iter()
                    .map(|name| self.seat_named(name))
                    .collect::<Result<Seats, _>>()?
                    .without(seat);
                if others.is_empty() {
                    return Err("A private room needs someone else.".into());
                }
                open.find(|open| (others - open.speakers).is_empty())
                    .ok_or("You cannot all talk together now.")?;
                Ok((PRIVATE, (others | seat.into()).into()))
            }
        }
    }

    /// Tells everyone something about the room itself.
    pub(crate) fn notify(&mut self, text: String) {
        self.notify_of_date(text, None);
    }

    /// The same, for a text that may have a date in it.
    pub(crate) fn notify_of_date(&mut self, text: String, date: Option<Date>) {
        let channel = Channel::hall(self.everyone()).name.to_owned();
        self.post(ChatLine { from: None, channel, audience: Audience::Everyone, text, episode: None, date });
    }

    /// Says each confession again, to everyone.
    pub(crate) fn open_confessional(&mut self) {
        let confessions = self.chat.latest(Topic::In(Channel::CONFESSIONAL), 0);
        let confessions: Vec<ChatLine> =
            confessions.map(|line| ChatLine { audience: Audience::Everyone, ..line.clone() }).collect();
        confessions.into_iter().rev().for_each(|line| self.post(line));
    }

    fn post(&mut self, line: ChatLine) {
        self.changes.push(Change::Chat(line.clone()));
        self.chat.push(line);
    }
}
