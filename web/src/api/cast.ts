// Previewing and seating a host's list of names.
import type { Connection } from './connection.svelte';
import { API, ApiError } from './http';
import type { CastLayout, CastPreview, Problem, RoomView } from './responses.gen';

function parameters({ column, alias, skip }: CastLayout): Record<string, string> {
  return { column: String(column), skip: skip.join(','), ...(alias !== null && { alias: String(alias) }) };
}

async function post<T>({ code, token }: Connection, file: Blob, query: Record<string, string>): Promise<T> {
  const response = await fetch(`${API}/rooms/${code}/cast?${new URLSearchParams(query)}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: file,
  }).catch(() => {
    throw new ApiError(0, 'The server cannot be reached. Check your connection.');
  });
  if (response.ok) return response.json();
  const problem: Problem = await response.json().catch(() => ({ reason: 'The server is not answering.' }));
  throw new ApiError(response.status, problem.reason);
}

/** Without a layout, the server finds or suggests one. */
export const previewCast = (connection: Connection, file: Blob, layout?: CastLayout): Promise<CastPreview> =>
  post(connection, file, { preview: 'true', ...(layout && parameters(layout)) });

export const seatCast = (connection: Connection, file: Blob, layout: CastLayout): Promise<RoomView> =>
  post(connection, file, parameters(layout));
