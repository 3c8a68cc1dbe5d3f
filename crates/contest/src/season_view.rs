//! What every viewer is shown of a season, beside the game on the table. Its seats are the season's.

use std::collections::BTreeMap;

use garnet_core::options::ShownOption;
use garnet_core::schema::JsonSchema;
use garnet_core::{BySeat, MapSeats, Seat, Seats};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Programme")]
pub struct SeasonView {
    pub names: BySeat<String>,
    pub you: Option<Seat>,
    /// Each contestant's garnets, as they stood before the match that is on.
    pub garnets: BySeat<u32>,
    /// In the order in which they left.
    pub eliminated: Vec<Seat>,
    /// Every episode before the final, played or not.
    pub episodes: Vec<EpisodeView>,
    /// The final's games, in the order of play once that is settled. Empty if the season has no final.
    pub finale: Vec<FinalGame>,
    /// The episode that is on, from 0. The final comes after the last.
    pub episode: usize,
    /// The number that the first episode goes by. It is 1 unless the season started late.
    pub first_episode: usize,
    pub act: EpisodePart,
    /// Whether it is the briefing before that act, or its recap.
    pub is_interval: bool,
    /// The id of the game that is on, or that a briefing is for.
    pub game: String,
    /// The options that the schedule gives it, except for secrets and long lists.
    pub options: BTreeMap<String, String>,
    /// The same as data. A replay that an earlier release stored has none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub option_values: BTreeMap<String, ShownOption>,
    /// Its competitors.
    pub playing: Seats,
    /// Those who have scored by their predictions.
    pub seers: Vec<Predictor>,
    pub champion: Option<Seat>,
    /// The garnets that the final adds.
    pub bonus: u32,
    /// What those and the garnets in the game are worth, in won.
    pub prize: u64,
}

/// A part of an episode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Act")]
pub enum EpisodePart {
    MainMatch,
    Ceremony,
    DeathMatch,
    Items,
    Final,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Episode")]
pub struct EpisodeView {
    /// The ids of its games.
    pub main: String,
    pub death: String,
    /// How each contestant has fared. It is null for those who are gone, and until the Main Match or the ceremony has
    /// settled it.
    pub marks: BySeat<Option<EpisodeResult>>,
    /// The Main Match's. A winner can still be named, so the marks need not show them all.
    pub winners: Seats,
    /// Who has been sent to its death match and why. It keeps anyone who then got out by the token.
    pub namings: Vec<Nomination>,
    /// Each contestant's garnets at its end. Empty until then.
    pub garnets: BySeat<u32>,
    /// How many times the season's only person has played it again after going out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retries: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Mark")]
pub enum EpisodeResult {
    Won,
    /// Made immune by a winner.
    Spared,
    /// Got out of the death match with the hidden token.
    Token,
    Safe,
    /// Named for a death match that is not over.
    Named,
    Survived,
    Eliminated,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Naming")]
pub struct Nomination {
    pub seat: Seat,
    pub cause: NominationCause,
}

impl MapSeats for Nomination {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let cause = match self.cause {
            NominationCause::Pick { by } => NominationCause::Pick { by: replace(by) },
            NominationCause::Token { by } => NominationCause::Token { by: replace(by) },
            other => other,
        };
        Self { seat: replace(self.seat), cause }
    }
}

/// Why somebody is in a death match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schemars(rename = "Cause")]
pub enum NominationCause {
    /// The Main Match's own rule.
    Rule,
    Last,
    Vote,
    /// A lot after a tied vote.
    TiedVote,
    /// A lot, since nobody has a vote.
    Lot,
    Pick {
        by: Seat,
    },
    /// They stand in for the holder of the hidden token.
    Token {
        by: Seat,
    },
    /// Nobody else could be chosen.
    NoChoice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FinalGame {
    pub game: String,
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Seer")]
pub struct Predictor {
    pub name: String,
    pub points: u32,
}
