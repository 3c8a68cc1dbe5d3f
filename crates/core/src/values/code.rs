//! Passwords: four characters that are written together, and keep their leading zeros.

use std::fmt;

use serde::Serialize;

use super::{Atom, AtomKind};
use crate::schema::JsonSchema;

/// The characters in a code.
pub const LENGTH: usize = 4;

/// Four digits in this base. Above ten, the letters follow the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(into = "String")]
#[schemars(inline)]
pub struct Code<const BASE: u32>(i32);

impl<const BASE: u32> Code<BASE> {
    pub fn new(digits: [u8; LENGTH]) -> Self {
        Self(digits.into_iter().fold(0, |code, digit| code * BASE as i32 + i32::from(digit) % BASE as i32))
    }

    /// From the left.
    #[inline]
    pub fn digits(self) -> [u8; LENGTH] {
        digits(self.0, BASE)
    }

    /// Every code, as a prompt offers them.
    pub fn any() -> std::ops::RangeInclusive<Self> {
        Self(Self::LOW)..=Self(Self::HIGH)
    }
}

impl<const BASE: u32> Atom for Code<BASE> {
    const KIND: AtomKind = AtomKind::Code(BASE);
    const LOW: i32 = 0;
    const HIGH: i32 = BASE.pow(LENGTH as u32) as i32 - 1;

    fn index(self) -> i32 {
        self.0
    }

    fn from_index(index: i32) -> Option<Self> {
        (Self::LOW..=Self::HIGH).contains(&index).then_some(Self(index))
    }
}

impl<const BASE: u32> fmt::Display for Code<BASE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(self.0, BASE))
    }
}

impl<const BASE: u32> From<Code<BASE>> for String {
    fn from(code: Code<BASE>) -> Self {
        code.to_string()
    }
}

#[inline]
fn digits(index: i32, base: u32) -> [u8; LENGTH] {
    [base.pow(3), base.pow(2), base, 1].map(|unit| (index.unsigned_abs() / unit % base) as u8)
}

pub(crate) fn spell(index: i32, base: u32) -> String {
    let characters = digits(index, base).into_iter().filter_map(|digit| char::from_digit(digit.into(), base));
    characters.map(|character| character.to_ascii_uppercase()).collect()
}

/// The index of the code that was typed, if it is one.
pub(crate) fn read(typed: &str, base: u32) -> Option<i32> {
    let is_whole = typed.len() == LENGTH && typed.chars().all(|character| character.is_digit(base));
    if is_whole { i32::from_str_radix(typed, base).ok() } else { None }
}
