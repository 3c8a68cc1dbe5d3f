// The one place where a move or an option becomes text, which is how the API takes it.
import type { CommonMoves } from './moves.gen';
import type { GivenItem, Setting } from './responses.gen';

/** A number, a word, or a seat's name. */
export type Word = string | number;
/** What goes in one slot of a move. */
export type Value = Word | Word[];

/** The shape of the `Types` in each game's `types.gen.ts`. A component that needs certain moves names them here. */
export interface GameTypes<Moves = object> {
  view: unknown;
  event: unknown;
  moves: Moves;
  facts: object;
}

type AllMoves<T extends GameTypes> = T['moves'] & CommonMoves;

/** One of a game's moves or of those that every game has, as its rule page writes it: `raise CHIPS`. */
export type MoveUsage<T extends GameTypes> = keyof AllMoves<T> & string;
/** The values that fill a move's slots, in order. */
export type MoveValues<T extends GameTypes, Usage extends MoveUsage<T>> = Extract<
  AllMoves<T>[Usage],
  Value[]
>;

export type FactUsage<T extends GameTypes> = keyof T['facts'] & string;
export type FactValues<T extends GameTypes, Usage extends FactUsage<T>> = Extract<T['facts'][Usage], Value[]>;

const SLOT = /\b[A-Z]{2,}\b/g;

/** Puts a value in each of a usage's slots, which are its words in capitals. */
export function fillSlots(usage: string, values: Value[]): string {
  const words = values.map((value) => [value].flat().join(' ') || 'nothing');
  return usage.replace(SLOT, () => words.shift() ?? '');
}

export const slotNames = (usage: string): string[] => usage.match(SLOT) ?? [];

/** The text of one of the moves that every game has, such as a gift or a deal. */
export const writeCommonMove = <Usage extends keyof CommonMoves>(
  usage: Usage,
  ...values: CommonMoves[Usage]
): string => fillSlots(usage, values);

/** An option's value as a room's terms take it. */
export function writeOption(setting: Setting): string {
  if (typeof setting !== 'boolean') return String(setting);
  return setting ? 'yes' : 'no';
}

/** The value of the option `items`. */
export const writeItems = (given: GivenItem[]): string =>
  given.map(({ holder, item }) => `${holder} = ${item}`).join(', ');

/** The usages of the terms of a deal that are not moves. */
export const TERMS = { nothing: 'nothing', now: 'GARNETS garnets', later: 'GARNETS garnets later' };

/** The value that leaves a slot of a promise or a standing order open. */
export const ANY = 'any';

/** The usage of a promise not to make a move. */
export const negated = (usage: string): string => `not ${usage}`;

export type Comparison = 'under' | 'is' | 'over';

/** A standing order's move, to be made only if a gauge reads under, exactly or over a number. */
export const withCondition = (move: string, gauge: string, comparison: Comparison, number: number): string =>
  `${move} if ${gauge} ${comparison} ${number}`;

/** One test in a question about a password, such as "first is above 4". The first test's joiner is not written. */
export interface Clause {
  joiner: string;
  subject: string;
  test: string;
  objects: string[];
}

export function writeQuestion(clauses: Clause[]): string {
  const words = clauses.flatMap(({ joiner, subject, test, objects }) => [joiner, subject, test, ...objects]);
  return words.slice(1).join(' ');
}
