//! The one thing about each character that an attentive player can learn.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// Picks whoever has won most.
    HuntsTheStrongest,
    /// Picks whoever holds most garnets.
    HuntsTheRichest,
    /// Pays a compliment to the ally whom they are about to turn on, and to nobody else.
    FlattersFirst,
    /// Tells a player when somebody has named them as a target.
    Gossips,
    /// Counts a gift or a spare immunity three times over.
    RepaysGifts,
    NeverLies,
    NeverForgives,
    /// Accepts any apology, however often.
    AlwaysForgives,
    /// Takes any hearsay as true, whoever brings it.
    BelievesEverything,
    /// Gives hearsay no weight at all.
    BelievesNothing,
    /// Warms to whoever has won most, and will change sides to join them.
    FollowsWinners,
    /// Seems warm to everyone, whatever they feel.
    AlwaysSmiles,
    /// Spares the poorest, and will ally with anyone who is alone.
    BacksUnderdogs,
    /// Wants one garnet more for a promise than anyone else would.
    Haggles,
    /// Will have one ally and no more.
    KeepsToPairs,
    /// Keeps each promise to the letter, and never betrays an alliance.
    KeepsEveryPromise,
}
