import type { GameTypes } from '../api/notation';
import type { Table } from './table';

type TradingGame = GameTypes<{ 'decline SEAT': [string]; 'withdraw SEAT': [string] }>;

interface Open<Terms> {
  from: number;
  to: number;
  terms: Terms;
}

/** Whom the player is dealing with on an open floor, and the offers between them. */
export class Dealings<Terms> {
  /** The seat that the player has turned to. */
  approached = $state<number>();

  constructor(
    readonly table: () => Table<TradingGame>,
    private readonly offers: () => Open<Terms>[],
  ) {}

  /** Whoever has waited longest, unless the player has turned to someone. */
  get partner(): number | undefined {
    return this.approached ?? this.offers().find(({ to }) => to === this.table().you)?.from;
  }

  from(seat: number): Terms | undefined {
    return this.#between(seat, this.table().you);
  }

  to(seat: number): Terms | undefined {
    return this.#between(this.table().you, seat);
  }

  turnAway = (): void => {
    this.approached = undefined;
  };

  /** After an offer is declined. A player who was done, and has no other to answer, is done again. */
  dismiss = (declined: number): void => {
    const table = this.table();
    this.turnAway();
    const waiting = this.offers().filter(({ to }) => to === table.you);
    if (table.isReady(table.you) && waiting.every(({ from }) => from === declined)) void table.play('ready');
  };

  #between(from: number | null, to: number | null): Terms | undefined {
    return this.offers().find((offer) => offer.from === from && offer.to === to)?.terms;
  }
}
