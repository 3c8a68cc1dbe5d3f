//! What is for sale, in order.

use garnet_core::prelude::*;
use garnet_parts::Token;

const fn n(number: u8) -> Token {
    Token::of(number)
}

/// The lot without tiles is the mystery.
pub(super) const LOTS: [&[Token]; 24] = [
    &[n(1)],
    &[n(2)],
    &[n(3)],
    &[n(4)],
    &[n(5)],
    &[n(6)],
    &[Token::PLUS],
    &[Token::TIMES],
    &[Token::MINUS],
    &[Token::OVER],
    &[n(6)],
    &[n(7)],
    &[],
    &[n(1), Token::TIMES],
    &[n(2), Token::TIMES],
    &[n(3), Token::PLUS],
    &[n(4), Token::PLUS],
    &[n(8), Token::OVER],
    &[n(9), Token::OVER],
    &[n(10), Token::OVER],
    &[n(6), Token::MINUS],
    &[n(7), Token::MINUS],
    &[Token::PLUS],
    &[n(10)],
];

pub(super) fn tiles(lot: usize) -> Bag<Token> {
    LOTS.get(lot).into_iter().flat_map(|tiles| tiles.iter().copied()).collect()
}

pub(super) fn is_mystery(lot: usize) -> bool {
    LOTS.get(lot).is_some_and(|tiles| tiles.is_empty())
}

#[cfg(test)]
mod tests {
    use super::super::arrange::closest;
    use super::*;

    #[test]
    fn the_earliest_win_is_at_lot_seven_with_four_plus_six() {
        let wins = (0..1u32 << 7).filter_map(|bought| {
            let hand =
                (0..7).filter(|lot| bought >> lot & 1 == 1).fold(Bag::EMPTY, |hand, lot| hand + tiles(lot));
            Some((bought >> 6, Token::write(&closest(hand).filter(|found| found.is_exact())?.tiles)))
        });
        assert_eq!(wins.collect::<Vec<_>>(), [(1, "4 + 6".to_owned())]);
    }
}
