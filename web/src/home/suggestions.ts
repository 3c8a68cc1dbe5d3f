// The ids of the games that a newcomer is pointed to.

/** Short, with one rule to learn. */
export const FIRST_DUEL = 'black-and-white';
export const FIRST_BLUFF = 'indian-poker';
export const FIRST_GROUP_GAME = 'abundance-and-famine';
export const FIRST_SEASON = 'season-1';
/** It fits any number of players, and the time that they have. */
export const EVENING = 'party';
