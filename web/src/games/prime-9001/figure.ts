export const figure = (number: number): string => number.toLocaleString('en-GB');
