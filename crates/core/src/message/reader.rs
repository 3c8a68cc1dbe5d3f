//! Wording a message for one reader.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::agreement::{Who, WordedPeople};
use super::catalogue::WordCatalogue;
use super::finish::{CAPITAL_IF_FIRST, finish};
use super::{Content, Joiner, Label, Language, Message, Name, korean, pages};

/// The most bytes that a sentence adds to its arguments. An imported room can nest messages that repeat an argument,
/// and their words would otherwise double at each level.
const LONGEST_SENTENCE: usize = 8 << 10;

/// The variant that a catalogue gives for a slot that is left open, in every language.
pub(crate) const OPEN_SLOT: &str = "any";

/// Who a message is worded for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    pub language: Language,
    /// The name that is worded as "you". A spectator has none.
    pub name: Option<Arc<str>>,
}

/// The catalogues of the messages that are being worded, innermost first. Any of them can translate a game's word.
struct Enclosing<'a> {
    catalogue: &'static WordCatalogue,
    outer: Option<&'a Enclosing<'a>>,
}

impl Reader {
    pub fn new(language: Language, name: Option<&str>) -> Self {
        Self { language, name: name.map(Arc::from) }
    }

    pub fn word(&self, message: &Message) -> String {
        match message.as_verbatim() {
            Some(text) => text.to_owned(),
            None => finish(self.marked(message, None)),
        }
    }

    /// Whether a message selects on an argument in this language, and has a variant with this key for it.
    pub(crate) fn has_variant(&self, label: Label, argument: &str, variant: &str) -> bool {
        let pattern = label.0.split_once('.').and_then(|(id, key)| {
            let mut files = WordCatalogue::find(id)?.files_for(self.language);
            files.find_map(|file| file.bundle().get_message(key)?.value())
        });
        pattern.is_some_and(|pattern| has_variant(pattern, argument, variant))
    }

    /// The words, with marks for what depends on their neighbours.
    fn marked(&self, message: &Message, enclosing: Option<&Enclosing>) -> String {
        match &message.0 {
            Content::Verbatim(text) => text.to_string(),
            Content::Number(number) => number.to_string(),
            Content::Millis(millis) => self.duration(*millis),
            Content::People(names) => self.people(names, enclosing).words,
            Content::Word(word) => self.translation(word, enclosing).unwrap_or_else(|| word.to_string()),
            Content::List(joiner, items) => {
                self.join(*joiner, items.iter().map(|item| self.marked(item, enclosing)).collect())
            }
            // Only an edited file can hold a key that no catalogue has.
            Content::Key(key, args) => self.keyed(key, args, enclosing).unwrap_or_else(|| key.to_string()),
        }
    }

    fn keyed(&self, full_key: &str, args: &[(Name, Message)], outer: Option<&Enclosing>) -> Option<String> {
        let (id, key) = full_key.split_once('.')?;
        let catalogue = WordCatalogue::find(id);
        if let (pages::OWN_WORD, [(_, word)]) = (key, args) {
            let enclosing = catalogue.map(|catalogue| Enclosing { catalogue, outer });
            return Some(self.marked(word, enclosing.as_ref()));
        }
        let catalogue = catalogue?;
        let enclosing = Enclosing { catalogue, outer };
        for file in catalogue.files_for(self.language) {
            if let Some(part) = file.page.and_then(|page| pages::part(page, key)) {
                let value_of = |option: &str| {
                    let (_, value) = args.iter().find(|(name, _)| name == option)?;
                    Some(self.marked(value, Some(&enclosing)))
                };
                return Some(pages::fill_options(&korean::mark_particles(part), value_of));
            }
            let bundle = file.bundle();
            let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else { continue };
            let mut values = FluentArgs::with_capacity(args.len());
            let mut longest = LONGEST_SENTENCE;
            for (name, arg) in args {
                let value = self.argument(arg, |word| has_variant(pattern, name, word), &enclosing);
                if let FluentValue::String(words) = &value {
                    longest += words.len();
                }
                values.set(&**name, value);
            }
            let mut words = bundle.format_pattern(pattern, Some(&values), &mut vec![]).into_owned();
            words.truncate(words.floor_char_boundary(longest));
            return Some(words);
        }
        None
    }

    fn argument<'a>(
        &self,
        arg: &'a Message,
        has_variant: impl Fn(&str) -> bool,
        enclosing: &Enclosing,
    ) -> FluentValue<'a> {
        match &arg.0 {
            Content::Number(number) => (*number).into(),
            Content::People(names) => FluentValue::Custom(Box::new(self.people(names, Some(enclosing)))),
            Content::Verbatim(text) => (&**text).into(),
            // A selector's variants are the notation's words in every language. A word without one falls to the
            // default variant, which may print it, so it is translated.
            Content::Word(word) if has_variant(&slug(word)) => slug(word).into(),
            Content::Key(..) if arg.is_open_slot() && has_variant(OPEN_SLOT) => OPEN_SLOT.into(),
            _ => self.marked(arg, Some(enclosing)).into(),
        }
    }

    /// One of the words that all messages need.
    fn common(&self, key: &str, args: &[(&'static str, FluentValue)]) -> String {
        let args: FluentArgs = args.iter().cloned().collect();
        let words = WordCatalogue::core().files_for(self.language).find_map(|file| {
            let pattern = file.bundle().get_message(key)?.value()?;
            Some(file.bundle().format_pattern(pattern, Some(&args), &mut vec![]).into_owned())
        });
        words.expect("this crate's English catalogue has every common word")
    }

    fn people(&self, names: &[String], enclosing: Option<&Enclosing>) -> WordedPeople {
        // A catalogue of speech can have its own word for the reader, since Korean narration calls the reader "I".
        let pronoun = |key| {
            let word = self.translation(key, enclosing).unwrap_or_else(|| self.common(key, &[]));
            format!("{CAPITAL_IF_FIRST}{word}")
        };
        let is_reader = |name: &String| Some(name.as_str()) == self.name.as_deref();
        let (words, who) = match names {
            [] => (pronoun("nobody"), Who::Nobody),
            [name] if is_reader(name) => {
                return WordedPeople { words: pronoun("you"), possessive: pronoun("your"), who: Who::You };
            }
            [name] => (name.clone(), Who::One),
            _ => {
                let mut listed: Vec<String> = names.iter().filter(|name| !is_reader(name)).cloned().collect();
                if listed.len() < names.len() {
                    listed.insert(0, pronoun("you"));
                }
                (self.join(Joiner::And, listed), Who::Many)
            }
        };
        let possessive = self.common("possessive", &[("owner", words.as_str().into())]);
        WordedPeople { words, possessive, who }
    }

    fn translation(&self, word: &str, enclosing: Option<&Enclosing>) -> Option<String> {
        // A key cannot hold these signs.
        let key = format!("word-{}", slug(word).replace('+', "plus").replace('/', "slash"));
        let catalogues = std::iter::successors(enclosing, |enclosing| enclosing.outer);
        let catalogues = catalogues.map(|enclosing| enclosing.catalogue).chain([WordCatalogue::core()]);
        for file in catalogues.flat_map(|catalogue| catalogue.files_for(self.language)) {
            if let Some(pattern) = file.bundle().get_message(&key).and_then(|message| message.value()) {
                // A speaker's word for the reader can be made from their name.
                let args = FluentArgs::from_iter(self.name.as_deref().map(|name| ("name", name)));
                return Some(file.bundle().format_pattern(pattern, Some(&args), &mut vec![]).into_owned());
            }
        }
        None
    }

    fn join(&self, joiner: Joiner, mut items: Vec<String>) -> String {
        let (pair, longer) = match joiner {
            Joiner::And => ("two-with-and", "list-with-and"),
            Joiner::Or => ("two-with-or", "list-with-or"),
            Joiner::Comma => return items.join(", "),
            Joiner::Space => return items.join(" "),
            Joiner::Line => return items.join("\n"),
            Joiner::Paragraph => return items.join("\n\n"),
        };
        let Some(last) = items.pop() else { return self.common("empty-list", &[]) };
        if items.is_empty() {
            return last;
        }
        let key = if items.len() == 1 { pair } else { longer };
        self.common(key, &[("first", items.join(", ").into()), ("last", last.into())])
    }

    fn duration(&self, millis: u64) -> String {
        const MINUTE: u64 = 60_000;
        const HOUR: u64 = 60 * MINUTE;
        let (key, unit) = match millis {
            0 => ("seconds", 1000),
            _ if millis.is_multiple_of(HOUR) => ("hours", HOUR),
            _ if millis.is_multiple_of(MINUTE) => ("minutes", MINUTE),
            _ => ("seconds", 1000),
        };
        self.common(key, &[("count", (millis as f64 / unit as f64).into())])
    }
}

/// A word as a catalogue's keys and variants spell it: in lower case, with hyphens for spaces.
fn slug(word: &str) -> String {
    word.to_lowercase().replace(' ', "-")
}

/// Whether a pattern selects on an argument, and has a variant with this key for it.
fn has_variant(pattern: &Pattern<&str>, name: &str, key: &str) -> bool {
    pattern.elements.iter().any(|element| {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } = element
        else {
            return false;
        };
        let is_on_it = matches!(selector, InlineExpression::VariableReference { id } if id.name == name);
        variants.iter().any(|variant| {
            let (VariantKey::Identifier { name: own } | VariantKey::NumberLiteral { value: own }) =
                variant.key;
            (is_on_it && own == key) || has_variant(&variant.value, name, key)
        })
    })
}
