//! Who a player is, and what they have done: their results, ratings and ladders.

use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    /// It is empty until they have given one.
    pub name: String,
    /// Null until they have chosen one. A career then has the one that rooms give to their name.
    pub portrait: Option<String>,
    pub lang: String,
}

/// How a match ended for one place. It is stored as it is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlaceResult {
    pub finish: Finish,
    /// From 1. Null for someone who did not compete to the end.
    pub rank: Option<usize>,
    pub competitors: usize,
    /// The name of the other competitor, if there were two.
    pub rival: Option<String>,
    /// The rung of the ladder that was played, from 1.
    pub rung: Option<usize>,
    /// Whether the player took a hint, or played an episode again.
    pub was_helped: bool,
    /// Null if the match was not rated.
    pub rating: Option<RatingChange>,
}

impl PlaceResult {
    pub fn unranked(finish: Finish, competitors: usize) -> Self {
        Self { finish, rank: None, competitors, rival: None, rung: None, was_helped: false, rating: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Won,
    /// Every competitor tied.
    Tied,
    Beaten,
    /// They had a seat, but did not compete.
    Guest,
    Hosted,
    /// Somebody else had the place by the end.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RatingChange {
    pub pool: RatingPool,
    pub before: i32,
    pub after: i32,
    /// As for a [`Rating`].
    pub is_provisional: bool,
}

/// Whom a rating was earned against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RatingPool {
    People,
    Bots,
}

/// A player's totals. When it is shared, it leaves out every room with hosts, since those can have aliases.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Career {
    #[serde(flatten)]
    pub profile: Profile,
    /// By each game's or season's id, the most played first.
    pub games: Vec<Tally>,
    /// By each character's id, the most met first. `won` counts the matches in which the player finished above them,
    /// and the promises are those between the two.
    pub characters: Vec<Tally>,
    pub ratings: Vec<Rating>,
    pub ladders: Vec<LadderProgress>,
    /// The days, counted from 1970, whose daily puzzles they have solved.
    pub solved_days: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub id: String,
    pub played: u32,
    pub won: u32,
    /// The player's own promises.
    pub kept: u32,
    pub broken: u32,
    /// The promises that were made to the player.
    pub kept_to_them: u32,
    pub broken_to_them: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    pub game: String,
    pub pool: RatingPool,
    /// On the Glicko-2 scale, which starts at 1500.
    pub rating: i32,
    /// Whether too few matches have been played to trust it.
    pub is_provisional: bool,
    pub matches: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LadderProgress {
    pub game: String,
    /// How many rungs have been won, in order.
    pub climbed: usize,
}

/// One opponent on a duel's ladder.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rung {
    /// The character's id.
    pub character: String,
    /// At 0 they would play at random, at 100 they are the casual bot, and at 200 the genius. In between, each of their
    /// moves is by one of the two nearest bots.
    pub strength: u32,
}
