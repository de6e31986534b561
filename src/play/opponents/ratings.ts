import { at } from '../../kit/arrays';
import { FIRST_RATING, rateGame } from '../../scores/ratings';
import type { StatStore } from '../../store/stats';
import type { RatingWrite } from '../../store/writes/ratings';
import type { GameRecord } from '../record';

/** Copies the players' current ratings into the seats of a rated game that is about to begin. */
export async function withRatings(game: GameRecord, stats: StatStore): Promise<GameRecord> {
  if (!game.online?.rated) return game;
  const seats = game.seats.map(async (seat) => ({
    ...seat,
    rating: seat.player && ((await stats.rating(seat.player.id, game.kind)) ?? FIRST_RATING),
  }));
  return { ...game, seats: await Promise.all(seats) };
}

/** Uses the opponent's rating from the start of the game, so the result counts even if they have since been deleted. */
export function ratingsOf({ id: gameId, kind, online, seats, endedAt }: GameRecord): RatingWrite[] {
  if (!online?.rated || endedAt === null) return [];
  return seats.flatMap(({ player, outcome }, seat) => {
    const opponent = at(seats, 1 - seat).rating;
    if (!player || !outcome || !opponent) return [];
    return rateGame({ playerId: player.id, kind, gameId, endedAt: new Date(endedAt) }, { opponent, outcome });
  });
}
