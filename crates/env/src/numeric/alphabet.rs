//! The actions of one game: a fixed list of tokens, from which any of its moves can be spelled.

use garnet_core::Cast;
use garnet_core::notation::{Blank, Holds, Shape, Verb};
use garnet_core::values::Kind;

/// A place in the alphabet.
pub(super) type Token = usize;

/// In the order in which games need them, so that each has only the first few.
const CHARACTERS: &str = "0123456789abcdefghijklmnopqrstuvwxyz- <>=+*/?,.'";
/// How many of a free text's ready-made candidates have tokens.
const SUGGESTIONS: usize = 8;
/// A slot that could hold more numbers than this is written digit by digit.
const MOST_NUMBERS: u32 = 128;

/// How one slot is spelled.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spelling {
    One(Block),
    /// One token for each value, and then the end.
    Several(Block),
    /// Digits, and then the end.
    Number,
    /// Four digits in this base.
    Code(u32),
    /// A suggestion, or characters and then the end.
    Text,
}

/// A run of tokens, for the values from `low` up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    start: Token,
    low: i32,
}

impl Block {
    #[inline]
    pub(super) fn token(self, value: i32) -> Token {
        self.start + value.abs_diff(self.low) as usize
    }

    #[inline]
    pub(super) fn value(self, token: Token) -> i32 {
        self.low + (token - self.start) as i32
    }
}

/// `wait`, the verbs, the values of their slots, and then any `end`, characters and suggestions.
#[derive(Debug)]
pub(super) struct Alphabet {
    pub(super) names: Vec<String>,
    /// For each verb.
    pub(super) spellings: Vec<Vec<Spelling>>,
    pub(super) end: Token,
    characters: Token,
    pub(super) suggestions: std::ops::Range<Token>,
}

impl Alphabet {
    pub(super) const WAIT: Token = 0;
    pub(super) const VERBS: Token = 1;

    pub(super) fn new(verbs: &[&Verb], cast: &Cast) -> Self {
        let mut names: Vec<String> =
            ["wait"].into_iter().chain(verbs.iter().map(|verb| verb.usage)).map(str::to_owned).collect();
        let mut blocks: Vec<(Holds, Block)> = vec![];
        let mut spell = |(&shape, blank): (&Shape, &Blank)| {
            let (low, values): (i32, Vec<String>) = match (shape, blank.holds) {
                (Shape::One(Kind::Code(base)), _) => return Spelling::Code(base),
                (_, Holds::Text) => return Spelling::Text,
                (_, Holds::Number { low, high }) if low.abs_diff(high) >= MOST_NUMBERS => {
                    return Spelling::Number;
                }
                (_, Holds::Number { low, high }) => {
                    (low, (low..=high).map(|value| value.to_string()).collect())
                }
                (_, Holds::Seat) => (0, cast.members().values().map(|member| member.name.clone()).collect()),
                (_, Holds::Word { values }) => (0, values.iter().map(|&word| word.to_owned()).collect()),
            };
            let known = blocks.iter().find(|(holds, _)| *holds == blank.holds).map(|&(_, block)| block);
            let block = known.unwrap_or(Block { start: names.len(), low });
            if known.is_none() {
                names.extend(values);
                blocks.push((blank.holds, block));
            }
            if blank.is_several { Spelling::Several(block) } else { Spelling::One(block) }
        };
        let spellings: Vec<Vec<Spelling>> =
            verbs.iter().map(|verb| verb.slots.iter().zip(verb.blanks).map(&mut spell).collect()).collect();

        let has = |test: fn(&Spelling) -> bool| spellings.iter().flatten().any(test);
        let end = names.len();
        if has(|spelling| !matches!(spelling, Spelling::One(_) | Spelling::Code(_))) {
            names.push("end".to_owned());
        }
        let characters = names.len();
        let needed =
            verbs.iter().flat_map(|verb| verb.blanks).zip(spellings.iter().flatten()).map(characters_of);
        names.extend(
            CHARACTERS.chars().take(needed.max().unwrap_or(0)).map(|character| format!("'{character}'")),
        );
        let first_suggestion = names.len();
        if has(|spelling| matches!(spelling, Spelling::Text)) {
            names.extend((1..=SUGGESTIONS).map(|number| format!("suggestion {number}")));
        }
        Self { suggestions: first_suggestion..names.len(), names, spellings, end, characters }
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.names.len()
    }

    /// Every character with its token, for a game that has free text.
    pub(super) fn characters(&self) -> impl Iterator<Item = (Token, char)> {
        (self.characters..self.suggestions.start).zip(CHARACTERS.chars())
    }

    pub(super) fn character(&self, token: Token) -> char {
        CHARACTERS.as_bytes()[token - self.characters].into()
    }
}

/// How many of [`CHARACTERS`] a slot needs.
fn characters_of((blank, spelling): (&Blank, &Spelling)) -> usize {
    match (spelling, blank.holds) {
        (Spelling::Number, Holds::Number { low: ..0, .. }) => CHARACTERS.find('-').map_or(0, |at| at + 1),
        (Spelling::Number, _) => 10,
        (&Spelling::Code(base), _) => base as usize,
        (Spelling::Text, _) => CHARACTERS.len(),
        (Spelling::One(_) | Spelling::Several(_), _) => 0,
    }
}
