//! The record of a result that the season has acted on.

use garnet_contest::{InMatch, Seating};
use garnet_core::{BySeat, Ending, Exceptions, OpenResult, Outcome, Placing, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::picker::PlayCounts;
use crate::schedule::ScheduledGame;
use crate::step::SeasonMatch;
use crate::token::ImmunityToken;

/// A match's result, with all that is needed to undo its effects if the host corrects it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AppliedResult {
    #[serde(rename = "bout")]
    pub(crate) season_match: SeasonMatch,
    pub(crate) episode: usize,
    /// How many matches and intervals came before this match.
    #[serde(rename = "stage")]
    pub(crate) match_index: u32,
    pub(crate) game: String,
    #[serde(rename = "seats")]
    pub(crate) seating: Seating,
    /// The outcome as the match was played.
    pub(crate) original: InMatch<Outcome>,
    /// The outcome as it stands after any correction.
    pub(crate) outcome: InMatch<Outcome>,
    pub(crate) predictions: BySeat<Option<Seat>>,
    /// Those who have had a clue to the token for this match. A correction cannot take a clue back.
    pub(crate) clued: Seats,
    /// How many postings the ledger had before the result was acted on.
    #[serde(rename = "postings")]
    pub(crate) postings_before: usize,
    /// The duel that follows this match, if one does, with its game and the picker's counts as they were before any pick.
    #[serde(rename = "picker")]
    pub(crate) before_pick: Option<(SeasonMatch, ScheduledGame, PlayCounts)>,
    /// The token as it was before it was played, if it has been played since this match.
    pub(crate) played_token: Option<ImmunityToken>,
}

impl AppliedResult {
    fn competitors(&self) -> Seats {
        self.seating.to_season(self.original.as_ref().map(Outcome::competitors))
    }

    /// The winners and losers as the result stands.
    pub(crate) fn placing(&self) -> Placing {
        self.seating.to_season(self.outcome.as_ref().map(Outcome::placing))
    }

    pub(crate) fn exceptions(&self) -> Exceptions {
        self.seating.to_season(self.outcome.as_ref().map(|outcome| outcome.exceptions))
    }

    /// Those who predicted a winner, as the result stands.
    pub(crate) fn right_predictors(&self) -> Seats {
        let winners = self.placing().winners;
        self.predictions.such_that(|pick| pick.is_some_and(|pick| winners.contains(pick)))
    }

    pub(crate) fn open_result(&self) -> OpenResult {
        OpenResult {
            stage: self.match_index,
            game: self.game.clone(),
            competitors: self.competitors(),
            is_duel: !matches!(self.season_match, SeasonMatch::Main),
            entered: Some(self.placing()),
        }
    }

    /// The outcome for a placing that the host gives. Going back to the original placing brings back the game's
    /// exceptions too.
    pub(crate) fn corrected_outcome(&self, placing: Placing) -> InMatch<Outcome> {
        let original = self.seating.to_season(self.original.clone());
        if original.placing() == placing {
            return self.original.clone();
        }
        let rank = |seat| original.ranking.iter().rev().position(|tier| tier.contains(seat));
        let corrected = Outcome::between(self.competitors(), placing.winners, placing.losers, rank);
        self.seating.to_match(&corrected.ended(Ending::Ruled))
    }
}
