// What a seat could say in a place, and what its own words would mean there.
import type { Connection } from './connection.svelte';
import { call } from './request';
import type { UnderstandRequest } from './requests.gen';
import type { TalkOptions, Understanding } from './responses.gen';

export const talkOptions = (
  { code, token }: Connection,
  place: { to: string } | { channel: string },
): Promise<TalkOptions> => call(`/rooms/${code}/talk?${new URLSearchParams(place)}`, { token });

export const understand = ({ code, token }: Connection, body: UnderstandRequest): Promise<Understanding> =>
  call(`/rooms/${code}/understand`, { method: 'POST', token, body });
