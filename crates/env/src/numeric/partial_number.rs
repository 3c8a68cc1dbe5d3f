//! A number that an agent is entering one character at a time.

use garnet_core::values::CODE_LENGTH;

/// The sign and digits so far, of a decimal number or of a code with [`CODE_LENGTH`] digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PartialNumber {
    is_negative: bool,
    magnitude: i64,
    digits: usize,
}

impl PartialNumber {
    pub(super) fn digits(self) -> usize {
        self.digits
    }

    /// `None` before the first digit, and if the number is too large for a slot.
    pub(super) fn value(self) -> Option<i32> {
        if self.digits == 0 {
            return None;
        }
        let value = if self.is_negative { -self.magnitude } else { self.magnitude };
        value.try_into().ok()
    }

    /// Adds a digit in this base. `None` if the character is not one.
    pub(super) fn with_digit(self, character: char, base: u32) -> Option<Self> {
        let digit = character.to_digit(base)?;
        let magnitude = self.magnitude * i64::from(base) + i64::from(digit);
        Some(Self { magnitude, digits: self.digits + 1, ..self })
    }

    /// Adds a character to a decimal number. Each number has one spelling, so `07` and `-0` give `None`.
    pub(super) fn with_decimal(self, character: char) -> Option<Self> {
        if character == '-' && self == Self::default() {
            return Some(Self { is_negative: true, ..self });
        }
        let longer = self.with_digit(character, 10)?;
        let follows_zero = self.digits > 0 && self.magnitude == 0;
        let is_minus_zero = longer.is_negative && longer.magnitude == 0;
        if follows_zero || is_minus_zero { None } else { Some(longer) }
    }

    /// Whether some decimal number from `low` to `high` begins with these characters, of which there is at least one.
    pub(super) fn begins_decimal_in(self, low: i32, high: i32) -> bool {
        if self.digits == 0 {
            return low < 0;
        }
        if self.magnitude == 0 {
            return (low..=high).contains(&0);
        }
        let (least, most) =
            if self.is_negative { (-i64::from(high), -i64::from(low)) } else { (low.into(), high.into()) };
        let mut scale = 1;
        while self.magnitude * scale <= most {
            if self.reaches(scale, least, most) {
                return true;
            }
            scale *= 10;
        }
        false
    }

    /// Whether some code from `low` to `high` begins with these digits.
    pub(super) fn begins_code_in(self, base: u32, low: i32, high: i32) -> bool {
        let digits_to_come = CODE_LENGTH - self.digits;
        self.reaches(i64::from(base).pow(digits_to_come as u32), low.into(), high.into())
    }

    /// Whether the magnitude can end up from `least` to `most`, if the digits to come multiply it by `scale`.
    fn reaches(self, scale: i64, least: i64, most: i64) -> bool {
        self.magnitude * scale <= most && (self.magnitude + 1) * scale > least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_lead_only_to_numbers_in_range() {
        for [low, high] in [[0, 0], [0, 9], [7, 120], [95, 105], [-35, -3], [-12, 8]] {
            let allowed: Vec<String> = (low..=high).map(|value: i32| value.to_string()).collect();
            let numbers = (-200..1300).map(|value| value.to_string());
            for written in numbers.chain(["-", "-0", "00", "07", "--1", "1-", "a"].map(String::from)) {
                let expected = allowed.iter().any(|number| number.starts_with(&written));
                let number = written.chars().try_fold(PartialNumber::default(), PartialNumber::with_decimal);
                let leads_on = number.is_some_and(|number| number.begins_decimal_in(low, high));
                assert_eq!(leads_on, expected, "{written} in {low}..={high}");
                if let Some(number) = number {
                    assert_eq!(number.value(), written.parse().ok(), "{written}");
                }
            }
        }
    }

    #[test]
    fn digits_lead_only_to_codes_in_range() {
        let allowed: Vec<String> = (0x00f0..=0x1a05).map(|code: i32| format!("{code:04x}")).collect();
        for written in ["0", "00", "00e", "00f", "00f0", "1a0", "1a05", "1a06", "1b", "2", "g", "-"] {
            let expected = allowed.iter().any(|code| code.starts_with(written));
            let code = written.chars().try_fold(PartialNumber::default(), |code, c| code.with_digit(c, 16));
            let leads_on = code.is_some_and(|code| code.begins_code_in(16, 0x00f0, 0x1a05));
            assert_eq!(leads_on, expected, "{written}");
        }
    }
}
