import { call } from '../api/request';
import type { CharacterView } from '../api/responses.gen';

let asked: Promise<CharacterView[]> | undefined;

/** They never change, so they are fetched once. After a failure, the next call asks again. */
export function loadCharacters(): Promise<CharacterView[]> {
  asked ??= call<CharacterView[]>('/characters').catch((error: unknown) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
