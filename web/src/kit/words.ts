const SIGNS: Partial<Record<string, string>> = { '-': '−', x: '×', '/': '÷' };

/** A number or sign as it is printed, from the way that it is typed. */
export const sign = (typed: string): string => SIGNS[typed] ?? typed;

const GRAPHEMES = new Intl.Segmenter();

/** As a reader sees them, so that a flag or an accented letter is one. */
export const letters = (text: string): string[] => [...GRAPHEMES.segment(text)].map(({ segment }) => segment);

/** How often a list has an item. */
export const copies = <Item>(all: Item[], item: Item): number => all.filter((other) => other === item).length;
