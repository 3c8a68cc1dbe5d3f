//! Mechanisms that recur across games, each written once.

mod ballot;
mod bet_solver;
mod betting;
mod chip_duel;
mod deck;
mod expression;
mod grid;
mod hand_odds;
mod hands;
mod offers;
mod question;
mod reruns;
mod sealed;
mod spread;
mod teams;
mod trade;

garnet_core::catalogues!();

pub use self::ballot::{most_voted, plurality};
pub use self::bet_solver::{BetSolver, PossibleDeal, solve_bet};
pub use self::betting::{Bet, Betting, BettingEnd, BettingEvent, BettingMove};
pub use self::chip_duel::{Ante, BuyIn, ChipDuel, Payout};
pub use self::deck::Deck;
pub use self::expression::{ExpressionToken, ExpressionValue, evaluate, with_decimal};
pub use self::grid::grid_constants;
pub use self::hand_odds::HandOdds;
pub use self::hands::redeal_hands;
pub use self::offers::{Offer, Offers};
pub use self::question::{PasswordQuestion, QuestionError, QuestionMenu};
pub use self::reruns::Reruns;
pub use self::sealed::Sealed;
pub use self::spread::spread;
pub use self::teams::split;
pub use self::trade::{Trade, TradeLimits, TradeNews};
