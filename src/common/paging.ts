import { phrase } from '../kit/message';
import { invalidField } from '../kit/refusal';

export const DEFAULT_LIMIT = 50;

export interface PageRequest {
  limit?: number;
  cursor?: string;
}

export interface Page<Item> {
  items: Item[];
  /** Pass it as `cursor` to get the next page. Null on the last one. */
  nextCursor: string | null;
}

/** `scope` names what is paged, so that a cursor from another listing is refused rather than misread. */
export function writeCursor(scope: string, place: string | number): string {
  return Buffer.from(`${scope}:${place}`).toString('base64url');
}

export function readCursor(scope: string, cursor: string, shape: RegExp): string {
  const place = Buffer.from(cursor, 'base64url')
    .toString()
    .slice(scope.length + 1);
  if (shape.test(place) && writeCursor(scope, place) === cursor) return place;
  throw invalidField(
    'cursor',
    'The cursor is not from this listing. Copy it from the page before, or leave it out.',
    phrase('request.noSuchPage'),
  );
}

/** The whole number in a cursor; 0 without one. */
export function readNumberCursor(scope: string, cursor: string | undefined): number {
  return cursor === undefined ? 0 : Number(readCursor(scope, cursor, /^\d{1,9}$/));
}

/** A page of a list that is short and never changes. */
export function pageOf<Item>(
  scope: string,
  items: readonly Item[],
  { limit = DEFAULT_LIMIT, cursor }: PageRequest,
): Page<Item> {
  const start = readNumberCursor(scope, cursor);
  const end = start + limit;
  return { items: items.slice(start, end), nextCursor: end < items.length ? writeCursor(scope, end) : null };
}

/** What to read of a listing that is ordered by age. */
export interface Slice {
  /** The last row of the page before, if there is one. */
  after: Dated | null;
  take: number;
}

interface Dated {
  id: string;
  createdAt: Date;
}

/** A page of rows, newest first. Rows that are added or deleted between pages cause no gaps or repeats. */
export async function pageByAge<Row extends Dated>(
  scope: string,
  { limit = DEFAULT_LIMIT, cursor }: PageRequest,
  read: (slice: Slice) => Promise<Row[]>,
): Promise<Page<Row>> {
  const [time, id] = cursor === undefined ? [] : readCursor(scope, cursor, /^\d{1,14} [\w-]{1,40}$/).split(' ');
  const rows = await read({
    after: id === undefined ? null : { id, createdAt: new Date(Number(time)) },
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    nextCursor: last ? writeCursor(scope, `${last.createdAt.getTime()} ${last.id}`) : null,
  };
}
