import { createCipheriv, createHash, type Cipher } from 'node:crypto';
import { at } from './arrays';

const BLOCK = Buffer.alloc(256);
const RANGE = 2 ** 32;

/** Numbers from a stream cipher keyed by the seed, so they are repeatable, yet a player cannot predict the next one. */
export class Random {
  private cipher?: Cipher;
  /** Used up from the start, so that a `Random` that nobody draws from costs nothing. */
  private bytes = BLOCK;
  private offset = BLOCK.length;

  constructor(private readonly seed: string) {}

  /** A whole number from 0 to `bound` - 1, each as likely as the others. */
  below(bound: number): number {
    // Numbers in the last, partial stretch of the range would favour small results.
    const limit = RANGE - (RANGE % bound);
    let drawn = this.next();
    while (drawn >= limit) drawn = this.next();
    return drawn % bound;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('Nothing to pick from');
    return at(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }

  private next(): number {
    if (this.offset === this.bytes.length) {
      this.cipher ??= createCipheriv('aes-256-ctr', createHash('sha256').update(this.seed).digest(), Buffer.alloc(16));
      this.bytes = this.cipher.update(BLOCK);
      this.offset = 0;
    }
    this.offset += 4;
    return this.bytes.readUInt32LE(this.offset - 4);
  }
}
