import { keepsakes } from '../api/keepsakes';
import type { Bot } from '../api/responses.gen';

export const LEVELS: Bot[] = ['random', 'casual', 'genius'];

let chosen = $state(LEVELS.find((bot) => bot === keepsakes.level()) ?? 'casual');

/** How strong the bots are that this browser seats. */
export const level = {
  get bot(): Bot {
    return chosen;
  },
  set bot(bot: Bot) {
    chosen = bot;
    keepsakes.keepLevel(bot);
  },
};
