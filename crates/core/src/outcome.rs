//! How a match ended, and what that means for the season around it.

use crate::reasons;
use crate::schema::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::chance::Chance;
use crate::seat::{Seat, Seats};

/// What brought a match to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Played,
    /// A safety cap ended it.
    Capped,
    /// It was still level after every tie-break.
    Lot,
    Resigned,
    /// A duellist missed too many moves in a row.
    Forfeit,
    /// A host entered the result.
    Ruled,
}

/// A result as a host enters it. Everyone else ranks in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Placing {
    pub winners: Seats,
    pub losers: Seats,
}

/// A match whose result a host can enter or correct.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OpenResult {
    /// The `stage` of its scene.
    pub stage: u32,
    pub game: String,
    pub competitors: Seats,
    /// Whether it needs exactly one winner and one loser.
    pub is_duel: bool,
    /// Null while it is being played.
    pub entered: Option<Placing>,
}

/// Why a match could not have a result.
#[reasons]
#[derive(Copy)]
pub enum BadPlacing {
    NotACompetitor,
    WinsAndLoses,
    NotADuelsResult,
    NoLoser,
}

impl OpenResult {
    /// Refuses a result that this match could not have.
    pub fn check(&self, Placing { winners, losers }: Placing) -> Result<(), BadPlacing> {
        if !((winners | losers) - self.competitors).is_empty() {
            Err(BadPlacing::NotACompetitor)
        } else if !(winners & losers).is_empty() {
            Err(BadPlacing::WinsAndLoses)
        } else if self.is_duel && (winners.len() != 1 || losers.len() != 1) {
            Err(BadPlacing::NotADuelsResult)
        } else if losers.is_empty() {
            Err(BadPlacing::NoLoser)
        } else {
            Ok(())
        }
    }
}

/// Where a game's own text departs from the season's rules on immunity and the death match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exceptions {
    /// Immune in place of the winners.
    pub immune: Option<Seats>,
    /// A sole winner has no second immunity to give.
    pub no_spare: bool,
    /// These play the death match without being chosen.
    pub condemned: Seats,
    /// Only these can be chosen for the death match.
    pub exposed: Option<Seats>,
    /// Guests who vote beside the winners.
    pub electors: Seats,
    /// These get a clue to a hidden token, in place of the winners.
    pub clued: Option<Seats>,
    /// What each player has been paid for being safe, and hands back if they are picked after all.
    pub safety_prize: u32,
}

impl Default for Exceptions {
    fn default() -> Self {
        Self::NONE
    }
}

impl Exceptions {
    const NONE: Self = Self {
        immune: None,
        no_spare: false,
        condemned: Seats::EMPTY,
        exposed: None,
        electors: Seats::EMPTY,
        clued: None,
        safety_prize: 0,
    };

    /// Who is immune when these have won.
    pub fn immune_after(&self, winners: Seats) -> Seats {
        self.immune.unwrap_or(winners) - self.condemned
    }
}

/// The result of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The competitors from best to worst, with those who tied together.
    pub ranking: SmallVec<[Seats; 2]>,
    pub winners: Seats,
    pub losers: Seats,
    pub ending: Ending,
    pub exceptions: Exceptions,
}

impl Outcome {
    /// A duel won by `winner`.
    #[inline]
    pub fn won_by(winner: Seat) -> Self {
        Self::ranked(SmallVec::from_buf([Seats::one(winner), Seats::one(winner.rival())]))
    }

    /// Nobody, if the win is shared.
    pub fn sole_winner(&self) -> Seats {
        self.winners.only().into_iter().collect()
    }

    /// The highest results win, and the lowest of the rest lose.
    pub fn by<K: Ord>(competitors: Seats, result: impl Fn(Seat) -> K) -> Self {
        let mut ranking = SmallVec::new();
        let mut rest = competitors;
        while !rest.is_empty() {
            let tier = rest.highest(&result);
            ranking.push(tier);
            rest = rest - tier;
        }
        Self::ranked(ranking)
    }

    /// For a game that names its winners and losers. The others rank between them, by `result`.
    pub fn between<K: Ord>(
        competitors: Seats,
        winners: Seats,
        losers: Seats,
        result: impl Fn(Seat) -> K,
    ) -> Self {
        let losers = losers - winners;
        let middle = Self::by(competitors - winners - losers, result).ranking;
        let ranking = [winners].into_iter().chain(middle).chain([losers]).filter(|tier| !tier.is_empty());
        Self { winners, losers, ..Self::ranked(ranking.collect()) }
    }

    #[inline]
    fn ranked(ranking: SmallVec<[Seats; 2]>) -> Self {
        let winners = ranking.first().copied().unwrap_or_default();
        let losers = ranking.last().copied().unwrap_or_default() - winners;
        Self { ranking, winners, losers, ending: Ending::Played, exceptions: Exceptions::NONE }
    }

    pub fn competitors(&self) -> Seats {
        self.ranking.iter().flat_map(|tier| tier.iter()).collect()
    }

    /// A competitor's place, from 1. Those who tied share one.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        let tier = self.ranking.iter().position(|tier| tier.contains(seat))?;
        Some(1 + self.ranking[..tier].iter().map(|tier| tier.len()).sum::<usize>())
    }

    pub fn placing(&self) -> Placing {
        Placing { winners: self.winners, losers: self.losers }
    }

    pub fn ended(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// Whether there is exactly one winner and one loser.
    pub fn is_decisive(&self) -> bool {
        self.winners.len() == 1 && self.losers.len() == 1
    }

    /// Breaks every tie by lot, unless the outcome is decisive already.
    pub fn or_by_lot(self, chance: &mut Chance) -> Self {
        if self.is_decisive() {
            return self;
        }
        let drawn = self.ranking.iter().flat_map(|tier| {
            let mut seats: Vec<Seats> = tier.iter().map(Seats::one).collect();
            chance.shuffle(&mut seats);
            seats
        });
        let ending = if self.ending == Ending::Played { Ending::Lot } else { self.ending };
        Self { exceptions: self.exceptions, ending, ..Self::ranked(drawn.collect()) }
    }

    /// Puts those who left the match last, as its losers.
    pub fn demote(&mut self, leavers: Seats) {
        let had_winners = !self.winners.is_empty();
        self.ranking =
            self.ranking.iter().map(|&tier| tier - leavers).filter(|tier| !tier.is_empty()).collect();
        self.winners = self.winners - leavers;
        if had_winners && self.winners.is_empty() {
            self.winners = self.ranking.first().copied().unwrap_or_default();
        }
        self.ranking.push(leavers);
        self.losers = leavers;
    }
}

/// What the referee knows of an ending, beyond its [`Outcome`].
#[derive(Clone, Copy, Debug, Default)]
pub struct EndingDetail {
    pub is_at_time_limit: bool,
    /// Whether a forfeit was for not checking in, and not for missed moves.
    pub is_no_show: bool,
    /// Those whose places a lot decided.
    pub drawn: Seats,
}
