use garnet_core::prelude::{message, view};

use garnet_core::notation::{Notation, Prompt};
use garnet_core::{Cast, Message, Pair, Seat, Seats};

/// One decision in a betting round.
#[view]
#[derive(Copy)]
pub enum Bet {
    Check,
    Call,
    /// On top of what is owed.
    Raise {
        by: u32,
    },
    Fold,
}

impl Bet {
    /// Tells that a seat has made this bet.
    pub fn message(self, seat: Seat, cast: &Cast) -> Message {
        match self {
            Self::Check => message!(cast, "bet-check", seat),
            Self::Call => message!(cast, "bet-call", seat),
            Self::Raise { by } => message!(cast, "bet-raise", seat, by),
            Self::Fold => message!(cast, "bet-fold", seat),
        }
    }
}

/// The moves of a game with betting. Implement it with [`impl_betting`](crate::impl_betting).
pub trait BettingMove: Notation + From<Bet> {
    fn as_bet(&self) -> Option<Bet>;
}

/// The events of a game with betting. Implement it with [`impl_betting`](crate::impl_betting).
pub trait BettingEvent {
    fn starts_hand(&self) -> bool;

    fn as_bet(&self) -> Option<Bet>;
}

/// Implements [`BettingMove`] for an enum with `Check`, `Call`, `Raise` and `Fold`, and [`BettingEvent`] for one with
/// `Dealt` and `Bet`.
#[macro_export]
macro_rules! impl_betting {
    ($moves:ident, $events:ident) => {
        impl From<$crate::Bet> for $moves {
            #[inline]
            fn from(bet: $crate::Bet) -> Self {
                match bet {
                    $crate::Bet::Check => Self::Check,
                    $crate::Bet::Call => Self::Call,
                    $crate::Bet::Raise { by } => Self::Raise(by),
                    $crate::Bet::Fold => Self::Fold,
                }
            }
        }

        impl $crate::BettingMove for $moves {
            fn as_bet(&self) -> Option<$crate::Bet> {
                match *self {
                    Self::Check => Some($crate::Bet::Check),
                    Self::Call => Some($crate::Bet::Call),
                    Self::Raise(by) => Some($crate::Bet::Raise { by }),
                    Self::Fold => Some($crate::Bet::Fold),
                    _ => None,
                }
            }
        }

        impl $crate::BettingEvent for $events {
            fn starts_hand(&self) -> bool {
                matches!(self, Self::Dealt { .. })
            }

            fn as_bet(&self) -> Option<$crate::Bet> {
                match *self {
                    Self::Bet { bet, .. } => Some(bet),
                    _ => None,
                }
            }
        }
    };
}

/// How a betting round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BettingEnd {
    Showdown,
    Folded(Seat),
}

/// Two players' chips and the betting between them. All of it is public.
#[view]
#[derive(Copy)]
pub struct Betting {
    /// Chips not yet staked.
    pub stacks: Pair<u32>,
    /// Chips staked in this hand.
    pub stakes: Pair<u32>,
    /// The pot left by tied hands, which is nobody's.
    pub carried: u32,
    pub turn: Seat,
    /// Whether a check would be the second.
    checked: bool,
    /// The smallest raise, unless it puts someone all in.
    pub least_raise: u32,
    /// Set in a hand with a blind. Each raise must then be as large as the last.
    blind: Option<u32>,
}

impl Betting {
    pub fn new(stacks: Pair<u32>) -> Self {
        Self {
            stacks,
            stakes: Pair::both(0),
            carried: 0,
            turn: Seat::FIRST,
            checked: false,
            least_raise: 1,
            blind: None,
        }
    }

    /// Starts a hand. Nobody antes into a carried pot, or more than the shorter stack.
    #[inline]
    pub fn ante(&mut self, ante: u32, opener: Seat) {
        let ante = if self.carried > 0 { 0 } else { ante.min(self.shorter_stack()) };
        self.stake(Seat::FIRST, ante);
        self.stake(Seat::SECOND, ante);
        self.turn = opener;
        self.checked = false;
    }

    /// Starts a hand in which one seat posts a blind, and the other acts first. The blind is also the least raise.
    pub fn blind(&mut self, blind: u32, payer: Seat) {
        let posted = blind.min(self.shorter_stack());
        self.stake(payer, posted);
        self.turn = payer.rival();
        self.checked = false;
        self.least_raise = blind;
        self.blind = Some(posted);
    }

    /// The betting as it stood when the hand began, given all the `bets` that have been made since.
    pub fn rewound(&self, bets: &[Bet]) -> Self {
        let opener = if bets.len().is_multiple_of(2) { self.turn } else { self.turn.rival() };
        let raised: u32 = bets.iter().map(|bet| if let Bet::Raise { by } = bet { *by } else { 0 }).sum();
        let mut start = Self { carried: self.carried, ..Self::new(Pair::from_fn(|seat| self.chips(seat))) };
        match self.blind {
            Some(posted) if raised == 0 => start.blind(self.least_raise.max(posted), opener.rival()),
            Some(posted) => start.blind(posted, opener.rival()),
            None => start.ante(self.stakes[self.turn.rival()] - raised, opener),
        }
        start
    }

    /// A seat's fraction of all the chips, counting half of any carried pot. Between equally good players, that is its
    /// chance of winning the match.
    pub fn share(&self, seat: Seat) -> f64 {
        let own = f64::from(self.chips(seat)) + f64::from(self.carried) / 2.0;
        own / f64::from(self.chips(seat) + self.chips(seat.rival()) + self.carried)
    }

    pub fn shorter_stack(&self) -> u32 {
        self.stacks[Seat::FIRST].min(self.stacks[Seat::SECOND])
    }

    /// What the seat to act must add to call.
    #[inline]
    pub fn owed(&self) -> u32 {
        self.stakes[self.turn.rival()] - self.stakes[self.turn]
    }

    /// The largest raise that both stacks can cover.
    #[inline]
    pub fn most_raise(&self) -> u32 {
        (self.stacks[self.turn] - self.owed()).min(self.stacks[self.turn.rival()])
    }

    pub fn pot(&self) -> u32 {
        self.carried + self.stakes[Seat::FIRST] + self.stakes[Seat::SECOND]
    }

    /// A seat's chips, with its stake in this hand.
    pub fn chips(&self, seat: Seat) -> u32 {
        self.stacks[seat] + self.stakes[seat]
    }

    /// A seat's position in words, with the card that it is seen to hold.
    pub fn position(&self, seat: Seat, card: Option<impl Into<Message>>, cast: &Cast) -> Message {
        let (left, staked) = (self.stacks[seat], self.stakes[seat]);
        match card.map(Into::<Message>::into) {
            Some(card) => message!(cast, "position", seat, card, left, staked),
            None => message!(cast, "position-hidden", seat, left, staked),
        }
    }

    /// Offers the bets that the seat to act may make, as a game's own moves. A time-out stakes nothing.
    #[inline]
    pub fn offer<M: BettingMove>(&self, prompt: &mut Prompt<M>) {
        if self.owed() == 0 {
            prompt.fallback(Bet::Check.into());
            prompt.allow(Bet::Fold.into());
        } else {
            prompt.fallback(Bet::Fold.into());
            prompt.allow(Bet::Call.into());
        }
        let most = self.most_raise();
        let least = self.least_raise.min(most).max(1);
        prompt.offer(|by: u32| M::from(Bet::Raise { by }), least..=most);
    }

    /// Takes a legal bet from the seat to act, and says how the betting has ended, if it has.
    #[inline]
    pub fn bet(&mut self, bet: Bet) -> Option<BettingEnd> {
        let seat = self.turn;
        match bet {
            Bet::Fold => return Some(BettingEnd::Folded(seat)),
            Bet::Check if self.checked => return Some(BettingEnd::Showdown),
            Bet::Check => self.checked = true,
            Bet::Raise { by } => {
                self.stake(seat, self.owed() + by);
                self.least_raise = if self.blind.is_some() { self.least_raise.max(by) } else { 1 };
            }
            Bet::Call => {
                self.stake(seat, self.owed());
                // If this only matches the blind, the seat that posted it may still raise.
                self.checked = self.blind == Some(self.stakes[seat]) && self.shorter_stack() > 0;
                if !self.checked {
                    return Some(BettingEnd::Showdown);
                }
            }
        }
        self.turn = seat.rival();
        None
    }

    /// Gives the pot to the winner, or carries it over if there is none. Returns the pot.
    #[inline]
    pub fn settle(&mut self, winner: Option<Seat>) -> u32 {
        let pot = self.pot();
        self.stakes = Pair::both(0);
        self.carried = 0;
        match winner {
            Some(winner) => self.stacks[winner] += pot,
            None => self.carried = pot,
        }
        pot
    }

    /// Makes a seat pay its rival a penalty, or what it has. Returns what was paid.
    #[inline]
    pub fn fine(&mut self, seat: Seat, penalty: u32) -> u32 {
        let paid = penalty.min(self.stacks[seat]);
        self.stacks[seat] -= paid;
        self.stacks[seat.rival()] += paid;
        paid
    }

    /// Between hands: the seat that has no chips and no pot to play for.
    #[inline]
    pub fn busted(&self) -> Option<Seat> {
        Seats::DUEL.iter().find(|&seat| self.stacks[seat] == 0 && self.carried == 0)
    }

    #[inline]
    fn stake(&mut self, seat: Seat, chips: u32) {
        self.stacks[seat] -= chips;
        self.stakes[seat] += chips;
    }
}
