import { at } from '../lists';
import type { Random } from '../random';
import { Layout, type Piece, type Slot } from './layout';
import type { Heading } from './lines';
import { BLANK, type Censor, type Draft } from './rudeness';

export interface Site {
  size: number;
  headings: readonly Heading[];
  censor: Censor;
  random: Random;
}

export interface Placement {
  draft: Draft;
  /** By word: whether it is in the draft. */
  placed: boolean[];
}

/** A word's randomly favoured direction is worth this many shared letters; without it, few words would slant. */
const FAVOUR = 1.5;
/** Work is counted in squares looked at. These are the equivalents of laying a word and of censoring one square. */
const WORK_TO_LAY = 200;
const WORK_TO_CENSOR = 30;

/**
 * Places as many of the words as it can within a budget of work. Each takes the slot where it pushes out the least,
 * and what it pushes out queues up again (a "min-conflicts" search). That undoes a bad early choice far sooner than
 * backtracking in order would.
 */
export function place(words: readonly string[][], site: Site, budget: number): Placement {
  return new Search(words, site).run(budget);
}

class Search {
  private readonly pieces: Piece[];
  private readonly layout: Layout;
  private work = 0;

  constructor(
    words: readonly string[][],
    private readonly site: Site,
  ) {
    this.pieces = words.map((letters) => ({ letters, slot: null, weight: 1, banned: [] }));
    this.layout = new Layout(site.size);
  }

  run(budget: number): Placement {
    const waiting = this.pieces.toSorted((one, other) => other.letters.length - one.letters.length);
    let best = { merit: 0, slots: this.slots() };
    for (let piece = waiting.shift(); piece && this.work < budget; piece = waiting.shift()) {
      const slot = this.bestSlot(piece, Infinity);
      waiting.push(...(slot ? this.layout.lay(piece, slot) : [piece]));
      piece.weight++;
      this.work += WORK_TO_LAY;

      // More words are better; of two layouts with as many, the one without a rude accident is.
      const count = this.pieces.length - waiting.length;
      if (count <= best.merit) continue;
      const culprit = this.culprit();
      const merit = culprit ? count - 0.5 : count;
      if (merit > best.merit) best = { merit, slots: this.slots() };
      if (culprit?.slot) {
        culprit.banned.push(culprit.slot);
        this.layout.lift(culprit);
        waiting.push(culprit);
      }
    }
    return this.finish(best.slots);
  }

  private slots(): (Slot | null)[] {
    return this.pieces.map(({ slot }) => slot);
  }

  /** Goes back to the best layout, and adds any word that still has room there. */
  private finish(slots: (Slot | null)[]): Placement {
    for (const piece of this.pieces) this.layout.lift(piece);
    slots.forEach((slot, index) => {
      if (slot) this.layout.lay(at(this.pieces, index), slot);
    });
    for (const piece of this.pieces.filter(({ slot }) => !slot)) {
      const slot = this.bestSlot(piece, 0);
      if (slot) this.layout.lay(piece, slot);
    }
    return { draft: this.layout.draft, placed: this.pieces.map(({ slot }) => slot !== null) };
  }

  /** A word that spells something rude together with others. What lies within one word ("class") cannot be helped. */
  private culprit(): Piece | undefined {
    const { draft, owners } = this.layout;
    this.work += draft.length * WORK_TO_CENSOR;
    for (const run of this.site.censor.rudeRuns(draft)) {
      const involved = run.flatMap((square) => at(owners, square));
      const holdsRun = (piece: Piece) => run.every((square) => at(owners, square).includes(piece));
      if (!involved.some(holdsRun)) return this.site.random.pick(involved);
    }
    return undefined;
  }

  /** The slot that pushes out the least weight, up to `limit`; of those, one that crosses other words. */
  private bestSlot(piece: Piece, limit: number): Slot | null {
    const { size, headings, random } = this.site;
    const favoured = random.pick(headings);
    const reach = piece.letters.length - 1;
    const first = (step: number) => (step < 0 ? reach : 0);
    const end = (step: number) => (step > 0 ? size - reach : size);
    let best = { cost: limit, appeal: -Infinity, slots: [] as Slot[] };

    for (const heading of headings) {
      const { down, across } = heading;
      const stride = down * size + across;
      for (let row = first(down); row < end(down); row++) {
        for (let col = first(across); col < end(across); col++) {
          const start = row * size + col;
          const cost = this.cost(piece, start, stride, best.cost);
          if (cost > best.cost || piece.banned.some((slot) => slot.start === start && slot.stride === stride)) continue;
          const appeal = this.crossings(piece, start, stride) + (heading === favoured ? FAVOUR : 0);
          if (cost < best.cost || appeal > best.appeal) best = { cost, appeal, slots: [] };
          if (appeal === best.appeal) best.slots.push({ start, stride });
        }
      }
    }
    return best.slots.length > 0 ? random.pick(best.slots) : null;
  }

  /** The weight of the words in the way. Counting stops once it passes `limit`. */
  private cost({ letters }: Piece, start: number, stride: number, limit: number): number {
    const { draft, owners } = this.layout;
    let cost = 0;
    let counted: Piece[] | undefined;
    for (let step = 0, square = start; step < letters.length && cost <= limit; step++, square += stride) {
      this.work++;
      if (draft[square] === BLANK || draft[square] === letters[step]) continue;
      // A word that is in the way twice lies along this line, so it was also on the last square that clashed.
      const rivals = owners[square] ?? [];
      for (const rival of rivals) if (!counted?.includes(rival)) cost += rival.weight;
      counted = rivals;
    }
    return cost;
  }

  /** How many letters a word would share. Lying wholly on others counts against it, until room runs short. */
  private crossings({ letters, weight }: Piece, start: number, stride: number): number {
    let shared = 0;
    for (let step = 0; step < letters.length; step++) {
      if (this.layout.draft[start + step * stride] === letters[step]) shared++;
    }
    return shared === letters.length && weight === 1 ? -shared : shared;
  }
}
