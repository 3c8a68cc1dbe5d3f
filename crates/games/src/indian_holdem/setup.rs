//! The variants, their items and the options.

use garnet_core::prelude::*;
use garnet_parts::{BuyIn, Deck};

use super::hand::pack;
use crate::forehead_poker::Card;

pub(super) const REPLACE_ITEM: Item = Item { id: "replace", help: label!("item-replace") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::duel("standard", label!("variant-standard")),
    Variant {
        garnets: 4,
        options: &[("chips-per-garnet", "5")],
        ..Variant::duel("s2e7", label!("variant-s2e7"))
    },
    Variant {
        garnets: 10,
        options: &[("chips-per-garnet", "2")],
        ..Variant::duel("s2e10", label!("variant-s2e10"))
    },
    Variant {
        items: &[BuyIn::CHIPS, BuyIn::CHIPS, REPLACE_ITEM],
        options: &[("pair-penalty", "5")],
        ..Variant::duel("s2e12", label!("variant-s2e12"))
    },
];

#[options]
pub struct Options {
    #[shared]
    pub(super) buy_in: BuyIn,
    #[read(number(10, 0..=1000))]
    pub(super) penalty: u32,
    #[read(number(0, 0..=1000))]
    pub(super) pair_penalty: u32,
    #[read(switch(true))]
    pub(super) straights_wrap: bool,
    #[read(fixed(whole_deck))]
    pub(super) deck: Vec<Card>,
}

fn whole_deck(cards: &[Card]) -> Result<(), Message> {
    Deck::is_whole(cards, pack()).then_some(()).ok_or_else(|| message!("bad-deck"))
}
