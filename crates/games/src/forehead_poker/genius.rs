//! What the two pokers' genius bots share.

use garnet_bots::prelude::*;

use super::Card;

/// Every ordered pair of card values.
pub(crate) fn pairs() -> impl Iterator<Item = [Card; 2]> {
    Card::every().flat_map(|first| Card::every().map(move |second| [first, second]))
}

/// In how many ways two cards can be dealt from these, in order.
pub(crate) fn ways(cards: Bag<Card>, [first, second]: [Card; 2]) -> f64 {
    f64::from(cards.count(first) * (cards - Bag::one(first)).count(second))
}
