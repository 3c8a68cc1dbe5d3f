//! What is stored. Changing one of these types changes the stored format.

use std::collections::{BTreeMap, VecDeque};

use garnet_core::{Audience, Bot, FeedEntry, Millis, Posting, Scene, Seat, Seats, Seed, Setup, TextInput};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::ChatBlock;
use crate::protocol::{Calendar, Correction, Date, Device, Frame, Replay};

/// The hash of a seat's token. The token itself is never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

/// A room's set-up and people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomConfig {
    /// Its seats are filled in at the start.
    pub(crate) setup: Setup,
    pub(crate) people: Vec<Person>,
    /// A rematch starts by itself once everyone has come.
    pub(crate) is_rematch: bool,
    /// The code of this room's rematch.
    pub(crate) rematch: Option<String>,
    pub(crate) hosting: Option<Hosting>,
    /// Discord's, for the room's news.
    pub(crate) webhook: Option<String>,
    /// Set whenever the tempo is `daily`.
    pub(crate) calendar: Option<Calendar>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hosting {
    pub(crate) hosts: Vec<Host>,
    /// The source of invitations. The match's seed is a one-way hash of it, so showing that gives none away.
    pub(crate) secret: Seed,
    /// How many have been made.
    pub(crate) invitations: u32,
    pub(crate) is_paused: bool,
    pub(crate) corrections: Vec<Correction>,
    /// All the hosts' orders count as the first seat's.
    pub(crate) receipts: Receipts,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Host {
    pub(crate) name: String,
    pub(crate) holder: Holder,
    pub(crate) sees_secrets: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) holder: Holder,
    pub(crate) is_owner: bool,
    /// If `name` is an alias. Only hosts are shown it.
    pub(crate) real_name: Option<String>,
    pub(crate) is_muted: bool,
    pub(crate) contact: Contact,
    /// In the matches that led to this one by rematches.
    pub(crate) wins: u32,
}

/// Where a person has asked to be alerted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Contact {
    /// Newest first.
    pub(crate) devices: Vec<Device>,
    pub(crate) mention: Option<String>,
}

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
        matches!(self, Self::Person(held) if held == key)
    }
}

impl Person {
    pub(crate) fn bot(&self) -> Option<Bot> {
        if let Holder::Bot(bot) = self.holder { Some(bot) } else { None }
    }
}

/// One input of a live match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedInput {
    pub(crate) input: TextInput,
    /// The request's id, if a person sent it.
    pub(crate) id: Option<String>,
    /// The server's time from which the match's clock runs on after this input.
    pub(crate) resumes: Millis,
    /// Who had not yet said `begin`.
    pub(crate) reading: Seats,
    /// In a match by the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) appointment: Option<Appointment>,
}

/// A phase on the wall clock, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appointment {
    pub(crate) since: Millis,
    pub(crate) at: Millis,
    /// See [`RoomServices::epoch`](crate::RoomServices::epoch). It grows by any downtime.
    pub(crate) epoch: Millis,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    /// The speaker's name and their request's id. The room's own notices have neither.
    pub(crate) from: Option<(String, String)>,
    pub(crate) channel: String,
    pub(crate) audience: Audience,
    pub(crate) text: String,
    pub(crate) episode: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<Date>,
}

/// How many of a volume's lines are of each kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ChatCounts {
    pub(crate) public: usize,
    /// By the seat that heard them.
    pub(crate) private: Vec<usize>,
    pub(crate) channels: BTreeMap<String, usize>,
    pub(crate) speakers: BTreeMap<String, usize>,
}

/// The part of a season up to a checkpoint, since the one before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeasonSegment {
    pub(crate) checkpoint: Value,
    /// How many of the room's inputs, from its very first, the checkpoint takes the place of.
    pub(crate) inputs: usize,
    pub(crate) feed: Vec<FeedEntry>,
    pub(crate) receipts: Receipts,
    /// The people whose seats a bot is minding.
    pub(crate) minded: Seats,
}

/// All that is needed to show a finished match without its rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Archive {
    pub(crate) feed: Vec<FeedEntry>,
    pub(crate) scene: Scene,
    pub(crate) postings: Vec<Posting>,
    pub(crate) receipts: Receipts,
}

/// The ids of each seat's latest moves, so that one sent again counts once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Receipts(Vec<VecDeque<String>>);

impl Receipts {
    /// More than a client can have in flight.
    const KEPT: usize = 64;

    pub(crate) fn has(&self, seat: Seat, id: &str) -> bool {
        self.0.get(seat.at()).is_some_and(|ids| ids.iter().any(|seen| seen == id))
    }

    pub(crate) fn add(&mut self, seat: Seat, id: String) {
        self.0.resize(self.0.len().max(seat.at() + 1), VecDeque::new());
        let ids = &mut self.0[seat.at()];
        ids.push_front(id);
        ids.truncate(Self::KEPT);
    }
}

/// Something to store.
#[derive(Clone, Debug)]
pub enum Change {
    /// Replaces the last.
    Charter(Box<RoomConfig>),
    Input(LoggedInput),
    Chat(ChatLine),
    /// Takes the place of the oldest lines that were stored one by one.
    Volume(ChatCounts, Vec<ChatLine>),
    /// With its part of the replay.
    Chapter(Box<SeasonSegment>, Vec<Frame>),
    /// The replay's frames follow those of the chapters.
    Finished(Box<Archive>, Box<Replay>),
    /// Erases the room, with any change that follows.
    Deleted,
}

/// A room as it was stored.
pub struct Stored {
    pub charter: RoomConfig,
    /// Neither these nor the chapters are needed once there is an archive.
    pub log: Vec<LoggedInput>,
    pub chapters: Vec<SeasonSegment>,
    pub volumes: Vec<ChatBlock>,
    /// What has been said since the last volume.
    pub chat: Vec<ChatLine>,
    pub archive: Option<Archive>,
}
