// Quiet synthesised sounds.

/** Each sound's pitches in hertz, the seconds between them, and how long each rings. */
const SOUNDS = {
  place: { pitches: [190], gap: 0, ring: 0.07 },
  turn: { pitches: [420, 560], gap: 0.04, ring: 0.06 },
  refuse: { pitches: [150, 120], gap: 0.08, ring: 0.1 },
  run: { pitches: [523, 659, 784], gap: 0.08, ring: 0.35 },
  win: { pitches: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.12, ring: 0.6 },
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  audio ??= new AudioContext();
  audio.resume();
  const { pitches, gap, ring } = SOUNDS[name];
  for (const [i, frequency] of pitches.entries()) {
    const start = audio.currentTime + i * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
