//! What Indian Poker and Indian Hold'em share. Each player holds up one card that they cannot see, and the two bet
//! hand after hand until one has every chip.

mod explain;
pub(crate) mod genius;
mod moves;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, BettingEnd, BuyIn, ChipDuel, Deck};

pub(crate) use self::moves::poker_moves;
pub(crate) use self::words::{PokerEvent, poker_events};

#[piece(1..=10)]
pub struct Card(pub(crate) u8);

/// The cards and chips of a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PokerState {
    pub deck: Deck<Card>,
    pub chips: ChipDuel,
    /// How many cards had been dealt from the deck when this hand began.
    pub hand_start: usize,
    pub is_over: bool,
}

impl PokerState {
    /// `stacked` is the order of the first deck, if the set-up fixed one.
    pub fn new(
        pack: impl Iterator<Item = Card>,
        stacked: &[Card],
        buy_in: &BuyIn,
        table: &mut Table,
    ) -> Self {
        Self {
            deck: Deck::new(pack, stacked, &mut table.chance),
            chips: ChipDuel::new(buy_in, table),
            hand_start: 0,
            is_over: false,
        }
    }

    /// The cards on the two foreheads.
    #[inline]
    pub fn cards(&self) -> Pair<Card> {
        Pair::from_fn(|seat| self.deck.dealt()[self.hand_start + seat.at()])
    }

    /// Takes the ante and deals each player's card, which their rival and the `onlookers` see. The deck is shuffled
    /// first unless it has the `most_cards` that the hand could use.
    #[inline]
    pub fn deal<E: PokerEvent>(&mut self, most_cards: usize, onlookers: Seats, table: &mut Table) {
        if self.deck.left() < most_cards {
            self.deck.reshuffle(&mut table.chance);
            table.announce(E::reshuffled());
        }
        table.announce(E::dealt(self.chips.ante()));
        self.hand_start = self.deck.dealt().len();
        for seat in Seats::DUEL.iter() {
            table.tell(onlookers | Seats::one(seat.rival()), E::holds(seat, self.deck.deal()));
        }
    }

    /// Shuffles the cards that `seat` has not seen: the rest of the deck, and any on its own forehead.
    pub fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let has_hidden_card = Seats::DUEL.contains(seat) && !self.is_over;
        let own_card = has_hidden_card.then_some(self.hand_start + seat.at());
        self.deck.redeal(own_card.into_iter(), chance);
    }
}

/// The course of a match. Each game says how a hand is dealt, and who wins it.
pub(crate) trait ForeheadPoker: Game<Event: PokerEvent> {
    fn state(&mut self) -> &mut PokerState;

    fn deal(&mut self, table: &mut Table);

    /// Called when a hand has been dealt in which there is something to decide.
    fn open_hand(&mut self, _table: &mut Table) {}

    /// Shows the cards and pays the pot.
    fn settle(&mut self, end: BettingEnd, table: &mut Table);

    /// Deals until there is something to decide, or the match is over.
    fn next_hand(&mut self, table: &mut Table) {
        while !self.state().chips.ends_match(table) {
            self.deal(table);
            // An all-in hand has nothing to bet, but an item could still decide it.
            if self.state().chips.betting.shorter_stack() > 0 || !table.item_holders().is_empty() {
                return self.open_hand(table);
            }
            self.settle(BettingEnd::Showdown, table);
        }
        self.state().is_over = true;
    }

    fn bet(&mut self, seat: Seat, bet: Bet, table: &mut Table) {
        table.announce(Self::Event::bet(seat, bet));
        if let Some(end) = self.state().chips.betting.bet(bet) {
            self.settle(end, table);
            self.next_hand(table);
        }
    }
}
