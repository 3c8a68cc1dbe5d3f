//! What is stored. Changing one of these types changes the stored format, so a field that is renamed keeps its stored
//! name. They hold messages, and so must be serialised within [`as_data`](garnet_core::message::as_data).

mod chat;
mod results;

use std::collections::VecDeque;

use garnet_core::{Millis, Posting, Seat, Seats, Seed, Setup};
use garnet_match::{Bot, FeedEntry, Scene, TextInput};
use garnet_protocol::{Calendar, Correction, Device, Replay, ReplayFrame};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

pub(crate) use self::chat::Rewording;
pub(crate) use self::chat::{BlockLines, ChatChannel, HOST_PREFIX};
pub use self::chat::{ChatBlock, ChatCounts, ChatLine};
pub use self::results::{MatchResults, RatedDuel, SeatResult};

/// The hash of a seat's token. The token itself is never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }

    /// The key that [`Self::as_str`] gave this for.
    pub fn from_hash(hash: String) -> Self {
        Self(hash)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A room's set-up and people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomConfig {
    /// Its seats are filled in at the start.
    pub(crate) setup: Setup,
    pub(crate) people: Vec<Person>,
    /// Whether this is a rematch that starts by itself once everyone has come.
    pub(crate) is_rematch: bool,
    /// The code of this room's rematch.
    pub(crate) rematch: Option<String>,
    pub(crate) hosting: Option<Hosting>,
    /// The Discord webhook for the room's news.
    pub(crate) webhook: Option<String>,
    /// Set whenever the tempo is `daily`.
    pub(crate) calendar: Option<Calendar>,
    /// The tag of the room's language. Without one, it is English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    /// Whether bots are drawn by lot from the characters, and not seated in their order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) draws_bots: bool,
    #[serde(default, skip_serializing_if = "Openness::is_private")]
    pub(crate) openness: Openness,
    /// The rung of the game's ladder that is played here, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rung: Option<usize>,
    /// Whether a hint has been given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) was_hinted: bool,
}

impl RoomConfig {
    /// That of a room with nobody in it.
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            people: vec![],
            is_rematch: false,
            rematch: None,
            hosting: None,
            webhook: None,
            calendar: None,
            language: None,
            draws_bots: false,
            openness: Openness::Private,
            rung: None,
            was_hinted: false,
        }
    }

    /// Each key that holds a seat or a host's place. A host who also plays is there twice.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        let seats = self.people.iter().map(|person| &person.holder);
        seats.chain(self.hosts().iter().map(|host| &host.holder)).filter_map(Holder::key)
    }

    pub(crate) fn hosts(&self) -> &[Host] {
        self.hosting.as_ref().map_or(&[], |hosting| &hosting.hosts)
    }

    pub(crate) fn corrections(&self) -> &[Correction] {
        self.hosting.as_ref().map_or(&[], |hosting| &hosting.corrections)
    }
}

/// Who can find a room's lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Openness {
    /// Only those who are given its code.
    #[default]
    Private,
    Listed,
    /// It is listed, and starts as soon as a second person joins.
    SeeksOpponent,
}

impl Openness {
    pub(crate) fn is_private(&self) -> bool {
        *self == Self::Private
    }
}

/// What only a room with hosts has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hosting {
    /// In the order in which they came.
    pub(crate) hosts: Vec<Host>,
    /// The source of invitations. The match's seed is a one-way hash of it, so showing that gives none away.
    pub(crate) secret: Seed,
    /// How many invitations have been made.
    pub(crate) invitations: u32,
    pub(crate) is_paused: bool,
    pub(crate) corrections: Vec<Correction>,
    #[serde(rename = "receipts")]
    pub(crate) order_ids: OrderIds,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Host {
    pub(crate) name: String,
    pub(crate) holder: Holder,
    pub(crate) sees_secrets: bool,
}

/// Whoever fills a seat, which may be a bot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) holder: Holder,
    pub(crate) is_owner: bool,
    /// Set if `name` is an alias. Only hosts are shown it.
    pub(crate) real_name: Option<String>,
    /// Whether a host has silenced them.
    pub(crate) is_muted: bool,
    /// The names of the people whose words they have asked not to see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) muted_names: Vec<String>,
    pub(crate) contact: AlertAddresses,
    /// Wins in the matches that led to this one by rematches.
    pub(crate) wins: u32,
    /// The id of one of the portraits for people. A character has their own instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) portrait: Option<String>,
}

impl Person {
    pub(crate) fn new(name: String, holder: Holder) -> Self {
        Self {
            name,
            holder,
            is_owner: false,
            real_name: None,
            is_muted: false,
            muted_names: vec![],
            contact: AlertAddresses::default(),
            wins: 0,
            portrait: None,
        }
    }

    pub(crate) fn bot(&self) -> Option<Bot> {
        if let Holder::Bot(bot) = self.holder { Some(bot) } else { None }
    }

    pub(crate) fn is_bot(&self) -> bool {
        self.bot().is_some()
    }
}

/// Where a person has asked to be alerted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AlertAddresses {
    /// Newest first.
    pub(crate) devices: Vec<Device>,
    /// The id of a Discord user.
    pub(crate) mention: Option<String>,
}

/// Who holds a seat, or a host's place.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    Person(Key),
    Bot(Bot),
    /// Kept for whoever claims the invitation with this number.
    Invited(u32),
}

impl Holder {
    pub(crate) fn is(&self, key: &Key) -> bool {
        self.key() == Some(key)
    }

    pub(crate) fn key(&self) -> Option<&Key> {
        if let Self::Person(key) = self { Some(key) } else { None }
    }
}

/// One input of a live match, with the state of the room's clock after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedInput {
    pub(crate) input: TextInput,
    /// The request's id, if a person sent it.
    pub(crate) id: Option<String>,
    /// The server's time from which the match's clock runs on after this input.
    pub(crate) resumes: Millis,
    /// Who had not yet said `begin`.
    pub(crate) reading: Seats,
    /// `None` unless the match is played by the day.
    #[serde(rename = "appointment", default, skip_serializing_if = "Option::is_none")]
    pub(crate) phase_dates: Option<PhaseDates>,
}

/// When a phase of a match by the day began and ends, on the wall clock counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PhaseDates {
    #[serde(rename = "since")]
    pub(crate) began: Millis,
    #[serde(rename = "at")]
    pub(crate) ends: Millis,
    /// The wall clock less the server's. It grows by any downtime.
    pub(crate) epoch: Millis,
}

/// The part of a season up to a checkpoint, since the one before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeasonSegment {
    pub(crate) checkpoint: Value,
    /// How many of the room's inputs, from its very first, the checkpoint takes the place of.
    pub(crate) inputs: usize,
    pub(crate) feed: Vec<FeedEntry>,
    #[serde(rename = "receipts")]
    pub(crate) move_ids: RequestIds,
    /// The absent people for whom a bot is playing.
    pub(crate) minded: Seats,
}

impl SeasonSegment {
    /// Frees the memory of a checkpoint that is not a room's latest. A room goes on from the latest alone.
    pub fn forget_checkpoint(&mut self) {
        self.checkpoint = Value::Null;
    }
}

/// All that is needed to show a finished match without its rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Archive {
    pub(crate) feed: Vec<FeedEntry>,
    pub(crate) scene: Scene,
    pub(crate) postings: Vec<Posting>,
    #[serde(rename = "receipts")]
    pub(crate) move_ids: RequestIds,
}

/// The ids of each seat's latest requests, newest first, so that one sent again counts once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RequestIds(Vec<VecDeque<String>>);

impl RequestIds {
    /// More than a client can have in flight.
    const KEPT: usize = 64;

    pub(crate) fn has(&self, seat: Seat, id: &str) -> bool {
        self.0.get(seat.at()).is_some_and(|ids| ids.iter().any(|seen| seen == id))
    }

    pub(crate) fn add(&mut self, seat: Seat, id: String) {
        if self.0.len() <= seat.at() {
            self.0.resize(seat.at() + 1, VecDeque::new());
        }
        let ids = &mut self.0[seat.at()];
        ids.push_front(id);
        ids.truncate(Self::KEPT);
    }
}

/// The ids of the hosts' latest orders. Hosts have no seats, so all are stored as the first seat's, each after its
/// host's name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct OrderIds(RequestIds);

impl OrderIds {
    pub(crate) fn has(&self, host: &str, id: &str) -> bool {
        self.0.has(Seat::FIRST, &format!("{host}:{id}"))
    }

    pub(crate) fn add(&mut self, host: &str, id: &str) {
        self.0.add(Seat::FIRST, format!("{host}:{id}"));
    }
}

/// Something to store.
#[derive(Clone, Debug)]
pub enum Change {
    /// Replaces the stored config.
    Config(Box<RoomConfig>),
    Input(LoggedInput),
    Chat(ChatLine),
    /// Replaces one of the lines that are stored one by one.
    ChatReworded {
        line: ChatLine,
        later_lines: usize,
    },
    /// A block of chat, which takes the place of the oldest lines that were stored one by one.
    ChatBlock(ChatCounts, Vec<ChatLine>),
    /// A segment of a season, with its part of the replay.
    Segment(Box<SeasonSegment>, Vec<ReplayFrame>),
    /// The end of the match. The replay's frames follow those of the segments.
    Finished(Box<Archive>, Box<Replay>),
    /// What the match that has just finished adds to its people's careers.
    Results(Box<MatchResults>),
    /// Erases the room, with any change that follows.
    Deleted,
}

/// A room as it was stored.
pub struct Stored {
    pub config: RoomConfig,
    /// Neither the inputs nor the segments are needed once there is an archive.
    pub log: Vec<LoggedInput>,
    pub segments: Vec<SeasonSegment>,
    pub chat_blocks: Vec<ChatBlock>,
    /// What has been said since the last block of chat.
    pub chat: Vec<ChatLine>,
    pub archive: Option<Archive>,
}
