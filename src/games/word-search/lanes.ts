import { at, range } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import type { Random } from '../../kit/random';
import type { WordEntry } from '../../kit/vocabulary';
import { BLANK } from './censor';
import type { Placement, PlacementContext } from './placement';

/** The words that share a row or a column, and how many of its squares they leave. */
interface Lane {
  words: string[][];
  room: number;
}

interface SpreadLane extends Lane {
  squares: string[];
}

/** The rows take the first `width` squares across, and the columns beside them take the rest of the grid. */
interface Packing {
  width: number;
  rows: Lane[];
  columns: Lane[];
  unplaced: WordEntry[];
}

const MAX_REARRANGEMENTS = 60;

/**
 * Lays words forward and down without crossing, so that their lengths alone decide whether they fit.
 *
 * Thirty words of up to 13 letters and 280 in all always fit a grid of 20, which has 20 rows of 13 beside 7 columns of
 * 20. A word is left over only if all 27 lanes are in use, so it is no longer than 280 / 28 = 10, and at least five
 * columns hold a single word that leaves it no room. Each of those has 11 letters or more, and so has a word in every
 * row, as rows are filled first. That would make 25 × 11 letters, and with three more words of 2, over 280.
 */
export function placeInLanes(entries: WordEntry[], context: PlacementContext): Placement {
  const words = entries.map((entry) => ({ entry, letters: lettersOf(entry.text) }));
  words.sort((one, other) => other.letters.length - one.letters.length);
  const packing = range(context.size + 1)
    .map((width) => pack(words, context.size, width))
    .reduce((best, other) => (other.unplaced.length <= best.unplaced.length ? other : best));
  const { unplaced } = packing;
  return { ...arrange(packing, context), hidden: entries.filter((entry) => !unplaced.includes(entry)), unplaced };
}

/** Gives each word in turn the first lane with room. */
function pack(words: { entry: WordEntry; letters: string[] }[], size: number, width: number): Packing {
  const empty = (count: number, room: number) => range(count).map((): Lane => ({ words: [], room }));
  const [rows, columns] = [empty(size, width), empty(size - width, size)];
  const lanes = [...rows, ...columns];
  const unplaced: WordEntry[] = [];
  for (const { entry, letters } of words) {
    const lane = lanes.find(({ room }) => room >= letters.length);
    if (lane) {
      lane.words.push(letters);
      lane.room -= letters.length;
    } else {
      unplaced.push(entry);
    }
  }
  return { width, rows, columns, unplaced };
}

/** Shuffles the lanes. While neighbours spell something rude, one of them trades places with another lane. */
function arrange(
  { width, rows, columns }: Packing,
  { size, censor, random }: PlacementContext,
): Pick<Placement, 'draft' | 'isPolite'> {
  const laneAt = (square: number) =>
    square % size < width ? Math.floor(square / size) : size + (square % size) - width;
  const stepAt = (square: number) => (square % size < width ? square % size : Math.floor(square / size));
  const layOut = (lanes: SpreadLane[]) => {
    const draft = range(size * size).map((square) => at(at(lanes, laneAt(square)).squares, stepAt(square)));
    // What lies within one word ("class") cannot be helped.
    const isInOneWord = (run: number[]) => {
      const spelling = run.map((square) => draft[square]);
      const ways = [spelling.join(''), spelling.toReversed().join('')];
      return (
        new Set(run.map(laneAt)).size === 1 &&
        at(lanes, laneAt(at(run, 0))).words.some((word) => ways.some((way) => word.join('').includes(way)))
      );
    };
    return { lanes, draft, rude: censor.rudeRuns(draft).filter((run) => !isInOneWord(run)) };
  };

  let best = layOut([...random.shuffled(rows), ...random.shuffled(columns)].map((lane) => spread(lane, random)));
  for (let tries = 0; tries < MAX_REARRANGEMENTS && best.rude.length > 0; tries++) {
    const one = laneAt(random.pick(random.pick(best.rude)));
    const other = one < size ? random.below(size) : size + random.below(columns.length);
    const lanes = best.lanes
      .with(other, spread(at(best.lanes, one), random))
      .with(one, spread(at(best.lanes, other), random));
    const changed = layOut(lanes);
    if (changed.rude.length <= best.rude.length) best = changed;
  }
  return { draft: best.draft, isPolite: best.rude.length === 0 };
}

/** Puts a lane's words and blanks in any order. */
function spread({ words, room }: Lane, random: Random): SpreadLane {
  return { words, room, squares: random.shuffled([...words, ...range(room).map(() => [BLANK])]).flat() };
}
