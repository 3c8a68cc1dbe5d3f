import type { Listing } from '../api/responses.gen';

/** The game whose practice round is open. `PracticeOffer` sets it, and `PracticeHost` shows the round. */
export const opened = $state<{ game?: Listing }>({});
