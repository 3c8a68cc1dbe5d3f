/** Each horse's colour. Its number is always shown with it. */
export const silk = (horse: number): string =>
  ['#f3ead8', '#ff8a8a', '#86b6ff', '#f5d45c', '#86d9a5', '#ffab5e', '#d6a2ff', '#7fe0e6'][horse - 1];
