//! The variants and the options.

use garnet_core::prelude::*;

use super::puzzle::{LATER, Preset, Puzzle};
use super::race::{ORDERS, Race};

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new("s1e5", label!("variant-scamming"), &[Role::competitors(9, 3..=16)]).with_allowance(4),
    Variant {
        options: &[("price-rise", "1"), ("one-buyer", "no"), ("later-clues", "yes"), ("live", "yes")],
        ..Variant::new(
            "s1e10",
            label!("variant-confined"),
            &[Role::competitors(4, 4..=4), Role::new(Part::Guest, 4, 4..=4)],
        )
        .with_allowance(7)
    },
];

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(20)))]
    pub(super) talk_time: Millis,
    #[read(number(20, 1..=33))]
    pub(super) chips: u32,
    #[read(number(3, 1..=10))]
    pub(super) limit: u32,
    #[read(number(3, 0..=100))]
    pub(super) price: u32,
    #[read(number(0, 0..=100))]
    pub(super) price_rise: u32,
    #[read(switch(true))]
    pub(super) one_buyer: bool,
    #[read(switch(false))]
    pub(super) later_clues: bool,
    #[read(switch(false))]
    pub(super) split_pot: bool,
    #[read(number(10, 1..=100))]
    pub(super) chips_per_garnet: u32,
    #[read(secret(Preset::read))]
    clues: Option<Preset>,
    #[read(secret(Race::read))]
    moves: Option<Race>,
}

impl Options {
    pub(super) fn check(&self, cast: &Cast) -> Result<(), SetupError> {
        let go_round = self.clues.is_none_or(|preset| preset.dealt.len() >= cast.competitors().len());
        SetupError::unless(go_round, "clues", label!("fault-too-few-clues"))?;
        SetupError::unless(
            self.clues.is_none() || self.moves.is_none(),
            "moves",
            label!("fault-moves-and-clues"),
        )?;
        SetupError::unless(cast.is_paired(Part::Guest), "backs", label!("fault-unpaired"))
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
