import { at, range } from '../arrays';
import { lettersOf } from '../letters';
import type { Random } from '../random';
import type { WordEntry } from '../vocabulary';
import { BLANK, type DraftGrid } from './censor';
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
}

const MAX_REARRANGEMENTS = 60;

/**
 * Lays words forward and down without crossing, so that their lengths alone decide whether they fit. Null if they do not.
 *
 * Thirty words of up to 13 letters and 280 in all always fit a grid of 20, which has 20 rows of 13 beside 7 columns of
 * 20. A word is left over only if all 27 lanes are in use, so it is no longer than 280 / 28 = 10, and at least five
 * columns hold a single word that leaves it no room. Each of those has 11 letters or more, and so has a word in every
 * row, as rows are filled first. That would make 25 × 11 letters, and with three more words of 2, over 280.
 */
export function placeInLanes(entries: WordEntry[], context: PlacementContext): Placement | null {
  const { size } = context;
  const words = entries.map(({ text }) => lettersOf(text)).sort((one, other) => other.length - one.length);
  const packing = range(size + 1)
    .map((width) => pack(words, size, width))
    .findLast(Boolean);
  return packing ? { draft: arrange(packing, context), hidden: entries, unplaced: [] } : null;
}

/** Gives each word, longest first, the first lane with room. */
function pack(words: string[][], size: number, width: number): Packing | null {
  const lanes = (count: number, room: number) => range(count).map((): Lane => ({ words: [], room }));
  const [rows, columns] = [lanes(size, width), lanes(size - width, size)];
  for (const word of words) {
    const lane = [...rows, ...columns].find(({ room }) => room >= word.length);
    if (!lane) return null;
    lane.words.push(word);
    lane.room -= word.length;
  }
  return { width, rows, columns };
}

/** Shuffles the lanes. While neighbours spell something rude, one of them trades places with another lane. */
function arrange({ width, rows, columns }: Packing, { size, censor, random }: PlacementContext): DraftGrid {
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
  return best.draft;
}

/** Puts a lane's words and blanks in any order. */
function spread({ words, room }: Lane, random: Random): SpreadLane {
  return { words, room, squares: random.shuffled([...words, ...range(room).map(() => [BLANK])]).flat() };
}
