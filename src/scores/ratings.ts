import glicko2 from 'glicko2-lite';
import type { Outcome } from '../kit/rules';
import type { Rating, RatingWrite } from '../store/writes/ratings';
import { boardOfRatings } from './boards';

export const FIRST_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
/** How fast volatility may change, as in Glickman's example. */
const TAU = 0.5;
/** A rating from fewer games says too little to be listed. */
const MIN_LISTED_GAMES = 5;
const POINTS: Record<Outcome, number> = { won: 1, draw: 0.5, lost: 0 };

export interface RatedGame {
  opponent: Rating;
  outcome: Outcome;
}

/** A Glicko-2 rating after one rating period. */
export function ratingAfter(before: Rating, games: RatedGame[]): Rating {
  const { rating, rd, vol } = glicko2(
    before.rating,
    before.deviation,
    before.volatility,
    games.map(({ opponent, outcome }) => [opponent.rating, opponent.deviation, POINTS[outcome]]),
    { tau: TAU },
  );
  return { rating, deviation: rd, volatility: vol };
}

/** Each game is a rating period of its own. */
export function rateGame(
  { playerId, kind, gameId, endedAt }: Pick<RatingWrite, 'playerId' | 'kind' | 'gameId'> & { endedAt: Date },
  game: RatedGame,
): RatingWrite {
  return {
    playerId,
    kind,
    gameId,
    rate(stored) {
      const before = stored ?? FIRST_RATING;
      const after = ratingAfter(before, [game]);
      // So the changes that are shown add up to the rating that is shown.
      return { after, change: Math.round(after.rating) - Math.round(before.rating) };
    },
    listing: { board: boardOfRatings(kind), minGames: MIN_LISTED_GAMES, achievedAt: endedAt },
  };
}
