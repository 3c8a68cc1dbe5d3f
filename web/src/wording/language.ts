// The language of this page. It is fixed while the page is open.
import { isSaved, read, write } from '../api/storage';

const STORED = 'garnet.language';

/** Each language that has a catalogue at the site's root. The build lists them. */
export const languages: string[] = import.meta.env.LANGUAGES;

const chosen = [new URLSearchParams(location.search).get('lang'), read(STORED)];
const wanted = [...chosen, ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];

/** The one in the address's `?lang=`, or the player's choice, or else the first of the browser's that the site has. */
export const language: string = wanted.find((tag) => tag && languages.includes(tag)) ?? 'en';

/** A language's name for itself. */
export const languageName = (tag: string): string =>
  new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

/** The page is loaded again, since the server words everything that it has sent. */
export function chooseLanguage(tag: string): void {
  write(STORED, tag);
  location.reload();
}

/** A browser in which no language has been chosen takes its player's. */
export function followPlayersLanguage(tag: string): void {
  if (chosen.some(Boolean) || tag === language || !languages.includes(tag)) return;
  write(STORED, tag);
  // A browser that stores nothing would load the page for ever.
  if (isSaved(STORED)) location.reload();
}
