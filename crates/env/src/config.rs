//! What an environment is set up with, and what it pays.

use std::ops::RangeInclusive;

use garnet_core::{Cast, Outcome, Part, Seat, Seats, Setup, SetupError, Tempo};
use garnet_match::Bot;
use serde::{Deserialize, Serialize};

/// A match, and who plays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnvConfig {
    pub setup: Setup,
    /// The bot in each seat. Agents play the rest.
    pub bots: Vec<Option<Bot>>,
    /// The most chances that a seat gets under one clock.
    pub laps: u32,
}

impl EnvConfig {
    pub const LAPS: u32 = 24;
    pub const LAPS_ALLOWED: RangeInclusive<u32> = 1..=1000;

    /// Puts agents in every seat, and sets the tempo `show`, at which every clock has an end.
    pub fn new(setup: Setup) -> Self {
        Self {
            bots: vec![None; setup.seats.len()],
            setup: Setup { tempo: Tempo::Show, ..setup },
            laps: Self::LAPS,
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        SetupError::unless(Self::LAPS_ALLOWED.contains(&self.laps), "laps", "It must be from 1 to 1000.")?;
        SetupError::unless(self.setup.tempo == Tempo::Show, "tempo", "Agents play at the tempo show.")?;
        SetupError::unless(self.bots.len() == self.setup.seats.len(), "bots", "Give one for each seat.")
    }

    /// Notes in the set-up which seats are bots', since a game may not let them be asked in free words.
    pub(crate) fn with_bots_named(mut self) -> Self {
        // Revision 1 let bots be asked in free words, so a stored match may hold such a question.
        if self.setup.began_before(2) {
            return self;
        }
        let seats = self.setup.seats.iter().zip(&self.bots);
        self.setup.bots = seats.filter(|(_, bot)| bot.is_some()).map(|(name, _)| name.clone()).collect();
        self
    }

    /// The seats that have no bot.
    pub fn agents(&self) -> Seats {
        Seat::range(self.bots.len()).filter(|seat| self.bots[seat.at()].is_none()).collect()
    }
}

/// 1 for a winner, −1 for a loser and 0 for anyone else. A partner shares their competitor's.
pub fn reward(outcome: &Outcome, cast: &Cast, seat: Seat) -> f32 {
    let member = &cast.members()[seat];
    let seat = if member.part == Part::Partner { member.backs } else { seat };
    let won = i8::from(outcome.winners.contains(seat));
    let lost = i8::from(outcome.losers.contains(seat));
    f32::from(won - lost)
}
