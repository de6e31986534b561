import { createHash } from 'node:crypto';

const ROUNDS = 8;
/** The network splits a number into two halves. Halves of a single bit would mix badly. */
const MIN_HALF_BITS = 2;

/**
 * The item at `position` in a shuffle of 0 … `size` - 1 that the key decides, found without making the shuffle.
 * A Feistel network permutes the numbers below a power of four; applying it until the result is in range ("cycle
 * walking") leaves a permutation of the smaller set.
 */
export function permuted(position: number, size: number, key: string): number {
  const halfBits = Math.max(MIN_HALF_BITS, Math.ceil(Math.log2(size) / 2));
  const mask = 2 ** halfBits - 1;
  let value = position;
  do {
    let [left, right] = [value >>> halfBits, value & mask];
    for (let round = 0; round < ROUNDS; round++) {
      const noise = createHash('sha256').update(`${key}:${round}:${right}`).digest().readUInt32LE();
      [left, right] = [right, (left ^ noise) & mask];
    }
    value = (left << halfBits) | right;
  } while (value >= size);
  return value;
}
