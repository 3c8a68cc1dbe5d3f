//! The variants, their items and the options.

use garnet_core::prelude::*;

use super::cards::Card;

pub(super) const REDRAW: Item = Item { id: "redraw", help: Label::verbatim("You can change your hand once more.") };
pub(super) const TRADE: Item = Item { id: "trade", help: Label::verbatim("You have one more trade.") };
pub(super) const ZERO: Item =
    Item { id: "zero-swap", help: Label::verbatim("Once, swap a hidden card for the 0, wherever it is.") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new("s2e1", Label::verbatim("The death match"), &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 3..=11)]),
    Variant {
        items: &[REDRAW, TRADE, ZERO],
        options: &[
            ("redraws", "2"),
            ("look", "yes"),
            ("trades", "3"),
            ("zero-loses", "no"),
            ("needs-quattro", "yes"),
        ],
        ..Variant::new(
            "s2e12",
            Label::verbatim("The final, with items"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 3..=11)],
        )
    },
];

#[options]
pub struct Options {
    /// How often each competitor may change their whole hand at the start.
    #[read(number(0, 0..=5))]
    pub(super) redraws: u8,
    /// Each competitor looks at one helper's hand.
    #[read(switch(false))]
    pub(super) look: bool,
    /// The most trades that a competitor may make. Otherwise they must make one with every helper.
    #[read(optional(0..=11))]
    pub(super) trades: Option<u8>,
    /// Whoever ends with the 0 loses. Otherwise it is a fifth colour.
    #[read(switch(true))]
    pub(super) zero_loses: bool,
    /// The game is played again if neither has a quattro. Otherwise the highest card wins.
    #[read(switch(false))]
    pub(super) needs_quattro: bool,
    /// The first cards of the deck, such as R10 or 0: four for each competitor, then three for each helper.
    #[read(fixed(|cards| different(cards.len())(cards)))]
    pub(super) deck: Vec<Card>,
}
