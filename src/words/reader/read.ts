import { Refusal } from '../../refusal';
import { collectEntries } from './collect';
import { decode } from './decode';
import { splitArray, splitJson } from './json';
import { splitText } from './split';
import { MAX_BYTES } from './limits';
import type { Reading, Split } from './types';

/** Reads a file just as it was saved. Throws `too-large` or `invalid-setup`. */
export function readWordFile(bytes: Buffer, { language, split }: { language: string; split?: Split }): Reading {
  if (bytes.length > MAX_BYTES) {
    throw new Refusal('too-large', 'A word list can be at most 2 MB, so divide it into smaller lists.', {
      detail: 'A word list file can be at most 2 MB. Divide it into smaller lists.',
    });
  }
  const { text, encoding } = decode(bytes, language);
  const { candidates, description } = splitJson(text) ?? splitText(text, split);
  return collectEntries(candidates, `${encoding}, ${description}`, language);
}

/** Reads entries that are already separate, so nothing is taken for a title or a separator. */
export function readWords(words: readonly string[], language: string): Reading {
  const { candidates, description } = splitArray(words);
  return collectEntries(candidates, description, language);
}
