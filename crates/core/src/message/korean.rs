//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in 이(가).
//!
//! The site has the same rule for them, and both are tested against `particles.tsv`.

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

/// A move is worded as a gerund, such as 내기 or 넣기. Each of these takes the place of its 기, so that an ending can follow.
#[derive(Clone, Copy)]
enum Stem {
    /// 내겠어요, 넣지 않기.
    Bare,
    /// 낼게요, 넣을래요.
    Future,
    /// 내면, 넣으면.
    Linked,
}

/// As a catalogue writes each, and its mark.
const STEMS: [(Stem, &str, char); 3] = [
    (Stem::Bare, "(-)", '\u{fdd8}'),
    (Stem::Future, "(-ㄹ)", '\u{fdd9}'),
    (Stem::Linked, "(-으)", '\u{fdda}'),
];

/// The place of ㄹ among the consonants that can end a syllable.
const FINAL_L: u32 = 8;

/// Replaces each particle in a catalogue's own text by its mark, so that the same letters in an argument are left alone.
pub(super) fn mark_particles(text: &str) -> Cow<'_, str> {
    let mut marked = Cow::Borrowed(text);
    if text.contains('(') {
        for particle in &PARTICLES {
            marked = marked.replace(particle.both, particle.mark.encode_utf8(&mut [0; 4])).into();
        }
        for (_, written, mark) in STEMS {
            marked = marked.replace(written, mark.encode_utf8(&mut [0; 4])).into();
        }
    }
    marked
}

/// The pronoun 나 becomes 내가 as a subject, and 내 as an owner. `pronoun_mark` stands before a pronoun, and so tells it
/// from a name such as 하나.
pub(super) fn inflect_pronoun(text: String, pronoun_mark: char) -> String {
    if !text.contains('나') {
        return text;
    }
    let subject = PARTICLES[0].mark;
    text.replace(&format!("{pronoun_mark}나{subject}"), "내가").replace(&format!("{pronoun_mark}나의"), "내")
}

/// If `mark` is a stem's, turns the gerund at the end of `text` into that stem for `ending`, and returns true.
pub(super) fn inflect_gerund(mark: char, text: &mut String, ending: &str) -> bool {
    let Some(&(stem, ..)) = STEMS.iter().find(|&&(_, _, own)| own == mark) else { return false };
    if text.ends_with('기') {
        text.pop();
    } else {
        // A move that a host has invented can be any noun.
        text.push('하');
    }
    match (stem, last_sound(text)) {
        (Stem::Future, Sound::Vowel) => change_last_syllable(text, |open| open + FINAL_L),
        // 걸기 gives 거는 and 거시면.
        (Stem::Bare | Stem::Linked, Sound::L)
            if ending.starts_with(['는', '네', '니', '나', '시', '세', '십', '실']) =>
        {
            change_last_syllable(text, |closed| closed - FINAL_L);
        }
        (Stem::Future, Sound::Consonant) => text.push('을'),
        (Stem::Linked, Sound::Consonant) => text.push('으'),
        _ => {}
    }
    true
}

fn change_last_syllable(text: &mut String, change: fn(u32) -> u32) {
    if let Some(last) = text.chars().next_back().filter(|last| HANGUL.contains(last)) {
        text.pop();
        text.extend(char::from_u32(change(last.into())));
    }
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
            FINAL_L => Sound::L,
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
