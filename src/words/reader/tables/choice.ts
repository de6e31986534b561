import { phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';
import { excerpt } from '../measures';
import type { Layout, Row } from '../pieces';
import { columnNames, type Table } from './columns';

// The `column` and `clueColumn` options, by which the sender overrides the guessed columns.

const NO_COLUMN = 'none';

export interface Choice {
  word?: number;
  /** Null if there are to be no clues. */
  clue?: number | null;
}

const isNumber = (name: string) => /^\d+$/.test(name);
const plain = (name: string) => excerpt(name).replace(/\s+/g, ' ').normalize('NFC').toLowerCase();

function chosenNames({ column, clueColumn }: Layout): string[] {
  return [column, clueColumn === NO_COLUMN ? undefined : clueColumn].filter((name) => name !== undefined);
}

export function choosesColumns(layout: Layout): boolean {
  return chosenNames(layout).length > 0;
}

/** Whether the row has every heading that the options name, which makes it the header. */
export function hasChosenHeading({ cells }: Row, layout: Layout): boolean {
  const headings = chosenNames(layout).filter((name) => !isNumber(name));
  return headings.length > 0 && headings.every((name) => cells.some((cell) => plain(cell) === plain(name)));
}

export function chosenColumns(table: Table, { column, clueColumn }: Layout): Choice {
  const indexOf = (name: string | undefined) => {
    if (name === undefined) return undefined;
    const index = isNumber(name) ? Number(name) : table.header?.cells.findIndex((cell) => plain(cell) === plain(name));
    if (index !== undefined && table.columns[index]) return index;
    throw noSuchColumn(name, columnNames(table));
  };
  const choice = { word: indexOf(column), clue: clueColumn === NO_COLUMN ? null : indexOf(clueColumn) };
  if (choice.word === undefined || choice.word !== choice.clue) return choice;
  throw new Refusal('invalid-setup', phrase('list.ownClues'), {
    detail: '"column" and "clueColumn" name the same column.',
    extras: { columns: columnNames(table) },
  });
}

/** Refuses a choice of columns for a plain list, which has only column 0. */
export function checkNoColumnChosen(layout: Layout): void {
  const missing = chosenNames({ ...layout, column: layout.column === '0' ? undefined : layout.column })[0];
  if (missing !== undefined) throw noSuchColumn(missing, []);
}

function noSuchColumn(name: string, columns: string[]): Refusal {
  const remedy =
    columns.length > 0 ? `Give a heading, or a number from 0 to ${columns.length - 1}.` : 'It is a plain list.';
  return new Refusal('invalid-setup', phrase('list.noSuchColumn'), {
    detail: `The list has no column "${excerpt(name)}". ${remedy}`,
    extras: { columns },
  });
}
