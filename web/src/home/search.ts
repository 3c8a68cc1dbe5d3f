import type { Listing } from '../api/responses.gen';

/**
 * Sources space and punctuate the same name differently. Hangul is taken apart into its letters, so that a syllable
 * still being typed matches the finished one.
 */
const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The first consonant of each Hangul syllable, by which Korean is often searched: ㅎㄱㅂ for 흑과 백. */
const initials = (text: string): string => bare(text).replace(/[^\u1100-\u1112]/g, '');

/** The games that have what was typed in their name, in any language. If none has, those whose summary has it. */
export function search(games: Listing[], typed: string): Listing[] {
  const wanted = bare(typed);
  const named = games.filter(({ names }) =>
    names.some((name) => bare(name).includes(wanted) || initials(name).includes(wanted)),
  );
  return named.length
    ? named
    : games.filter(({ summary }) => summary.some((line) => bare(line).includes(wanted)));
}
