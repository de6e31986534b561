import { at, range } from '../lists';
import { BLANK, type Draft } from './rudeness';

/** Where a word lies: its first square, and what to add to reach the next. */
export interface Slot {
  start: number;
  stride: number;
}

/** A word on its way into a grid. */
export interface Piece {
  letters: string[];
  slot: Slot | null;
  /** What it costs to push this word out. It grows each time the word is laid, which keeps the search from circling. */
  weight: number;
  /** Slots in which it helped its neighbours to spell something rude. */
  banned: Slot[];
}

function squaresUnder({ letters }: Piece, { start, stride }: Slot): number[] {
  return range(letters.length).map((step) => start + step * stride);
}

/** A grid in which words can be laid and lifted again. */
export class Layout {
  readonly draft: Draft;
  /** By square: the words that lie on it. */
  readonly owners: Piece[][];

  constructor(size: number) {
    this.draft = range(size * size).map(() => BLANK);
    this.owners = range(size * size).map(() => []);
  }

  /** Lays a word, and returns those that it pushed out. */
  lay(piece: Piece, slot: Slot): Piece[] {
    const pushedOut: Piece[] = [];
    squaresUnder(piece, slot).forEach((square, step) => {
      const letter = at(piece.letters, step);
      const rivals = this.draft[square] === letter ? [] : [...at(this.owners, square)];
      for (const rival of rivals) this.lift(rival);
      pushedOut.push(...rivals);
      this.draft[square] = letter;
      at(this.owners, square).push(piece);
    });
    piece.slot = slot;
    return pushedOut;
  }

  lift(piece: Piece): void {
    if (!piece.slot) return;
    for (const square of squaresUnder(piece, piece.slot)) {
      const owners = at(this.owners, square);
      owners.splice(owners.indexOf(piece), 1);
      if (owners.length === 0) this.draft[square] = BLANK;
    }
    piece.slot = null;
  }
}
