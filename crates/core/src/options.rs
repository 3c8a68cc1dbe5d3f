//! Options: declared once with `#[options]`, and read from a script's header or a lobby's form.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cast::Cast;
use crate::notation::ValueError;
pub use crate::option_value::{GivenItem, ShownOption};
use crate::schema::JsonSchema;
use crate::seat::Seat;
pub use crate::setup_error::OptionError;
use crate::setup_error::SetupError;
use crate::time::Millis;
use crate::values::{Atom, Set};
use crate::{Label, Message, Reason, message, words};

/// A game's options. Implement it with `#[options]`.
pub trait OptionSet: Clone + Debug + Send + Sync + 'static {
    fn specs() -> Vec<OptionSpec>;
    fn read(settings: &Settings) -> Result<Self, SetupError>;
}

/// An option as a rule page or a form shows it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct OptionSpec {
    pub key: &'static str,
    /// Its short name, on a form.
    pub title: Message,
    pub help: Label,
    /// Empty when the option is unset by default.
    pub default: String,
    /// The default as a player reads it, which for a length of time is in their language.
    pub default_words: Message,
    /// Whether it is a switch whose default is yes.
    pub is_on_by_default: bool,
    pub control: Control,
}

impl OptionSpec {
    fn new(key: &'static str, help: Label, default: &dyn Display, control: &Control) -> Self {
        let spelled = key[..1].to_uppercase() + &key[1..].replace('-', " ");
        let title = message!("option-title", key, spelled);
        let control = control.clone();
        let mut spec = Self {
            key,
            title,
            help,
            default: String::new(),
            default_words: Message::default(),
            is_on_by_default: false,
            control,
        };
        spec.set_default(default.to_string());
        spec
    }

    pub fn set_default(&mut self, text: String) {
        self.is_on_by_default = self.switch_position(&text) == Some(true);
        self.default_words = self.length_in_words(&text).unwrap_or_else(|| text.as_str().into());
        self.default = text;
    }

    /// `None` if it is no length of time, or the text cannot be read.
    pub(crate) fn length_in_words(&self, text: &str) -> Option<Message> {
        if self.control == Control::Duration { length(text).ok().map(Message::from) } else { None }
    }

    /// Whether this text turns it on. `None` if it is no switch, or the text cannot be read.
    pub fn switch_position(&self, text: &str) -> Option<bool> {
        if self.control == Control::Switch { read_switch(text).ok() } else { None }
    }

    /// Kept out of line, so that a game's list of options stays small.
    #[inline(never)]
    pub fn push_to(self, specs: &mut Vec<Self>) {
        specs.push(self);
    }
}

/// What kind of value an option takes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Control {
    Number {
        low: i32,
        high: i32,
    },
    /// `yes` or `no`.
    Switch,
    /// Such as `90m`.
    Duration,
    /// A competitor's name.
    Seat,
    /// A number for each seat: `3, 7`.
    Garnets,
    /// Names with the variant's items: `Ann = chips, Bo = boost`.
    Items,
    Text,
    /// Words with spaces between them, which a form takes from a file.
    Words,
    /// A season's file, which the builder makes.
    Plan,
    /// Fixes a secret, so a live room takes it only from hosts who do not play.
    Secret,
}

/// The text of the options given for one match.
pub struct Settings<'a> {
    pub(crate) given: &'a BTreeMap<String, String>,
    pub(crate) preset: &'a [(&'static str, &'static str)],
    pub(crate) cast: &'a Cast,
}

impl Settings<'_> {
    /// Kept out of line, so that games whose options are alike share it.
    #[inline(never)]
    pub fn read<T>(&self, key: &str, reader: &impl OptionReader<T>) -> Result<T, SetupError> {
        match self.text(key) {
            None => Ok(reader.unset()),
            Some(text) => reader.read(text, self.cast).map_err(|error| error.at(key).naming_option()),
        }
    }

    fn text(&self, key: &str) -> Option<&str> {
        let preset = || self.preset.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
        self.given.get(key).map(String::as_str).or_else(preset)
    }
}

impl From<ValueError> for OptionError {
    fn from(error: ValueError) -> Self {
        match error {
            ValueError::UnknownSeat(unknown) => Self::UnknownSeat(unknown),
            other => Self::Other(other.message()),
        }
    }
}

/// Reads one option.
pub trait OptionReader<T> {
    fn spec(&self, key: &'static str, help: Label) -> OptionSpec;
    fn unset(&self) -> T;
    fn read(&self, text: &str, cast: &Cast) -> Result<T, OptionError>;
}

struct FunctionReader<T, S, F> {
    unset: T,
    shown: S,
    control: Control,
    parse: F,
}

impl<T: Clone, S: Display, F: Fn(&str, &Cast) -> Result<T, OptionError>> OptionReader<T>
    for FunctionReader<T, S, F>
{
    fn spec(&self, key: &'static str, help: Label) -> OptionSpec {
        OptionSpec::new(key, help, &self.shown, &self.control)
    }

    fn unset(&self) -> T {
        self.unset.clone()
    }

    fn read(&self, text: &str, cast: &Cast) -> Result<T, OptionError> {
        (self.parse)(text, cast)
    }
}

fn reader<T: Clone>(
    unset: T,
    shown: impl Display,
    control: Control,
    parse: impl Fn(&str, &Cast) -> Result<T, OptionError>,
) -> impl OptionReader<T> {
    FunctionReader { unset, shown, control, parse }
}

/// A whole number within a range.
pub fn number<T: Atom>(default: T, range: RangeInclusive<T>) -> impl OptionReader<T> {
    reader(default, default.index(), bounds(&range), move |text, cast| within(&range, text, cast))
}

/// A whole number that the game works out from its cast when it is unset.
pub fn optional<T: Atom>(range: RangeInclusive<T>) -> impl OptionReader<Option<T>> {
    reader(None, "", bounds(&range), move |text, cast| within(&range, text, cast).map(Some))
}

fn bounds<T: Atom>(range: &RangeInclusive<T>) -> Control {
    Control::Number { low: range.start().index(), high: range.end().index() }
}

fn within<T: Atom>(range: &RangeInclusive<T>, text: &str, cast: &Cast) -> Result<T, OptionError> {
    let low = range.start().index();
    let high = range.end().index();
    let index = T::KIND.read(text, cast)?;
    match T::from_index(index) {
        Some(value) if (low..=high).contains(&index) => Ok(value),
        _ => Err(message!("option-out-of-range", low, high).into()),
    }
}

/// Yes or no.
pub fn switch(default: bool) -> impl OptionReader<bool> {
    reader(default, if default { "yes" } else { "no" }, Control::Switch, |text, _| read_switch(text))
}

fn read_switch(text: &str) -> Result<bool, OptionError> {
    const ANSWERS: [(bool, &str); 6] =
        [(true, "yes"), (false, "no"), (true, "on"), (false, "off"), (true, "true"), (false, "false")];
    words::choose("answer", text, &ANSWERS).map_err(|unknown| unknown.message().into())
}

/// A length of time, from a second to a day.
pub fn duration(default: Millis) -> impl OptionReader<Millis> {
    reader(default, default, Control::Duration, |text, _| length(text))
}

/// The same, where there need be none.
pub fn limit() -> impl OptionReader<Option<Millis>> {
    reader(None, "", Control::Duration, |text, _| length(text).map(Some))
}

fn length(text: &str) -> Result<Millis, OptionError> {
    let length: Millis = text.parse()?;
    if (Millis::seconds(1)..=Millis::minutes(24 * 60)).contains(&length) {
        Ok(length)
    } else {
        Err(message!("option-length-out-of-range").into())
    }
}

/// A competitor, by name.
pub fn competitor() -> impl OptionReader<Option<Seat>> {
    reader(None, "", Control::Seat, |text, cast| match cast.find(text)? {
        seat if cast.competitors().contains(seat) => Ok(Some(seat)),
        seat => Err(message!(cast, "option-not-a-competitor", seat).into()),
    })
}

/// Different seats by name, in the order given. It takes the place of a draw that everyone would see, or with
/// [`Control::Secret`] of one that they would not.
pub fn seats(control: Control) -> impl OptionReader<Vec<Seat>> {
    reader(Vec::new(), "", control, |text, cast| {
        let mut seats = vec![];
        for name in text.split(',').filter(|name| !words::fold(name).is_empty()) {
            let seat = cast.find(name)?;
            if seats.contains(&seat) {
                return Err(message!(cast, "option-named-twice", seat).into());
            }
            seats.push(seat);
        }
        Ok(seats)
    })
}

/// A secret that is read by a function of the game's own, and is `None` when unset.
pub fn secret<T: Clone>(read: impl Fn(&str) -> Result<T, Message>) -> impl OptionReader<Option<T>> {
    reader(None, "", Control::Secret, move |text, _| Ok(Some(read(text)?)))
}

/// A list of words that is read by a function of the game's own, and is `None` when unset.
pub fn word_list<T: Clone>(read: impl Fn(&str) -> Result<T, Message>) -> impl OptionReader<Option<T>> {
    reader(None, "", Control::Words, move |text, _| Ok(Some(read(text)?)))
}

/// Checks that there are `count` values, all different.
pub fn different<T: Atom>(count: usize) -> impl Fn(&[T]) -> Result<(), Message> {
    move |values| {
        let is_whole = values.len() == count && values.iter().copied().collect::<Set<T>>().len() == count;
        if is_whole { Ok(()) } else { Err(message!("option-needs-different", count)) }
    }
}

/// A list that takes the place of a random draw, and is empty when unset. `check` says what is wrong with it.
pub fn fixed<T: Atom>(check: impl Fn(&[T]) -> Result<(), Message>) -> impl OptionReader<Vec<T>> {
    reader(Vec::new(), "", Control::Secret, move |text, cast| {
        let values = atoms(text, cast)?;
        check(&values)?;
        Ok(values)
    })
}

/// Reads a list with commas or spaces between its values.
pub fn atoms<T: Atom>(text: &str, cast: &Cast) -> Result<Vec<T>, OptionError> {
    let folded = words::fold(text);
    let typed = folded.split([',', ' ']).filter(|word| !word.is_empty());
    let value = |word| {
        T::from_index(T::KIND.read(word, cast)?)
            .ok_or_else(|| message!("value-error-out-of-range", value = words::quote(word)).into())
    };
    typed.map(value).collect()
}

/// A reader for text that is checked later, against the whole cast.
pub fn text(control: Control) -> impl OptionReader<Option<String>> {
    reader(None, "", control, |text, _| Ok(Some(text.to_owned())))
}
