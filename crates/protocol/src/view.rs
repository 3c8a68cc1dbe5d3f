//! What one viewer is told of a room.

use std::collections::BTreeMap;
use std::sync::Arc;

use garnet_core::options::ShownOption;
use garnet_core::schema::JsonSchema;
use garnet_core::{Json, Message, Millis, Part, Seat, Seats, Showing};
use garnet_match::{Bot, Scene};
use serde::{Deserialize, Serialize};

use crate::{AlertsView, Console, RoomTerms};

/// What has changed for one viewer. Nothing is sent when nothing has.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Update {
    /// The server's clock, against which `ends_at` is set.
    pub now: Millis,
    /// Null if the room has not changed.
    pub room: Option<Arc<RoomView>>,
    pub events: Vec<FeedItem>,
    /// At most the latest 1,000 of the lines that are new to the client.
    pub chat: Vec<ChatItem>,
}

/// A room as one viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoomView {
    pub game: String,
    /// The lines that sum the game up, with the options that are in force.
    #[serde(default)]
    pub summary: Vec<Message>,
    /// The language of what everyone shares, such as the stage and Discord.
    #[serde(default)]
    pub lang: String,
    pub status: Status,
    #[serde(deserialize_with = "crate::terms::ignoring_unknown_fields")]
    pub terms: RoomTerms,
    /// Each of the terms' options, as data.
    #[serde(default)]
    pub option_values: BTreeMap<String, ShownOption>,
    pub people: Vec<PersonView>,
    /// Null for a spectator.
    pub you: Option<Seat>,
    /// In the lobby, why the match cannot start yet.
    pub problem: Option<Message>,
    /// The SHA-256 of the seed's hex digits.
    pub commitment: String,
    /// Shown once the match is over.
    pub seed: Option<String>,
    pub scene: Option<Scene>,
    pub countdown: Option<Countdown>,
    /// Whether a host has paused the match, or it is a season whose only person is away.
    pub is_paused: bool,
    /// Whether the room has one person, and bots are playing among themselves.
    pub can_hurry: bool,
    /// Whether the room has one person, who can ask for hints.
    pub is_practice: bool,
    /// How long the clock is held for each reveal, up to three at once. Show a reveal for no longer.
    pub beat: Millis,
    /// The seats that have not yet said `begin`.
    pub reading: Seats,
    /// The time that is left for reading the summary. Null once all have begun, and for a lone player, who is waited for.
    pub reading_time: Option<Countdown>,
    /// The people whose seats a bot is playing for now.
    pub minded: Seats,
    /// The channels that the viewer hears.
    pub channels: Vec<ChannelView>,
    /// Whether this is a rematch's lobby, which starts by itself once everyone has come.
    pub is_rematch: bool,
    /// The code of the rematch, once someone has asked for one.
    pub rematch: Option<String>,
    /// Whether this is a lobby that is listed for anyone to join.
    #[serde(default)]
    pub is_listed: bool,
    /// Whether this is the lobby of a duel that starts as soon as someone joins.
    #[serde(default)]
    pub seeks_opponent: bool,
    /// Whether the result will count towards ratings, as things stand. A hint ends that.
    #[serde(default)]
    pub is_rated: bool,
    /// The people whom the viewer, as the owner, can take out of the lobby or the match now.
    #[serde(default)]
    pub removable: Seats,
    /// The names of the people whose words the viewer has asked not to see. A client is to hide their lines.
    #[serde(default)]
    pub muted: Vec<String>,
    /// The names of the room's hosts, if it has any.
    pub hosts: Vec<String>,
    pub alerts: AlertsView,
    /// Null for anyone but a host.
    pub console: Option<Box<Console>>,
}

impl RoomView {
    /// The name of the viewer's seat, if they have one.
    pub fn your_name(&self) -> Option<&str> {
        Some(&self.people.get(self.you?.at())?.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Lobby,
    Playing,
    Finished,
}

/// Whoever fills a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PersonView {
    pub name: String,
    pub bot: Option<Bot>,
    pub is_owner: bool,
    pub is_online: bool,
    /// Null while the lobby has too many for the variant.
    pub part: Option<Part>,
    /// Wins in the matches that led to this one by rematches.
    pub wins: u32,
    /// The id of their picture. A character's portrait has the character's id.
    #[serde(default)]
    pub portrait: String,
    /// The id of the character whose seat this is. Null for a person, and for a bot that has taken a person's place.
    #[serde(default)]
    pub character: Option<String>,
}

/// The running clock. It stands at `length` during a pause for show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Countdown {
    pub ends_at: Millis,
    pub length: Millis,
    /// If the clock ends by the calendar, when that is, in milliseconds since 1970.
    pub date: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChannelView {
    /// Its id, which is the same in every language.
    pub name: String,
    /// What to call it.
    #[serde(default)]
    pub label: Message,
    #[serde(default)]
    pub kind: ChannelKind,
    pub can_speak: bool,
    /// Who can speak in the channel. Any of them can share a private room.
    pub speakers: Seats,
}

/// What a channel is for, whatever its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ChannelKind {
    /// Everyone hears it, spectators too.
    Hall,
    /// A seat speaks there alone, and everyone hears it once the season is over.
    Confessional,
    /// Between a seat and the hosts.
    Host,
    /// A private room, which any seats can open among themselves.
    Private,
    /// The room of the viewer's alliance.
    Alliance,
    /// Any other, such as a team's.
    #[default]
    #[serde(other)]
    Other,
}

/// An event. Each viewer's are numbered on their own, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FeedItem {
    pub n: usize,
    pub text: Message,
    /// The game's own event, or null for the referee's notices.
    pub event: Json,
    pub showing: Showing,
    /// Whether it was kept from some.
    pub is_private: bool,
    /// Whether it is about a promise, an offer or a told fact.
    pub is_deal: bool,
    /// If it is a private line about a deal, the two who are dealing, as seats of the room's `people`. Otherwise empty.
    #[serde(default)]
    pub deal_parties: Seats,
    /// Whether it is a result, or the start of one of a season's matches.
    pub is_headline: bool,
    /// Whether it is the headline that names a season's next match.
    #[serde(default)]
    pub announces_match: bool,
    /// Whether its text speaks of the viewer. It never does in a replay.
    #[serde(default)]
    pub mentions_you: bool,
    /// Compare it with the scene's, to find the events of the game on the table.
    pub stage: u32,
}

/// A line of chat. Each viewer's are numbered on their own, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChatItem {
    pub n: usize,
    /// Null for the room's own notices.
    pub from: Option<Message>,
    /// The channel's `name`.
    pub channel: String,
    #[serde(default)]
    pub channel_label: Message,
    #[serde(default)]
    pub channel_kind: ChannelKind,
    /// In a private room, the names of its members. Otherwise empty.
    pub members: Vec<String>,
    /// Whether it was kept from some.
    pub is_private: bool,
    /// In a season, the episode in which it was said, from 0.
    pub episode: Option<usize>,
    /// In a season, the `stage` of the scene during which a seat said it. In a recap it is more than the scene's, which
    /// is that of the match on show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u32>,
    /// If it puts a speech act into words, that act's usage, such as `sent SEAT`. A person's own words have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    pub text: Message,
    /// Set if it is a notice with a date in its text.
    pub date: Option<DateInText>,
}

/// A date in a text, so that a client can put it in its reader's own time zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Date")]
pub struct DateInText {
    /// In milliseconds since 1970.
    pub at: Millis,
    /// The part of the text that gives the date, in the room's zone.
    pub words: Message,
}
