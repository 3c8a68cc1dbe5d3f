//! What is left of the picker's pool.

use garnet_core::prelude::*;
use serde::{Deserialize, Serialize};

/// A game's place in the pool.
#[piece(1..=32)]
#[serde(rename = "Number")]
pub(crate) struct GameNumber(u8);

impl GameNumber {
    pub(crate) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

#[view]
#[derive(Eq, PartialOrd, Ord, Default)]
#[schemars(rename = "Stock")]
pub(crate) struct RemainingGames {
    /// How often each game has been played since the pool was last whole, or 3 if it is left out.
    #[last(12)]
    #[serde(rename = "plays")]
    play_counts: Vec<u8>,
    /// How many games can be played a second time, in all.
    replays: u8,
    /// How many more can be.
    #[unobserved]
    replays_left: u8,
}

/// How often each game has been played, as a checkpoint holds it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PlayCounts(Vec<u8>);

/// The count of a game that a host has left out. It keeps its number.
const LEFT_OUT: u8 = 3;

impl PlayCounts {
    /// The counts for a whole pool, given whether each of its games is wanted.
    pub(crate) fn unplayed(are_wanted: impl Iterator<Item = bool>) -> Self {
        Self(are_wanted.map(|is_wanted| if is_wanted { 0 } else { LEFT_OUT }).collect())
    }
}

impl RemainingGames {
    /// If no game is left to choose, the pool is made whole again.
    pub(crate) fn new(PlayCounts(counts): &PlayCounts, replays: u8) -> Self {
        let remaining = Self::with_counts(counts.clone(), replays);
        if !remaining.choices().is_empty() {
            return remaining;
        }
        let PlayCounts(whole) = PlayCounts::unplayed(counts.iter().map(|&count| count != LEFT_OUT));
        Self::with_counts(whole, replays)
    }

    fn with_counts(play_counts: Vec<u8>, replays: u8) -> Self {
        let replayed = play_counts.iter().filter(|&&count| count == 2).count();
        Self { play_counts, replays, replays_left: replays.saturating_sub(replayed as u8) }
    }

    /// The counts once `game` has been played.
    pub(crate) fn counts_after(&self, game: GameNumber) -> PlayCounts {
        let mut play_counts = self.play_counts.clone();
        play_counts[game.at()] += 1;
        PlayCounts(play_counts)
    }

    pub(super) fn played(&self, times: u8) -> Set<GameNumber> {
        GameNumber::every()
            .zip(&self.play_counts)
            .filter(|&(_, &count)| count == times)
            .map(|(game, _)| game)
            .collect()
    }

    pub(super) fn fresh(&self) -> Set<GameNumber> {
        self.played(0)
    }

    pub(super) fn replays_left(&self) -> usize {
        self.replays_left.into()
    }

    /// The games on which the players can agree.
    pub(super) fn choices(&self) -> Set<GameNumber> {
        if self.replays_left() > 0 { self.fresh() | self.played(1) } else { self.fresh() }
    }

    /// How many games each player may ban.
    pub(super) fn bans(&self) -> u8 {
        match self.fresh().len() + self.replays_left() {
            10.. => 3,
            7.. => 2,
            4.. => 1,
            _ => 0,
        }
    }

    /// The games in the draw. A replay is drawn only when nothing else is left.
    pub(crate) fn drawable(&self, banned: Set<GameNumber>) -> Set<GameNumber> {
        if self.fresh().is_empty() { self.choices() } else { self.fresh() - banned }
    }
}
