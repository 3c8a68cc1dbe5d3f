// Generated from the Rust types by `cargo xtask generate`.

const numbers = {
  '0': 0,
  '1': 1,
  '2': 2,
  '3': 3,
  '4': 4,
  '5': 5,
  '6': 6,
  '7': 7,
  '8': 8,
  '9': 9,
  '10': 10,
  '+': null,
  '-': null,
  x: null,
  '/': null,
} as const;
export const NUMBERS: Record<string, (typeof numbers)[keyof typeof numbers]> = numbers;
