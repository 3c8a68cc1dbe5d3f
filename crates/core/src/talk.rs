//! Who may talk to whom.

use crate::seat::{Audience, Seat, Seats};

/// A place to talk, open during the current phase. Private rooms, gifts and deals obey the same limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: ChannelId,
    pub speakers: Seats,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelId {
    /// Everyone hears it, spectators too.
    Hall,
    /// A seat talks to the host alone, until the end makes it public.
    Confessional,
    /// The room of an alliance's members.
    Alliance,
    /// A place of a game's or a season's own, such as "Team".
    Named(&'static str),
}

impl ChannelId {
    /// What clients and stored chat call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hall => "Hall",
            Self::Confessional => "Confessional",
            Self::Alliance => "Alliance",
            Self::Named(name) => name,
        }
    }
}

impl Channel {
    pub fn hall(speakers: Seats) -> Self {
        Self { id: ChannelId::Hall, speakers, audience: Audience::Everyone }
    }

    pub fn confessional(seat: Seat) -> Self {
        Self { id: ChannelId::Confessional, speakers: seat.into(), audience: seat.into() }
    }

    pub fn alliance(members: Seats) -> Self {
        Self { id: ChannelId::Alliance, speakers: members, audience: members.into() }
    }

    /// A channel that only its members hear.
    pub fn private(name: &'static str, members: Seats) -> Self {
        Self { id: ChannelId::Named(name), speakers: members, audience: members.into() }
    }
}

/// The other seats that can speak in a channel with this one. Only they can be told anything in private.
pub fn reach(channels: &[Channel], seat: Seat) -> Seats {
    let shared = channels.iter().filter(|channel| channel.speakers.contains(seat));
    shared.fold(Seats::EMPTY, |all, channel| all | channel.speakers).without(seat)
}
