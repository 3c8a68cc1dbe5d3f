// The secrets that bring a player, or one of their seats, to another device.
import { call } from '../api/request';
import type { LinkRequest } from '../api/requests.gen';
import { sharedOrigin } from '../shell/address.svelte';
import { ME } from '../shell/route.svelte';

export const makeLink = (body: LinkRequest): Promise<string> => call('/me/links', { method: 'POST', body });

/** The secret is after the #, which browsers never send to a server. */
export const signInLink = (secret: string): string => `${sharedOrigin()}${ME}#sign-in=${secret}`;

export const secretInAddress = (): string | undefined => /^#sign-in=(\w+)/.exec(location.hash)?.[1];
