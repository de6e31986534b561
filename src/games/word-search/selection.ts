import { lettersOf } from '../letters';
import { at } from '../lists';
import type { Random } from '../random';
import type { WordEntry } from '../vocabulary';
import type { Shelf, Stock } from './stock';

/** A theme needs this many times the words that a grid takes, or its grids would all be alike. */
const VARIETY = 2;
/** Each draw that is too long for the grid narrows the next to this share of the entries, the shorter ones. */
const NARROWING = 0.85;

export interface Order {
  count: number;
  size: number;
  /** How many letters the words may have between them. */
  room: number;
}

export function shortest({ entries }: Shelf, count: number): WordEntry[] {
  return entries.slice(0, count);
}

export function offersVariety(shelf: Shelf, count: number, size: number): boolean {
  return at(shelf.fitting, size) >= VARIETY * count;
}

/** One category, if those that are big enough make up most of the list; otherwise the whole list. */
export function chooseShelf({ all, categories }: Stock, { count, size, room }: Order, random: Random): Shelf {
  const big = categories.filter((shelf) => offersVariety(shelf, count, size));
  const covered = big.reduce((total, { fitting }) => total + at(fitting, size), 0);
  if (covered * 2 < at(all.fitting, size)) return all;
  return random.shuffled(big).find((shelf) => lettersIn(shortest(shelf, count)) <= room) ?? all;
}

/** Different entries at random, leaning towards short ones no more than the room demands. Null if none would do. */
export function draw(shelf: Shelf, { count, size, room }: Order, random: Random): WordEntry[] | null {
  for (let among = at(shelf.fitting, size); among > count; among = Math.floor(among * NARROWING)) {
    const indexes = new Set<number>();
    while (indexes.size < count) indexes.add(random.below(among));
    const entries = [...indexes].map((index) => at(shelf.entries, index));
    if (lettersIn(entries) <= room) return entries;
  }
  const entries = shortest(shelf, count);
  return lettersIn(entries) <= room ? entries : null;
}

function lettersIn(entries: readonly WordEntry[]): number {
  return entries.reduce((total, { text }) => total + lettersOf(text).length, 0);
}
