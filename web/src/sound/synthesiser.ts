// Makes notes with Web Audio.

interface Voice {
  wave: OscillatorType;
  /** Each oscillator's frequency as a multiple of the note's, and its share of the level. */
  partials: [ratio: number, share: number][];
  /** The share of the note's length over which it swells. */
  swell: number;
  /** In hertz. What lies above it is softened. */
  cutoff: number;
}

const VOICES = {
  bell: {
    wave: 'sine',
    partials: [
      [1, 0.75],
      [2, 0.18],
      [4.01, 0.07],
    ],
    swell: 0,
    cutoff: 5000,
  },
  pad: {
    wave: 'triangle',
    partials: [
      [0.998, 0.65],
      [1.002, 0.35],
    ],
    swell: 0.4,
    cutoff: 1400,
  },
  // A phone's speaker has no bass, so a low note is heard by its overtones.
  string: {
    wave: 'sawtooth',
    partials: [
      [1, 0.7],
      [1.004, 0.3],
    ],
    swell: 0,
    cutoff: 1300,
  },
} satisfies Record<string, Voice>;

export interface Note {
  voice: keyof typeof VOICES;
  /** As in MIDI: 69 is the A at 440 Hz, and 1 is a semitone. */
  pitch: number;
  /** In seconds from the start of its piece. */
  at: number;
  seconds: number;
  /** Its peak, where 1 is full scale. */
  level: number;
}

/** A faster start than this would click. */
const ATTACK_SECONDS = 0.008;
/** A struck note has decayed to this share of its level when it ends. */
const DECAYED = 0.002;

/** Schedules a piece, from the time `start` on the context's clock. */
export function play(notes: Note[], output: AudioNode, start: number): void {
  const { context } = output;
  for (const { voice, pitch, at, seconds, level } of notes) {
    const { wave, partials, swell, cutoff } = VOICES[voice];
    const begins = start + at;
    const ends = begins + seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, begins);
    envelope.gain.linearRampToValueAtTime(level, begins + Math.max(ATTACK_SECONDS, swell * seconds));
    if (swell) envelope.gain.linearRampToValueAtTime(0, ends);
    else envelope.gain.exponentialRampToValueAtTime(level * DECAYED, ends);

    const filter = new BiquadFilterNode(context, { frequency: cutoff });
    filter.connect(envelope).connect(output);
    for (const [ratio, share] of partials) {
      const frequency = ratio * 440 * 2 ** ((pitch - 69) / 12);
      const oscillator = new OscillatorNode(context, { type: wave, frequency });
      oscillator.connect(new GainNode(context, { gain: share })).connect(filter);
      oscillator.onended = () => envelope.disconnect();
      oscillator.start(begins);
      oscillator.stop(ends);
    }
  }
}
