import { at, range } from '../../kit/arrays';
import { BLANK, type DraftGrid } from './censor';

/** Where a word lies: its first square, and what to add to reach the next. */
export interface Slot {
  start: number;
  stride: number;
}

/** A word to be placed, with where it now lies, if anywhere. */
export interface GridWord {
  letters: string[];
  slot: Slot | null;
  /** What it costs to push this word out. It grows each time the word is laid, so that the search cannot loop. */
  weight: number;
  /** Slots in which it helped its neighbours to spell something rude. */
  banned: Slot[];
}

function squaresUnder({ letters }: GridWord, { start, stride }: Slot): number[] {
  return range(letters.length).map((step) => start + step * stride);
}

/** A grid in which words can be laid and lifted again. */
export class Layout {
  readonly draft: DraftGrid;
  /** By square: the words that lie on it. */
  readonly owners: GridWord[][];

  constructor(size: number) {
    this.draft = range(size * size).map(() => BLANK);
    this.owners = range(size * size).map(() => []);
  }

  /** Lays a word, and returns those that it pushed out. */
  lay(word: GridWord, slot: Slot): GridWord[] {
    const pushedOut: GridWord[] = [];
    squaresUnder(word, slot).forEach((square, step) => {
      const letter = at(word.letters, step);
      const rivals = this.draft[square] === letter ? [] : [...at(this.owners, square)];
      for (const rival of rivals) this.lift(rival);
      pushedOut.push(...rivals);
      this.draft[square] = letter;
      at(this.owners, square).push(word);
    });
    word.slot = slot;
    return pushedOut;
  }

  lift(word: GridWord): void {
    if (!word.slot) return;
    for (const square of squaresUnder(word, word.slot)) {
      const owners = at(this.owners, square);
      owners.splice(owners.indexOf(word), 1);
      if (owners.length === 0) this.draft[square] = BLANK;
    }
    word.slot = null;
  }
}
