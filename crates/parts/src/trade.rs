use garnet_core::prelude::{message, view};

use super::{Offer, Offers};
use garnet_core::notation::{Notation, Prompt, Several};
use garnet_core::values::{Atom, Bag};
use garnet_core::{BySeat, Cast, GameEvent, Message, Narrate, Seat, Seats, Table};

/// Cards for cards, as the proposer sees it.
#[view]
#[derive(Copy)]
#[schemars(rename = "Trade")]
pub struct Trade<T: Atom> {
    pub give: Bag<T>,
    pub take: Bag<T>,
}

/// What the two seats are told of a trade. `from` is who offered it first.
#[view]
#[derive(Copy)]
#[schemars(rename = "TradeNews")]
pub struct TradeNews<T: Atom> {
    pub from: Seat,
    pub to: Seat,
    pub trade: Trade<T>,
    pub is_made: bool,
}

/// The trades that a seat can propose.
pub struct TradeLimits<T> {
    pub hand: Bag<T>,
    /// By how many cards the seat's hand may shrink.
    pub spare: usize,
    /// The cards that the seat may ask for.
    pub wanted: Bag<T>,
    /// The most cards that go one way.
    pub largest: usize,
    pub others: Seats,
}

impl<T: Atom> Trade<T> {
    /// The same trade from the other side.
    pub fn reversed(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    /// What the proposer would be left with.
    pub fn leaves(self, hand: Bag<T>) -> Bag<T> {
        hand - self.give + self.take
    }
}

impl<T: Atom> TradeLimits<T> {
    /// Offers the game's own `trade CARDS for CARDS with SEAT`.
    pub fn offer<M: Notation>(self, verb: fn(Bag<T>, Bag<T>, Seat) -> M, prompt: &mut Prompt<M>) {
        let Self { hand, wanted, largest, others, .. } = self;
        let spare = self.spare.min(largest);
        let theirs = |fewest| Several(wanted, fewest..=largest);
        // Giving no more than it can spare, it may ask for anything or nothing.
        prompt.offer(verb, (Several(hand, 1..=spare), theirs(0), others));
        // Giving nothing, it must ask for something.
        prompt.offer(verb, (Bag::EMPTY, theirs(1), others));
        // Giving more than it can spare, it must ask for enough to make up the difference.
        for size in spare + 1..=largest {
            prompt.offer(verb, (Several(hand, size..=size), theirs(size - spare), others));
        }
    }
}

impl<O: Copy + PartialEq> Offers<O> {
    /// Proposes a trade, and makes it if the other seat has offered the reverse.
    pub fn trade<T: Atom, E: GameEvent>(
        &mut self,
        Offer { from, to, terms: trade }: Offer<Trade<T>>,
        hands: &mut BySeat<Bag<T>>,
        event: fn(TradeNews<T>) -> E,
        table: &mut Table,
    ) where
        O: From<Trade<T>>,
    {
        let offer = Offer { from, to, terms: trade.into() };
        let news = match self.propose(offer, |theirs| *theirs == trade.reversed().into(), table) {
            None => TradeNews { from, to, trade, is_made: false },
            Some(_) => {
                let proposer_left = trade.leaves(hands[from]);
                let other_left = trade.reversed().leaves(hands[to]);
                hands[from] = proposer_left;
                hands[to] = other_left;
                TradeNews { from: to, to: from, trade: trade.reversed(), is_made: true }
            }
        };
        table.tell([from, to], event(news));
    }
}

impl<T: Atom> Narrate for TradeNews<T> {
    fn message(&self, cast: &Cast) -> Message {
        let Self { from, to, trade, is_made } = *self;
        let give = trade.give.message(cast);
        let take = trade.take.message(cast);
        if is_made {
            message!(cast, "trade-made", from, to, give, take)
        } else {
            message!(cast, "trade-offered", from, to, give, take)
        }
    }
}
