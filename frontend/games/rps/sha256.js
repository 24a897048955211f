/** SHA-256, as FIPS 180-4 gives it. Browsers withhold `crypto.subtle` on a plain-HTTP address. */

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((candidate, _, all) =>
  all.every((divisor) => divisor >= candidate || candidate % divisor > 0),
);

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;

const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** A 1 bit, zeros and the length fill the last block of 64 bytes. @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const message = new DataView(blocks.buffer);
  message.setUint32(blocks.length - 4, bytes.length * 8);
  return message;
}

/**
 * @param {DataView} message
 * @param {number} offset
 */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(offset + 4 * index));
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const mixedFar = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
    const mixedNear = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
    words.push((words[index - 16] + mixedFar + words[index - 7] + mixedNear) | 0);
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  let state = hash;
  for (const [index, word] of words.entries()) {
    const [a, b, c, d, e, f, g, last] = state;
    const chosen = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = last + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + chosen + ROUND_CONSTANTS[index] + word;
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + majority;
    state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return hash.map((word, index) => (word + state[index]) | 0);
}

/** In hex. @param {string} text */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    hash = compress(hash, schedule(message, offset));
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
