//! One player's twenty cards in the dealer's hands.

use garnet_core::prelude::*;
use garnet_parts::ExpressionToken;

use super::cards::{Card, Cards, Colour};

pub(super) const DECK: usize = 20;
pub(super) const SLOTS: usize = 10;

/// A card as it lies face down.
#[view]
#[derive(Copy)]
pub struct Back {
    pub colour: Colour,
    pub is_flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Laid {
    card: Card,
    is_flipped: bool,
}

impl Laid {
    fn back(self) -> Back {
        Back { colour: self.card.colour(), is_flipped: self.is_flipped }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pile {
    /// From the top.
    cards: Vec<Laid>,
    /// Whether each card dealt so far was opened.
    opened: Vec<bool>,
    pub(super) reshuffles: u8,
}

impl Pile {
    /// Shuffles `cards`, with those that are also in `flipped` upside down.
    pub(super) fn new(cards: Cards, flipped: Cards, reshuffles: u8, chance: &mut Chance) -> Self {
        let upright = cards - flipped;
        let lay = |cards: Cards, is_flipped| cards.iter().map(move |card| Laid { card, is_flipped });
        Self {
            cards: chance.shuffled(lay(upright, false).chain(lay(cards - upright, true))),
            opened: vec![],
            reshuffles,
        }
    }

    /// Puts the cards that are in `order` on top, in that order.
    pub(super) fn stack(&mut self, order: &[Card]) {
        for &card in order.iter().rev() {
            if let Some(at) = self.cards.iter().rposition(|laid| laid.card == card) {
                self.cards[..=at].rotate_right(1);
            }
        }
    }

    pub(super) fn reshuffle(&mut self, chance: &mut Chance) {
        self.reshuffles -= 1;
        chance.shuffle(&mut self.cards);
    }

    /// The cards handed in the right way up, or upside down.
    pub(super) fn handed_in(&self, flipped: bool) -> Cards {
        self.cards.iter().filter(|laid| laid.is_flipped == flipped).map(|laid| laid.card).collect()
    }

    pub(super) fn left(&self) -> usize {
        DECK - self.opened.len()
    }

    pub(super) fn empty_slots(&self) -> usize {
        SLOTS - self.dealt(true).count()
    }

    pub(super) fn top(&self) -> Option<Back> {
        self.cards.get(self.opened.len()).filter(|_| self.empty_slots() > 0).map(|laid| laid.back())
    }

    /// Opens the top card or discards it, and returns it.
    pub(super) fn deal(&mut self, open: bool) -> Card {
        self.opened.push(open);
        self.cards[self.opened.len() - 1].card
    }

    pub(super) fn open_the_rest(&mut self) {
        (0..self.empty_slots()).for_each(|_| self.opened.push(true));
    }

    fn dealt(&self, open: bool) -> impl Iterator<Item = Laid> {
        self.cards.iter().zip(&self.opened).filter(move |&(_, &opened)| opened == open).map(|(&laid, _)| laid)
    }

    /// The opened cards, oldest first.
    pub(super) fn faces(&self) -> Vec<Card> {
        self.dealt(true).map(|laid| laid.card).collect()
    }

    pub(super) fn discards(&self) -> Vec<Back> {
        self.dealt(false).map(Laid::back).collect()
    }

    /// The opened cards from left to right.
    pub(super) fn line(&self, right_to_left: bool) -> Vec<ExpressionToken> {
        let mut line: Vec<ExpressionToken> = self.dealt(true).map(|laid| laid.card.face()).collect();
        if right_to_left {
            line.reverse();
        }
        line
    }

    /// Shuffles the faces that the owner has not seen, keeping every back that they have.
    pub(super) fn redeal(&mut self, chance: &mut Chance) {
        let seen = self.opened.len() + usize::from(self.top().is_some());
        let hidden: Vec<usize> = (0..DECK).filter(|&at| self.opened.get(at) != Some(&true)).collect();
        let mut pool: Vec<Laid> = hidden.iter().map(|&at| self.cards[at]).collect();
        pool.sort_short_by(Ord::cmp);
        chance.shuffle(&mut pool);
        for at in hidden {
            let next = pool.iter().position(|laid| at >= seen || laid.back() == self.cards[at].back());
            self.cards[at] = pool.remove(next.expect("each back that was seen has a card in the pool"));
        }
    }
}
