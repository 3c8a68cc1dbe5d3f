//! Reading typed moves and patterns of moves.

use super::{Arg, Atom, Counts, Kind, Pattern, Phrase, Shape, Verb, is_slot};
use crate::words::{self, fold, plain};
use crate::{Cast, Refusal};

/// The longest move, in characters.
pub const LONGEST_MOVE: usize = 300;

/// Reads a move. Case, spacing and commas make no difference.
pub fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Phrase, Refusal> {
    let Pattern { verb, args, .. } = Pattern::parse(text, verbs, cast, false)?;
    Ok(Phrase { verb, args: args.into_iter().flatten().collect() })
}

impl Pattern {
    pub(crate) fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Self, Refusal> {
        match text.trim().split_once(char::is_whitespace) {
            Some((first, rest)) if fold(first) == "not" => {
                Ok(Self { is_negative: true, ..Self::parse(rest, verbs, cast, true)? })
            }
            _ => Self::parse(text, verbs, cast, true),
        }
    }

    fn parse(text: &str, verbs: &[&'static Verb], cast: &Cast, open: bool) -> Result<Self, Refusal> {
        if text.chars().nth(LONGEST_MOVE).is_some() {
            return Err(format!("A move has at most {LONGEST_MOVE} characters.").into());
        }
        let mut text = words::tidy(text);
        // "add30" is "add 30".
        if let Some(digit) = text.find(|c: char| c.is_ascii_digit())
            && verbs.iter().any(|verb| text[..digit].eq_ignore_ascii_case(verb.name()))
        {
            text.insert(digit, ' ');
        }
        let reader = Reader { text: &text, tokens: tokens(&text), cast, open };
        let Some(first) = reader.tokens.first() else { return Err("The move is missing.".into()) };
        let mut closest: Option<(Snag, &Verb)> = None;
        for &verb in verbs.iter().filter(|verb| verb.name() == first.word) {
            let usage: Vec<&str> = verb.usage.split(' ').collect();
            match reader.rest(&usage, verb.slots, 0) {
                Ok(args) => return Ok(Self { verb, args, is_negative: false }),
                Err(snag) if closest.as_ref().is_none_or(|(best, _)| snag.at > best.at) => {
                    closest = Some((snag, verb))
                }
                Err(_) => {}
            }
        }
        Err(match closest {
            Some((snag, verb)) => format!("{} Write it as \"{}\".", snag.cause, verb.usage),
            None => {
                let mut names: Vec<&str> = verbs.iter().map(|verb| verb.name()).collect();
                names.dedup();
                words::unknown("move", &first.word, names)
            }
        }
        .into())
    }
}

struct Token {
    word: String,
    /// Where it starts in the text.
    offset: usize,
}

fn tokens(text: &str) -> Vec<Token> {
    let mut offset = 0;
    let pieces = text.split([' ', ',']).map(|piece| {
        let token = Token { word: fold(piece), offset };
        offset += piece.len() + 1;
        token
    });
    pieces.filter(|token| !token.word.is_empty()).collect()
}

fn is_typeset_alike(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// Why reading stopped, and at which token.
struct Snag {
    at: usize,
    cause: String,
}

struct Reader<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    cast: &'a Cast,
    open: bool,
}

impl Reader<'_> {
    /// Reads the tokens from `at` as `usage`. Names can hold spaces, so it tries each that fits.
    fn rest(&self, usage: &[&str], shapes: &[Shape], at: usize) -> Result<Vec<Option<Arg>>, Snag> {
        let snag = |cause| Snag { at, cause };
        let (word, usage, token) = match (usage.split_first(), self.tokens.get(at)) {
            (None, None) => return Ok(vec![]),
            (None, Some(extra)) => {
                return Err(snag(format!("{} is one word too many.", words::quote(&extra.word))));
            }
            (Some((word, _)), None) if is_slot(word) => return Err(snag(format!("{word} is missing."))),
            (Some((word, _)), None) => return Err(snag(format!("\"{word}\" is missing."))),
            (Some((word, usage)), Some(token)) => (word, usage, token),
        };
        let Some((&shape, shapes)) = shapes.split_first().filter(|_| is_slot(word)) else {
            return if token.word == *word {
                self.rest(usage, shapes, at + 1)
            } else {
                Err(snag(format!("Expected \"{word}\", not {}.", words::quote(&token.word))))
            };
        };
        let mut furthest = snag(String::new());
        for (arg, next) in self.slot(shape, at).map_err(snag)? {
            match self.rest(usage, shapes, next) {
                Ok(args) => return Ok([arg].into_iter().chain(args).collect()),
                Err(snag) if snag.at >= furthest.at => furthest = snag,
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    /// Each way to read one slot at `at`, with the token that follows it.
    fn slot(&self, shape: Shape, at: usize) -> Result<Vec<(Option<Arg>, usize)>, String> {
        let token = &self.tokens[at];
        // A name can begin with a keyword, as "Any One" does.
        let holds_seats = matches!(shape, Shape::One(Kind::Seat) | Shape::Several { kind: Kind::Seat, .. });
        let is_keyword = |keyword| token.word == keyword && !(holds_seats && self.has_long_name(at));
        match shape {
            _ if self.open && is_keyword("any") => Ok(vec![(None, at + 1)]),
            Shape::Text => Ok(vec![(Some(Arg::Text(self.text[token.offset..].into())), self.tokens.len())]),
            Shape::One(kind) => Ok(self
                .atoms(kind, at)?
                .into_iter()
                .map(|(index, next)| (Some(Arg::One(index)), next))
                .collect()),
            Shape::Several { .. } if is_keyword("nothing") => {
                Ok(vec![(Some(Arg::Several(Counts::default())), at + 1)])
            }
            Shape::Several { kind, digits } => {
                let (mut counts, mut next) = (Counts::default(), at);
                let mut found = Some(self.some_of(kind, digits, at)?);
                while let Some((indices, after)) = found {
                    for index in indices {
                        counts.put(index).ok_or_else(|| format!("{index} is out of range."))?;
                    }
                    next = after;
                    found = self.some_of(kind, digits, next).ok();
                }
                Ok(vec![(Some(Arg::Several(counts)), next)])
            }
        }
    }

    /// The next value of a list. Single `digits` can also be run together, as in `159` or `1-5-9`.
    fn some_of(&self, kind: Kind, digits: bool, at: usize) -> Result<(Vec<i32>, usize), String> {
        let word = self.tokens.get(at).map(|token| plain(&token.word)).unwrap_or_default();
        let run = word.chars().filter(|c| !matches!(c, '-' | '·')).map(|c| Some(c.to_digit(10)? as i32));
        match run.collect::<Option<Vec<_>>>().filter(|_| digits && word.starts_with(char::is_numeric)) {
            Some(run) => Ok((run, at + 1)),
            None => self.atoms(kind, at).map(|atoms| (vec![atoms[0].0], atoms[0].1)),
        }
    }

    /// The values that can start at `at`, longest first. Never empty.
    fn atoms(&self, kind: Kind, at: usize) -> Result<Vec<(i32, usize)>, String> {
        let typed = &self.tokens.get(at).ok_or_else(String::new)?.word;
        if kind != Kind::Seat {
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

impl Kind {
    /// The index of the one value that was typed.
    pub(crate) fn read(self, typed: &str, cast: &Cast) -> Result<i32, String> {
        let folded = plain(typed).replace('×', "x").replace('÷', "/");
        match self {
            Self::Number => folded.parse().map_err(|_| {
                let digits = folded.trim_start_matches('-');
                let too_large = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
                format!(
                    "{} is {}.",
                    words::quote(typed),
                    if too_large { "too large" } else { "not a whole number" }
                )
            }),
            Self::Seat => cast.find(typed).map(Atom::index),
            Self::Code(base) => super::code::read(&folded, base),
            Self::Word(known) => (known.iter().position(|word| plain(word) == folded))
                .map(|index| index as i32)
                .ok_or_else(|| words::unknown("choice", typed, known)),
            Self::Aliased(known, aliases) => {
                let spellings = (0..).zip(known.iter().zip(aliases)).flat_map(|(index, (&word, aliases))| {
                    aliases.split(' ').chain([word]).map(move |spelling| (index, spelling))
                });
                let found = spellings.clone().find(|(_, spelling)| spelling.eq_ignore_ascii_case(&folded));
                found
                    .map(|(index, _)| index)
                    .ok_or_else(|| words::unknown("choice", typed, spellings.map(|(_, spelling)| spelling)))
            }
        }
    }
}
