import type { DealsView, Programme } from '../../api/responses.gen';
import { t } from '../../wording';

const MOST_LINES = 3;

/** What a player in a death match is to the viewer, weightiest first. */
export function stakesIn(seat: number, programme: Programme, deals: DealsView): string[] {
  const { names, you, episodes } = programme;
  const name = names[seat];
  const contact = deals.contacts.find((each) => each.name === name);
  const owed = deals.records.filter(
    ({ from, is_promise, fate }) => from === name && is_promise && fate === 'open',
  );
  const pickedIn = episodes.findLastIndex(({ namings }) =>
    namings.some((named) => named.seat === you && named.cause.type === 'pick' && named.cause.by === seat),
  );
  const lines: string[] = [];
  if (deals.alliance?.members.includes(name)) lines.push(t('is-ally'));
  if (contact?.betrayals) lines.push(t('has-betrayed', { n: contact.betrayals }));
  if (deals.own_wrongs.some(({ on }) => on.includes(name))) lines.push(t('you-wronged'));
  if (pickedIn >= 0) lines.push(t('picked-you', { episode: pickedIn + programme.first_episode }));
  if (owed.length) lines.push(t('owes-you', { n: owed.length }));
  if (contact?.kept) lines.push(t('has-kept', { n: contact.kept }));
  if (contact?.feeling && contact.feeling !== 'neutral') lines.push(t('feels', { feeling: contact.feeling }));
  return lines.length ? lines.slice(0, MOST_LINES) : [t('no-history')];
}
