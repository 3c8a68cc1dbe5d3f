//! The dictionary forms that a Korean clue could have.
//!
//! This guesses freely, since a wrong guess is seldom one of the few words that the bots know.

use garnet_core::words::fold;

/// Particles and endings, shortest first.
const ENDINGS: &str = "이 가 은 는 을 를 의 에 와 과 도 만 로 들 님 다 요 고 게 기 지 음 어 아 한 함 해 히 적 색 \
    에서 에게 으로 처럼 같은 같이 까지 부터 이다 하다 하는 하게 하기 해요 했다 었다 았다 는다 로운 롭다 \
    입니다 합니다 습니다 스럽다 스러운";

// A syllable's code counts its first consonant, then its vowel, and then its last consonant.
const FIRST_SYLLABLE: u32 = 0xac00;
const VOWELS: u32 = 21;
const FINALS: u32 = 28;

const VOWEL_YEO: u32 = 6;
const VOWEL_I: u32 = 20;
const NO_FINAL: u32 = 0;
const FINAL_N: u32 = 4;
const FINAL_L: u32 = 8;
const FINAL_M: u32 = 16;
const FINAL_B: u32 = 17;
const FINAL_SS: u32 = 20;
const FINAL_H: u32 = 27;

#[derive(Clone, Copy)]
struct Syllable {
    initial: u32,
    vowel: u32,
    last: u32,
}

impl Syllable {
    fn of(character: char) -> Option<Self> {
        let code = ('가'..='힣').contains(&character).then(|| u32::from(character) - FIRST_SYLLABLE)?;
        Some(Self { initial: code / FINALS / VOWELS, vowel: code / FINALS % VOWELS, last: code % FINALS })
    }

    fn after(self, before: &str) -> String {
        let code = FIRST_SYLLABLE + (self.initial * VOWELS + self.vowel) * FINALS + self.last;
        before.chars().chain(char::from_u32(code)).collect()
    }
}

/// From the likeliest: the clue itself, the clue without its endings, and the halves of a compound.
pub(super) fn readings(clue: &str) -> Vec<String> {
    let word: String = fold(clue).chars().filter(|&character| Syllable::of(character).is_some()).collect();
    let once: Vec<&str> = without_ending(&word).collect();
    let twice = once.iter().flat_map(|stem| without_ending(stem));
    let mut readings = vec![];
    for stem in [word.as_str()].into_iter().chain(once.iter().copied()).chain(twice) {
        readings.push(stem.to_owned());
        for verb in [stem.to_owned()].into_iter().chain(verb_stems(stem)) {
            readings.extend([format!("{verb}다"), format!("{verb}하다")]);
        }
    }
    // The end of a compound says what it is. One syllable would match by accident.
    let cuts = || word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let halves = cuts().map(|(_, end)| end).chain(cuts().map(|(start, _)| start));
    readings.extend(halves.filter(|half| half.chars().count() > 1).map(str::to_owned));
    readings
}

fn without_ending(word: &str) -> impl Iterator<Item = &str> {
    ENDINGS.split(' ').filter_map(|ending| word.strip_suffix(ending)).filter(|stem| !stem.is_empty())
}

fn split_last(word: &str) -> Option<(&str, Syllable)> {
    let (at, last) = word.char_indices().next_back()?;
    Some((&word[..at], Syllable::of(last)?))
}

/// The stems that a form could have, if its ending has merged with its last syllable.
fn verb_stems(form: &str) -> Vec<String> {
    let Some((before, syllable)) = split_last(form) else { return vec![] };
    let mut stems = vec![];
    // 외로운 is from 외롭다.
    if let Some((start, previous)) = form.strip_suffix(['운', '움', '워', '웠']).and_then(split_last) {
        stems.push(Syllable { last: FINAL_B, ..previous }.after(start));
    }
    // 느린 is from 느리다, 빨간 from 빨갛다, and 시든 from 시들다.
    if [FINAL_N, FINAL_L, FINAL_M].contains(&syllable.last) {
        stems.extend([NO_FINAL, FINAL_H, FINAL_L].map(|last| Syllable { last, ..syllable }.after(before)));
    }
    // 기다려 and 기다렸 are from 기다리다.
    if syllable.vowel == VOWEL_YEO && [NO_FINAL, FINAL_SS].contains(&syllable.last) {
        stems.push(Syllable { vowel: VOWEL_I, last: NO_FINAL, ..syllable }.after(before));
    }
    stems
}
