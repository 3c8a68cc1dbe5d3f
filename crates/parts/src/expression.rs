//! Sums laid out in cards or tiles, worked exactly.

use garnet_core::prelude::piece;
use num_rational::Rational64;

pub type ExpressionValue = Rational64;

/// A value as a ranking shows it. Fractions are hard to compare, so each has its decimal too: "72/7 ≈ 10.29".
pub fn with_decimal(value: ExpressionValue) -> String {
    let mut text = value.to_string();
    if !value.is_integer() {
        let hundredths = value * 100;
        let sign = if hundredths.is_integer() { '=' } else { '≈' };
        text += &format!(" {sign} {}", hundredths.round().to_integer() as f64 / 100.0);
    }
    text.replace('-', "−")
}

const SPELLINGS: [&str; 15] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "+", "-", "x", "/"];

/// A number from 0 to 10, or a sign.
#[piece(SPELLINGS)]
#[serde(rename = "Token")]
pub struct ExpressionToken(u8);

impl ExpressionToken {
    pub const PLUS: Self = Self(11);
    pub const MINUS: Self = Self(12);
    pub const TIMES: Self = Self(13);
    pub const OVER: Self = Self(14);

    /// # Panics
    /// Above 10.
    pub const fn of(number: u8) -> Self {
        assert!(number <= 10, "a token's number is at most 10");
        Self(number)
    }

    /// `None` for a sign.
    pub fn number(self) -> Option<u8> {
        (self.0 <= 10).then_some(self.0)
    }

    pub fn is_sign(self) -> bool {
        self.0 > 10
    }

    /// The tokens as people read them, such as "7 × 4 − 2".
    pub fn write(tokens: &[Self]) -> String {
        let words: Vec<&str> = tokens.iter().map(|token| SPELLINGS[usize::from(token.0)]).collect();
        words.join(" ").replace('-', "−").replace('x', "×").replace('/', "÷")
    }
}

/// Works out an expression, with × and ÷ first. `None` if numbers and signs do not alternate, or it divides by zero.
pub fn evaluate(tokens: &[ExpressionToken]) -> Option<ExpressionValue> {
    let number = |token: &ExpressionToken| Some(ExpressionValue::from(i64::from(token.number()?)));
    let (first, rest) = tokens.split_first()?;
    // `term` is the product or quotient being worked out, and `sum` is the total of those before it.
    let mut sum = ExpressionValue::ZERO;
    let mut term = number(first)?;
    for pair in rest.chunks(2) {
        let next = number(pair.get(1)?)?;
        match pair[0] {
            ExpressionToken::PLUS => (sum, term) = (sum + term, next),
            ExpressionToken::MINUS => (sum, term) = (sum + term, -next),
            ExpressionToken::TIMES => term *= next,
            ExpressionToken::OVER if next != ExpressionValue::ZERO => term /= next,
            _ => return None,
        }
    }
    Some(sum + term)
}

#[cfg(test)]
mod tests {
    use super::*;
    use garnet_core::Cast;
    use garnet_core::options::atoms;

    fn value(text: &str) -> Option<ExpressionValue> {
        evaluate(&atoms(text, &Cast::default()).unwrap())
    }

    #[test]
    fn products_come_before_sums_and_stay_exact() {
        assert_eq!(value("10 x 8 x 8 x 8 x 7"), Some(35_840.into()));
        assert_eq!(value("9 + 7 x 8 + 9 x 7"), Some(128.into()));
        assert_eq!(value("1 / 3 x 9 - 8 / 6"), Some(ExpressionValue::new(5, 3)));
    }

    #[test]
    fn nonsense_has_no_value() {
        for text in ["", "+", "1 +", "1 2 3", "1 + +", "4 / 0"] {
            assert_eq!(value(text), None, "{text}");
        }
    }
}
