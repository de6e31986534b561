import { PERIODS, type Period } from '../common/calendar';
import type { Result } from '../generated/sqlite/client';
import { inRows } from '../kit/arrays';
import type { Client } from './engine/client';
import { BEST_OF, isIn, standingsName, talliedIn, type Figures, type Listing } from './listings';
import { ranksOf } from './tallies';

// Where a finished game has put its player. An answer reads it afterwards, and the feed within the commit.

/** Keeps a query inside SQLite's limit of 999 parameters. */
const PLAYERS_PER_READ = 128;

export const NO_RANKS: Record<Period, number | null> = { all: null, day: null, week: null, month: null };

export interface Placing {
  /** Those of the player's bests. */
  ranks: typeof NO_RANKS;
  personalBest: boolean;
  entryId: string | null;
}

export const UNPLACED: Placing = { ranks: NO_RANKS, personalBest: false, entryId: null };

export interface PlacingRequest {
  /** The standings of all time. */
  listing: Listing;
  playerId: string;
  resultId: string;
}

interface Place {
  listing: Listing;
  figures: Figures;
}

export async function placingsOf(client: Client, requests: PlacingRequest[]): Promise<Placing[]> {
  if (requests.length === 0) return [];
  const asked = requests.map((each) => ({ ...each, listings: inEachPeriod(each.listing) }));
  const bests = await bestsIn(client, asked);
  const others = requests.map(({ resultId }) => resultId).filter((id) => !bests.some((best) => best.id === id));
  const results = [...bests, ...(await resultsWithIds(client, others))];
  const places = asked.map(({ playerId, listings }) => {
    const own = bests.filter((best) => best.playerId === playerId);
    return listings.flatMap((listing) =>
      own.filter((best) => isIn(best, listing)).map((figures) => ({ listing, figures })),
    );
  });
  const ranks = await ranksByPeriod(client, places);
  return requests.map(({ listing, resultId }, index) => {
    const result = results.find(({ id }) => id === resultId);
    if (!result?.standingPosition) return UNPLACED;
    return { ranks: ranks[index] ?? NO_RANKS, personalBest: isIn(result, listing), entryId: resultId };
  });
}

export function inEachPeriod(listing: Listing): Listing[] {
  return PERIODS.map((period) => ({ ...listing, period }));
}

export async function resultsWithIds(client: Client, ids: string[]): Promise<Result[]> {
  return ids.length === 0 ? [] : client.result.findMany({ where: { id: { in: ids } } });
}

/** The players' rows in these standings. One of them may also get a row in standings that were asked for another. */
export async function bestsIn(client: Client, asked: { playerId: string; listings: Listing[] }[]): Promise<Result[]> {
  const found = new Map<string, Result>();
  for (const some of inRows(asked, PLAYERS_PER_READ)) {
    const listings = some.flatMap((each) => each.listings);
    const anyOf = (texts: string[]) => ({ in: [...new Set(texts)] });
    const OR = PERIODS.map((period) => ({
      [BEST_OF[period]]: anyOf(listings.filter((listing) => listing.period === period).map(standingsName)),
    }));
    const [playerId, board] = [anyOf(some.map((each) => each.playerId)), anyOf(listings.map((each) => each.board))];
    for (const row of await client.result.findMany({ where: { playerId, board, isBest: true, OR } }))
      found.set(row.id, row);
  }
  return [...found.values()];
}

/** For each list of places, their ranks by period. */
export async function ranksByPeriod(client: Client, lists: Place[][]): Promise<Placing['ranks'][]> {
  const ranks = await ranksOf(
    client,
    lists.flat().map(({ listing, figures }) => talliedIn(listing, figures)),
  );
  return lists.map((places) => ({
    ...NO_RANKS,
    ...Object.fromEntries(places.map(({ listing }) => [listing.period, ranks.shift()])),
  }));
}
