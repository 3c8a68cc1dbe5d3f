// A lobby and its schedule both hold a clock and house rules. These keep the two in step.
import { writeOption } from '../api/notation';
import type { Plan, Review, RoomView, ShownOption, Terms } from '../api/responses.gen';
import { firstCalendar } from '../shell/tempos';
import { hasRule, HOUSE_RULES } from './schedule';

/** The schedule, with the clock and the house rules that were chosen in its lobby. */
export function withTerms(plan: Plan, { terms: { tempo }, option_values }: RoomView): Plan {
  const rules = { ...plan.rules };
  for (const { key } of HOUSE_RULES) {
    const value = option_values[key] as ShownOption | undefined;
    if (value?.type === 'switch') rules[key] = value.is_on;
  }
  return { ...plan, tempo, rules };
}

/** The terms of a room that plays a faultless schedule. They keep all of a `lobby`'s that still has a meaning. */
export function termsFor({ plan, variants }: Review, planKey: string, lobby?: Terms): Terms {
  const tempo = plan.tempo ?? 'evening';
  const variant = variants.find(({ id }) => id === lobby?.variant) ?? variants[0];
  const options: Terms['options'] = {};
  for (const [key, value] of Object.entries(lobby?.options ?? {})) {
    if (!variant.options.some((spec) => spec.key === key)) continue;
    if (HOUSE_RULES.some((rule) => rule.key === key)) options[key] = writeOption(hasRule(plan, key));
    else options[key] = value;
  }
  return {
    variant: variant === variants[0] ? null : variant.id,
    tempo,
    calendar: tempo === 'daily' ? (lobby?.calendar ?? firstCalendar()) : null,
    options: { ...options, [planKey]: JSON.stringify(plan) },
  };
}
