import { invalidField } from './refusal';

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
    'That page could not be found, so go back to the first one.',
  );
}

/** The whole number in a cursor; 0 without one. */
export function readNumberCursor(scope: string, cursor: string | undefined): number {
  return cursor === undefined ? 0 : Number(readCursor(scope, cursor, /^\d{1,9}$/));
}

/** A page of a list that is short and never changes. */
export function pageOf<Item>(scope: string, items: Item[], { limit = DEFAULT_LIMIT, cursor }: PageRequest): Page<Item> {
  const start = readNumberCursor(scope, cursor);
  const end = start + limit;
  return { items: items.slice(start, end), nextCursor: end < items.length ? writeCursor(scope, end) : null };
}
