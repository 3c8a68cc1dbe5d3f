//! The languages that Garnet speaks: one for each file in this crate's own catalogue.

use std::fmt;
use std::str::FromStr;

use super::Message;
use super::catalogue::WordCatalogue;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        WordCatalogue::core().files.iter().map(|file| Self(file.language))
    }

    /// Such as `ko`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The language that a tag such as `ko-KR` asks for, if Garnet speaks it.
    pub fn nearest(tag: &str) -> Option<Self> {
        let find = |tag: &str| Self::all().find(|language| language.0.eq_ignore_ascii_case(tag));
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(tag: &str) -> Result<Self, Message> {
        let known = Message::any_of(Self::all().map(Self::tag));
        Self::nearest(tag).ok_or_else(|| message!("unknown-choices", known))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
