import { LONG_AGO } from '../contests/closing';
import type { AttemptStore } from '../store/attempts';
import type { GameChallenge, GameRecord } from './record';
import { firstReason } from './results/ranking';

/**
 * A game under way, with what its challenge's owner has changed since it was stored: the closing time, and whether it
 * still is an attempt. A finished game keeps what held when it ended.
 */
export async function followChallenge(game: GameRecord, attempts: AttemptStore): Promise<GameRecord> {
  if (!game.challenge || game.status === 'over') return game;
  const { closesAt, stands } = (await attempts.terms(game.challenge.id, game.entryId)) ?? {
    closesAt: LONG_AGO,
    stands: false,
  };
  const challenge: GameChallenge = { ...game.challenge, closesAt: closesAt?.toISOString() ?? null, isAttempt: stands };
  return { ...game, challenge, unrankedBecause: firstReason(game.unrankedBecause, !stands && 'repeat-attempt') };
}
