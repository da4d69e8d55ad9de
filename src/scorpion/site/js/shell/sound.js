// The sounds of cards, made from filtered noise, and a light vibration on devices that have one.

/**
 * A short burst of noise. Times are in seconds. `pitch` is the middle of its band in hertz: low is a card landing on
 * felt, and high is an edge flicking past. `rise` is short for a tap and long for a slide.
 * @typedef {{at: number, pitch: number, rise: number, fall: number, volume: number}} Burst
 */

/** @type {(at: number) => Burst} */
const slide = (at) => ({ at, pitch: 2600, rise: 0.04, fall: 0.06, volume: 0.12 });
/** @type {(at: number) => Burst} */
const flick = (at) => ({ at, pitch: 3800, rise: 0.002, fall: 0.035, volume: 0.3 });
/** @type {(at: number) => Burst} */
const pat = (at) => ({ at, pitch: 420, rise: 0.003, fall: 0.08, volume: 0.9 });
/** @type {(cards: number, gap: number) => Burst[]} */
const riffle = (cards, gap) => [...Array.from({ length: cards }, (_, i) => flick(i * gap)), pat(cards * gap)];

/** Each sound's bursts, and its vibration as milliseconds on, off, on and so forth. */
const SOUNDS = {
  place: { bursts: [slide(0), pat(0.07)], vibration: [8] },
  turn: { bursts: [slide(0), pat(0.07), flick(0.16)], vibration: [8] },
  refuse: { bursts: [pat(0), pat(0.11)], vibration: [12, 70, 12] },
  run: { bursts: riffle(13, 0.035), vibration: [10, 40, 10, 40, 10] },
  win: { bursts: riffle(52, 0.02), vibration: [10, 40, 10, 40, 10, 40, 30] },
};

/** @type {{audio: AudioContext, noise: AudioBuffer} | undefined} */
let made;
let resting = 0;
/** Longer than any sound. A running context keeps a phone's audio hardware awake. */
const REST_MS = 3000;

function makeNoise() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  return { audio, noise };
}

/** iOS lets sound start only in a tap, and not at the end of a drag. So every tap calls this, ahead of any sound. */
export function wakeSound() {
  made ??= makeNoise();
  const { audio } = made;
  audio.resume();
  clearTimeout(resting);
  resting = setTimeout(() => audio.suspend(), REST_MS);
  return made;
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  const { audio, noise } = wakeSound();
  navigator.vibrate?.(SOUNDS[name].vibration);
  for (const { at, pitch, rise, fall, volume } of SOUNDS[name].bursts) {
    const start = audio.currentTime + at;
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 0.8 });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + rise);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + rise + fall);
    source.connect(band).connect(loudness).connect(audio.destination);
    // Each burst starts somewhere else in the noise, so that no two cards sound quite alike.
    source.start(start, 0.1 * Math.random(), rise + fall);
  }
}
