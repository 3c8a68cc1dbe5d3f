//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in 이(가).
//!
//! The site has the same rule, and both are tested against `particles.tsv`.

use std::borrow::Cow;
use std::ops::RangeInclusive;

const HANGUL: RangeInclusive<char> = '가'..='힣';

struct Particle {
    /// As a catalogue writes it.
    both: &'static str,
    /// A code point that Unicode keeps for private use, which stands for it until the sentence is complete.
    mark: char,
    after_consonant: &'static str,
    after_l: &'static str,
    after_vowel: &'static str,
}

const fn plain(both: &'static str, mark: char, consonant: &'static str, vowel: &'static str) -> Particle {
    Particle { both, mark, after_consonant: consonant, after_l: consonant, after_vowel: vowel }
}

const PARTICLES: [Particle; 6] = [
    plain("이(가)", '\u{fdd1}', "이", "가"),
    plain("은(는)", '\u{fdd2}', "은", "는"),
    plain("을(를)", '\u{fdd3}', "을", "를"),
    plain("과(와)", '\u{fdd4}', "과", "와"),
    Particle { after_l: "로", ..plain("(으)로", '\u{fdd5}', "으로", "로") },
    plain("(이)", '\u{fdd6}', "이", ""),
];

/// A move is worded as a gerund, such as 내기. This ending takes the place of its 기, which gives 내지 않기.
const NEGATIVE_ENDING: (&str, &str) = ("(지)", "\u{fdd8}");

/// Replaces each particle in a catalogue's own text by its mark, so that the same letters in an argument are left alone.
pub(super) fn mark_particles(text: &str) -> Cow<'_, str> {
    let mut marked = Cow::Borrowed(text);
    if text.contains('(') {
        for particle in &PARTICLES {
            marked = marked.replace(particle.both, particle.mark.encode_utf8(&mut [0; 4])).into();
        }
        marked = marked.replace(NEGATIVE_ENDING.0, NEGATIVE_ENDING.1).into();
    }
    marked
}

/// Changes the words whose own form depends on what follows them. The pronoun 나 becomes 내가 as a subject, and 내 as an
/// owner. `pronoun_mark` stands before a pronoun, and so tells it from a name such as 하나.
pub(super) fn inflect(text: String, pronoun_mark: char) -> String {
    if !text.contains(|letter| HANGUL.contains(&letter)) {
        return text;
    }
    let subject = PARTICLES[0].mark;
    let negative = NEGATIVE_ENDING.1;
    text.replace(&format!("{pronoun_mark}나{subject}"), "내가")
        .replace(&format!("{pronoun_mark}나의"), "내")
        .replace(&format!("기{negative}"), "지")
        .replace(negative, " 하지")
}

/// The form that a mark takes after this text, or `None` if it is no mark.
pub(super) fn particle(mark: char, before: &str) -> Option<&'static str> {
    let particle = PARTICLES.iter().find(|particle| particle.mark == mark)?;
    Some(match last_sound(before) {
        Sound::Consonant => particle.after_consonant,
        Sound::L => particle.after_l,
        Sound::Vowel => particle.after_vowel,
    })
}

enum Sound {
    Consonant,
    L,
    Vowel,
}

fn last_sound(text: &str) -> Sound {
    /// How far back a letter is looked for, past quotation marks and the like.
    const REACH: usize = 40;
    let mut letters = text.chars().rev().take(REACH).skip_while(|letter| !letter.is_alphanumeric());
    let [last, second, third, fourth] = [(); 4].map(|()| letters.next().unwrap_or(' '));
    if HANGUL.contains(&last) {
        return match (u32::from(last) - u32::from('가')) % 28 {
            0 => Sound::Vowel,
            8 => Sound::L,
            _ => Sound::Consonant,
        };
    }
    let is_short_vowel =
        |vowel: char, before: char| "aeiou".contains(vowel) && !"aeiouAEIOU".contains(before);
    // A digit is read in Sino-Korean, a capital by its name, and a Latin word as it is usually written in Hangul.
    match (second, last) {
        (_, '1' | '7' | '8' | 'L' | 'R' | 'l') | ('l', 'e') => Sound::L,
        (_, '0' | '3' | '6' | 'M' | 'N' | 'm' | 'n') | ('m' | 'n', 'e') | ('n', 'g') | ('c', 'k') => {
            Sound::Consonant
        }
        (vowel, 'k' | 'p') if is_short_vowel(vowel, third) => Sound::Consonant,
        ('t', 't') if is_short_vowel(third, fourth) => Sound::Consonant,
        _ => Sound::Vowel,
    }
}
