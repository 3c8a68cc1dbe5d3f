// One request of the API, and how it can fail.
import { language, t, wordsLoaded } from '../wording';
import type { Problem } from './responses.gen';

export const API = '/api/v1';

/** A file gets ten times as long. */
const PATIENCE = 30_000;

/** A refusal, or with status 0 a server that could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }

  /** Whether the request was turned down. After any other failure, it may have been carried out. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export interface Call {
  method?: 'POST';
  token?: string;
  body?: unknown;
  /** Whether a whole file is sent or fetched, which can take minutes. */
  isSlow?: boolean;
}

export const call = async <T>(path: string, how?: Call): Promise<T> => (await send(path, how)).json();

export async function send(
  path: string,
  { method, token, body, isSlow = body instanceof Blob }: Call = {},
): Promise<Response> {
  const headers = new Headers({ 'content-type': 'application/json', 'accept-language': language });
  // The player's cookie counts only with this header, which no other site can add.
  headers.set('garnet-player', '1');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(API + path, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isSlow ? 10 * PATIENCE : PATIENCE),
  }).catch(async () => {
    // The page's first request can fail before its words have come.
    await Promise.allSettled([wordsLoaded()]);
    throw new ApiError(0, t('unreachable'));
  });
  if (response.ok) return response;
  const problem: Problem = await response.json().catch(async () => {
    await Promise.allSettled([wordsLoaded()]);
    return { reason: t('not-answering') };
  });
  throw new ApiError(response.status, problem.reason);
}
