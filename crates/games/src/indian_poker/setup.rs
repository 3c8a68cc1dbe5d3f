//! The variants, and how they turn garnets and items into chips.

use garnet_core::parts::Deck;
use garnet_core::prelude::*;

use super::Card;

const CHIPS_ITEM: Item = Item { id: "chips", help: "Start with five more chips." };
pub(super) const BOOST_ITEM: Item =
    Item { id: "boost", help: "Once, during a hand, add 2 to your own card." };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::duel("standard", "Twenty chips each"),
    Variant {
        garnets: 4,
        options: &[("chips-per-garnet", "5")],
        ..Variant::duel("s1e6", "Garnets buy chips")
    },
    Variant {
        garnets: 20,
        options: &[("chips-per-garnet", "1"), ("penalty", "5")],
        ..Variant::new(
            "s1e9",
            "Garnets as chips, with advisers",
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 3, 0..=6)],
        )
    },
    Variant {
        items: &[CHIPS_ITEM, CHIPS_ITEM, BOOST_ITEM],
        ..Variant::duel("s1e12", "The final, with items")
    },
];

#[options]
pub struct Options {
    /// Each player's chips, when garnets do not buy them.
    #[read(number(20, 2..=1000))]
    chips: u32,
    /// How many chips each garnet buys. With 0, garnets buy none.
    #[read(number(0, 0..=100))]
    chips_per_garnet: u32,
    /// A player whose garnets buy fewer chips than this is topped up to it.
    #[read(number(0, 0..=1000))]
    least_chips: u32,
    /// The chips that folding a 10 costs.
    #[read(number(10, 0..=1000))]
    penalty: u32,
    /// The ante goes up by one after this many hands, again and again. With 0, it never does.
    #[read(number(0, 0..=100))]
    ante_rises_every: u32,
    /// After this many hands, most chips wins.
    #[read(number(500, 1..=2000))]
    cap: u32,
    /// The first deck's twenty cards in order. Each hand deals to the first seat, then the second.
    #[read(fixed(whole_deck))]
    pub(super) deck: Vec<Card>,
}

fn whole_deck(cards: &[Card]) -> Result<(), String> {
    Deck::is_whole(cards, Card::pack())
        .then_some(())
        .ok_or_else(|| "A deck holds 1 to 10, twice each.".to_owned())
}

/// The options that matter once the chips are counted out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    pub(super) penalty: u32,
    pub(super) cap: u32,
    ante_rises_every: u32,
}

impl Terms {
    pub(super) fn ante(&self, hands_played: u32) -> u32 {
        1 + hands_played.checked_div(self.ante_rises_every).unwrap_or(0)
    }
}

impl Options {
    pub(super) fn terms(&self) -> Terms {
        Terms { penalty: self.penalty, cap: self.cap, ante_rises_every: self.ante_rises_every }
    }

    pub(super) fn stack<E>(&self, seat: Seat, table: &mut Table<E>) -> u32 {
        // The bank lends a garnet to a player with none, and has it back from the winner, so no balance moves.
        let bought = table.garnets(seat).max(1) * self.chips_per_garnet;
        let chips = if self.chips_per_garnet == 0 { self.chips } else { bought.max(self.least_chips) };
        chips + 5 * u32::from(table.spend_all(seat, CHIPS_ITEM))
    }
}
