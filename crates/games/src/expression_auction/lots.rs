//! What is for sale, in order.

use garnet_core::prelude::*;
use garnet_parts::ExpressionToken;

const fn n(number: u8) -> ExpressionToken {
    ExpressionToken::of(number)
}

/// The lot without tiles is the mystery.
pub(super) const LOTS: [&[ExpressionToken]; 24] = [
    &[n(1)],
    &[n(2)],
    &[n(3)],
    &[n(4)],
    &[n(5)],
    &[n(6)],
    &[ExpressionToken::PLUS],
    &[ExpressionToken::TIMES],
    &[ExpressionToken::MINUS],
    &[ExpressionToken::OVER],
    &[n(6)],
    &[n(7)],
    &[],
    &[n(1), ExpressionToken::TIMES],
    &[n(2), ExpressionToken::TIMES],
    &[n(3), ExpressionToken::PLUS],
    &[n(4), ExpressionToken::PLUS],
    &[n(8), ExpressionToken::OVER],
    &[n(9), ExpressionToken::OVER],
    &[n(10), ExpressionToken::OVER],
    &[n(6), ExpressionToken::MINUS],
    &[n(7), ExpressionToken::MINUS],
    &[ExpressionToken::PLUS],
    &[n(10)],
];

pub(super) fn tiles(lot: usize) -> Bag<ExpressionToken> {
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
            Some((
                bought >> 6,
                ExpressionToken::write(&closest(hand).filter(|found| found.is_exact())?.tiles),
            ))
        });
        assert_eq!(wins.collect::<Vec<_>>(), [(1, "4 + 6".to_owned())]);
    }
}
