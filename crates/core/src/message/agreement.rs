//! The functions by which a catalogue makes a sentence agree with its arguments. The site has the same ones.

use std::borrow::Cow;

use fluent_bundle::types::{FluentNumberType, FluentType};
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::catalogue::Bundle;

/// Some people as an argument, already worded for the reader.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct WordedPeople {
    pub(super) words: String,
    pub(super) possessive: String,
    pub(super) who: Who,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    /// The reader alone. The reader with others is `Many`.
    You,
    One,
    Many,
    Nobody,
}

impl FluentType for WordedPeople {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }
}

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

pub(super) fn add_functions(bundle: &mut Bundle) {
    let functions: [(&str, Function); 5] =
        [("WHO", who), ("VERB", verb), ("YOU", you), ("POSSESSIVE", possessive), ("ORDINAL", ordinal)];
    for (name, function) in functions {
        bundle.add_function(name, function).expect("each function has its own name");
    }
}

fn people<'a>(args: &'a [FluentValue]) -> Option<&'a WordedPeople> {
    let FluentValue::Custom(custom) = args.first()? else { return None };
    (**custom).as_any().downcast_ref()
}

fn subject(args: &[FluentValue]) -> Who {
    people(args).map_or(Who::One, |people| people.who)
}

fn nth<'a>(args: &[FluentValue<'a>], at: usize) -> FluentValue<'a> {
    args.get(at).cloned().unwrap_or(FluentValue::Error)
}

/// `WHO($seats)` selects `[you]`, `[one]`, `[many]` or `[nobody]`.
fn who<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match subject(args) {
        Who::You => "you".into(),
        Who::One => "one".into(),
        Who::Many => "many".into(),
        Who::Nobody => "nobody".into(),
    }
}

/// `VERB($seat, "wins", "win")`.
fn verb<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match subject(args) {
        Who::One | Who::Nobody => nth(args, 1),
        Who::You | Who::Many => nth(args, 2),
    }
}

/// `YOU($seat, "your", "their")`.
fn you<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    if subject(args) == Who::You { nth(args, 1) } else { nth(args, 2) }
}

/// `POSSESSIVE($seat)` gives "your" or "Ann's".
fn possessive<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    people(args).map_or_else(|| nth(args, 0), |people| people.possessive.clone().into())
}

/// `ORDINAL($place)` selects the language's ordinal category, such as `[two]` for "22nd".
fn ordinal<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let mut place = nth(args, 0);
    if let FluentValue::Number(number) = &mut place {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    place
}
