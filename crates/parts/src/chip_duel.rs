//! Two players betting hand after hand until one has every chip.

use garnet_core::notice::CapUnit;
use garnet_core::prelude::{label, message, options, view};

use super::{Betting, BettingEnd};
use garnet_core::{Cast, Item, Message, Narrate, Outcome, Pair, Seat, Table};

#[options]
pub struct BuyIn {
    #[read(number(20, 2..=1000))]
    chips: u32,
    #[read(number(0, 0..=100))]
    chips_per_garnet: u32,
    #[read(number(0, 0..=1000))]
    least_chips: u32,
    #[read(number(0, 0..=100))]
    ante_rises_every: u32,
    #[read(number(500, 1..=2000))]
    hand_cap: u32,
}

impl BuyIn {
    pub const CHIPS: Item = Item { id: "chips", help: label!("item-chips") };

    /// For `garnet solve`: the first hand between equal stacks, and a function that gives the chips that the first seat
    /// has gained once it is settled.
    pub fn first_hand(&self) -> (Betting, impl Fn(&Betting) -> f64 + use<>) {
        let mut betting = Betting::new(Pair::both(self.chips));
        let chips = f64::from(self.chips);
        betting.ante(1, Seat::FIRST);
        (betting, move |end: &Betting| 2.0 * chips * end.share(Seat::FIRST) - chips)
    }

    /// Refuses stacks for which a best response with every raise would take too long.
    pub fn admit_exploiter(&self) -> Result<(), String> {
        const MOST_CHIPS: u32 = 30;
        if self.chips > MOST_CHIPS {
            return Err(message!("too-many-chips-to-exploit", most = MOST_CHIPS).to_string());
        }
        Ok(())
    }

    fn stack(&self, seat: Seat, table: &mut Table) -> u32 {
        // The bank lends a garnet to a player with none, and has it back from the winner, so no balance moves.
        let bought = table.garnets(seat).max(1) * self.chips_per_garnet;
        let chips = if self.chips_per_garnet == 0 { self.chips } else { bought.max(self.least_chips) };
        chips + 5 * u32::from(table.spend_all(seat, Self::CHIPS))
    }
}

/// How a hand starts.
#[view]
#[derive(Copy)]
pub struct Ante {
    /// From 1.
    pub hand: u32,
    pub each: u32,
    pub carried: u32,
}

/// Where a hand's chips went.
#[view]
#[derive(Copy)]
pub struct Payout {
    pub folded: Option<Seat>,
    /// Nobody, if the hands tied.
    pub winner: Option<Seat>,
    pub pot: u32,
    /// Paid on top of the pot, for folding a good hand.
    pub penalty: u32,
}

/// The chips and the count of hands, over a whole match.
#[derive(Clone, Debug, PartialEq)]
pub struct ChipDuel {
    pub betting: Betting,
    /// The hands dealt so far.
    pub hands: u32,
    opener: Seat,
    buy_in: BuyIn,
}

impl ChipDuel {
    pub fn new(buy_in: &BuyIn, table: &mut Table) -> Self {
        let betting = Betting::new(Pair::from_fn(|seat| buy_in.stack(seat, table)));
        Self { betting, hands: 0, opener: table.first(), buy_in: buy_in.clone() }
    }

    /// Between hands: finishes the match if a player is out of chips or the cap has come, and says whether it did.
    #[inline(always)]
    pub fn ends_match(&self, table: &mut Table) -> bool {
        if let Some(busted) = self.betting.busted() {
            table.finish(Outcome::won_by(busted.rival()));
        } else if table.capped(self.hands, self.buy_in.hand_cap, CapUnit::Hand) {
            table.finish_at_cap(|seat| self.betting.chips(seat));
        } else {
            return false;
        }
        true
    }

    /// Starts the next hand.
    #[inline]
    pub fn ante(&mut self) -> Ante {
        let rises = self.hands.checked_div(self.buy_in.ante_rises_every).unwrap_or(0);
        self.betting.ante(1 + rises, self.opener);
        self.hands += 1;
        Ante { hand: self.hands, each: self.betting.stakes[self.opener], carried: self.betting.carried }
    }

    /// Ends a hand in which `best` holds the better cards. `penalty` is what it costs a seat to have folded.
    #[inline]
    pub fn settle(
        &mut self,
        end: BettingEnd,
        best: Option<Seat>,
        penalty: impl FnOnce(Seat) -> u32,
    ) -> Payout {
        let (folded, winner) = match end {
            BettingEnd::Folded(seat) => (Some(seat), Some(seat.rival())),
            BettingEnd::Showdown => (None, best),
        };
        let pot = self.betting.settle(winner);
        self.opener = winner.unwrap_or(self.opener);
        let penalty = match folded {
            Some(seat) => self.betting.fine(seat, penalty(seat)),
            None => 0,
        };
        Payout { folded, winner, pot, penalty }
    }
}

impl Narrate for Ante {
    fn message(&self, _: &Cast) -> Message {
        match self.carried {
            0 => message!("ante", hand = self.hand, each = self.each),
            pot => message!("no-ante", hand = self.hand, pot),
        }
    }
}

impl Payout {
    /// Says where the chips went. `offence` names what any penalty was for, such as "the folded 10".
    pub fn message(&self, offence: Message, cast: &Cast) -> Message {
        let pot = self.pot;
        match (self.winner, self.penalty) {
            (None, _) => message!("pot-carried", pot),
            (Some(seat), 0) => message!(cast, "pot-taken", seat, pot),
            (Some(seat), penalty) => message!(cast, "pot-taken-with-penalty", seat, pot, penalty, offence),
        }
    }
}
