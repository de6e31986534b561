import { PERIODS, type Period } from '../common/calendar';
import type { Result } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { filterOf, isIn, talliedIn, type Figures, type Listing } from './listings';
import { ranksOf } from './tallies';

// Where a finished game has put its player. An answer reads it afterwards, and the feed within the commit.

export const NO_RANKS: Record<Period, number | null> = { all: null, day: null, week: null, month: null };

export interface Placing {
  /** Those of the player's bests. */
  ranks: typeof NO_RANKS;
  personalBest: boolean;
  entryId: string | null;
}

/** `listing` is the standings of all time, and `resultId` is null for a game that is not ranked. */
export async function placingOf(
  client: Client,
  listing: Listing,
  playerId: string,
  resultId: string | null,
): Promise<Placing> {
  const listings = PERIODS.map((period) => ({ ...listing, period }));
  const result = resultId === null ? null : await client.result.findUnique({ where: { id: resultId } });
  if (!result?.standingPosition) return { ranks: NO_RANKS, personalBest: false, entryId: null };
  const bests = await bestsIn(client, playerId, listings);
  const places = listings.flatMap((each) =>
    bests.filter((best) => isIn(best, each)).map((figures) => ({ listing: each, figures })),
  );
  return { ranks: await ranksByPeriod(client, places), personalBest: isIn(result, listing), entryId: result.id };
}

/** A player's rows in these standings. */
export function bestsIn(client: Client, playerId: string, listings: Listing[]): Promise<Result[]> {
  const board = { in: [...new Set(listings.map((listing) => listing.board))] };
  return client.result.findMany({ where: { playerId, board, isBest: true, OR: listings.map(filterOf) } });
}

export async function ranksByPeriod(client: Client, places: { listing: Listing; figures: Figures }[]) {
  const found = await ranksOf(
    client,
    places.map(({ listing, figures }) => talliedIn(listing, figures)),
  );
  return { ...NO_RANKS, ...Object.fromEntries(places.map(({ listing }, index) => [listing.period, found[index]])) };
}
