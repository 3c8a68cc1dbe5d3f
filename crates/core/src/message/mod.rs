//! Messages: what Garnet says, as data. A message is worded last, for one [`Reader`] in one language.
//!
//! The words are in Fluent catalogues, in the `lang` folder nearest to the code that says them. `message!` and `label!`
//! name one of their keys, and fail to compile if it is missing or lacks an argument.

mod agreement;
mod catalogue;
mod finish;
mod korean;
mod language;
mod pages;
mod reader;
mod sending;

use std::borrow::Cow;
use std::fmt;

pub use inventory::submit as register;
use serde::{Deserialize, Serialize};

pub use self::catalogue::{CatalogueFile, WordCatalogue};
pub use self::language::Language;
pub(crate) use self::reader::OPEN_SLOT;
pub use self::reader::Reader;
pub use self::sending::as_data;
pub(crate) use self::sending::{embedded, with_words};
use crate::{Cast, Narrate, label};

/// A sentence, or a value inside one. It displays in English, for a reader who is nobody in it.
///
/// It is serialised as words, unless that is done within [`as_data`]. See [`Reader::sending`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message(Content);

type Name = Cow<'static, str>;

/// Rooms store this, so a change to it needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Content {
    /// A catalogue's id and one of its keys, with a dot between them, and then the arguments.
    Key(Name, Vec<(Name, Message)>),
    /// Their names, which outlast the match in which they had seats.
    People(Vec<String>),
    /// A word of a game's notation, such as `lion`. A catalogue translates it with the key `word-lion`.
    Word(Name),
    List(Joiner, Vec<Message>),
    Millis(u64),
    #[serde(untagged)]
    Number(i64),
    /// The same in every language, such as a player's own words. Rooms from before messages were data have only these.
    #[serde(untagged)]
    Verbatim(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Joiner {
    And,
    Or,
    Comma,
    Space,
    Line,
    Paragraph,
}

impl Message {
    /// Use `message!`, which checks the key and the arguments.
    #[doc(hidden)]
    #[inline(never)]
    pub fn keyed<const N: usize>(key: &'static str, names: &[&'static str; N], values: [Self; N]) -> Self {
        Label(key).with(names.iter().map(|&name| name.into()).zip(values).collect())
    }

    /// Use `message!` with a cast. The values come without their types, so that each of its many uses stays small.
    #[doc(hidden)]
    pub fn narrated(key: &'static str, names: &[&'static str], values: &[&dyn Narrate], cast: &Cast) -> Self {
        let args = names.iter().zip(values).map(|(&name, value)| (name.into(), value.message(cast)));
        Label(key).with(args.collect())
    }

    /// The message with a key that is known only as the program runs. A test must check that its catalogue has it.
    pub fn with_key(key: impl Into<Name>, args: Vec<(Name, Self)>) -> Self {
        Self(Content::Key(key.into(), args))
    }

    /// Text that is the same in every language: what somebody typed, a name, a move's notation or a sum.
    pub fn verbatim(text: impl Into<Name>) -> Self {
        Self(Content::Verbatim(text.into()))
    }

    pub(crate) fn millis(millis: u64) -> Self {
        Self(Content::Millis(millis))
    }

    pub fn word(word: impl Into<Name>) -> Self {
        Self(Content::Word(word.into()))
    }

    /// If the reader has one of these names, it is worded as "you".
    pub fn people<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Self {
        Self(Content::People(names.into_iter().map(Into::into).collect()))
    }

    pub fn person(name: impl Into<String>) -> Self {
        Self::people([name])
    }

    /// "a, b and c", or "none".
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::And, items)
    }

    /// "a, b or c", or "none".
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::Or, items)
    }

    /// "a, b, c".
    pub fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::Comma, items)
    }

    /// Whole sentences or values, with spaces between them.
    pub fn spaced(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::Space, items)
    }

    pub fn lines(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::Line, items)
    }

    pub fn paragraphs(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joiner::Paragraph, items)
    }

    fn list(joiner: Joiner, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        // A plain loop is far less to compile than `collect`, and each caller has an iterator of its own type.
        let mut list = Vec::new();
        for item in items {
            item.into().push_to(&mut list);
        }
        Self(Content::List(joiner, list))
    }

    #[inline(never)]
    fn push_to(self, list: &mut Vec<Self>) {
        list.push(self);
    }

    /// Whether it has no words in any language.
    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Content::Verbatim(text) => text.is_empty(),
            Content::List(joiner, items) => items.is_empty() && !matches!(joiner, Joiner::And | Joiner::Or),
            _ => false,
        }
    }

    /// Its text, if that is the same in every language. All that a client reads from a server is so.
    pub fn as_verbatim(&self) -> Option<&str> {
        if let Content::Verbatim(text) = &self.0 { Some(text) } else { None }
    }

    /// Its catalogue's id and its key, with a dot between them, if it is one of a catalogue's messages.
    pub fn key(&self) -> Option<&str> {
        if let Content::Key(key, _) = &self.0 { Some(key) } else { None }
    }

    /// Whether it stands for a slot that a promise or a standing order leaves open.
    fn is_open_slot(&self) -> bool {
        let labels = [label!("any-seat"), label!("any-number"), label!("any-value")];
        labels.iter().any(|label| self.key() == Some(label.0))
    }

    /// The message with another [`Self::key`] and the same arguments. One that has no key stays as it is.
    pub fn rekeyed(self, key: String) -> Self {
        if let Content::Key(_, args) = self.0 { Self::with_key(key, args) } else { self }
    }

    /// The items of a list, or else the message alone.
    pub fn parts(&self) -> &[Self] {
        if let Content::List(_, items) = &self.0 { items } else { std::slice::from_ref(self) }
    }

    /// Whether it speaks of the person with this name.
    pub fn mentions(&self, name: &str) -> bool {
        match &self.0 {
            Content::People(names) => names.iter().any(|named| named == name),
            Content::Key(_, args) => args.iter().any(|(_, arg)| arg.mentions(name)),
            Content::List(_, items) => items.iter().any(|item| item.mentions(name)),
            Content::Word(_) | Content::Millis(_) | Content::Number(_) | Content::Verbatim(_) => false,
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Reader::default().word(self))
    }
}

/// Its words, which say more in a failed test than its parts would.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

/// Where the only thing to do with a fault is to say it, its message is the error.
impl std::error::Error for Message {}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::verbatim(text)
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::verbatim(text.clone())
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text.to_owned())
    }
}

/// A catalogue selects on it with the variants `[true]` and `[false]`.
impl From<bool> for Message {
    fn from(is_so: bool) -> Self {
        Self::verbatim(if is_so { "true" } else { "false" })
    }
}

impl From<i64> for Message {
    fn from(number: i64) -> Self {
        Self(Content::Number(number))
    }
}

impl From<u64> for Message {
    fn from(number: u64) -> Self {
        i64::try_from(number).map_or_else(|_| number.to_string().into(), Self::from)
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}

/// A message that can be a constant, such as a move's help. Make one with `label!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(&'static str);

impl Label {
    #[doc(hidden)]
    pub const fn keyed(key: &'static str) -> Self {
        Self(key)
    }

    /// The message with these arguments. Whoever made the label has checked their names.
    #[inline]
    pub(crate) fn with(self, args: Vec<(Name, Message)>) -> Message {
        Message::with_key(self.0, args)
    }

    /// The id of its catalogue.
    pub(crate) fn catalogue(self) -> &'static str {
        self.0.split_once('.').expect("a key begins with its catalogue").0
    }
}

impl From<Label> for Message {
    #[inline]
    fn from(label: Label) -> Self {
        label.with(vec![])
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests;
