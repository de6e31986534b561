import { strToU8, zipSync } from 'fflate';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { MAX_ENTRIES } from '../../../src/words/reader/limits';
import { sized } from '../figures';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

/** A list of the greatest length: random words of 4 to 14 letters, all different. */
export function fullList(seed: string): string[] {
  const random = new Random(seed);
  const words = new Set<string>();
  while (words.size < sized(MAX_ENTRIES, 5000)) {
    const letters = range(4 + random.below(11)).map(() => random.pick(LETTERS));
    words.add(letters.join(''));
  }
  return [...words];
}

/** An .xlsx file with the words in one column. */
export function workbookOf(words: string[]): Uint8Array {
  const rows = words.map((word, row) => `<row><c r="A${row + 1}" t="inlineStr"><is><t>${word}</t></is></c></row>`);
  return workbookWithRows(rows.join(''));
}

export function workbookWithRows(xml: string): Uint8Array {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="Words" r:id="words"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="words" Type="${type}" Target="words.xml"/></Relationships>`,
    ),
    'xl/words.xml': strToU8(`<worksheet xmlns:r="urn:r"><sheetData>${xml}</sheetData></worksheet>`),
  });
}

/** Each has as many characters as a name may. Letters among the emoji make every check run. */
export const EMOJI_NAMES = [
  '👨‍👩‍👧‍👦'.repeat(24),
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿'.repeat(24),
  '👩🏽‍❤️‍💋‍👨🏿'.repeat(24),
  '1️⃣🇧🇷'.repeat(12),
  'a🦊'.repeat(12),
  'ℹ️🅰️Ⓜ️™️'.repeat(6),
];
