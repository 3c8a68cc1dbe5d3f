//! The variants, their items and the options.

use garnet_core::prelude::*;
use garnet_parts::{BuyIn, Deck};

use super::{Card, pack};

pub(super) const BOOST_ITEM: Item =
    Item { id: "boost", help: Label::verbatim("Once, during a hand, add 2 to your own card.") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::duel("standard", Label::verbatim("Twenty chips each")),
    Variant {
        garnets: 4,
        options: &[("chips-per-garnet", "5")],
        ..Variant::duel("s1e6", Label::verbatim("Garnets buy chips"))
    },
    Variant {
        garnets: 20,
        options: &[("chips-per-garnet", "1"), ("penalty", "5")],
        ..Variant::new(
            "s1e9",
            Label::verbatim("Garnets as chips, with advisers"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 3, 0..=6)],
        )
    },
    Variant {
        items: &[BuyIn::CHIPS, BuyIn::CHIPS, BOOST_ITEM],
        ..Variant::duel("s1e12", Label::verbatim("The final, with items"))
    },
];

#[options]
pub struct Options {
    #[shared]
    pub(super) buy_in: BuyIn,
    /// The chips that folding a 10 costs.
    #[read(number(10, 0..=1000))]
    pub(super) penalty: u32,
    /// The first deck's twenty cards in order. Each hand deals to the first seat, then the second.
    #[read(fixed(whole_deck))]
    pub(super) deck: Vec<Card>,
}

fn whole_deck(cards: &[Card]) -> Result<(), String> {
    Deck::is_whole(cards, pack()).then_some(()).ok_or_else(|| "A deck holds 1 to 10, twice each.".to_owned())
}
