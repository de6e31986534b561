import { at } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import type { Random } from '../../kit/random';
import type { WordEntry } from '../../kit/vocabulary';
import { BLANK, type Censor, type DraftGrid } from './censor';
import { Layout, type GridWord, type Slot } from './layout';
import type { Heading } from './lines';

export interface PlacementContext {
  size: number;
  headings: readonly Heading[];
  censor: Censor;
  random: Random;
}

export interface Placement {
  draft: DraftGrid;
  hidden: WordEntry[];
  unplaced: WordEntry[];
  /** Whether neighbouring words spell nothing rude. */
  isPolite: boolean;
}

/** A word's randomly favoured direction is worth this many shared letters; without it, few words would slant. */
const FAVOUR = 1.5;
/** Work is counted in squares looked at. These are the equivalents of laying a word and of censoring one square. */
const WORK_TO_LAY = 200;
const WORK_TO_CHECK = 30;

/**
 * Places as many of the words as it can within a budget of work. Each takes the slot where it pushes out the least,
 * and what it pushes out queues up again (a "min-conflicts" search). That undoes a bad early choice far sooner than
 * backtracking in order would.
 */
export function placeEntries(entries: readonly WordEntry[], context: PlacementContext, budget: number): Placement {
  return new Search(entries, context).run(budget);
}

class Search {
  private readonly words: GridWord[];
  private readonly layout: Layout;
  private work = 0;

  constructor(
    private readonly entries: readonly WordEntry[],
    private readonly context: PlacementContext,
  ) {
    this.words = entries.map(({ text }) => ({ letters: lettersOf(text), slot: null, weight: 1, banned: [] }));
    this.layout = new Layout(context.size);
  }

  run(budget: number): Placement {
    const waiting = this.words.toSorted((one, other) => other.letters.length - one.letters.length);
    let best = { merit: 0, slots: this.slots() };
    for (let word = waiting.shift(); word && this.work < budget; word = waiting.shift()) {
      const slot = this.bestSlot(word, Infinity);
      waiting.push(...(slot ? this.layout.lay(word, slot) : [word]));
      word.weight++;
      this.work += WORK_TO_LAY;

      // More words are better; a tie goes to the layout that spells nothing rude by accident.
      const count = this.words.length - waiting.length;
      if (count <= best.merit) continue;
      const neighbours = this.rudeNeighbours();
      const culprit = neighbours && this.context.random.pick(neighbours);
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
    return this.words.map(({ slot }) => slot);
  }

  /** Goes back to the best layout, and adds any word that still has room there. */
  private finish(slots: (Slot | null)[]): Placement {
    for (const word of this.words) this.layout.lift(word);
    slots.forEach((slot, index) => {
      if (slot) this.layout.lay(at(this.words, index), slot);
    });
    for (const word of this.words.filter(({ slot }) => !slot)) {
      const slot = this.bestSlot(word, 0);
      if (slot) this.layout.lay(word, slot);
    }
    return {
      draft: this.layout.draft,
      hidden: this.entries.filter((_, index) => at(this.words, index).slot),
      unplaced: this.entries.filter((_, index) => !at(this.words, index).slot),
      isPolite: this.rudeNeighbours() === undefined,
    };
  }

  /** Words that spell something rude together. What lies within one word ("class") cannot be helped. */
  private rudeNeighbours(): GridWord[] | undefined {
    const { draft, owners } = this.layout;
    this.work += draft.length * WORK_TO_CHECK;
    for (const run of this.context.censor.rudeRuns(draft)) {
      const involved = run.flatMap((square) => at(owners, square));
      const holdsRun = (word: GridWord) => run.every((square) => at(owners, square).includes(word));
      if (!involved.some(holdsRun)) return involved;
    }
    return undefined;
  }

  /** The slot that pushes out the least weight, up to `limit`; of those, one that crosses other words. */
  private bestSlot(word: GridWord, limit: number): Slot | null {
    const { size, headings, random } = this.context;
    const favoured = random.pick(headings);
    const reach = word.letters.length - 1;
    const first = (step: number) => (step < 0 ? reach : 0);
    const end = (step: number) => (step > 0 ? size - reach : size);
    let best = { cost: limit, appeal: -Infinity, slots: [] as Slot[] };

    for (const heading of headings) {
      const { down, across } = heading;
      const stride = down * size + across;
      for (let row = first(down); row < end(down); row++) {
        for (let col = first(across); col < end(across); col++) {
          const start = row * size + col;
          const cost = this.cost(word, start, stride, best.cost);
          if (cost > best.cost || word.banned.some((slot) => slot.start === start && slot.stride === stride)) continue;
          const appeal = this.crossings(word, start, stride) + (heading === favoured ? FAVOUR : 0);
          if (cost < best.cost || appeal > best.appeal) best = { cost, appeal, slots: [] };
          if (appeal === best.appeal) best.slots.push({ start, stride });
        }
      }
    }
    return best.slots.length > 0 ? random.pick(best.slots) : null;
  }

  /** The weight of the words in the way. Counting stops once it passes `limit`. */
  private cost({ letters }: GridWord, start: number, stride: number, limit: number): number {
    const { draft, owners } = this.layout;
    let cost = 0;
    let counted: GridWord[] | undefined;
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

  /** How many letters a word would share. On a word's first placing, lying wholly on other words is a penalty. */
  private crossings({ letters, weight }: GridWord, start: number, stride: number): number {
    let shared = 0;
    for (let step = 0; step < letters.length; step++) {
      if (this.layout.draft[start + step * stride] === letters[step]) shared++;
    }
    return shared === letters.length && weight === 1 ? -shared : shared;
  }
}
