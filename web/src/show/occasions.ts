// The points of a season that are staged.
import type { PersonView, Programme, RoomView, Scene } from '../api/responses.gen';

/** The briefing for the first Main Match, unless that is being played again. */
export const isOpeningNight = ({ stage }: Scene, { act, is_interval }: Programme): boolean =>
  stage === 0 && act === 'main-match' && is_interval;

export const isEndOfEpisode = ({ verdict }: Scene, { act, is_interval }: Programme): boolean =>
  act === 'death-match' && is_interval && verdict !== null;

/** The contestants whom the viewer is introduced to. */
export const othersIn = ({ people }: RoomView, { names, you }: Programme): PersonView[] =>
  people.slice(0, names.length).filter((_, seat) => seat !== you);
