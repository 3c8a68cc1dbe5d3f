import { call } from '../api/request';
import type { CharacterView, PersonView } from '../api/responses.gen';

let asked: Promise<CharacterView[]> | undefined;

/** They never change, so they are fetched once. After a failure, the next call asks again. */
export function loadCharacters(): Promise<CharacterView[]> {
  asked ??= call<CharacterView[]>('/characters').catch((error: unknown) => {
    asked = undefined;
    throw error;
  });
  return asked;
}

/** The characters as a room would list them, for a page that shows their faces outside any room. */
export const asPeople = (
  characters: CharacterView[],
): Pick<PersonView, 'name' | 'portrait' | 'character'>[] =>
  characters.map(({ id, name }) => ({ name, portrait: id, character: id }));
