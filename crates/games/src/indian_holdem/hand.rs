//! What three cards make.

use garnet_core::prelude::*;

use crate::forehead_poker::Card;

pub(super) fn pack() -> impl Iterator<Item = Card> {
    Card::every().flat_map(|card| [card; 4])
}

/// From worst to best.
#[piece]
#[serde(rename = "Kind")]
pub enum HandKind {
    Nothing,
    Pair,
    Straight,
    Trips,
}

impl HandKind {
    pub(super) fn of(own: Card, [left, right]: [Card; 2], wraps: bool) -> Self {
        let mut values = [own.0, left.0, right.0];
        values.sort_short_by(Ord::cmp);
        match values {
            [low, _, high] if low == high => Self::Trips,
            [low, middle, high] if low == middle || middle == high => Self::Pair,
            [low, _, high] if high - low == 2 => Self::Straight,
            [1, 9, 10] | [1, 2, 10] if wraps => Self::Straight,
            _ => Self::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_9880_hands_40_are_trips_640_straights_and_2160_pairs() {
        let (pack, mut counts) = (pack().collect::<Vec<_>>(), [0; 4]);
        for a in 0..40 {
            for b in 0..a {
                (0..b).for_each(|c| counts[HandKind::of(pack[a], [pack[b], pack[c]], true) as usize] += 1);
            }
        }
        assert_eq!(counts, [9880 - 2840, 2160, 640, 40]);
    }
}
