//! What is left of the picker's pool.

use garnet_core::prelude::*;
use serde::{Deserialize, Serialize};

/// A game's place in the pool.
#[piece(1..=32)]
pub(crate) struct Number(u8);

impl Number {
    pub(crate) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

#[view]
#[derive(Eq, PartialOrd, Ord, Default)]
pub(crate) struct Stock {
    /// How often each game has been played since the pool was last whole, or 3 if it is left out.
    #[last(12)]
    plays: Vec<u8>,
    /// How many games can be played a second time, in all.
    replays: u8,
    /// How many more can be.
    #[unobserved]
    replays_left: u8,
}

/// How often each game has been played, as a checkpoint holds it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Plays(Vec<u8>);

/// The count of a game that a host has left out. It keeps its number.
const LEFT_OUT: u8 = 3;

impl Plays {
    pub(crate) fn none(are_wanted: impl Iterator<Item = bool>) -> Self {
        Self(are_wanted.map(|is_wanted| if is_wanted { 0 } else { LEFT_OUT }).collect())
    }
}

impl Stock {
    pub(crate) fn new(Plays(plays): &Plays, replays: u8) -> Self {
        let stock = Self::with_plays(plays.clone(), replays);
        if stock.choices().is_empty() {
            Self::with_plays(Plays::none(plays.iter().map(|&plays| plays != LEFT_OUT)).0, replays)
        } else {
            stock
        }
    }

    fn with_plays(plays: Vec<u8>, replays: u8) -> Self {
        let replayed = plays.iter().filter(|&&plays| plays == 2).count();
        Self { plays, replays, replays_left: replays.saturating_sub(replayed as u8) }
    }

    pub(crate) fn after(&self, game: Number) -> Plays {
        let mut plays = self.plays.clone();
        plays[game.at()] += 1;
        Plays(plays)
    }

    pub(super) fn played(&self, times: u8) -> Set<Number> {
        Number::every().zip(&self.plays).filter(|&(_, &plays)| plays == times).map(|(game, _)| game).collect()
    }

    pub(super) fn fresh(&self) -> Set<Number> {
        self.played(0)
    }

    pub(super) fn slots(&self) -> usize {
        self.replays_left.into()
    }

    /// The games on which the players can agree.
    pub(super) fn choices(&self) -> Set<Number> {
        if self.slots() > 0 { self.fresh() | self.played(1) } else { self.fresh() }
    }

    /// How many games each player may ban.
    pub(super) fn bans(&self) -> u8 {
        match self.fresh().len() + self.slots() {
            10.. => 3,
            7.. => 2,
            4.. => 1,
            _ => 0,
        }
    }

    /// The games in the draw. A replay is drawn only when nothing else is left.
    pub(crate) fn hat(&self, banned: Set<Number>) -> Set<Number> {
        if self.fresh().is_empty() { self.choices() } else { self.fresh() - banned }
    }
}
