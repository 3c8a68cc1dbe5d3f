// Never run: `svelte-check` fails if a line under `@ts-expect-error` is accepted, or if any other is refused.
import type { Connection } from '../api/connection.svelte';
import type { Types as BigDeal } from '../games/big-deal/types.gen';
import type { Types as Poker } from '../games/indian-poker/types.gen';
import type { Types as Spades } from '../games/indian-spades/types.gen';
import { Act, Bets, Confirm, Crowd, Draft, Pick, Sure, Typed, type Table } from '.';

declare const table: Table<BigDeal>;
declare const poker: Table<Poker>;
declare const spades: Table<Spades>;
declare const anyGame: Table;
declare const connection: Connection;
/** Stands for a component's first argument and for its children, which are not under test. */
declare const _: never;

// A table

table.play('lend COLOUR for POINTS', 'red', 3);
table.play('ready');
// @ts-expect-error A misspelt verb.
table.play('lend COLOR for POINTS', 'red', 3);
// @ts-expect-error Another game's verb.
table.play('raise CHIPS', 3);
// @ts-expect-error A game's verb, where the game is not known.
anyGame.play('fold');
// @ts-expect-error Too few values.
table.play('lend COLOUR for POINTS', 'red');
// @ts-expect-error Too many values.
table.play('fold', 3);
// @ts-expect-error Values in the wrong order.
table.play('lend COLOUR for POINTS', 3, 'red');
// @ts-expect-error A word that the slot does not have.
table.play('lend COLOUR for POINTS', 'mauve', 3);
// @ts-expect-error A seat's number, where a move takes its name.
table.play('release SEAT', 1);

table.offers('lend COLOUR for POINTS');
table.can('lend COLOUR for POINTS', undefined, 3);
// @ts-expect-error A wrong verb.
table.offers('lend');
// @ts-expect-error A wrong value.
table.can('lend COLOUR for POINTS', 3);
// @ts-expect-error A wrong verb.
table.range('raise CHIPS');

// Facts

table.tell(0, 'partner SEAT', 'Ann');
table.claim(0, 'partner SEAT')?.[0].trim();
// @ts-expect-error A move is not a fact.
table.tell(0, 'release SEAT', 'Ann');
// @ts-expect-error Too few values.
table.tell(0, 'partner SEAT');
// @ts-expect-error The fact has one slot.
table.lastClaim(0, 'partner SEAT')?.[1].trim();

// Gifts and deals

connection.play('give GARNETS to SEAT', 2, 'Ann');
// @ts-expect-error Values in the wrong order.
connection.play('give GARNETS to SEAT', 'Ann', 2);
// @ts-expect-error A deal has two terms.
connection.play('deal SEAT: TERM for TERM', 'Ann', 'nothing');

// Drafts

const draft = new Draft(() => table, 'hire SEAT for COLOUR at POINTS', [1, 1]);
draft.add(1, 'red');
draft.send(3);
// @ts-expect-error A wrong verb.
new Draft(() => table, 'hire');
// @ts-expect-error A wrong value for the slot.
draft.add(1, 3);
// @ts-expect-error The last slot is left empty.
draft.send();

// Components

Act(_, { table, verb: 'fold', children: _ });
Act(_, { table, verb: 'lend COLOUR for POINTS', values: [undefined, 3], children: _ });
// @ts-expect-error A wrong verb.
Act(_, { table, verb: 'flod', children: _ });
// @ts-expect-error No values.
Act(_, { table, verb: 'lend COLOUR for POINTS', children: _ });
// @ts-expect-error Too few values.
Act(_, { table, verb: 'lend COLOUR for POINTS', values: ['red'], children: _ });

Sure(_, { table, verb: 'release SEAT', values: ['Ann'], title: '', warning: '' });
// @ts-expect-error A wrong value.
Sure(_, { table, verb: 'release SEAT', values: [1], title: '', warning: '' });

Typed(_, { table: poker, verb: 'raise CHIPS', label: '', children: _ });
// @ts-expect-error The move has no slot to type in.
Typed(_, { table: poker, verb: 'fold', label: '', children: _ });

Pick(_, { draft, value: 'Ann', children: _ });
Pick(_, { draft, at: 1, value: 'red', children: _ });
// @ts-expect-error A wrong value for the slot.
Pick(_, { draft, at: 1, value: 'Ann', children: _ });

Crowd(_, { table, seats: [], label: '', draft });
// @ts-expect-error The slot does not take a name.
Crowd(_, { table, seats: [], label: '', draft, at: 1 });

Confirm(_, { draft, rest: [3], children: _ });
// @ts-expect-error The last slot is left empty.
Confirm(_, { draft, children: _ });

Bets(_, { table: spades, owed: 0 });
// @ts-expect-error The game lacks the moves of a betting round.
Bets(_, { table, owed: 0 });
