//! What a seat is shown of its alliance, its plan, and the things that it could say.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::speech::ActKind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AllianceView {
    pub name: Message,
    /// The viewer is among them.
    pub members: Vec<String>,
}

/// The game's group plan, as the viewer has agreed to follow it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlanView {
    pub name: Message,
    /// What the plan is, in its leader's voice.
    pub pitch: Message,
    pub leader: String,
    /// The leader and the viewer are among them.
    pub members: Vec<String>,
    /// What the plan asks of the viewer now.
    pub duties: Vec<DutyView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DutyView {
    /// As an instruction, such as "vote for Jade" or "do not attack Opal".
    pub words: Message,
    /// The move that does it, if it is one move and can be made now.
    pub settle: Option<String>,
}

/// An invitation to an alliance or a plan, to or from the viewer, that has not been answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OpenProposal {
    pub kind: ProposalKind,
    pub from: String,
    pub to: String,
    /// What agreeing to it means.
    pub words: Message,
    /// The moves that answer it, if it is made to the viewer.
    pub accept: Option<String>,
    pub decline: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProposalKind {
    Alliance,
    Plan,
}

/// How a bot seemed to feel about the viewer, when the two last had to do with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Feeling {
    Hostile,
    Wary,
    Neutral,
    Warm,
    Devoted,
}

/// What a seat could say now, to one player or in one room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TalkOptions {
    /// The few that best fit the moment, best first.
    pub suggested: Vec<TalkOption>,
    /// All of them.
    pub topics: Vec<TalkTopic>,
    /// In the hall, reasons that the seat could give for its latest choice at this episode's ceremony.
    #[serde(default)]
    pub explanations: Vec<TalkOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TalkTopic {
    pub label: Message,
    pub options: Vec<TalkOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TalkOption {
    pub act: ActKind,
    /// In the speaker's voice.
    pub words: Message,
    /// The move that says it.
    #[serde(rename = "move")]
    pub text: String,
    /// Whether it commits the speaker, and so should be confirmed.
    pub is_binding: bool,
    /// Whether it hands over garnets. That is not speech, so it leaves no line in the chat by itself.
    #[serde(default)]
    pub is_gift: bool,
}
