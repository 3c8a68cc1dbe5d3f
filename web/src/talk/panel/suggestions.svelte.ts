import { untrack } from 'svelte';
import type { TalkOptions } from '../../api/responses.gen';
import { talkOptions } from '../../api/talk';
import type { Rooms } from '../rooms.svelte';
import { partnerIn, type Place } from './places';

/** However fast a room changes, this many milliseconds pass between an answer and the next request. */
const PAUSE = 700;
const NONE: TalkOptions = { suggested: [], topics: [], explanations: [] };

/** The server reads speech in any other channel as said to the whole hall. */
export const takesSpeechActs = ({ kind }: Place): boolean =>
  kind === 'private' || kind === 'hall' || kind === 'alliance';

/** What the player could say in one place. It is fetched again when the conversation, the deals or the phase change. */
export class Suggestions {
  options = $state.raw(NONE);
  /** The state of the room for which they were last asked. */
  #askedFor = $state<string>();
  #isBusy = $state(false);

  constructor(rooms: () => Rooms, place: () => Place) {
    const moment = $derived.by(() => {
      const { deals, connection } = rooms();
      const { key, canSpeak, others } = place();
      if (!deals || !canSpeak || connection.offline || others.length > 1 || !takesSpeechActs(place()))
        return '';
      const scene = connection.room?.scene;
      return JSON.stringify([scene?.stage, scene?.prompt?.id, rooms().lines(key).at(-1)?.n, deals]);
    });

    $effect(() => {
      if (this.#isBusy || moment === this.#askedFor) return;
      this.#askedFor = moment;
      if (moment) untrack(() => void this.#fetch(rooms(), place()));
      else this.options = NONE;
    });
  }

  async #fetch({ connection }: Rooms, place: Place): Promise<void> {
    this.#isBusy = true;
    const to = partnerIn(place);
    // The text box still works without them, and the next change asks again.
    this.options = await talkOptions(connection, to ? { to } : { channel: place.key }).catch(() => NONE);
    setTimeout(() => (this.#isBusy = false), PAUSE);
  }
}
