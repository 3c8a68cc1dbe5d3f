//! The record of a result that the season has acted on.

use garnet_core::{BySeat, Ending, OpenResult, Outcome, Placing, Seat, Seats};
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
    /// The season's seat for each of the match's. Both outcomes are in the match's seats.
    pub(crate) seats: Vec<Seat>,
    /// The outcome as the match was played.
    pub(crate) original: Outcome,
    /// The outcome as it stands after any correction.
    pub(crate) outcome: Outcome,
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
    /// The season's seats for some of the match's.
    pub(crate) fn outer(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.seats[seat.at()]).collect()
    }

    /// The match's competitors who have these seats in the season.
    fn inner(&self, seats: Seats) -> Seats {
        self.competitors().filter(|seat| seats.contains(self.seats[seat.at()]))
    }

    /// The competitors, in the match's seats.
    fn competitors(&self) -> Seats {
        self.original.ranking.iter().flat_map(|tier| tier.iter()).collect()
    }

    /// The winners and losers as the result stands, in the season's seats.
    pub(crate) fn placing(&self) -> Placing {
        Placing { winners: self.outer(self.outcome.winners), losers: self.outer(self.outcome.losers) }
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
            competitors: self.outer(self.competitors()),
            is_duel: !matches!(self.season_match, SeasonMatch::Main),
            entered: Some(self.placing()),
        }
    }

    /// The outcome for a placing that the host gives in the season's seats. Going back to the original placing brings
    /// back the game's exceptions too.
    pub(crate) fn corrected_outcome(&self, placing: Placing) -> Outcome {
        let winners = self.inner(placing.winners);
        let losers = self.inner(placing.losers);
        if self.original.placing() == (Placing { winners, losers }) {
            return self.original.clone();
        }
        let rank = |seat| self.original.ranking.iter().rev().position(|tier| tier.contains(seat));
        Outcome::between(self.competitors(), winners, losers, rank).ended(Ending::Ruled)
    }
}
