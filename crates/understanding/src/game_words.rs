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
    /// A tag that starts with `do-` or `of-`, which stands for all the ways to say one thing.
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

    /// Whether it belongs to one game, as "touch" does. The actions tagged `do-` are spoken of in every game.
    fn is_games_own(&self) -> bool {
        !matches!(self, Self::Tag(tag) if tag.starts_with("do-"))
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
    let is_keyword = |tag: &&&str| tag.starts_with("do-") || tag.starts_with("of-");
    let mut keywords = vec![];
    for token in Sentence::read(text, &Names::default()).tokens {
        let tags: Vec<Keyword> = token.tags.iter().filter(is_keyword).map(|tag| Keyword::Tag(tag)).collect();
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
    /// The words with which it starts, in the notation and in English.
    names: Vec<Keyword>,
    keywords: Vec<Keyword>,
    values: Vec<SlotValue>,
    /// Whether its own words speak of an exchange, as a change of seats does.
    pub(crate) is_exchange: bool,
}

/// A word that one of a verb's slots can hold.
struct SlotValue {
    slot: usize,
    word: &'static str,
    /// Its words in every language, without the verb's own.
    keywords: Vec<Keyword>,
}

impl SlotValue {
    fn is_in(&self, token: &Token) -> bool {
        // A value of one syllable also starts many other words.
        let is_longer_word = |keyword: &Keyword| match keyword {
            Keyword::Stem(stem) => {
                stem.chars().count() == 1 && !token.is("unknown") && token.letters != *stem
            }
            Keyword::Tag(_) => false,
        };
        self.keywords.iter().any(|keyword| keyword.is_in(token) && !is_longer_word(keyword))
    }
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
        let words = format!("{} {}", verb.name(), worded(verb, None));
        let keywords = keywords_of(&words);
        let mut values = vec![];
        for (slot, blank) in verb.blanks.iter().enumerate() {
            let Holds::Word { values: all } = blank.holds else { continue };
            for &word in all {
                let is_translated = all.len() <= MOST_TRANSLATED;
                let mut own =
                    if is_translated { keywords_of(&worded(verb, Some((slot, word)))) } else { vec![] };
                own.retain(|keyword| !keywords.contains(keyword));
                values.push(SlotValue { slot, word, keywords: own });
            }
        }
        let is_exchange = has(&Sentence::read(&words, &Names::default()).tokens, "trade");
        let blank = verb.reads.with_slots(verb.blanks.iter().map(|_| Message::verbatim("0")));
        let english = Reader::new(Language::ENGLISH, None).word(&blank);
        let first_word = english.split(' ').next().unwrap_or_default();
        let mut names = keywords_of(&format!("{} {first_word}", verb.name()));
        names.retain(Keyword::is_games_own);
        Self { verb, names, keywords, values, is_exchange }
    }

    pub(crate) fn is_named_by(&self, token: &Token) -> bool {
        self.keywords.iter().filter(|keyword| keyword.is_games_own()).any(|keyword| keyword.is_in(token))
            || self.has_value(token)
    }

    pub(crate) fn has_name(&self, token: &Token) -> bool {
        self.names.iter().any(|name| name.is_in(token))
    }

    /// Whether a token is a word that one of its slots can hold.
    pub(crate) fn has_value(&self, token: &Token) -> bool {
        self.values.iter().any(|value| value.is_in(token))
    }

    /// Whether it sends a player to a death match.
    pub(crate) fn is_hostile(&self) -> bool {
        self.keywords.contains(&Keyword::Tag("do-pick"))
    }

    /// Whether it is a vote in somebody's favour.
    pub(crate) fn is_vote(&self) -> bool {
        self.keywords.contains(&Keyword::Tag("do-vote")) && !self.is_hostile()
    }

    /// Whether it is a vote to send somebody away, which is no way to back them.
    pub(crate) fn is_exile(&self) -> bool {
        self.keywords.contains(&Keyword::Tag("of-exile"))
    }

    pub(crate) fn is_of(&self, pattern: &Pattern) -> bool {
        self.verb == pattern.verb
    }

    /// The words of one of its slots that a clause holds. A small word such as "up" counts only if the verb is named.
    fn values_in(&self, slot: usize, clause: &[Token], is_named: bool) -> Vec<String> {
        let is_said = |value: &&SlotValue| {
            let is_typed = |token: &Token| {
                token.text.eq_ignore_ascii_case(value.word)
                    && token.number.is_none()
                    && (!token.is_any(&["filler", "i"]) || (is_named && value.word.len() > 1))
            };
            value.slot == slot && clause.iter().any(|token| is_typed(token) || value.is_in(token))
        };
        self.values.iter().filter(is_said).map(|value| value.word.to_owned()).collect()
    }

    /// The verb as a clause fills it, with `any` for what is not said, and its score. `None` if the clause does not
    /// speak of it, speaks of another move too, or has a name or a number for which it has no slot.
    fn read(&self, clause: &[Token], particulars: &Particulars) -> Option<(usize, Pattern)> {
        let Particulars { cast, numbers, named, beneficiary, is_negative } = particulars;
        let is_foreign = |token: &Token| {
            // "Against you" is one token, which starts with a word of "play 1 against".
            let starts_token = |keyword: &Keyword| match keyword {
                Keyword::Stem(stem) => token.is("harm") && token.text.starts_with(stem.as_str()),
                Keyword::Tag(_) => false,
            };
            let is_own = self.keywords.iter().any(|keyword| keyword.is_in(token) || starts_token(keyword))
                || self.has_value(token)
                // Any value can be "played" or "picked", whatever the game calls the move.
                || (token.is_any(&["do-play", "do-pick"]) && clause.iter().any(|token| self.has_value(token)));
            (speaks_of_move(token) || token.is("harm")) && !is_own
        };
        if clause.iter().any(is_foreign) {
            return None;
        }
        let blanks = self.verb.blanks;
        let mut score: usize = self.keywords.iter().map(|keyword| keyword.score(clause)).sum();
        let is_named = score >= FULL_SCORE;
        let seat_slots = blanks.iter().filter(|blank| blank.holds == Holds::Seat).count();
        let mut seats: Vec<Option<Seat>> = named.iter().copied().map(Some).collect();
        if seats.len() < seat_slots {
            seats.resize(seat_slots - 1, None);
            seats.push(*beneficiary);
        }
        let mut seats = seats.into_iter();
        let mut numbers = numbers.iter().map(u32::to_string).peekable();
        let mut slots = vec![];
        for (at, blank) in blanks.iter().enumerate() {
            let values: Vec<String> = match blank.holds {
                Holds::Seat => seats.next().flatten().map(|seat| cast[seat].to_owned()).into_iter().collect(),
                Holds::Number { .. } if blank.is_several => numbers.by_ref().collect(),
                Holds::Number { .. } => numbers.next().into_iter().collect(),
                Holds::Word { values } => {
                    let mut said = self.values_in(at, clause, is_named);
                    // Some words are numbers. Each is used up, so that it cannot fill a second slot.
                    while (said.is_empty() || blank.is_several)
                        && let Some(number) = numbers.next_if(|number| values.contains(&number.as_str()))
                    {
                        said.push(number);
                    }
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

/// The one verb that a clause fits best, as the clause fills it. One that is `expected` comes first, then the
/// one with the best score, then one with a slot filled, then the one with fewest words.
/// `None` if that leaves a doubt.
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
            let is_blank = !pattern.args.is_empty() && pattern.args.iter().all(Option::is_none);
            let is_expected = !is_blank && expected.iter().any(|known| is_part_of(&pattern, known));
            readings.push(((is_expected, score, !is_blank, std::cmp::Reverse(verb.keywords.len())), pattern));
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
