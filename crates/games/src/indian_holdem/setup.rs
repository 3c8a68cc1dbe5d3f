//! The variants, their items and the options.

use garnet_core::prelude::*;
use garnet_parts::{BuyIn, Deck};

use super::hand::pack;
use crate::forehead_poker::Card;

pub(super) const REPLACE_ITEM: Item =
    Item { id: "replace", help: Label::verbatim("Once, before the betting, have the two shared cards replaced.") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::duel("standard", Label::verbatim("Twenty chips each")),
    Variant {
        garnets: 4,
        options: &[("chips-per-garnet", "5")],
        ..Variant::duel("s2e7", Label::verbatim("Five chips a garnet"))
    },
    Variant {
        garnets: 10,
        options: &[("chips-per-garnet", "2")],
        ..Variant::duel("s2e10", Label::verbatim("Two chips a garnet"))
    },
    Variant {
        items: &[BuyIn::CHIPS, BuyIn::CHIPS, REPLACE_ITEM],
        options: &[("pair-penalty", "5")],
        ..Variant::duel("s2e12", Label::verbatim("The final, with items"))
    },
];

#[options]
pub struct Options {
    #[shared]
    pub(super) buy_in: BuyIn,
    /// The chips that folding a straight or three of a kind costs.
    #[read(number(10, 0..=1000))]
    pub(super) penalty: u32,
    /// The chips that folding a pair costs, unless both its cards are the shared ones.
    #[read(number(0, 0..=1000))]
    pub(super) pair_penalty: u32,
    /// 9-10-1 and 10-1-2 are straights.
    #[read(switch(true))]
    pub(super) straights_wrap: bool,
    /// The first deck's forty cards in order. Each hand deals to the first seat, the second, and then two to share.
    #[read(fixed(whole_deck))]
    pub(super) deck: Vec<Card>,
}

fn whole_deck(cards: &[Card]) -> Result<(), String> {
    Deck::is_whole(cards, pack())
        .then_some(())
        .ok_or_else(|| "A deck holds 1 to 10, four times each.".to_owned())
}
