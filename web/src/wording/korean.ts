// Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in 이(가).
// The server has the same rule, and both are tested against crates/core/src/message/particles.tsv.

/** As a catalogue writes it, then the form after a consonant, and the form after a vowel. */
const PARTICLES = [
  ['이(가)', '이', '가'],
  ['은(는)', '은', '는'],
  ['을(를)', '을', '를'],
  ['과(와)', '과', '와'],
  ['(으)로', '으로', '로'],
  ['(이)', '이', ''],
];
const FIRST_MARK = 0xfdd1;
/** A move is worded as a gerund, such as 내기. `(-)` takes its 기 off, so that an ending can follow, as in 내지 않기. */
const STEM = '\ufdd8';

/** Replaces each particle in a catalogue's own text by a mark, so that the same letters in an argument are left alone. */
export const markParticles = (text: string): string =>
  PARTICLES.reduce(
    (marked, [both], at) => marked.replaceAll(both, String.fromCharCode(FIRST_MARK + at)),
    text.replaceAll('(-)', STEM),
  );

/** The pronoun 나 becomes 내가 as a subject, and 내 as an owner. The mark before a pronoun tells it from a name such as 하나. */
export const inflectPronoun = (text: string, mark: string): string =>
  text.replaceAll(mark + markParticles('나이(가)'), '내가').replaceAll(`${mark}나의`, '내');

export const inflectGerunds = (text: string): string =>
  text.replaceAll(`기${STEM}`, '').replaceAll(STEM, '하');

export const resolveParticles = (text: string): string =>
  text.replace(/[\ufdd1-\ufdd6]/g, (mark, at: number) => {
    const [both, afterConsonant, afterVowel] = PARTICLES[mark.charCodeAt(0) - FIRST_MARK];
    const sound = lastSound(text.slice(Math.max(0, at - 40), at));
    return sound === 'vowel' || (sound === 'l' && both === '(으)로') ? afterVowel : afterConsonant;
  });

function lastSound(text: string): 'vowel' | 'l' | 'consonant' {
  const word = text.replace(/[^\p{L}\p{N}]+$/u, '');
  const syllable = word.charCodeAt(word.length - 1) - 0xac00;
  if (syllable >= 0 && syllable < 11172) {
    if (syllable % 28 === 0) return 'vowel';
    return syllable % 28 === 8 ? 'l' : 'consonant';
  }
  // A digit is read in Sino-Korean, a capital by its name, and a Latin word as it is usually written in Hangul.
  if (/([178LR]|l|le)$/.test(word)) return 'l';
  return /([036MN]|[mn]e?|ng|ck|[^aeiouAEIOU][aeiou](k|p|tt))$/.test(word) ? 'consonant' : 'vowel';
}
