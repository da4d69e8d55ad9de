// SHA-256, since plain HTTP has no `crypto.subtle`.

/**
 * SHA-256's constants: for each of the first `count` primes, the first 32 bits of the fractional part of its root.
 * @param {number} count
 * @param {(x: number) => number} root
 */
function constants(count, root) {
  /** @type {number[]} */
  const primes = [];
  for (let n = 2; primes.length < count; n += 1) if (primes.every((prime) => n % prime)) primes.push(n);
  return primes.map((prime) => ((root(prime) % 1) * 2 ** 32) | 0);
}

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The digest as eight words.
 * @param {string} text
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(((bytes.length + 72) >> 6) << 6);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);
  const rounds = constants(64, Math.cbrt);
  let state = constants(8, Math.sqrt);
  for (let block = 0; block < padded.length; block += 64) {
    const w = Array.from({ length: 16 }, (_, i) => message.getInt32(block + 4 * i));
    let working = state;
    for (let i = 0; i < 64; i += 1) {
      const x = w[i + 1];
      const y = w[i + 14];
      w.push((w[i] + (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + w[i + 9] + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10))) | 0);
      const [a, b, c, d, e, f, g, last] = working;
      const first = last + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + rounds[i] + w[i];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      working = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = state.map((word, i) => (word + working[i]) | 0);
  }
  return state.map((word) => word >>> 0);
}
