import { DEFAULT_LIMIT, readCursor, writeCursor, type PageRequest } from '../common/paging';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { ownershipOf } from '../people/groups';
import { may } from '../people/rights';
import type { StoredGroup } from '../store/groups';
import { isTie, type Listing } from '../store/listings';
import type { RankedRow, Rankings } from '../store/results';
import type { Leaderboard, ScoreEntry } from './types';

export interface RankingRequest extends PageRequest {
  around?: string;
}

export type RankedPage = Pick<Leaderboard, 'items' | 'nextCursor' | 'previousCursor'>;

interface Excerpt {
  rows: RankedRow[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** A page of a list or of standings. The caller must be one who may read them. */
export async function rankedPage(
  results: Rankings,
  listing: Listing & { group: StoredGroup | null },
  request: RankingRequest,
  caller: Caller,
): Promise<RankedPage> {
  const { group } = listing;
  const showsExternalIds = group !== null && may(caller, 'see external ids on boards', ownershipOf(group));
  const { rows, hasEarlier, hasLater } = await excerpt(results, listing, request);
  const ranks = await ranksOf(results, listing, rows, hasEarlier);
  const [first, last] = [rows[0], rows.at(-1)];
  return {
    items: rows.map((row, index) => entryOf(row, at(ranks, index), showsExternalIds)),
    nextCursor: hasLater && last ? writeCursor(cursorScope(listing), `>${last.position}`) : null,
    previousCursor: hasEarlier && first ? writeCursor(cursorScope(listing), `<${first.position}`) : null,
  };
}

function cursorScope({ board, by, group }: Listing): string {
  return by === 'game' ? board : `${board} ${group?.id ?? 'players'}`;
}

async function excerpt(
  results: Rankings,
  listing: Listing,
  { limit = DEFAULT_LIMIT, cursor, around }: RankingRequest,
): Promise<Excerpt> {
  if (cursor === undefined && around !== undefined) return excerptAround(results, listing, around, limit);
  const place = cursor === undefined ? null : readCursor(cursorScope(listing), cursor, /^[<>][0-9a-f]+$/);
  if (place?.startsWith('<')) {
    const earlier = await results.before(listing, place.slice(1), limit + 1);
    return { rows: earlier.slice(-limit), hasEarlier: earlier.length > limit, hasLater: true };
  }
  const later = await results.after(listing, place?.slice(1) ?? null, limit + 1);
  return { rows: later.slice(0, limit), hasEarlier: place !== null, hasLater: later.length > limit };
}

async function excerptAround(results: Rankings, listing: Listing, around: string, limit: number): Promise<Excerpt> {
  const row = await results.row(listing, around);
  if (!row) {
    throw new Refusal('not-found', phrase('score.notOnThisBoard'), {
      detail: '`around` must be the id of an entry on this leaderboard, in this period, or `me` if you have one.',
    });
  }
  const [earlier, later] = await Promise.all([
    results.before(listing, row.position, limit),
    results.after(listing, row.position, limit),
  ]);
  const all = [...earlier, row, ...later];
  const start = Math.max(0, Math.min(earlier.length - Math.floor((limit - 1) / 2), all.length - limit));
  return { rows: all.slice(start, start + limit), hasEarlier: start > 0, hasLater: start + limit < all.length };
}

async function ranksOf(results: Rankings, listing: Listing, rows: RankedRow[], hasEarlier: boolean) {
  const tieStarts = rows.filter((row, index) => index === 0 || !isTie(listing, row, at(rows, index - 1)));
  // A page may begin in the middle of a tie, so its first two ranks are looked up. The rest follow by counting.
  const known = hasEarlier ? await results.ranks(tieStarts.slice(0, 2).map((figures) => ({ listing, figures }))) : [];
  let tie = { rank: 1, index: 0 };
  return rows.map((row, index) => {
    if (tieStarts.includes(row)) tie = { rank: known.shift() ?? tie.rank + index - tie.index, index };
    return tie.rank;
  });
}

function entryOf(row: RankedRow, rank: number, showsExternalIds: boolean): ScoreEntry {
  const { id, name, score, seconds, playerId } = row;
  const externalId = showsExternalIds ? row.externalId : null;
  return { id, rank, name, score, seconds, playerId, externalId, achievedAt: row.achievedAt.toISOString() };
}
