import type { Card } from './types.gen';

export const VALUES: Card[] = [1, 2, 3];

export const copies = (cards: Card[], value: Card): number => cards.filter((card) => card === value).length;

export const covers = (hand: Card[], cards: Card[]): boolean =>
  VALUES.every((value) => copies(hand, value) >= copies(cards, value));

/** The move that offers a trade, or accepts its reverse. */
export const trade = (give: Card[], take: Card[], name: string): string =>
  `trade ${give.join(' ') || 'nothing'} for ${take.join(' ') || 'nothing'} with ${name}`;
