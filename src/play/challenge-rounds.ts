import { nameKey } from '../common/name-keys';
import { at } from '../kit/arrays';
import type { Rules } from '../kit/rules';
import type { Caller } from '../people/caller';
import { attemptKeyOf, continueAttempt, countRepeat, type AttemptStore } from '../store/attempts';
import { LONG_AGO, type StoredChallenge } from '../store/challenges';
import type { JoinedWrites } from '../store/writes/apply';
import type { GameChallenge, GameRecord } from './record';
import { firstReason } from './results/ranking';
import type { CommonOptions, RequestContext } from './types';

export interface Entered {
  game: GameRecord;
  /** The player's attempt was under way, and this is its present game. */
  isResumed: boolean;
}

/** What dealing a game needs to know of challenges. */
export interface Contests {
  /** The challenge that a request for a new game takes part in, if any. */
  challengeFor(rules: Rules, options: CommonOptions, caller: Caller): Promise<StoredChallenge | null>;
  /**
   * Deals and stores the entrant's attempt, or gives back the one that is under way. If they have had theirs, or the
   * challenge is closed, it stores a game that does not count.
   */
  enter(
    challenge: StoredChallenge,
    deal: (from: StoredChallenge) => Promise<GameRecord>,
    context: RequestContext,
  ): Promise<Entered>;
  /** A retry must be given the token that its lost answer held, so that token is made from its key. */
  seatTokenFor(challenge: StoredChallenge, options: CommonOptions, idempotencyKey: string): string;
}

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

/** What the next round of a challenge's game writes to the attempt of whoever plays it. */
export function writesAtNextRound(finished: GameRecord, next: GameRecord): JoinedWrites {
  if (!next.challenge) return {};
  if (next.entryId === finished.entryId) return next.challenge.isAttempt ? continueAttempt(next.entryId, next.id) : {};
  return countRepeat({ challengeId: next.challenge.id, nameKey: entrantKeyOf(next) });
}

/** What tells one entrant's attempt from another's. */
export function entrantKeyOf({ seats }: GameRecord): string {
  const { name, player } = at(seats, 0);
  return player ? attemptKeyOf(player.id) : nameKey(name ?? '');
}
