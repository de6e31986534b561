import { DEFAULT_LANGUAGE } from '../../kit/letters';
import { phrase, type Phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { collectEntries } from './entries/collect';
import { decode } from './files/decode';
import { isZip } from './files/formats';
import { parseJson } from './files/json';
import { splitJson } from './files/json-items';
import { readWorkbook } from './files/workbook';
import { MAX_BYTES } from './limits';
import { sheetSource, textSource } from './lines/source';
import { splitSource } from './lines/split';
import type { Layout, NewWordListEntry, Pieces, Reading, ReadOptions } from './types';

// A file goes through these folders in turn: `files` turns its bytes into text or rows, `lines` sets headings aside and
// cuts the rest into cells, `tables` works out what the columns hold, and `entries` tidies and checks each entry.

/** Reads a file just as it was saved. Has no side effects. Throws `too-large` or `invalid-setup`. */
export async function readWordFile(bytes: Buffer, given: { language?: string } & Layout): Promise<Reading> {
  if (bytes.length > MAX_BYTES) {
    throw new Refusal('too-large', phrase('list.tooManyBytes'), {
      detail: 'A word list file can be at most 2 MB. Divide it into smaller lists.',
    });
  }
  const { language = DEFAULT_LANGUAGE } = given;
  const options = { ...given, language, isLanguageChosen: given.language !== undefined };
  return collectEntries(isZip(bytes) ? await splitWorkbook(bytes, options) : splitTextFile(bytes, options), language);
}

function splitTextFile(bytes: Buffer, options: ReadOptions): Pieces {
  const { text, encoding } = decode(bytes, options.language);
  const json = parseJson(text);
  return withOrigin(
    phrase('readAs.encoding', { encoding }),
    json === undefined ? splitSource(textSource(text), options) : splitJson(json, options),
  );
}

async function splitWorkbook(bytes: Buffer, options: ReadOptions): Promise<Pieces> {
  const { rows, description } = await readWorkbook(bytes);
  return withOrigin(description, splitSource(sheetSource(rows), options));
}

function withOrigin(origin: Phrase, pieces: Pieces): Pieces {
  return { ...pieces, description: [origin, ...pieces.description] };
}

/** Reads entries that are already separate, so nothing is taken for a title or a separator. */
export function readWords(words: readonly (string | NewWordListEntry)[], language: string): Reading {
  const candidates = words.flatMap((word, index) => {
    const { text, clue, category }: NewWordListEntry = typeof word === 'string' ? { text: word } : word;
    const isBlank = text.trim() === '' && !clue?.trim();
    return isBlank ? [] : { line: index + 1, text, clue: clue ?? undefined, category: category ?? undefined };
  });
  return collectEntries({ candidates, description: [phrase('readAs.jsonArray')] }, language);
}
