//! What a host sends and is shown.

use std::ops::Range;

use garnet_core::notation::Offered;
use garnet_core::schema::JsonSchema;
use garnet_core::{Message, Millis, OpenResult, Placing};
use garnet_match::Scene;
use serde::{Deserialize, Serialize};

/// What only a host can ask. Everyone is told of each, except an invitation before the start and an answer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[schemars(rename = "Order")]
pub enum HostOrder {
    /// Makes an invitation for another host.
    InviteHost {
        name: String,
    },
    /// Takes away the place, or the invitation, of a host who came later.
    DismissHost {
        name: String,
    },
    /// Stops the clock, the bots and all moves, or lets them go on.
    Pause {
        on: bool,
    },
    /// Adds to the clock of the prompts with this id.
    Extend {
        prompt: u32,
        by: Millis,
    },
    /// Ends the phase of the prompts with this id, as its deadline would.
    Close {
        prompt: u32,
    },
    /// Makes one of the console's `rulings`.
    Rule {
        prompt: u32,
        text: String,
    },
    Announce {
        text: String,
    },
    /// Replies to a seat in private.
    Answer {
        name: String,
        text: String,
    },
    Mute {
        name: String,
        on: bool,
    },
    /// Takes a seat from whoever holds it, with all that it has and knows.
    Substitute {
        name: String,
        by: Substitute,
    },
    /// Resigns for a seat.
    Remove {
        name: String,
    },
    /// Changes a seat's garnets.
    Correct {
        name: String,
        change: i32,
        reason: String,
    },
    /// Enters the console's `result`, which ends that match, or corrects it. A correction needs a reason.
    Result {
        stage: u32,
        placing: Placing,
        #[serde(default)]
        reason: String,
    },
    /// Undoes the correction at this place in `corrections`, from 0, by making its opposite.
    Reverse {
        correction: usize,
    },
    /// Shows this host the secrets, or hides them again.
    Secrets {
        on: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Substitute {
    /// Whoever claims the seat's new invitation.
    Person,
    Bot,
}

/// What a host has, beside what a spectator or their own seat sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Console {
    /// In the order of the room's `people`.
    pub cast: Vec<CastMember>,
    pub hosts: Vec<CastMember>,
    /// The id of the open prompts.
    pub prompt: u32,
    /// The game's own moves for its host. A host who plays has none.
    pub rulings: Vec<Offered>,
    /// The match whose result can be entered or corrected. Its seats are those of the room's `people`.
    pub result: Option<OpenResult>,
    pub corrections: Vec<Correction>,
    /// The latest lines between seats and hosts. A host who plays has none.
    pub questions: Vec<ConsoleLine>,
    /// Null unless this host has switched the secrets on.
    pub secrets: Option<HostSecrets>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CastMember {
    pub name: String,
    /// Set if `name` is an alias.
    pub real_name: Option<String>,
    pub is_claimed: bool,
    /// For `POST /rooms/CODE/claim`. A host who plays loses sight of invitations at the start.
    pub invitation: Option<String>,
    pub is_muted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Correction {
    pub amendment: Amendment,
    pub reason: Message,
    /// Whether it has been undone, or undoes another.
    pub is_reversed: bool,
    /// The rows of the ledger that it made, counted from 0 among those that were never secret.
    #[serde(default)]
    pub ledger_rows: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Amendment {
    /// `change` is what really moved: a seat cannot lose more than it has.
    Garnets {
        name: String,
        change: i32,
    },
    Result {
        stage: u32,
        from: Placing,
        to: Placing,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Remark")]
pub struct ConsoleLine {
    /// The name of the seat whose channel it is in.
    pub seat: String,
    pub from: Message,
    pub text: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Secrets")]
pub struct HostSecrets {
    /// The scene with nothing hidden.
    pub scene: Scene,
    /// The latest events that were kept from some, and the latest confessions. Private rooms stay private.
    pub events: Vec<Message>,
    pub confessions: Vec<ConsoleLine>,
}
