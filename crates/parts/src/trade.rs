use garnet_core::prelude::view;

use super::{Offer, Offers};
use garnet_core::notation::{Notation, Prompt, Several};
use garnet_core::values::{Atom, Bag};
use garnet_core::{BySeat, Cast, GameEvent, Narrate, Seat, Seats, Table};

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
    /// By how many cards its hand may shrink.
    pub spare: usize,
    /// What it may ask for.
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
        let (spare, theirs) = (self.spare.min(largest), |fewest| Several(wanted, fewest..=largest));
        prompt.offer(verb, (Several(hand, 1..=spare), theirs(0), others));
        prompt.offer(verb, (Bag::EMPTY, theirs(1), others));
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
                (hands[from], hands[to]) = (trade.leaves(hands[from]), trade.reversed().leaves(hands[to]));
                TradeNews { from: to, to: from, trade: trade.reversed(), is_made: true }
            }
        };
        table.tell([from, to], event(news));
    }
}

impl<T: Atom> Narrate for TradeNews<T> {
    fn narrate(&self, cast: &Cast) -> String {
        self.words(cast, |cards| cards.narrate(cast))
    }
}

impl<T: Atom> TradeNews<T> {
    /// For a game with its own way to name cards.
    pub fn words(&self, cast: &Cast, name: impl Fn(Bag<T>) -> String) -> String {
        let (from, to) = (&cast[self.from], &cast[self.to]);
        let [give, take] = [self.trade.give, self.trade.take].map(name);
        match self.is_made {
            true => format!("{from} trades {give} for {take} with {to}."),
            false => format!("{from} offers {to} {give} for {take}."),
        }
    }
}
