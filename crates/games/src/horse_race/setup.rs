//! The variants and the options.

use garnet_core::prelude::*;

use super::puzzle::{LATER, Preset, Puzzle};
use super::race::{ORDERS, Race};

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new("s1e5", Label::verbatim("Scamming"), &[Role::competitors(9, 3..=16)]).with_allowance(4),
    Variant {
        options: &[("price-rise", "1"), ("one-buyer", "no"), ("later-clues", "yes"), ("live", "yes")],
        ..Variant::new(
            "s1e10",
            Label::verbatim("Confined, with guests"),
            &[Role::competitors(4, 4..=4), Role::new(Part::Guest, 4, 4..=4)],
        )
        .with_allowance(7)
    },
];

#[options]
pub struct Options {
    /// The time for talking before the first round.
    #[read(duration(Millis::minutes(20)))]
    pub(super) talk_time: Millis,
    /// Each player's chips.
    #[read(number(20, 1..=33))]
    pub(super) chips: u32,
    /// The most chips that a player bets in a round.
    #[read(number(3, 1..=10))]
    pub(super) limit: u32,
    /// The garnets that a clue costs.
    #[read(number(3, 0..=100))]
    pub(super) price: u32,
    /// How much the price goes up with each sale.
    #[read(number(0, 0..=100))]
    pub(super) price_rise: u32,
    /// Each clue in the shop is sold only once.
    #[read(switch(true))]
    pub(super) one_buyer: bool,
    /// Everyone gets another clue after rounds 3, 6 and 9.
    #[read(switch(false))]
    pub(super) later_clues: bool,
    /// The backers of each of the top two share half of all the chips bet.
    #[read(switch(false))]
    pub(super) split_pot: bool,
    /// The chips that earn a garnet at the end.
    #[read(number(10, 1..=100))]
    pub(super) chips_per_garnet: u32,
    /// The clues of the broadcast, s1e5 or s1e10, with a race that fits them.
    #[read(secret(Preset::read))]
    clues: Option<Preset>,
    /// Each horse's twelve moves in turn, such as "213021321330, …".
    #[read(secret(Race::read))]
    moves: Option<Race>,
}

impl Options {
    pub(super) fn check(&self, cast: &Cast) -> Result<(), SetupError> {
        let go_round = self.clues.is_none_or(|preset| preset.dealt.len() >= cast.competitors().len());
        SetupError::unless(go_round, "clues", "That set has too few clues for everyone to get one.")?;
        SetupError::unless(
            self.clues.is_none() || self.moves.is_none(),
            "moves",
            "Fix the moves or the clues, not both.",
        )?;
        SetupError::unless(cast.is_paired(Part::Guest), "backs", "Each competitor needs one guest.")
    }

    pub(super) fn puzzle(&self, competitors: usize, chance: &mut Chance) -> Puzzle {
        if let Some(preset) = self.clues {
            let puzzle = preset.stage(chance);
            return if self.later_clues { puzzle } else { Puzzle { later: vec![], ..puzzle } };
        }
        let fresh = || Race::ending_in(&ORDERS[chance.below(ORDERS.len() as u32) as usize], chance);
        let race = self.moves.clone().unwrap_or_else(fresh);
        Puzzle::new(race, competitors, if self.later_clues { LATER } else { 0 }, chance)
    }
}
