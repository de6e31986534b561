import { at } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import type { Random } from '../../kit/random';
import type { WordEntry } from '../../kit/vocabulary';
import type { WordPool, WordIndex } from './word-index';

/** A theme needs this many times the words that a grid takes, or its grids would all be alike. */
const VARIETY = 2;
/** After a draw with too many letters, the next is made from only this fraction of the entries: the shorter ones. */
const NARROWING = 0.85;

export interface DrawLimits {
  count: number;
  size: number;
  /** How many letters the words may have between them. */
  room: number;
}

export function shortestWords({ entries }: WordPool, count: number): WordEntry[] {
  return entries.slice(0, count);
}

export function offersVariety(pool: WordPool, count: number, size: number): boolean {
  return at(pool.fitting, size) >= VARIETY * count;
}

/** One category, if those that are big enough make up most of the list; otherwise the whole list. */
export function choosePool(
  { all, categories }: WordIndex,
  { count, size, room }: DrawLimits,
  random: Random,
): WordPool {
  const big = categories.filter((pool) => offersVariety(pool, count, size));
  const covered = big.reduce((total, { fitting }) => total + at(fitting, size), 0);
  if (covered * 2 < at(all.fitting, size)) return all;
  return random.shuffled(big).find((pool) => lettersIn(shortestWords(pool, count)) <= room) ?? all;
}

/** Distinct random entries, favouring short ones only as far as needed to fit. Null if even the shortest do not. */
export function drawWords(pool: WordPool, { count, size, room }: DrawLimits, random: Random): WordEntry[] | null {
  for (let among = at(pool.fitting, size); among > count; among = Math.floor(among * NARROWING)) {
    const indexes = new Set<number>();
    while (indexes.size < count) indexes.add(random.below(among));
    const entries = [...indexes].map((index) => at(pool.entries, index));
    if (lettersIn(entries) <= room) return entries;
  }
  const entries = shortestWords(pool, count);
  return lettersIn(entries) <= room ? entries : null;
}

function lettersIn(entries: readonly WordEntry[]): number {
  return entries.reduce((total, { text }) => total + lettersOf(text).length, 0);
}
