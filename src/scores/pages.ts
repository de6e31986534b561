import { DEFAULT_LIMIT, readCursor, writeCursor, type PageRequest } from '../common/paging';
import { at } from '../kit/arrays';
import { Refusal } from '../kit/refusal';
import type { Leaderboard, ScoreEntry } from './types';

/** Rows in the order of their rank: a list of entries, or standings. */
export interface Ranking<Row extends { position: string }> {
  /** Names it in cursors. */
  scope: string;
  /** The rows after a position, or from the top; best first. */
  after(position: string | null, count: number): Promise<Row[]>;
  /** The rows just before a position; best first. */
  before(position: string, count: number): Promise<Row[]>;
  /** The row that `around` names, if it is among these. */
  find(around: string): Promise<Row | undefined>;
  ranks(rows: Row[]): Promise<number[]>;
  isTie(row: Row, other: Row): boolean;
  entryOf(row: Row, rank: number): ScoreEntry;
}

export interface RankingRequest extends PageRequest {
  around?: string;
}

export type RankedPage = Pick<Leaderboard, 'items' | 'nextCursor' | 'previousCursor'>;

interface Excerpt<Row> {
  rows: Row[];
  hasEarlier: boolean;
  hasLater: boolean;
}

export async function rankedPage<Row extends { position: string }>(
  ranking: Ranking<Row>,
  request: RankingRequest,
): Promise<RankedPage> {
  const { rows, hasEarlier, hasLater } = await excerpt(ranking, request);
  const [first, last] = [rows[0], rows.at(-1)];
  return {
    items: await ranked(ranking, rows, hasEarlier),
    nextCursor: hasLater && last ? writeCursor(ranking.scope, `>${last.position}`) : null,
    previousCursor: hasEarlier && first ? writeCursor(ranking.scope, `<${first.position}`) : null,
  };
}

async function excerpt<Row extends { position: string }>(
  ranking: Ranking<Row>,
  { limit = DEFAULT_LIMIT, cursor, around }: RankingRequest,
): Promise<Excerpt<Row>> {
  if (cursor === undefined && around !== undefined) return excerptAround(ranking, around, limit);
  const place = cursor === undefined ? null : readCursor(ranking.scope, cursor, /^[<>][0-9a-f]+$/);
  if (place?.startsWith('<')) {
    const earlier = await ranking.before(place.slice(1), limit + 1);
    return { rows: earlier.slice(-limit), hasEarlier: earlier.length > limit, hasLater: true };
  }
  const later = await ranking.after(place?.slice(1) ?? null, limit + 1);
  return { rows: later.slice(0, limit), hasEarlier: place !== null, hasLater: later.length > limit };
}

async function excerptAround<Row extends { position: string }>(
  ranking: Ranking<Row>,
  around: string,
  limit: number,
): Promise<Excerpt<Row>> {
  const row = await ranking.find(around);
  if (!row) {
    throw new Refusal('not-found', 'That score is not on this leaderboard.', {
      detail: '`around` must be the id of an entry on this leaderboard, in this period, or `me` if you have one.',
    });
  }
  const [earlier, later] = await Promise.all([ranking.before(row.position, limit), ranking.after(row.position, limit)]);
  const all = [...earlier, row, ...later];
  const start = Math.max(0, Math.min(earlier.length - Math.floor((limit - 1) / 2), all.length - limit));
  return { rows: all.slice(start, start + limit), hasEarlier: start > 0, hasLater: start + limit < all.length };
}

async function ranked<Row extends { position: string }>(ranking: Ranking<Row>, rows: Row[], hasEarlier: boolean) {
  const tieStarts = rows.filter((row, index) => index === 0 || !ranking.isTie(row, at(rows, index - 1)));
  // A page may begin in the middle of a tie, so its first two ranks are looked up. The rest follow by counting.
  const known = hasEarlier ? await ranking.ranks(tieStarts.slice(0, 2)) : [];
  let tie = { rank: 1, index: 0 };
  return rows.map((row, index) => {
    if (tieStarts.includes(row)) tie = { rank: known.shift() ?? tie.rank + index - tie.index, index };
    return ranking.entryOf(row, tie.rank);
  });
}
