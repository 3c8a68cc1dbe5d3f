//! Mechanisms that recur across games, each written once.

mod ballot;
mod bet_solver;
mod betting;
mod deck;
mod expression;
mod hands;
mod offers;
mod prospects;
mod question;
mod reruns;
mod sealed;
mod sitting;
mod spread;
mod teams;
mod trade;

pub use self::ballot::{most_voted, plurality};
pub use self::bet_solver::{BetSolver, Lie, solve_bet};
pub use self::betting::{Bet, Betting, BettingEvent, BettingMove, Called};
pub use self::deck::Deck;
pub use self::expression::{Token, Value, evaluate};
pub use self::hands::redeal_hands;
pub use self::offers::{Offer, Offers};
pub use self::prospects::Prospects;
pub use self::question::{Question, QuestionError};
pub use self::reruns::Reruns;
pub use self::sealed::Sealed;
pub use self::sitting::{Ante, BuyIn, Payout, Sitting};
pub use self::spread::spread;
pub use self::teams::split;
pub use self::trade::{Stall, Trade, TradeNews};
