use garnet_core::prelude::*;

use super::{Election, Phase};

#[view]
pub struct View {
    pub phase: Phase,
    pub periods: u8,
    pub standing: Seats,
    pub quit: Seats,
    /// Each candidate's support in each poll so far.
    #[last(2)]
    pub polls: Vec<BySeat<u8>>,
    /// All zero until the count.
    pub votes: BySeat<u8>,
    /// Only those whose secrets the viewer may know.
    pub voters: BySeat<Option<Voter>>,
}

#[view]
pub struct Voter {
    /// By candidate.
    pub chips: BySeat<u32>,
    pub favours: Option<Seat>,
    pub vote: Option<Seat>,
}

impl View {
    pub(super) fn new(game: &Election, viewer: Viewer) -> Self {
        let voter = |seat, chips: &BySeat<u32>| {
            viewer.sees(seat).then(|| Voter {
                chips: chips.clone(),
                favours: game.favours[seat],
                vote: game.ballots.of(seat),
            })
        };
        Self {
            phase: game.phase,
            periods: game.options.periods,
            standing: game.standing,
            quit: game.quit,
            polls: game.polls.clone(),
            votes: game.votes.clone(),
            voters: game.chips.map(voter),
        }
    }
}
