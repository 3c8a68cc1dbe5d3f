//! Reading typed moves and patterns of moves.

use super::errors::{LONGEST_MOVE, ReadError, SlotError, ValueError};
use super::pattern::Pattern;
use super::phrase::Phrase;
use super::slot::{Arg, SlotShape};
use super::verb::{Verb, is_slot};
use crate::cast::Cast;
use crate::values::{Atom, AtomKind, Counts, code};
use crate::words::{self, Unknown, fold, plain};

/// Reads a move. Case, spacing and commas make no difference.
pub fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Phrase, ReadError> {
    let Pattern { verb, args, .. } = Pattern::parse(text, verbs, cast, false)?;
    Ok(Phrase { verb, args: args.into_iter().flatten().collect() })
}

impl Pattern {
    /// Reads a move that can start with `not`, and can have `any` in place of a value.
    pub fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Self, ReadError> {
        match text.trim().split_once(char::is_whitespace) {
            Some((first, rest)) if fold(first) == "not" => {
                Ok(Self { is_negative: true, ..Self::parse(rest, verbs, cast, true)? })
            }
            _ => Self::parse(text, verbs, cast, true),
        }
    }

    fn parse(text: &str, verbs: &[&'static Verb], cast: &Cast, allows_any: bool) -> Result<Self, ReadError> {
        if text.chars().nth(LONGEST_MOVE).is_some() {
            return Err(ReadError::TooLong);
        }
        let mut text = words::tidy(text);
        // "add30" is "add 30".
        if let Some(digit) = text.find(|c: char| c.is_ascii_digit())
            && verbs.iter().any(|verb| text[..digit].eq_ignore_ascii_case(verb.name()))
        {
            text.insert(digit, ' ');
        }
        let reader = MoveReader { text: &text, tokens: tokens(&text), cast, allows_any };
        let Some(first) = reader.tokens.first() else { return Err(ReadError::Empty) };
        let mut closest: Option<(Mismatch, &'static Verb)> = None;
        for &verb in verbs.iter().filter(|verb| verb.name() == first.word) {
            let usage: Vec<&'static str> = verb.usage.split(' ').collect();
            match reader.rest(&usage, verb.slots, 0) {
                Ok(args) => return Ok(Self { verb, args, is_negative: false }),
                Err(mismatch) if closest.as_ref().is_none_or(|(best, _)| mismatch.at > best.at) => {
                    closest = Some((mismatch, verb))
                }
                Err(_) => {}
            }
        }
        if let Some((mismatch, verb)) = closest {
            return Err(ReadError::Malformed { cause: mismatch.cause, verb });
        }
        let mut names: Vec<&str> = verbs.iter().map(|verb| verb.name()).collect();
        names.dedup();
        Err(ReadError::UnknownVerb(Unknown::new("move", &first.word, names)))
    }
}

struct TypedWord {
    word: String,
    /// Where it starts in the text.
    offset: usize,
}

fn tokens(text: &str) -> Vec<TypedWord> {
    let mut offset = 0;
    let pieces = text.split([' ', ',']).map(|piece| {
        let token = TypedWord { word: fold(piece), offset };
        offset += piece.len() + 1;
        token
    });
    pieces.filter(|token| !token.word.is_empty()).collect()
}

fn is_typeset_alike(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// Why reading stopped, and at which token.
struct Mismatch {
    at: usize,
    cause: SlotError,
}

struct MoveReader<'a> {
    text: &'a str,
    tokens: Vec<TypedWord>,
    cast: &'a Cast,
    allows_any: bool,
}

impl MoveReader<'_> {
    /// Reads the tokens from `at` as `usage`. Names can hold spaces, so it tries each that fits.
    fn rest(
        &self,
        usage: &[&'static str],
        shapes: &[SlotShape],
        at: usize,
    ) -> Result<Vec<Option<Arg>>, Mismatch> {
        let mismatch = |cause| Mismatch { at, cause };
        let (word, usage, token) = match (usage.split_first(), self.tokens.get(at)) {
            (None, None) => return Ok(vec![]),
            (None, Some(extra)) => {
                return Err(mismatch(SlotError::ExtraWord(extra.word.clone())));
            }
            (Some((word, _)), None) if is_slot(word) => return Err(mismatch(SlotError::MissingSlot(word))),
            (Some((word, _)), None) => return Err(mismatch(SlotError::MissingKeyword(word))),
            (Some((word, usage)), Some(token)) => (word, usage, token),
        };
        let (true, Some((&shape, shapes))) = (is_slot(word), shapes.split_first()) else {
            return if token.word == *word {
                self.rest(usage, shapes, at + 1)
            } else {
                Err(mismatch(SlotError::WrongKeyword { expected: word, typed: token.word.clone() }))
            };
        };
        let mut furthest: Option<Mismatch> = None;
        for (arg, next) in self.slot(shape, at).map_err(|error| mismatch(error.into()))? {
            match self.rest(usage, shapes, next) {
                Ok(args) => return Ok([arg].into_iter().chain(args).collect()),
                Err(mismatch) if furthest.as_ref().is_none_or(|furthest| mismatch.at >= furthest.at) => {
                    furthest = Some(mismatch)
                }
                Err(_) => {}
            }
        }
        Err(furthest.expect("a slot that is read has at least one reading"))
    }

    /// Each way to read one slot at `at`, with the token that follows it.
    fn slot(&self, shape: SlotShape, at: usize) -> Result<Vec<(Option<Arg>, usize)>, ValueError> {
        let token = &self.tokens[at];
        // A name can begin with a keyword, as "Any One" does.
        let holds_seats =
            matches!(shape, SlotShape::One(AtomKind::Seat) | SlotShape::Several { kind: AtomKind::Seat, .. });
        let is_keyword = |keyword| token.word == keyword && !(holds_seats && self.has_long_name(at));
        match shape {
            _ if self.allows_any && is_keyword("any") => Ok(vec![(None, at + 1)]),
            SlotShape::Text => {
                Ok(vec![(Some(Arg::Text(self.text[token.offset..].into())), self.tokens.len())])
            }
            SlotShape::One(kind) => Ok(self
                .atoms(kind, at)?
                .into_iter()
                .map(|(index, next)| (Some(Arg::One(index)), next))
                .collect()),
            SlotShape::Several { .. } if is_keyword("nothing") => {
                Ok(vec![(Some(Arg::Several(Counts::default())), at + 1)])
            }
            SlotShape::Several { kind, digits } => {
                let mut counts = Counts::default();
                let mut next = at;
                let mut found = Some(self.some_of(kind, digits, at)?);
                while let Some((indices, after)) = found {
                    for index in indices {
                        counts.put(index).ok_or(ValueError::OutOfRange(index))?;
                    }
                    next = after;
                    found =
                        if next < self.tokens.len() { self.some_of(kind, digits, next).ok() } else { None };
                }
                Ok(vec![(Some(Arg::Several(counts)), next)])
            }
        }
    }

    /// The next value of a list. Single `digits` can also be run together, as in `159` or `1-5-9`.
    fn some_of(&self, kind: AtomKind, digits: bool, at: usize) -> Result<(Vec<i32>, usize), ValueError> {
        let word = plain(&self.tokens[at].word);
        if digits && word.starts_with(char::is_numeric) {
            let characters = word.chars().filter(|c| !matches!(c, '-' | '·'));
            if let Some(run) = characters.map(|c| Some(c.to_digit(10)? as i32)).collect() {
                return Ok((run, at + 1));
            }
        }
        let (index, next) = self.atoms(kind, at)?[0];
        Ok((vec![index], next))
    }

    /// The values that can start at `at`, longest first. Never empty.
    fn atoms(&self, kind: AtomKind, at: usize) -> Result<Vec<(i32, usize)>, ValueError> {
        let typed = &self.tokens[at].word;
        if kind != AtomKind::Seat {
            return Ok(vec![(kind.read(typed, self.cast)?, at + 1)]);
        }
        let mut named = self.names(at, |one, other| one == other);
        if named.is_empty() {
            named = self.names(at, is_typeset_alike);
        }
        if named.is_empty() { Ok(vec![(kind.read(typed, self.cast)?, at + 1)]) } else { Ok(named) }
    }

    /// The seats whose names start at `at`, longest first, if words are matched by `is_same`.
    fn names(&self, at: usize, is_same: fn(&str, &str) -> bool) -> Vec<(i32, usize)> {
        let mut named = vec![];
        for (seat, member) in self.cast.members().iter() {
            let name = tokens(&member.name);
            let Some(typed) = self.tokens.get(at..at + name.len()) else { continue };
            if typed.iter().zip(&name).all(|(typed, word)| is_same(&typed.word, &word.word)) {
                named.push((seat.index(), at + name.len()));
            }
        }
        named.sort_by_key(|&(_, next)| std::cmp::Reverse(next));
        named
    }

    fn has_long_name(&self, at: usize) -> bool {
        self.names(at, is_typeset_alike).first().is_some_and(|&(_, next)| next > at + 1)
    }
}

impl AtomKind {
    /// The index of the one value that was typed.
    pub fn read(self, typed: &str, cast: &Cast) -> Result<i32, ValueError> {
        let folded = plain(typed).replace('×', "x").replace('÷', "/");
        match self {
            Self::Number => folded.parse().map_err(|_| {
                let digits = folded.trim_start_matches('-');
                if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
                    ValueError::TooLarge(typed.to_owned())
                } else {
                    ValueError::NotANumber(typed.to_owned())
                }
            }),
            Self::Seat => Ok(cast.find(typed)?.index()),
            Self::Code(base) => code::read(&folded, base).ok_or(ValueError::NotACode { typed: folded, base }),
            Self::Word(known) => (known.iter().position(|word| plain(word) == folded))
                .map(|index| index as i32)
                .ok_or_else(|| ValueError::UnknownWord(Unknown::new("choice", typed, known))),
            Self::Aliased(known, aliases) => {
                let spellings = (0..).zip(known.iter().zip(aliases)).flat_map(|(index, (&word, aliases))| {
                    aliases.split(' ').chain([word]).map(move |spelling| (index, spelling))
                });
                let found = spellings.clone().find(|(_, spelling)| spelling.eq_ignore_ascii_case(&folded));
                found.map(|(index, _)| index).ok_or_else(|| {
                    ValueError::UnknownWord(Unknown::new(
                        "choice",
                        typed,
                        spellings.map(|(_, spelling)| spelling),
                    ))
                })
            }
        }
    }
}
