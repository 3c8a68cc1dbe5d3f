//! The channels of a room's chat. A channel's name is read here, and written only for clients and for the disk.

use garnet_core::{Audience, Channel, ChannelId, Seat, Seats};
use serde::{Deserialize, Serialize, Serializer};

/// Where a line is said. Several channels can be open with one id, such as each seat's confessional. A line's audience
/// then tells them apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "String")]
pub(crate) enum ChatChannel {
    /// Everyone hears it, spectators too.
    Hall,
    /// A seat speaks there alone, and everyone hears it once the season is over.
    Confessional,
    /// Between a seat and the hosts.
    Host,
    /// A private room, which any seats can open among themselves.
    Private,
    /// One that a game or a season opens, such as a team's, with its name.
    Game(String),
}

impl ChatChannel {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Hall => ChannelId::Hall.name(),
            Self::Confessional => ChannelId::Confessional.name(),
            Self::Host => "Host",
            Self::Private => "Private",
            Self::Game(name) => name,
        }
    }
}

impl From<String> for ChatChannel {
    fn from(name: String) -> Self {
        let common = [Self::Hall, Self::Confessional, Self::Host, Self::Private];
        common.into_iter().find(|id| id.name() == name).unwrap_or(Self::Game(name))
    }
}

impl Serialize for ChatChannel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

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
