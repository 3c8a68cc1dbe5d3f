//! The events that both pokers have.

use garnet_core::{GameEvent, Seat};
use garnet_parts::{Ante, Bet};

use super::Card;

/// Lets the shared rules make either game's events.
pub(crate) trait PokerEvent: GameEvent {
    fn reshuffled() -> Self;
    fn dealt(ante: Ante) -> Self;
    fn holds(seat: Seat, card: Card) -> Self;
    fn bet(seat: Seat, bet: Bet) -> Self;
}

/// Declares a poker's `Event`: the shared ones and the game's own, which must include `Reshuffled`. The game's
/// `Showdown` must be in scope. An event without `#[say]` is worded by this folder's catalogue.
macro_rules! poker_events {
    (pub enum Event { $($own:tt)* }) => {
        #[events]
        pub enum Event {
            $($own)*
            #[say(ante.message(cast))]
            Dealt { ante: garnet_parts::Ante },
            Holds { seat: Seat, card: $crate::forehead_poker::Card },
            #[say(bet.message(seat, cast))]
            Bet { seat: Seat, bet: garnet_parts::Bet },
            Shown { showdown: Showdown, stacks: Pair<u32> },
        }

        impl $crate::forehead_poker::PokerEvent for Event {
            fn reshuffled() -> Self {
                Self::Reshuffled
            }

            fn dealt(ante: garnet_parts::Ante) -> Self {
                Self::Dealt { ante }
            }

            fn holds(seat: Seat, card: $crate::forehead_poker::Card) -> Self {
                Self::Holds { seat, card }
            }

            fn bet(seat: Seat, bet: garnet_parts::Bet) -> Self {
                Self::Bet { seat, bet }
            }
        }
    };
}

pub(crate) use poker_events;
