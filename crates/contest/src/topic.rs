//! What a line of a match's story is about, whatever its wording.

use serde::{Deserialize, Serialize};

/// Tests name a line by this, so that they still check something after it is reworded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FeedTopic {
    /// One of the game's own events, which has a type of its own.
    Event,
    /// A choice that its maker has sealed.
    Seal,
    /// By the day, a sealed move that was replaced or could not be made.
    DroppedMove,
    StandingOrder,
    /// A move that a bot has made for a person.
    Proxy,
    Payment,
    TimeOut,
    Forfeit,
    /// A cap or a time limit is near.
    Limit,
    /// One of the game's own offers has ended without a deal.
    OfferEnded,
    /// A deal has been offered, struck, refused or ended.
    Deal,
    Promise,
    Fact,
    KeptPromise,
    BrokenPromise,
    /// A promise that never fell due, or that its giver was let off.
    VoidPromise,
    Lie,
    /// A speech act. A room shows it in the chat, and not in the feed.
    Speech,
    /// Somebody has joined or left an alliance.
    Alliance,
    /// An invitation to an alliance has come to nothing.
    Invitation,
    /// Somebody has broken an alliance's terms, which ends it.
    Betrayal,
    /// Somebody has joined a group plan.
    Plan,
    TokenClue,
    Quit,
    #[default]
    Other,
}
