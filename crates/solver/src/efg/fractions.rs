//! Chances as fractions, since Gambit refuses a chance node whose probabilities do not add up to exactly 1.

use std::fmt;

use crate::normalise;

/// Chances with no smaller common denominator are rounded to this many parts.
const MOST_PARTS: u64 = 1_000_000_000_000_000;
/// How far rounding can have moved a chance from the fraction that it stands for, as a share of that chance.
const TOLERANCE: f64 = 1e-11;

pub(super) struct Fraction {
    numerator: u64,
    denominator: u64,
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

/// Each chance becomes a whole number of parts over the sum of those numbers, so the fractions add up to 1.
pub(super) fn adding_to_one(mut chances: Vec<f64>) -> Vec<Fraction> {
    normalise(&mut chances);
    let whole = common_denominator(&chances).unwrap_or(MOST_PARTS);
    let parts: Vec<u64> = chances.iter().map(|chance| (chance * whole as f64).round() as u64).collect();
    let total = parts.iter().sum();
    let reduced = |part: u64| {
        let divisor = greatest_common_divisor(part, total);
        Fraction { numerator: part / divisor, denominator: total / divisor }
    };
    parts.into_iter().map(reduced).collect()
}

fn common_denominator(chances: &[f64]) -> Option<u64> {
    chances.iter().try_fold(1, |common, &chance| {
        let own = denominator(chance)?;
        let multiple = own.checked_mul(common / greatest_common_divisor(common, own))?;
        (multiple <= MOST_PARTS).then_some(multiple)
    })
}

/// The denominator of the first convergent of the chance's continued fraction that is within the tolerance.
fn denominator(chance: f64) -> Option<u64> {
    let mut previous = 0.0;
    let mut current = 1.0;
    let mut remainder = chance.fract();
    while current <= MOST_PARTS as f64 {
        let parts = chance * current;
        if (parts - parts.round()).abs() <= parts * TOLERANCE {
            return Some(current as u64);
        }
        let term = remainder.recip();
        let next = term.floor() * current + previous;
        previous = current;
        current = next;
        remainder = term.fract();
    }
    None
}

fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}
