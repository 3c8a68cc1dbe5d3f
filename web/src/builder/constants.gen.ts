// Generated from the Rust types by `cargo xtask generate`.

export const SEATS = { start: 3, end: 16 } as const;
export const MOST_EPISODES = 14;
export const LONGEST_NAME = 60;
export const MOST_STARTING_GARNETS = 100;
export const MOST_BONUS = 1000;
export const MOST_PICKER_GAMES = 32;
export const RULES_ON_BY_DEFAULT = ['honour-games'] as const;
export const SET_BY_SEASON = ['backs', 'garnets', 'items'] as const;
