import type { Listing } from '../api/responses.gen';

/**
 * Sources space and punctuate the same name differently. Hangul is taken apart into its letters, so that a syllable
 * still being typed matches the finished one.
 */
const bare = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a game's name, in any language, has what was typed in it. */
export const isCalled = ({ names }: Listing, typed: string): boolean =>
  names.some((name) => bare(name).includes(bare(typed)));
