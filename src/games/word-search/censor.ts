import { at, range } from '../../kit/arrays';
import { lettersOf, type Alphabet } from '../../kit/letters';
import { HEADINGS } from './lines';

/** An unfinished square grid: a letter or `BLANK` for each square, row after row. */
export type DraftGrid = string[];
export const BLANK = '';

/** A node in a trie of rude words, spelt in base letters. */
interface Prefix {
  isWord: boolean;
  next: Map<string, Prefix>;
}

const tries = new WeakMap<readonly string[], Map<Alphabet, Prefix>>();

function buildTrie(words: readonly string[], alphabet: Alphabet): Prefix {
  const root: Prefix = { isWord: false, next: new Map() };
  for (const word of words) {
    let prefix = root;
    for (const letter of alphabet.fold(lettersOf(word))) {
      const longer: Prefix = prefix.next.get(letter) ?? { isWord: false, next: new Map() };
      prefix.next.set(letter, longer);
      prefix = longer;
    }
    prefix.isWord = true;
  }
  return root;
}

/** Spots rude words in a draft, in all eight directions and whatever their accents. */
export class Censor {
  private readonly root: Prefix;

  constructor(
    rudeWords: readonly string[],
    private readonly alphabet: Alphabet,
    private readonly size: number,
  ) {
    const byAlphabet = tries.get(rudeWords) ?? new Map<Alphabet, Prefix>();
    this.root = byAlphabet.get(alphabet) ?? buildTrie(rudeWords, alphabet);
    tries.set(rudeWords, byAlphabet.set(alphabet, this.root));
  }

  /** The squares of each rude word in the draft. */
  rudeRuns(draft: DraftGrid): number[][] {
    const runs: number[][] = [];
    for (let start = 0; start < draft.length; start++) {
      for (const { down, across } of HEADINGS) {
        for (const length of this.rudeLengths(draft, Math.floor(start / this.size), start % this.size, down, across)) {
          runs.push(range(length).map((step) => start + step * (down * this.size + across)));
        }
      }
    }
    return runs;
  }

  /** Whether this square is part of a rude word. */
  isRudeAt(draft: DraftGrid, square: number): boolean {
    return HEADINGS.some(({ down, across }) => {
      let [row, col] = [Math.floor(square / this.size), square % this.size];
      for (let behind = 0; this.letterAt(draft, row, col) !== BLANK; behind++, row -= down, col -= across) {
        if (this.rudeLengths(draft, row, col, down, across).some((length) => length > behind)) return true;
      }
      return false;
    });
  }

  /** The lengths, in squares, of the rude words that start here and run this way. */
  private rudeLengths(draft: DraftGrid, row: number, col: number, down: number, across: number): number[] {
    const lengths = [];
    let prefix: Prefix | undefined = this.root;
    for (let step = 0; prefix; step++) {
      const letter = this.letterAt(draft, row + step * down, col + step * across);
      if (letter === BLANK) break;
      for (const base of this.alphabet.base(letter) ?? letter) prefix = prefix?.next.get(base);
      if (prefix?.isWord) lengths.push(step + 1);
    }
    return lengths;
  }

  private letterAt(draft: DraftGrid, row: number, col: number): string {
    const { size } = this;
    return row >= 0 && row < size && col >= 0 && col < size ? at(draft, row * size + col) : BLANK;
  }
}
