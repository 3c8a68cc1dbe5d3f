//! Chat as it is stored. A channel's name is read here, and written only for clients and for the disk.

use std::collections::BTreeMap;
use std::sync::Arc;

use garnet_core::{Audience, ChannelId, Message, Reader, message};
use garnet_protocol::{ChannelKind, DateInText};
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
    /// An alliance's own room.
    Alliance,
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
            Self::Alliance => ChannelId::Alliance.name(),
            Self::Game(name) => name,
        }
    }

    /// What players call it. `game` is the id of the game that was on the table.
    pub(crate) fn label(&self, game: &str) -> Message {
        match self {
            Self::Hall => message!("channel-hall"),
            Self::Confessional => message!("channel-confessional"),
            Self::Host => message!("channel-host"),
            Self::Private => message!("channel-private"),
            Self::Alliance => message!("channel-alliance"),
            Self::Game(name) => Message::word_of_game(game, name),
        }
    }

    pub(crate) fn kind(&self) -> ChannelKind {
        match self {
            Self::Hall => ChannelKind::Hall,
            Self::Confessional => ChannelKind::Confessional,
            Self::Host => ChannelKind::Host,
            Self::Private => ChannelKind::Private,
            Self::Alliance => ChannelKind::Alliance,
            Self::Game(_) => ChannelKind::Other,
        }
    }
}

impl From<String> for ChatChannel {
    fn from(name: String) -> Self {
        let common = [Self::Hall, Self::Confessional, Self::Host, Self::Private, Self::Alliance];
        common.into_iter().find(|id| id.name() == name).unwrap_or(Self::Game(name))
    }
}

impl Serialize for ChatChannel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    /// The speaker's name and their request's id. The room's own notices have neither. A line that puts a move into
    /// words has an empty id.
    pub(crate) from: Option<(String, String)>,
    pub(crate) channel: ChatChannel,
    pub(crate) audience: Audience,
    pub(crate) text: Message,
    /// In a season, the episode in which a seat said it, from 0.
    pub(crate) episode: Option<usize>,
    /// In a season, how many matches and intervals came before the one in which a seat said it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stage: Option<u32>,
    /// If it puts a speech act into words, that act's usage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) act: Option<String>,
    /// Set if it is a notice with a date in its text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<DateInText>,
    /// In a game's own channel, the id of that game. Its catalogue translates the channel's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<String>,
    /// What some readers are shown in place of `text`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rewording: Option<Box<Rewording>>,
}

/// A bot's line in a language model's words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rewording {
    /// Its language's tag.
    pub(crate) language: String,
    /// If it speaks of a player as "you", their name. It is then for them alone.
    pub(crate) reader: Option<String>,
    pub(crate) text: String,
}

/// A host's line is stored with this before their name. No seat's name has a colon, so it cannot pass for a player's.
pub(crate) const HOST_PREFIX: &str = "Host: ";

impl ChatLine {
    /// A line from the room itself, to everyone.
    pub(crate) fn notice(text: Message) -> Self {
        Self {
            from: None,
            channel: ChatChannel::Hall,
            audience: Audience::Everyone,
            text,
            episode: None,
            stage: None,
            act: None,
            date: None,
            game: None,
            rewording: None,
        }
    }

    /// Its rewording, if that is for this reader, and otherwise its written text.
    pub(crate) fn text_for(&self, reader: &Reader) -> Message {
        let rewording = self.rewording.as_deref().filter(|rewording| {
            rewording.language == reader.language.tag()
                && (rewording.reader.is_none() || rewording.reader.as_deref() == reader.name.as_deref())
        });
        rewording.map_or_else(|| self.text.clone(), |rewording| Message::from(&rewording.text))
    }

    pub(crate) fn speaker(&self) -> Option<&str> {
        self.from.as_ref().map(|(name, _)| name.as_str())
    }

    /// The speaker as players are shown them.
    pub(crate) fn speaker_label(&self) -> Option<Message> {
        let speaker = self.speaker()?;
        Some(match speaker.strip_prefix(HOST_PREFIX) {
            Some(host) => message!("speaker-host", host),
            None => speaker.into(),
        })
    }

    pub(crate) fn request_id(&self) -> Option<&str> {
        self.from.as_ref().map(|(_, id)| id.as_str())
    }
}

/// How many of a [`ChatBlock`]'s lines are of each kind, so that they can be counted without being unpacked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ChatCounts {
    /// The lines that everyone heard.
    pub(crate) public: usize,
    /// For each seat, the other lines that it heard.
    pub(crate) private: Vec<usize>,
    pub(crate) channels: BTreeMap<ChatChannel, usize>,
    pub(crate) speakers: BTreeMap<String, usize>,
}

/// A run of lines of chat.
pub struct ChatBlock {
    pub(crate) counts: ChatCounts,
    pub(crate) lines: BlockLines,
}

pub(crate) enum BlockLines {
    InMemory(Arc<Vec<ChatLine>>),
    /// The function that reads and unpacks them.
    OnDisk(Box<dyn Fn() -> Vec<ChatLine> + Send>),
}

impl ChatBlock {
    /// A block that is on disk. `unpack` can be called many times.
    pub fn new(counts: ChatCounts, unpack: impl Fn() -> Vec<ChatLine> + Send + 'static) -> Self {
        Self { counts, lines: BlockLines::OnDisk(Box::new(unpack)) }
    }
}
