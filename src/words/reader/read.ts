import { Refusal } from '../../refusal';
import { collectEntries } from './collect';
import { decode } from './decode';
import { splitJson } from './json';
import { splitText } from './split';
import { MAX_BYTES } from './limits';
import type { Layout, NewWordListEntry, Reading } from './types';

/** Reads a file just as it was saved. Throws `too-large` or `invalid-setup`. */
export function readWordFile(bytes: Buffer, { language, ...layout }: { language: string } & Layout): Reading {
  if (bytes.length > MAX_BYTES) {
    throw new Refusal('too-large', 'A word list can be at most 2 MB, so divide it into smaller lists.', {
      detail: 'A word list file can be at most 2 MB. Divide it into smaller lists.',
    });
  }
  const { text, encoding } = decode(bytes, language);
  const pieces = splitJson(text) ?? splitText(text, layout);
  return collectEntries({ ...pieces, description: `${encoding}, ${pieces.description}` }, language);
}

/** Reads entries that are already separate, so nothing is taken for a title or a separator. */
export function readWords(words: readonly (string | NewWordListEntry)[], language: string): Reading {
  const candidates = words.flatMap((word, index) => {
    const { text, clue, category }: NewWordListEntry = typeof word === 'string' ? { text: word } : word;
    const isBlank = text.trim() === '' && !clue?.trim();
    return isBlank ? [] : { line: index + 1, text, clue: clue ?? undefined, category: category ?? undefined };
  });
  return collectEntries({ candidates, description: 'a JSON array' }, language);
}
