import { stringify } from 'csv-stringify/sync';
import type { Attempt } from '../../contests/attempt-types';
import { phrase } from '../../kit/message';
import { say } from '../../text/say';

const COLUMNS = [
  'id',
  'name',
  'playerId',
  'externalId',
  'status',
  'outcome',
  'score',
  'seconds',
  'ranked',
  'unrankedBecause',
  'repeats',
  'missed',
  'startedAt',
  'rankedScore',
  'gaveUp',
  'missedWritten',
  'unfoundWritten',
] as const satisfies (keyof Attempt)[];

/**
 * Where a formula could start. The library's `escape_formulas` checks only the first character, but a spreadsheet may
 * skip spaces, or start a new cell after a semicolon.
 */
const FORMULA_START = /(?<=^|;)(?=\s*[=+\-@＝＋－＠])/g;

const asPlainText = (text: string) => text.replace(FORMULA_START, "'");

export function attemptsCsv(attempts: Attempt[]): string {
  return stringify(attempts, {
    columns: COLUMNS.map((key) => ({ key, header: say(phrase(`csv.${key}`)) })),
    header: true,
    // Without a byte order mark, Excel reads UTF-8 as the computer's own code page.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: ';',
    cast: { boolean: String, string: asPlainText, object: (words) => asPlainText(Object.values(words).join(', ')) },
  });
}
