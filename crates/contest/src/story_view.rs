//! The moments of an episode that are worth telling again.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that one player did to, or for, others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StoryMoment {
    pub kind: StoryKind,
    /// In a season, from 0.
    pub episode: Option<usize>,
    pub by: String,
    pub on: Vec<String>,
    pub text: Message,
    /// Why, in the doer's voice. Null until they have told the viewer, or the viewer may know anyway.
    pub reason: Option<Message>,
    /// Whether it happened out of the viewer's sight.
    pub was_unseen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StoryKind {
    /// An ally broke the alliance's terms at a ceremony.
    Betrayal,
    /// A promise was broken, or a part in a group plan was not played.
    BrokenPromise,
    Lie,
    /// A move that was bought or bargained for was made.
    Deal,
    Spare,
    Vote,
    Pick,
}

/// A move on which a death match turned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Highlight {
    pub text: Message,
    /// The competitors' scores after it, in the order of their seats.
    pub scores: Vec<i32>,
}
