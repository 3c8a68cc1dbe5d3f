// Why the room refused the last action. A dialog covers the room's own notice, so it shows this too.
import { getContext, setContext } from 'svelte';

const KEY = Symbol();

export const shareRefusal = (read: () => string): unknown => setContext(KEY, read);

export const sharedRefusal = (): (() => string) => getContext<(() => string) | undefined>(KEY) ?? (() => '');
