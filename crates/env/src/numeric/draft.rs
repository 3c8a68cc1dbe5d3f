//! A move that is being spelled, token by token. Every token on offer leads to a legal move.

use std::ops::{Index, IndexMut};

use garnet_core::notation::{Arg, Choices};
use garnet_core::values::{CODE_LENGTH, Counts};
use garnet_core::{BySeat, Seat};

use super::position::Forms;

use super::alphabet::{Alphabet, Spelling, Token};
use super::tokens::Tokens;

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) forms: Forms,
    /// `None` before the first token, and if that was to wait.
    pub(super) verb: Option<usize>,
    /// The slots that are filled.
    pub(super) args: Vec<Arg>,
    /// The characters or values so far, of the slot that is being filled.
    written: String,
    chosen: Counts,
    pub(super) taken: Vec<Token>,
    /// Empty once the move is whole.
    pub(super) legal: Tokens,
}

/// A draft for each seat where they choose at once, and otherwise one for them all.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a batch is quicker with its drafts in place")]
pub(super) enum Drafts {
    Shared(Draft),
    Own(BySeat<Draft>),
}

impl Index<Seat> for Drafts {
    type Output = Draft;

    #[inline]
    fn index(&self, seat: Seat) -> &Draft {
        match self {
            Self::Shared(draft) => draft,
            Self::Own(drafts) => &drafts[seat],
        }
    }
}

impl IndexMut<Seat> for Drafts {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Draft {
        match self {
            Self::Shared(draft) => draft,
            Self::Own(drafts) => &mut drafts[seat],
        }
    }
}

impl Draft {
    /// Begins a move among [`Self::forms`].
    pub(super) fn open(&mut self, can_wait: bool, alphabet: &Alphabet) {
        self.clear();
        self.legal.extend(self.forms.iter().map(|(verb, _)| Alphabet::VERBS + verb));
        if can_wait && !self.legal.is_empty() {
            self.legal.insert(Alphabet::WAIT);
        }
        // The agent makes at least one choice, even of a move that is forced.
        while let Some(only) = self.legal.only()
            && !self.is_finished_by(only, alphabet)
        {
            self.write(only, alphabet);
        }
    }

    /// Leaves no move at all.
    pub(super) fn clear(&mut self) {
        (self.verb, self.chosen) = (None, Counts::default());
        self.args.clear();
        self.written.clear();
        self.taken.clear();
        self.legal = Tokens::default();
    }

    /// Takes a legal token, and any that are then forced.
    pub(super) fn take(&mut self, token: Token, alphabet: &Alphabet) {
        self.write(token, alphabet);
        while let Some(only) = self.legal.only() {
            self.write(only, alphabet);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.legal.is_empty()
    }

    /// The number that is being written, or 0.
    pub(super) fn number(&self) -> f32 {
        if self.written.is_empty() { 0.0 } else { self.written.parse::<i32>().unwrap_or(0) as f32 }
    }

    fn is_finished_by(&self, token: Token, alphabet: &Alphabet) -> bool {
        let Some(verb) = self.verb else { return alphabet.spellings[token - Alphabet::VERBS].is_empty() };
        match alphabet.spellings[verb][self.args.len()..] {
            [Spelling::One(_)] => true,
            [Spelling::Code(_)] => self.written.len() + 1 == CODE_LENGTH,
            [_] => token == alphabet.end,
            _ => false,
        }
    }

    fn write(&mut self, token: Token, alphabet: &Alphabet) {
        self.taken.push(token);
        match self.verb {
            None => self.verb = token.checked_sub(Alphabet::VERBS),
            Some(verb) => {
                if let Some(arg) = self.fill(verb, token, alphabet) {
                    self.args.push(arg);
                }
            }
        }
        self.list_legal(alphabet);
    }

    /// Adds a token to the slot that is being filled, and gives its value if that ends it.
    fn fill(&mut self, verb: usize, token: Token, alphabet: &Alphabet) -> Option<Arg> {
        let is_end = token == alphabet.end;
        let arg = match alphabet.spellings[verb][self.args.len()] {
            Spelling::One(block) => return Some(Arg::One(block.value(token))),
            Spelling::Several(_) if is_end => return Some(Arg::Several(std::mem::take(&mut self.chosen))),
            Spelling::Several(block) => return self.chosen.put(block.value(token)).and(None),
            Spelling::Number if is_end => Arg::One(self.written.parse().ok()?),
            Spelling::Text if is_end => Arg::Text(self.written.trim_end().into()),
            Spelling::Text if alphabet.suggestions.contains(&token) => {
                let [Choices::Writing(writing), ..] = self.forms.after(verb, &self.args).next()? else {
                    return None;
                };
                Arg::Text(writing.candidates[token - alphabet.suggestions.start].into())
            }
            spelling => {
                self.written.push(alphabet.character(token));
                let Spelling::Code(base) = spelling else { return None };
                Arg::One(
                    i32::from_str_radix(&self.written, base)
                        .ok()
                        .filter(|_| self.written.len() == CODE_LENGTH)?,
                )
            }
        };
        self.written.clear();
        Some(arg)
    }

    fn list_legal(&mut self, alphabet: &Alphabet) {
        let Self { forms, verb, args, written, chosen, legal, .. } = self;
        *legal = Tokens::default();
        let Some((verb, &spelling)) =
            verb.and_then(|verb| Some((verb, alphabet.spellings[verb].get(args.len())?)))
        else {
            return;
        };
        for (number, choices) in forms.after(verb, args).filter_map(<[Choices]>::first).enumerate() {
            match (spelling, *choices) {
                (Spelling::One(block), Choices::Range { low, high }) => {
                    legal.extend(block.token(low)..=block.token(high));
                }
                (Spelling::One(block), Choices::Among { base, bits }) => {
                    let [low, high] = bits.halves();
                    legal.insert_bits(block.token(base), low);
                    if high != 0 {
                        legal.insert_bits(block.token(base) + 64, high);
                    }
                }
                (Spelling::Several(block), Choices::Several { from, fewest, most })
                    if from.covers(chosen) =>
                {
                    let can_add = |value: &i32| {
                        let mut more = *chosen;
                        more.put(*value).is_some() && more.size() <= most.into() && from.covers(&more)
                    };
                    legal.extend(from.iter().filter(can_add).map(|value| block.token(value)));
                    legal.extend(
                        (fewest.into()..=most.into()).contains(&chosen.size()).then_some(alphabet.end),
                    );
                }
                (Spelling::Number | Spelling::Code(_), Choices::Range { low, high }) => {
                    let range = [low, high].map(i64::from);
                    let leads_on = |character| starts(spelling, &format!("{written}{character}"), range);
                    legal.extend(alphabet.characters().filter(|pair| leads_on(pair.1)).map(|pair| pair.0));
                    let is_allowed = written.parse().is_ok_and(|value| (low..=high).contains(&value));
                    legal
                        .extend((is_allowed && matches!(spelling, Spelling::Number)).then_some(alphabet.end));
                }
                (Spelling::Text, Choices::Writing(writing)) if number == 0 => {
                    let fits = |character| {
                        let is_word_begun = written.ends_with(|last| last != ' ');
                        written.len() < writing.longest && (character != ' ' || is_word_begun)
                    };
                    legal.extend(alphabet.characters().filter(|pair| fits(pair.1)).map(|pair| pair.0));
                    match written.is_empty() {
                        true => legal.extend(alphabet.suggestions.clone().take(writing.candidates.len())),
                        false => legal.insert(alphabet.end),
                    }
                }
                _ => {}
            }
        }
    }
}

/// Whether some value from `low` to `high` is written with these first characters.
fn starts(spelling: Spelling, written: &str, [low, high]: [i64; 2]) -> bool {
    let meets = |first: i64, span: i64| first * span <= high && (first + 1) * span > low;
    match (spelling, written.strip_prefix('-')) {
        (Spelling::Code(base), None) => i64::from_str_radix(written, base)
            .is_ok_and(|first| meets(first, i64::from(base).pow((CODE_LENGTH - written.len()) as u32))),
        (Spelling::Number, Some("")) => low < 0,
        (Spelling::Number, Some(digits)) => {
            !digits.starts_with(['-', '0']) && starts(spelling, digits, [-high, -low])
        }
        (Spelling::Number, None) if written.starts_with('0') => written == "0" && meets(0, 1),
        (Spelling::Number, None) => written.parse().is_ok_and(|first: i64| {
            let spans = std::iter::successors(Some(1), |span| Some(span * 10));
            spans.take_while(|span| first * span <= high).any(|span| meets(first, span))
        }),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_lead_only_to_numbers_in_range() {
        for [low, high] in [[0, 0], [0, 9], [7, 120], [95, 105], [-35, -3], [-12, 8]] {
            let allowed: Vec<String> = (low..=high).map(|value: i64| value.to_string()).collect();
            let tried = (-200..1300)
                .map(|value| value.to_string())
                .chain(["-", "-0", "00", "07", "--1"].map(String::from));
            for written in tried {
                let expected = allowed.iter().any(|number| number.starts_with(&written));
                assert_eq!(
                    starts(Spelling::Number, &written, [low, high]),
                    expected,
                    "{written} in {low}..={high}"
                );
            }
        }
    }
}
