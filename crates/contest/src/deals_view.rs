//! What a viewer is shown of the deals. People go by name, since a season's seats are not its matches'.

use garnet_core::Message;
use garnet_core::notation::SlotValue;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::story_view::StoryMoment;
use crate::talk_view::{AllianceView, Feeling, OpenProposal, PlanView};

/// A seat's own deals. Once everything is over, it is everyone's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DealsView {
    /// Everyone else, as the viewer has found them.
    pub contacts: Vec<DealContact>,
    /// The garnets that the viewer can hand over now.
    pub purse: u32,
    /// The `usage` of each verb that the viewer could promise and keep. The catalogue's listings describe them.
    pub promisable: Vec<String>,
    /// The `usage` of each kind of fact that can be told.
    pub tellable: Vec<String>,
    /// True facts that the viewer holds.
    pub secrets: Vec<KnownFact>,
    pub offers: Vec<OpenOffer>,
    /// The latest promises and facts whose fate the viewer is still to learn. At the end, every promise and lie.
    pub records: Vec<DealRecord>,
    #[serde(default)]
    pub alliance: Option<AllianceView>,
    #[serde(default)]
    pub plan: Option<PlanView>,
    #[serde(default)]
    pub proposals: Vec<OpenProposal>,
    /// The betrayals, broken promises and lies that the viewer has suffered in this episode and the last, oldest first.
    #[serde(default)]
    pub wrongs: Vec<StoryMoment>,
    /// The same, of those that the seat has done and that have come out.
    #[serde(default)]
    pub own_wrongs: Vec<StoryMoment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Contact")]
pub struct DealContact {
    pub name: String,
    pub is_in_reach: bool,
    /// The `usage` of each verb that they could promise and keep.
    pub promisable: Vec<String>,
    /// Their promises that the viewer has seen kept.
    pub kept: u32,
    /// Their broken promises and lies that the viewer knows of.
    pub betrayals: u32,
    /// Null for a person, and for a bot with whom the viewer has had nothing to do.
    #[serde(default)]
    pub feeling: Option<Feeling>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Secret")]
pub struct KnownFact {
    /// As it is typed.
    pub text: String,
    pub words: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OpenOffer {
    pub from: String,
    pub to: String,
    /// In the proposer's voice.
    pub words: Message,
    /// The move that takes it up, if it is made to the viewer.
    pub accept: Option<String>,
    /// The move that ends it: a refusal, or if it is the viewer's own, a retraction.
    #[serde(default)]
    pub decline: Option<String>,
}

/// A promise or a told fact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Record")]
pub struct DealRecord {
    pub from: String,
    pub to: String,
    pub is_promise: bool,
    /// As it is typed.
    pub text: String,
    pub words: Message,
    /// The same as data. It is null in a match that an earlier release finished.
    #[serde(default)]
    pub content: Option<RecordContent>,
    /// The id of the prompts that were open when it was said.
    pub prompt: u32,
    /// In a season, from 0.
    pub episode: Option<usize>,
    pub fate: DealFate,
    /// Whether it lapsed because its giver did not get what it was given for.
    #[serde(default)]
    pub is_excused: bool,
    /// Whether it is a part in a group plan that was not played. `to` is then one of the group.
    #[serde(default)]
    pub is_duty: bool,
    /// For a promise of the viewer's own, the move that would keep it now, if nothing will prompt them for it.
    pub settle: Option<String>,
}

/// What was promised or told. Each of `values` is what one slot of `usage` holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RecordContent {
    /// A promise to pay this many garnets later.
    Debt {
        garnets: u32,
    },
    /// A promise to make a move, or if it is negated, not to. A slot that was left open is null.
    Move {
        usage: String,
        values: Vec<Option<SlotValue>>,
        is_negated: bool,
    },
    Fact {
        usage: String,
        values: Vec<SlotValue>,
    },
}

/// What has come of a promise or a fact. A true fact counts as kept, and a lie as broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Fate")]
pub enum DealFate {
    Open,
    Kept,
    Broken,
    /// It never fell due.
    Lapsed,
}
