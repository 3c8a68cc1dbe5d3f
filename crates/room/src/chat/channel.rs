//! The channels that are open in a room's chat.

use garnet_core::{Audience, Channel, ChannelId, Seat, Seats};

use crate::stored::ChatChannel;

/// A channel that is open now.
pub(crate) struct OpenChannel {
    pub(crate) id: ChatChannel,
    pub(crate) speakers: Seats,
    pub(crate) audience: Audience,
}

impl OpenChannel {
    pub(super) fn hall(speakers: Seats) -> Self {
        Self { id: ChatChannel::Hall, speakers, audience: Audience::Everyone }
    }

    pub(super) fn to_hosts(seat: Seat) -> Self {
        Self { id: ChatChannel::Host, speakers: seat.into(), audience: seat.into() }
    }
}

impl From<Channel> for OpenChannel {
    fn from(channel: Channel) -> Self {
        let id = match channel.id {
            ChannelId::Hall => ChatChannel::Hall,
            ChannelId::Confessional => ChatChannel::Confessional,
            ChannelId::Alliance => ChatChannel::Alliance,
            ChannelId::Named(name) => ChatChannel::Game(name.to_owned()),
        };
        Self { id, speakers: channel.speakers, audience: channel.audience }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_channel_is_stored_as_its_name() {
        for (id, name) in [
            (ChatChannel::Hall, "Hall"),
            (ChatChannel::Confessional, "Confessional"),
            (ChatChannel::Host, "Host"),
            (ChatChannel::Private, "Private"),
            (ChatChannel::Game("Red team".to_owned()), "Red team"),
        ] {
            assert_eq!(json!(id), name);
            assert_eq!(from_value::<ChatChannel>(json!(name)).unwrap(), id);
        }
    }

    #[test]
    fn a_matchs_hall_is_the_rooms() {
        assert_eq!(OpenChannel::from(Channel::hall(Seats::DUEL)).id, ChatChannel::Hall);
    }
}
