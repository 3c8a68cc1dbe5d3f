//! Where the cards are in one deal. A drawn match starts another.

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use super::cards::Card;
use super::{Event, HAND, Stage};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Deal {
    pub(super) stage: Stage,
    pub(super) turn: Seat,
    pub(super) stock: Vec<Card>,
    pub(super) hands: BySeat<Set<Card>>,
    pub(super) shown: Pair<Set<Card>>,
    pub(super) showing: Sealed<Card>,
    /// The competitors who have more to do in this stage.
    pub(super) busy: Seats,
    pub(super) redraws: Pair<u8>,
    pub(super) visited: Pair<Seats>,
    pub(super) offer: Option<(Seat, Card)>,
    pub(super) noted: Pair<BySeat<Set<Card>>>,
}

impl Deal {
    pub(super) fn new(stacked: &[Card], table: &mut Table) -> Self {
        let rest = table.chance.shuffled(Card::every().filter(|card| !stacked.contains(card)));
        let hands = BySeat::filled(table.cast().size(), Set::EMPTY);
        let mut deal = Self {
            stage: Stage::Redrawing,
            turn: table.first(),
            stock: [stacked, &rest].concat(),
            shown: Pair::default(),
            showing: Sealed::new(Seats::EMPTY),
            busy: Seats::EMPTY,
            redraws: Pair::default(),
            visited: Pair::default(),
            offer: None,
            noted: Pair::both(hands.clone()),
            hands,
        };
        Seats::DUEL.iter().for_each(|seat| deal.draw(seat, HAND, table));
        deal
    }

    pub(super) fn draw(&mut self, seat: Seat, size: usize, table: &mut Table) {
        self.hands[seat] = self.stock.drain(..size).collect();
        table.tell(seat, Event::Dealt { seat, hand: self.hands[seat] });
    }

    pub(super) fn helpers(&self) -> Seats {
        self.hands.seats() - Seats::DUEL
    }

    pub(super) fn hidden(&self, seat: Seat) -> Set<Card> {
        self.hands[seat] - self.shown[seat]
    }

    pub(super) fn replace(&mut self, seat: Seat, gave: Card, got: Card, table: &mut Table) {
        self.hands[seat] = self.hands[seat].without(gave) | Set::one(got);
        table.tell(seat, Event::Traded { seat, gave, got });
    }

    pub(super) fn can_fetch_zero(&self, seat: Seat) -> bool {
        !(self.shown[seat.rival()] | self.hands[seat]).contains(Card::ZERO)
    }
}
