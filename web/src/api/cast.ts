// Previewing and seating a host's list of names.
import type { Connection } from './connection.svelte';
import { call } from './request';
import type { CastLayout, CastPreview, RoomView } from './responses.gen';

function parameters({ column, alias, skip }: CastLayout): Record<string, string> {
  return { column: String(column), skip: skip.join(','), ...(alias !== null && { alias: String(alias) }) };
}

const post = <T>({ code, token }: Connection, file: Blob, query: Record<string, string>): Promise<T> =>
  call(`/rooms/${code}/cast?${new URLSearchParams(query)}`, { method: 'POST', token, body: file });

/** Without a layout, the server finds or suggests one. */
export const previewCast = (connection: Connection, file: Blob, layout?: CastLayout): Promise<CastPreview> =>
  post(connection, file, { preview: 'true', ...(layout && parameters(layout)) });

export const seatCast = (connection: Connection, file: Blob, layout: CastLayout): Promise<RoomView> =>
  post(connection, file, parameters(layout));
