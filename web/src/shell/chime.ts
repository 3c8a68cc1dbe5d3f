/** Each cue's notes, in hertz. */
const CUES = { next: [392, 523], reveal: [196, 196, 294], result: [392, 494, 587, 784], tick: [880] };
const NOTE_SECONDS = 0.16;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

/** A few notes, made in the browser. It is silent until the page has had a tap. */
export function chime(cue: Cue): void {
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [at, frequency] of CUES[cue].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { type: 'triangle', frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 4 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 4 * NOTE_SECONDS);
  }
}
