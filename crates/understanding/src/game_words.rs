//! Finding a game's moves and facts in a clause, by their usage and by their words in each catalogue.

use garnet_core::notation::{Holds, Pattern, Verb, fill};
use garnet_core::{Cast, Language, Message, Reader, Seat};

use crate::language::LANGUAGES;
use crate::names::Names;
use crate::sentence::{Sentence, Token, has};

/// What a keyword adds to a verb's score, and the least score at which the verb is taken to be meant.
const FULL_SCORE: usize = 2;
/// A slot with more words than this is matched only by its notation.
const MOST_TRANSLATED: usize = 32;

/// Something in a verb's words by which it can be known.
#[derive(PartialEq)]
enum Keyword {
    /// A tag that starts with `do-`, which stands for all the ways to say one thing.
    Tag(&'static str),
    Stem(String),
}

impl Keyword {
    fn is_in(&self, token: &Token) -> bool {
        match self {
            Self::Tag(tag) => token.is(tag),
            Self::Stem(stem) => {
                let Some(rest) = token.text.strip_prefix(stem.as_str()) else { return false };
                if token.seat.is_some() {
                    false
                } else if stem.is_ascii() {
                    rest.is_empty() || suffixes().any(|suffix| suffix == rest)
                } else {
                    token.starts_word || stem.chars().count() > 1
                }
            }
        }
    }

    fn score(&self, clause: &[Token]) -> usize {
        match self {
            _ if !clause.iter().any(|token| self.is_in(token)) => 0,
            // Nearly anything can be given, so that word alone names no verb.
            Self::Tag("do-give") => 1,
            _ => FULL_SCORE,
        }
    }
}

pub(crate) fn speaks_of_move(token: &Token) -> bool {
    token.is("game-word") || token.tags.iter().any(|tag| tag.starts_with("do-") && *tag != "do-give")
}

fn suffixes() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| &language.suffixes).map(String::as_str)
}

fn keywords_of(text: &str) -> Vec<Keyword> {
    let mut keywords = vec![];
    for token in Sentence::read(text, &Names::default()).tokens {
        let tags: Vec<Keyword> =
            token.tags.iter().filter(|tag| tag.starts_with("do-")).map(|tag| Keyword::Tag(tag)).collect();
        let is_content = token.starts_word
            && token.text.starts_with(char::is_alphabetic)
            && !token.is_any(&["filler", "i", "me", "we", "you", "my", "not", "number", "garnet"]);
        let stems = suffixes().filter_map(|suffix| token.text.strip_suffix(suffix));
        let stem = stems.filter(|stem| stem.len() > 2).min_by_key(|stem| stem.len()).unwrap_or(&token.text);
        let is_suffix = suffixes().any(|suffix| suffix == stem);
        let found = if tags.is_empty() && is_content && !is_suffix {
            vec![Keyword::Stem(stem.to_owned())]
        } else {
            tags
        };
        for keyword in found {
            if !keywords.contains(&keyword) {
                keywords.push(keyword);
            }
        }
    }
    keywords
}

/// A verb in every language, with `word` in one of its slots and a digit in the rest.
fn worded(verb: &Verb, word: Option<(usize, &'static str)>) -> String {
    let slots = (0..verb.blanks.len()).map(|at| match word {
        Some((slot, word)) if slot == at => Message::word(word),
        _ => Message::verbatim("0"),
    });
    let message = verb.reads.with_slots(slots);
    Language::all().map(|language| Reader::new(language, None).word(&message) + " ").collect()
}

/// A move or a fact, with the words by which it can be known.
pub(crate) struct GameVerb {
    verb: &'static Verb,
    keywords: Vec<Keyword>,
}

/// What a clause says beside its verb.
pub(crate) struct Particulars<'a> {
    pub(crate) cast: &'a Cast,
    pub(crate) numbers: Vec<u32>,
    /// The third parties that it names, in order.
    pub(crate) named: Vec<Seat>,
    /// Who goes in the last slot for a seat, if too few are named.
    pub(crate) beneficiary: Option<Seat>,
    pub(crate) is_negative: bool,
}

impl GameVerb {
    pub(crate) fn new(verb: &'static Verb) -> Self {
        Self { verb, keywords: keywords_of(&format!("{} {}", verb.name(), worded(verb, None))) }
    }

    pub(crate) fn is_named_by(&self, token: &Token) -> bool {
        self.keywords.iter().any(|keyword| matches!(keyword, Keyword::Stem(_)) && keyword.is_in(token))
    }

    /// Whether it sends a player to a death match.
    pub(crate) fn is_hostile(&self) -> bool {
        self.keywords.contains(&Keyword::Tag("do-pick"))
    }

    /// Whether it is a vote in somebody's favour.
    pub(crate) fn is_vote(&self) -> bool {
        self.keywords.contains(&Keyword::Tag("do-vote")) && !self.is_hostile()
    }

    pub(crate) fn is_of(&self, pattern: &Pattern) -> bool {
        self.verb == pattern.verb
    }

    /// The words of one of its slots that a clause holds.
    fn values_in(&self, slot: usize, values: &'static [&'static str], clause: &[Token]) -> Vec<String> {
        let is_said = |value: &&&'static str| {
            let is_typed =
                |token: &Token| !token.is_any(&["filler", "i"]) && token.text.eq_ignore_ascii_case(value);
            if clause.iter().any(is_typed) {
                return true;
            }
            values.len() <= MOST_TRANSLATED
                && keywords_of(&worded(self.verb, Some((slot, value))))
                    .iter()
                    .any(|keyword| !self.keywords.contains(keyword) && keyword.score(clause) > 0)
        };
        values.iter().filter(is_said).map(|&value| value.to_owned()).collect()
    }

    /// The verb as a clause fills it, with `any` for what is not said, and its score. `None` if the clause does not
    /// speak of it, speaks of another move too, or has a name or a number for which it has no slot.
    fn read(&self, clause: &[Token], particulars: &Particulars) -> Option<(usize, Pattern)> {
        let Particulars { cast, numbers, named, beneficiary, is_negative } = particulars;
        let is_foreign = |token: &Token| {
            (speaks_of_move(token) || token.is("harm"))
                && !self.keywords.iter().any(|keyword| keyword.is_in(token))
        };
        if clause.iter().any(is_foreign) {
            return None;
        }
        let blanks = self.verb.blanks;
        let mut score: usize = self.keywords.iter().map(|keyword| keyword.score(clause)).sum();
        let seat_slots = blanks.iter().filter(|blank| blank.holds == Holds::Seat).count();
        let mut seats: Vec<Option<Seat>> = named.iter().copied().map(Some).collect();
        if seats.len() < seat_slots {
            seats.resize(seat_slots - 1, None);
            seats.push(*beneficiary);
        }
        let mut seats = seats.into_iter();
        let mut numbers = numbers.iter().map(u32::to_string);
        let mut slots = vec![];
        for (at, blank) in blanks.iter().enumerate() {
            let values: Vec<String> = match blank.holds {
                Holds::Seat => seats.next().flatten().map(|seat| cast[seat].to_owned()).into_iter().collect(),
                Holds::Number { .. } if blank.is_several => numbers.by_ref().collect(),
                Holds::Number { .. } => numbers.next().into_iter().collect(),
                Holds::Word { values } => {
                    let said = self.values_in(at, values, clause);
                    score += if said.is_empty() { 0 } else { FULL_SCORE };
                    said
                }
                Holds::Text => vec![],
            };
            slots.push(if values.is_empty() { "any".to_owned() } else { values.join(" ") });
        }
        if score < FULL_SCORE || seats.next().is_some() || numbers.next().is_some() {
            return None;
        }
        let pattern = Pattern::read(&fill(self.verb.usage, slots.into_iter()), &[self.verb], cast).ok()?;
        Some((score, Pattern { is_negative: *is_negative, ..pattern }))
    }
}

/// The one verb that a clause fits best, as the clause fills it. Of those that fit as well, it is one that is
/// `expected`, or else the one with fewest words. `None` if that leaves a doubt.
pub(crate) fn best_reading(
    verbs: &[GameVerb],
    clause: &[Token],
    particulars: &Particulars,
    is_plausible: impl Fn(&Pattern) -> bool,
    expected: &[Pattern],
) -> Option<Pattern> {
    if has(clause, "unclear") {
        return None;
    }
    let mut readings = vec![];
    for verb in verbs {
        let Some((score, pattern)) = verb.read(clause, particulars) else { continue };
        if is_plausible(&pattern) {
            let is_expected = expected.iter().any(|known| is_part_of(&pattern, known));
            readings.push(((score, is_expected, std::cmp::Reverse(verb.keywords.len())), pattern));
        }
    }
    readings.sort_by_key(|&(rank, _)| rank);
    let (rank, best) = readings.pop()?;
    readings.last().is_none_or(|(next, _)| *next < rank).then_some(best)
}

/// Whether `whole` says all that `part` does.
pub(crate) fn is_part_of(part: &Pattern, whole: &Pattern) -> bool {
    part.verb == whole.verb
        && part.is_negative == whole.is_negative
        && part.args.iter().zip(&whole.args).all(|(own, other)| own.is_none() || own == other)
}
