//! The four decks, and what a line of opened cards comes to.

use garnet_core::prelude::*;
use garnet_parts::{ExpressionToken, ExpressionValue, evaluate};
use serde::Serialize;

/// A card with a red or blue back is written with r or b first.
const CARDS: [&str; 30] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "+", "-", "x", "/", "r4", "r5", "r6", "r9", "r+", "r-",
    "rx", "r/", "b7", "b8", "b9", "b10", "b+", "b-", "bx", "b/",
];

#[piece(CARDS)]
pub struct Card(u8);

pub(super) type Cards = Bag<Card>;

#[piece]
pub enum Colour {
    Black,
    Red,
    Blue,
}

/// The colour of a card's back, and what is on its face.
#[derive(Serialize)]
pub(super) struct CardSides {
    colour: Colour,
    face: ExpressionToken,
    is_sign: bool,
}

impl Card {
    /// The card with this face in the deck that everyone starts with.
    pub(super) fn black(face: ExpressionToken) -> Self {
        Self::every().find(|card| card.face() == face).expect("every face is on a card")
    }

    pub(super) fn sides(self) -> CardSides {
        CardSides { colour: self.colour(), face: self.face(), is_sign: self.face().is_sign() }
    }

    pub(super) fn colour(self) -> Colour {
        match self.0 {
            ..14 => Colour::Black,
            14..22 => Colour::Red,
            22.. => Colour::Blue,
        }
    }

    pub(super) fn face(self) -> ExpressionToken {
        const SIGNS: [ExpressionToken; 4] =
            [ExpressionToken::PLUS, ExpressionToken::MINUS, ExpressionToken::TIMES, ExpressionToken::OVER];
        let (numbers, at): (&[u8], u8) = match self.colour() {
            Colour::Black => (&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], self.0),
            Colour::Red => (&[4, 5, 6, 9], self.0 - 14),
            Colour::Blue => (&[7, 8, 9, 10], self.0 - 22),
        };
        let at = usize::from(at);
        numbers.get(at).map_or_else(|| SIGNS[at - numbers.len()], |&number| ExpressionToken::of(number))
    }
}

/// A deck in the shop, named by its price.
#[piece(1..=3)]
pub struct Pack(pub(super) u8);

/// The deck that costs this many garnets. Everyone starts with the one that costs none.
pub(super) fn deck(price: u8) -> Cards {
    let (first, copies): (u8, &[usize]) = match price {
        0 => (0, &[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 2, 3]),
        1 => (0, &[2, 2, 2, 2, 0, 0, 0, 1, 1, 0, 2, 3, 2, 3]),
        2 => (14, &[3, 3, 3, 1, 2, 2, 3, 3]),
        _ => (22, &[3, 3, 3, 1, 3, 2, 3, 2]),
    };
    (first..).zip(copies).flat_map(|(card, &copies)| std::iter::repeat_n(Card(card), copies)).collect()
}

pub(super) fn multiplication_signs(cards: Cards) -> Cards {
    cards.iter().filter(|card| card.face() == ExpressionToken::TIMES).collect()
}

/// The sum that a line reads as: the leftmost of each run, without a sign at either end.
pub(super) fn tidy(line: &[ExpressionToken]) -> Vec<ExpressionToken> {
    let mut kept: Vec<ExpressionToken> =
        line.chunk_by(|a, b| a.is_sign() == b.is_sign()).map(|run| run[0]).collect();
    if kept.first().is_none_or(|token| token.is_sign()) {
        kept.insert(0, ExpressionToken::of(0));
    }
    kept.pop_if(|token| token.is_sign());
    kept
}

/// `None`, which ranks below every number, if it divides by zero.
pub(super) fn value(line: &[ExpressionToken]) -> Option<ExpressionValue> {
    evaluate(&tidy(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Vec<ExpressionToken> {
        text.split(' ')
            .map(|word| ExpressionToken::every().find(|token| token.to_string() == word).unwrap())
            .collect()
    }

    #[test]
    fn runs_keep_their_leftmost_and_the_ends_are_mended() {
        assert_eq!(value(&line("7 3 x + 4 9 2 - / +")), Some(28.into()));
        assert_eq!(value(&line("- + 5 8 1 + x 2 3 4")), Some((-3).into()));
        assert_eq!(value(&line("+ + + - - - x x / /")), Some(0.into()));
        assert_eq!(value(&line("9 x 9 / 0 + 1 1 1 1")), None);
    }

    /// The best sum of up to five numbers, which is all that ten places hold.
    fn best(cards: Bag<ExpressionToken>, sum: &mut Vec<ExpressionToken>) -> Option<ExpressionValue> {
        let wanted = cards.kinds().filter(|token| token.is_sign() == (sum.len() % 2 == 1) && sum.len() < 9);
        let longer = wanted.iter().map(|token| {
            sum.push(token);
            let value = best(cards - Bag::one(token), sum);
            sum.pop();
            value
        });
        longer.max().flatten().max(evaluate(sum))
    }

    #[test]
    fn each_deck_has_ten_numbers_and_ten_signs_and_its_known_best() {
        for (price, most) in [(0, 515), (1, 173), (2, 1949), (3, 7298)] {
            let faces: Bag<ExpressionToken> = deck(price).iter().map(Card::face).collect();
            assert_eq!((faces.len(), faces.iter().filter(|token| token.is_sign()).count()), (20, 10));
            assert_eq!(best(faces, &mut vec![]), Some(most.into()));
        }
    }
}
