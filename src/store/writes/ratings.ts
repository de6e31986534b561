import type { Stat } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { ratingResultId } from '../listings';
import type { ResultWrite } from './results';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface RatingWrite {
  playerId: string;
  kind: string;
  gameId: string;
  /** Is given the rating as it stands in the transaction, so that games which end at once each count. */
  rate: (before: Rating | null) => { after: Rating; change: number };
  /** Where the rating is listed, once it rests on so many games. */
  listing: { board: string; minGames: number; achievedAt: Date };
}

export function ratingIn({ rating, deviation, volatility }: Stat): Rating | null {
  return rating === null || deviation === null || volatility === null ? null : { rating, deviation, volatility };
}

/** Each player's stats must have been written. Returns the writes that put the new ratings on their boards. */
export async function writeRatings(writer: Client, writes: RatingWrite[]): Promise<ResultWrite[]> {
  const results: ResultWrite[] = [];
  for (const { playerId, kind, gameId, rate, listing } of writes) {
    const stat = await writer.stat.findUniqueOrThrow({ where: { playerId_kind: { playerId, kind } } });
    const { after, change } = rate(ratingIn(stat));
    const ratedGames = stat.ratedGames + 1;
    await writer.stat.updateMany({ where: { playerId, kind }, data: { ...after, ratedGames } });
    await writer.playerGame.updateMany({ where: { id: gameId, playerId }, data: { ratingChange: change } });
    if (ratedGames < listing.minGames) continue;
    const { board, achievedAt } = listing;
    const score = Math.round(after.rating);
    const achievement = { id: ratingResultId(playerId, board), board, score, merit: score, seconds: null, achievedAt };
    results.push({ action: 'replace', achievement, playerId });
  }
  return results;
}
