import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';

export const MAX_BYTES = 2 * 1024 * 1024;
export const MAX_ENTRIES = 100_000;
export const MAX_ENTRY_LENGTH = 80;
export const MAX_CLUE_LENGTH = 300;
/** How many entries, skipped lines and doubts an answer shows. */
export const MAX_LISTED = 1000;
/** Room for the titles, headers and notes of a file that has the most entries allowed. */
const MAX_EXTRAS = 1000;

export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) throw new Refusal('too-large', phrase('list.tooManyEntries'));
}

/** Refuses an oversized list early, before it is known which of its pieces are entries. */
export function checkPieceCount(count: number): void {
  checkEntryCount(count - MAX_EXTRAS);
}

/** Parsed, each two bytes of `[]` take some hundred, so JSON with more of them than any list needs is not parsed. */
export function checkBracketCount(json: string): void {
  let brackets = 0;
  for (let index = 0; index < json.length; index++) if (json[index] === '[' || json[index] === '{') brackets++;
  checkPieceCount(brackets / 2);
}
