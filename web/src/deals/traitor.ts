import type { DealsView } from '../api/responses.gen';

/** The ally who betrayed the viewer's alliance between two views. A betrayal ends it, and counts against its maker. */
export function traitorBetween(before: DealsView, after: DealsView): string | undefined {
  if (!before.alliance || after.alliance?.name === before.alliance.name) return undefined;
  const betrayals = ({ contacts }: DealsView, name: string): number =>
    contacts.find((contact) => contact.name === name)?.betrayals ?? 0;
  return before.alliance.members.find((name) => betrayals(after, name) > betrayals(before, name));
}
