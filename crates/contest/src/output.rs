//! What a match gives out as it is played.

use garnet_core::log::Signal;
use garnet_core::{Audience, Json, Message, Seats, Showing, Viewer};
use serde::{Deserialize, Serialize};

use crate::speech::Spoken;
use crate::topic::FeedTopic;

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum ContestOutput {
    /// A line that players are told.
    Feed(FeedEntry),
    Signal(Signal),
    /// The recap of a match has ended, with these seats still in the season. Debts made up to this step fall due.
    DebtsDue {
        playing: Seats,
        made_by: u32,
    },
    /// An episode has begun that can be retried, so how things stand now must be kept.
    RetryPointReached,
    /// The season has gone back to that point.
    EpisodeRetried,
}

impl ContestOutput {
    pub fn feed_entry(self) -> Option<FeedEntry> {
        if let Self::Feed(entry) = self { Some(entry) } else { None }
    }
}

/// An event with its audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FeedEntry {
    pub audience: Audience,
    pub showing: Showing,
    pub text: Message,
    /// The game's own event. The referee's notices have none.
    pub event: Option<Json>,
    /// Which of a season's games it belongs to. See [`Scene::stage`](crate::Scene::stage).
    pub stage: u32,
    /// Whether it is about a promise, an offer or a told fact.
    pub is_deal: bool,
    /// Whether it is a result or the start of a match, which even those who are away want to know. It is public.
    pub is_headline: bool,
    /// Whether it is the headline that names a season's next match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub announces_match: bool,
    /// What it is about. This is not stored.
    #[serde(skip)]
    pub topic: FeedTopic,
    /// If it reports that a seat has said something, what they said. This is not stored.
    #[serde(skip)]
    pub spoken: Option<Box<Spoken>>,
}

impl FeedEntry {
    /// Whether `viewer` may read this again, in a match that is or is not over.
    pub fn is_recalled_by(&self, viewer: Viewer, over: bool) -> bool {
        self.audience.includes(viewer) && (self.showing != Showing::Once || over || viewer == Viewer::Host)
    }

    /// Whether a room puts it in the feed. A speech act goes in the chat instead.
    pub fn is_for_feed(&self) -> bool {
        self.topic != FeedTopic::Speech
    }

    /// Whether it is one of the game's own events, and everyone was told.
    pub fn is_public_event(&self) -> bool {
        self.audience == Audience::Everyone && self.event.is_some()
    }

    pub fn deal(topic: FeedTopic, audience: impl Into<Audience>, text: impl Into<Message>) -> Self {
        Self { is_deal: true, ..Self::notice(audience, text).about(topic) }
    }

    pub fn about(self, topic: FeedTopic) -> Self {
        Self { topic, ..self }
    }

    pub fn notice(audience: impl Into<Audience>, text: impl Into<Message>) -> Self {
        Self {
            audience: audience.into(),
            showing: Showing::Plain,
            text: text.into(),
            event: None,
            stage: 0,
            is_deal: false,
            is_headline: false,
            announces_match: false,
            topic: FeedTopic::Other,
            spoken: None,
        }
    }
}
