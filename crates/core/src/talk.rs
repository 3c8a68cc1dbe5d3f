//! Who may talk to whom.

use crate::{Audience, Seat, Seats};

/// A place to talk, open during the current phase. Private rooms, gifts and deals obey the same limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub name: &'static str,
    pub speakers: Seats,
    pub audience: Audience,
}

impl Channel {
    /// The name of the channel in which a seat talks to the host alone, until the end makes it public.
    pub const CONFESSIONAL: &str = "Confessional";

    /// The channel that everyone hears, spectators too.
    pub fn hall(speakers: Seats) -> Self {
        Self { name: "Hall", speakers, audience: Audience::Everyone }
    }

    /// A channel that only its members hear.
    pub fn private(name: &'static str, members: Seats) -> Self {
        Self { name, speakers: members, audience: members.into() }
    }
}

/// The other seats that can speak in a channel with this one. Only they can be told anything in private.
pub fn reach(channels: &[Channel], seat: Seat) -> Seats {
    let shared = channels.iter().filter(|channel| channel.speakers.contains(seat));
    shared.fold(Seats::EMPTY, |all, channel| all | channel.speakers).without(seat)
}
