import { Refusal } from '../../refusal';

export const MOST_BYTES = 2 * 1024 * 1024;
export const MOST_ENTRIES = 100_000;
export const MOST_CHARACTERS = 80;
export const MOST_REPORTED = 1000;
/** How many titles, headers and counts may come on top of a full list. */
const MOST_EXTRAS = 1000;

export function checkEntryCount(count: number): void {
  if (count <= MOST_ENTRIES) return;
  throw new Refusal('too-large', 'A word list can have at most 100,000 entries. Divide it into smaller lists.');
}

/** Stops the work early, at a stage when it is not yet known which pieces are entries. */
export function checkPieceCount(count: number): void {
  checkEntryCount(count - MOST_EXTRAS);
}
