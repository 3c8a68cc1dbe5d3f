/** "1 chip", "2 chips". */
export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** "a, b and c". */
export const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

const SIGNS: Partial<Record<string, string>> = { '-': '−', x: '×', '/': '÷' };

/** A number or sign as it is printed, from the way that it is typed. */
export const sign = (typed: string): string => SIGNS[typed] ?? typed;
