import type { Moves, Step } from './types.gen';

/** The move that each step asks for. Once it is over, none is offered. */
export const VERBS = {
  spare: 'spare SEAT',
  nominate: 'nominate SEAT',
  pick: 'pick SEAT',
  over: 'pick SEAT',
} as const satisfies Record<Step, keyof Moves>;
