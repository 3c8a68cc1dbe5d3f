//! Who may talk to whom.

use crate::{Audience, Seat, Seats};

/// A place to talk, open during the current phase. Deals obey the same limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub name: &'static str,
    pub speakers: Seats,
    pub audience: Audience,
}

impl Channel {
    /// The channel that everyone hears, spectators too.
    pub fn hall(speakers: Seats) -> Self {
        Self { name: "Hall", speakers, audience: Audience::Everyone }
    }

    /// A channel that only its members hear.
    pub fn private(name: &'static str, members: Seats) -> Self {
        Self { name, speakers: members, audience: members.into() }
    }
}

/// The other seats that `speaker` can reach through any of `channels`.
pub(crate) fn reach(channels: &[Channel], speaker: Seat, everyone: Seats) -> Seats {
    let open = channels.iter().filter(|channel| channel.speakers.contains(speaker));
    let hearers = open.map(|channel| match channel.audience {
        Audience::Everyone => everyone,
        Audience::Only(seats) => seats,
    });
    hearers.fold(Seats::EMPTY, |all, seats| all | seats).without(speaker)
}
