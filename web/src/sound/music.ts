// The music, as notes. All of it is in or near D minor, so that a sting can sound over either bed.
import type { Note } from './synthesiser';

interface Phrase extends Omit<Note, 'pitch' | 'at'> {
  at?: number;
  /** The seconds from each note to the next. Without it, they are a chord. */
  step?: number;
}

const phrase = (pitches: number[], { at = 0, step = 0, ...sound }: Phrase): Note[] =>
  pitches.map((pitch, index) => ({ ...sound, pitch, at: at + index * step }));

export const STINGS = {
  turn: phrase([69, 74], { voice: 'bell', step: 0.13, seconds: 0.9, level: 0.3 }),
  next: phrase([62, 69, 76], { voice: 'bell', step: 0.16, seconds: 1.2, level: 0.2 }),
  tick: phrase([81], { voice: 'bell', seconds: 0.15, level: 0.16 }),
  // Its chord lands as the board shows the verdict, after the theme's `--suspense`.
  reveal: [
    ...phrase([57, 57], { voice: 'string', step: 0.18, seconds: 0.3, level: 0.16 }),
    ...phrase([62, 69, 74], { voice: 'bell', at: 0.55, seconds: 1.2, level: 0.11 }),
  ],
  betrayal: [
    ...phrase([50, 56, 63], { voice: 'string', seconds: 2, level: 0.15 }),
    ...phrase([80, 75, 74], { voice: 'bell', at: 0.3, step: 0.22, seconds: 1.6, level: 0.16 }),
  ],
  win: [
    ...phrase([62, 66, 69, 74, 78], { voice: 'bell', step: 0.12, seconds: 1.8, level: 0.18 }),
    ...phrase([57, 62, 66, 69], { voice: 'pad', at: 0.2, seconds: 2.6, level: 0.06 }),
  ],
  elimination: [
    ...phrase([69, 65, 64, 62], { voice: 'bell', step: 0.42, seconds: 2, level: 0.22 }),
    ...phrase([50, 57], { voice: 'string', at: 1.26, seconds: 2.4, level: 0.13 }),
  ],
};

export type Sting = keyof typeof STINGS;

export interface Bed {
  barSeconds: number;
  /** The notes of any bar, counted from 0. They can ring on into the next. */
  bar(index: number): Note[];
}

const TALK_CHORDS = [
  [50, 60, 65, 69],
  [46, 62, 65, 69],
  [55, 62, 65, 70],
  [57, 62, 64, 67],
];
/** There are five of these to the four chords, so the bed takes twenty bars to repeat. */
const TALK_FIGURES = [[74, 69], [], [77, 76, 74], [81], []];
const TENSION_BASS = [50, 50, 51, 49];

export const BEDS = {
  talk: {
    barSeconds: 6,
    bar: (index) => [
      ...phrase(TALK_CHORDS[index % TALK_CHORDS.length], { voice: 'pad', seconds: 8, level: 0.03 }),
      ...phrase(TALK_FIGURES[index % TALK_FIGURES.length], {
        voice: 'bell',
        at: 2.25,
        step: 0.75,
        seconds: 3,
        level: 0.04,
      }),
    ],
  },
  // Two beats a second, so that it keeps time with a clock's ticks.
  tension: {
    barSeconds: 2,
    bar(index) {
      const bass = TENSION_BASS[index % TENSION_BASS.length];
      return [
        ...phrase([bass, bass, bass + 12, bass], { voice: 'string', step: 0.5, seconds: 0.6, level: 0.1 }),
        ...phrase([69, index % 2 ? 70 : 74], { voice: 'pad', seconds: 3, level: 0.03 }),
      ];
    },
  },
} satisfies Record<string, Bed>;
