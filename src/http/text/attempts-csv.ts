import type { Attempt } from '../../play/challenges/types';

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
] as const satisfies (keyof Attempt)[];

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export function attemptsCsv(attempts: Attempt[]): string {
  const rows = attempts.map((attempt) => COLUMNS.map((column) => cellOf(attempt[column])));
  return BYTE_ORDER_MARK + [COLUMNS, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('');
}

function cellOf(value: Attempt[keyof Attempt]): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = Array.isArray(value) ? value.join(', ') : (value ?? '');
  // Where the list separator is a semicolon, a spreadsheet may begin a cell after one.
  const safe = text
    .split(';')
    .map((part) => (FORMULA.test(part) ? `'${part}` : part))
    .join(';');
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
