// Which music suits a room. It reads only the viewer's own view, so a sound gives nothing away.
import type { RoomView, Scene } from '../api/responses.gen';
import type { BEDS, Sting } from './music';

export function bedFor(
  { scene, status, is_paused }: RoomView,
  isClockShort: boolean,
): keyof typeof BEDS | undefined {
  if (status === 'finished' || is_paused) return undefined;
  if (isClockShort || (scene?.programme?.act === 'ceremony' && !scene.programme.is_interval))
    return 'tension';
  return !scene || scene.programme?.is_interval || scene.clock?.kind === 'talk' ? 'talk' : undefined;
}

const isYourMove = ({ awaited, you }: Scene): boolean => you !== null && awaited.includes(you);

const betrayals = ({ deals }: Scene): number =>
  deals?.contacts.reduce((sum, contact) => sum + contact.betrayals, 0) ?? 0;

/** Whether a new prompt waits for the viewer. */
export const isNewTurn = (before: Scene | undefined, after: Scene): boolean =>
  isYourMove(after) && !(before && isYourMove(before) && before.prompt?.id === after.prompt?.id);

/** The sting for the weightiest thing that has happened between two scenes. */
export function stingBetween(before: Scene | undefined, after: Scene): Sting | undefined {
  const { verdict, you, programme, stage } = after;
  if (!before) return isYourMove(after) ? 'turn' : 'next';
  const isBetrayed = betrayals(after) > betrayals(before);
  if (verdict && !(before.verdict && before.stage === stage)) {
    if (you !== null && verdict.winners.includes(you)) return 'win';
    if (programme?.act === 'death-match' || (you !== null && verdict.losers.includes(you)))
      return 'elimination';
    if (isBetrayed) return 'betrayal';
    return you === null && verdict.winners.length ? 'win' : 'next';
  }
  if (isBetrayed) return 'betrayal';
  if (isNewTurn(before, after)) return 'turn';
  return stage === before.stage ? undefined : 'next';
}
