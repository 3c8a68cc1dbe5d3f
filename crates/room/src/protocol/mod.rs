//! What clients send and receive. These types are the public API, version 1.

mod alerts;
mod cast;
mod host;

use std::collections::BTreeMap;
use std::sync::Arc;

use garnet_core::genius::Weighed;
use garnet_core::{Bot, Json, Millis, Part, Scene, Seat, Seats, Showing, Tempo};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::alerts::{AlertChange, AlertsView, Device};
pub use self::cast::{CastLayout, CastPreview, CastRow, Entrant};
pub use self::host::{Amendment, CastMember, Console, Correction, Order, Remark, Secrets, Substitute};

/// A request for a room.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    pub game: String,
    /// The creator's name.
    pub name: String,
    #[serde(default)]
    pub terms: Terms,
    /// Fills every other seat with this bot, and starts at once.
    #[serde(default)]
    pub against: Option<Bot>,
    /// Makes the creator a host, with no seat.
    #[serde(default)]
    pub hosting: bool,
}

/// How the game is to be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub variant: Option<String>,
    pub tempo: Tempo,
    /// As a script's header would write them.
    pub options: BTreeMap<String, String>,
    /// For the tempo `daily`, and null at any other. A request without one leaves it as it is.
    pub calendar: Option<Calendar>,
}

/// When rounds close. By default that is at 09:00 and 21:00 UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Calendar {
    /// An IANA name, such as `Asia/Seoul`.
    pub zone: String,
    /// One or two times of day there, such as `21:00`.
    pub hours: Vec<String>,
    /// Whether a round ends as soon as everyone is done. That moves no later deadline.
    pub closes_early: bool,
}

/// What a seat or a host can ask of its room.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// A move in the game's notation, answering the prompt with this id.
    Move {
        prompt: u32,
        text: String,
    },
    Say {
        channel: String,
        text: String,
    },
    /// Speaks in the private room whose other members have these names.
    Whisper {
        to: Vec<String>,
        text: String,
    },
    /// Says that the player has read the summary. The board is covered until everyone has, or, if there are several people,
    /// 45 seconds pass.
    Begin,
    /// Has the bots play without pauses until the player is next wanted. See `can_hurry`.
    Hurry,
    Lobby {
        change: LobbyChange,
    },
    Host {
        order: Order,
    },
}

/// A change before the start. Anyone can remove themselves, and the rest is for the room's owner or hosts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum LobbyChange {
    Terms {
        terms: Terms,
    },
    /// Seats bots until there are this many seats.
    Fill {
        seats: usize,
        bot: Bot,
    },
    Remove {
        name: String,
    },
    /// Moves someone up one seat. Competitors take the first seats.
    Promote {
        name: String,
    },
    Start,
}

/// What has changed for one viewer. Nothing is sent when nothing has.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Update {
    /// The server's clock, against which `ends_at` is set.
    pub now: Millis,
    /// Null if it is as it was.
    pub room: Option<Arc<RoomView>>,
    pub events: Vec<FeedItem>,
    /// At most the latest 1,000 of the lines that are new to the client.
    pub chat: Vec<ChatItem>,
}

/// A room as one viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RoomView {
    pub game: String,
    pub status: Status,
    pub terms: Terms,
    pub people: Vec<PersonView>,
    /// Null for a spectator.
    pub you: Option<Seat>,
    /// In the lobby, why the match cannot start yet.
    pub problem: Option<String>,
    /// The SHA-256 of the seed's hex digits.
    pub commitment: String,
    /// Shown once the match is over.
    pub seed: Option<String>,
    pub scene: Option<Scene>,
    pub countdown: Option<Countdown>,
    /// Whether a host has paused it, or it is a season whose only person is away.
    pub is_paused: bool,
    /// Whether the room has one person, and bots are playing among themselves.
    pub can_hurry: bool,
    /// Whether the room has one person, who can ask for hints.
    pub is_practice: bool,
    /// How long the clock is held for each reveal, up to three at once. Show a reveal for no longer.
    pub beat: Millis,
    /// Those who have not yet said `begin`.
    pub reading: Seats,
    /// The time that they have left. Null once all have begun, and for a lone player, who is waited for.
    pub reading_time: Option<Countdown>,
    /// The people whose seats a bot is playing for now.
    pub minded: Seats,
    /// The channels that the viewer hears.
    pub channels: Vec<ChannelView>,
    /// Whether this is a rematch's lobby, which starts by itself once everyone has come.
    pub is_rematch: bool,
    /// The code of the rematch, once someone has asked for one.
    pub rematch: Option<String>,
    /// The names of its hosts, if it has any.
    pub hosts: Vec<String>,
    pub alerts: AlertsView,
    /// Null for anyone but a host.
    pub console: Option<Box<Console>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Lobby,
    Playing,
    Finished,
}

/// Whoever fills a seat.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct PersonView {
    pub name: String,
    pub bot: Option<Bot>,
    pub is_owner: bool,
    pub is_online: bool,
    /// Null while the lobby has too many for the variant.
    pub part: Option<Part>,
    /// In the matches that led to this one by rematches.
    pub wins: u32,
}

/// The running clock. It stands at `length` during a pause for show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Countdown {
    pub ends_at: Millis,
    pub length: Millis,
    /// If it ends by the calendar, when that is, in milliseconds since 1970.
    pub date: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ChannelView {
    pub name: String,
    pub can_speak: bool,
    /// Any of these can share a private room.
    pub speakers: Seats,
}

/// An event. Each viewer's are numbered on their own, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FeedItem {
    pub n: usize,
    pub text: String,
    /// The game's own event, or null for the referee's notices.
    pub event: Json,
    pub showing: Showing,
    /// Whether it was kept from some.
    pub is_private: bool,
    /// Whether it is about a promise, an offer or a told fact.
    pub is_deal: bool,
    /// Whether it is a result, or the start of one of a season's matches.
    pub is_headline: bool,
    /// Compare it with the scene's, to find the events of the game on the table.
    pub stage: u32,
}

/// A line of chat. Each viewer's are numbered on their own, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ChatItem {
    pub n: usize,
    /// Null for the room's own notices.
    pub from: Option<String>,
    pub channel: String,
    /// In a private room, the names of its members. Otherwise empty.
    pub members: Vec<String>,
    /// Whether it was kept from some.
    pub is_private: bool,
    /// In a season, from 0.
    pub episode: Option<usize>,
    pub text: String,
    /// Set if it is a notice with a date in its text.
    pub date: Option<Date>,
}

/// A date in a text, so that a client can put it in its reader's own time zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Date {
    /// In milliseconds since 1970.
    pub at: Millis,
    /// The part of the text that gives it, in the room's zone.
    pub words: String,
}

/// A finished match with every secret shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    pub script: String,
    pub frames: Vec<Frame>,
}

/// The match after one step.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Frame {
    pub events: Vec<FeedItem>,
    pub scene: Scene,
}

/// A part of the coach's review of one player's duels.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Coaching {
    /// How many moves there are to weigh in all.
    pub moves: usize,
    /// The `from` of the next part, if there is one.
    pub next: Option<usize>,
    pub notes: Vec<Note>,
}

/// A move, beside what the genius bot would have done with the same knowledge.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Note {
    /// The `n` of the replay's last event before it.
    pub after: usize,
    pub made: Weighed,
    pub choice: Weighed,
}
