// A lobby and its schedule both hold a clock and house rules. These keep the two in step.
import type { Plan, Terms } from '../api/responses.gen';
import { PICKER } from '../season/programme';
import { firstCalendar } from '../shell/tempos';
import { HOUSE_RULES } from './schedule';

/** The schedule, with the clock and the house rules that were chosen in its lobby. */
export function withTerms(plan: Plan, { tempo, options }: Terms): Plan {
  const rules = { ...plan.rules };
  for (const { key } of HOUSE_RULES) {
    if (key in options) rules[key] = ['yes', 'true', 'on'].includes(options[key].toLowerCase());
  }
  return { ...plan, tempo, rules };
}

/** The terms of a room that plays a schedule. Of a `lobby`'s terms, they keep all that still has a meaning. */
export function termsFor(plan: Plan, planKey: string, lobby?: Terms): Terms {
  const tempo = plan.tempo ?? 'evening';
  const start = firstEpisode(plan, lobby);
  const options: Terms['options'] = {};
  for (const [key, value] of Object.entries(lobby?.options ?? {})) {
    if (!takesOption(plan, start, key)) continue;
    const rule = HOUSE_RULES.find((rule) => rule.key === key);
    if (rule) options[key] = (plan.rules?.[key] ?? rule.usual) ? 'yes' : 'no';
    else options[key] = value;
  }
  return {
    variant: start ? `e${start + 1}` : null,
    tempo,
    calendar: tempo === 'daily' ? (lobby?.calendar ?? firstCalendar()) : null,
    options: { ...options, [planKey]: JSON.stringify(plan) },
  };
}

/** The episode, from 0, at which the lobby starts, if the schedule still allows a start there. */
function firstEpisode(plan: Plan, lobby?: Terms): number {
  const start = Number(lobby?.variant?.slice(1) ?? 1) - 1;
  return typeof plan.episodes[start]?.garnets === 'number' ? start : 0;
}

/** The server refuses an option for a token, a picker or a final that the season does not have. */
function takesOption(plan: Plan, start: number, key: string): boolean {
  switch (key) {
    case 'real-token':
    case 'hiding-place':
      return (plan.skipped ?? 0) + start < (plan['token-until'] ?? 0);
    case 'honour-games':
      return !!plan.picker;
    case 'draw':
      return !!plan.final && plan.final.games.at(0)?.game !== PICKER;
    default:
      return true;
  }
}
