//! Finding the players' names in a text.

use garnet_characters::Character;
use garnet_core::{Cast, Seat};
use unicode_normalization::UnicodeNormalization;

use crate::lexicon::{LEXICON, Letter, is_boundary};
use crate::spelling::letters_of;

struct Name {
    seat: Seat,
    letters: Vec<char>,
}

impl Name {
    /// Whether it is in a script whose particles are written on to the name.
    fn takes_particles(&self) -> bool {
        self.letters.last().is_some_and(|&letter| letter > '\u{24f}')
    }
}

/// Every name that a seat goes by: its own, and its character's in each language.
#[derive(Default)]
pub(crate) struct Names(Vec<Name>);

impl Names {
    pub(crate) fn of(cast: &Cast) -> Self {
        let mut names: Vec<Name> =
            cast.everyone().iter().map(|seat| Name { seat, letters: letters_of(&cast[seat]) }).collect();
        for seat in cast.everyone().iter() {
            for name in Character::named(&cast[seat]).into_iter().flat_map(Character::names) {
                let letters = letters_of(&name);
                if names.iter().all(|known| known.letters != letters) {
                    names.push(Name { seat, letters });
                }
            }
        }
        names.retain(|name| !name.letters.is_empty());
        Self(names)
    }

    /// Whether a word is a name, or a name and one letter more, as in "Opal's".
    pub(crate) fn has(&self, word: &str) -> bool {
        self.0.iter().any(|name| {
            word.chars().take(name.letters.len()).eq(name.letters.iter().copied())
                && word.chars().nth(name.letters.len() + 1).is_none()
        })
    }

    /// The longest name that starts here, and where it ends.
    pub(crate) fn exact(&self, letters: &[Letter], start: usize) -> Option<(usize, Seat)> {
        let is_here = |name: &&Name| {
            let typed = letters[start..].iter().take(name.letters.len()).map(|letter| letter.value);
            typed.eq(name.letters.iter().copied())
                && if name.takes_particles() {
                    letters[start].starts_word || name.letters.len() > 1
                } else {
                    letters[start].starts_word && is_boundary(letters, start + name.letters.len())
                }
        };
        self.0
            .iter()
            .filter(is_here)
            .map(|name| (start + name.letters.len(), name.seat))
            .max_by_key(|found| found.0)
    }

    /// The one name that the unknown word here misses by one letter, and where it ends.
    pub(crate) fn near(&self, letters: &[Letter], start: usize) -> Option<(usize, Seat)> {
        let length = 1 + letters[start + 1..].iter().take_while(|letter| !letter.starts_word).count();
        let word: Vec<char> = letters[start..start + length].iter().map(|letter| letter.value).collect();
        if LEXICON.speller.knows(&String::from_iter(&word)) {
            return None;
        }
        // A syllable of Hangul is compared by its letters.
        let spelt = |letters: &[char]| letters.iter().copied().nfd().collect::<String>();
        let first = |letters: &[char]| letters.iter().copied().take(1).nfd().next();
        let initial = first(&word);
        let mut found = self.0.iter().filter_map(|name| {
            let typed = if name.takes_particles() { word.get(..name.letters.len())? } else { &word };
            if typed.len().abs_diff(name.letters.len()) > 1 || initial != first(&name.letters) {
                return None;
            }
            let (meant, written) = (spelt(&name.letters), spelt(typed));
            let is_near = (meant.chars().count() > 3 || written.strip_suffix('s') == Some(&meant))
                && strsim::osa_distance(&meant, &written) == 1;
            is_near.then_some((start + typed.len(), name.seat))
        });
        let one = found.next()?;
        found.all(|other| other.1 == one.1).then_some(one)
    }
}
