import { DEFAULT_LANGUAGE } from '../../kit/letters';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { inLanguage } from '../../text/say';
import type { NewWordListEntry, Reading } from '../types';
import { mended } from './entries/clean';
import { collectEntries } from './entries/collect';
import { decode } from './files/decode';
import { isZip } from './files/formats';
import { parseJson } from './files/json';
import { splitJson } from './files/json-items';
import { readWorkbook } from './files/workbook';
import { MAX_BYTES } from './limits';
import { withPlainCommas } from './lines/separators';
import { splitText } from './lines/split';
import { joined, type Layout, type Pieces, type ReadOptions } from './pieces';

// A file goes through these folders in turn: `files` turns its bytes into text, `lines` sets headings aside and cuts
// the rest into cells, `tables` works out what the columns hold, and `entries` tidies and checks each entry.

/** Reads a file just as it was saved. Has no side effects. Throws `too-large` or `invalid-setup`. */
export async function readWordFile(
  bytes: Buffer,
  { readIn, ...given }: { language?: string; readIn?: string } & Layout,
): Promise<Reading> {
  if (bytes.length > MAX_BYTES) throw new Refusal('too-large', phrase('list.tooManyBytes'));
  const options = { ...given, ...optionsFor(given.language) };
  const pieces = await splitFile(bytes, options);
  return inLanguage(readIn, () => collectEntries({ ...pieces, candidates: pieces.candidates.map(mended) }, options));
}

function optionsFor(language: string | undefined): ReadOptions {
  return { language: language ?? DEFAULT_LANGUAGE, isLanguageChosen: language !== undefined };
}

async function splitFile(bytes: Buffer, options: ReadOptions & Layout): Promise<Pieces> {
  if (isZip(bytes)) {
    const { csv, hasColumns, ...unread } = await readWorkbook(bytes);
    return joined(unread, splitText(csv, options, hasColumns));
  }
  const { text, encoding } = decode(bytes, options.language);
  const json = parseJson(text);
  const plain = options.split === 'lines' ? text : withPlainCommas(text);
  const pieces = json === undefined ? splitText(plain, options) : splitJson(json, options);
  return joined({ description: [phrase('readAs.encoding', { encoding })] }, pieces);
}

/** Reads entries that are already separate, so nothing is taken for a title or a separator. */
export function readWords(words: readonly (string | NewWordListEntry)[], language?: string, readIn?: string): Reading {
  const candidates = words.flatMap((word, index) => {
    const { text, clue, category }: NewWordListEntry = typeof word === 'string' ? { text: word } : word;
    const isBlank = text.trim() === '' && !clue?.trim();
    return isBlank ? [] : { line: index + 1, text, clue: clue ?? undefined, category: category ?? undefined };
  });
  return inLanguage(readIn, () =>
    collectEntries({ candidates, description: [phrase('readAs.jsonArray')] }, optionsFor(language)),
  );
}
