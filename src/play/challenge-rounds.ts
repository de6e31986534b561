import { nameKey } from '../common/name-keys';
import { at } from '../kit/arrays';
import type { Rules } from '../kit/rules';
import type { Caller } from '../people/caller';
import { attemptKeyOf } from '../store/writes/attempts';
import { continueAttempt, countRepeat, type AttemptStore } from '../store/attempts';
import { LONG_AGO, type StoredChallenge } from '../store/challenges';
import type { JoinedWrites } from '../store/writes/joined';
import type { GameChallenge, GameRecord } from './record';
import { firstReason, isPaused } from './results/ranking';
import type { CommonOptions, RequestContext } from './types';

export interface Entered {
  game: GameRecord;
  /** The player already had an unfinished attempt, and `game` is its current round. */
  isResumed: boolean;
}

/** What dealing a game needs to know of challenges. */
export interface Contests {
  /** The challenge that a request for a new game takes part in, if any. */
  challengeFor(rules: Rules, options: CommonOptions, caller: Caller): Promise<StoredChallenge | null>;
  /**
   * Deals and stores the entrant's attempt, or returns the one that is under way. If they have used up their attempt,
   * or the challenge is closed, it stores a game that does not count.
   */
  enter(
    challenge: StoredChallenge,
    deal: (from: StoredChallenge) => Promise<GameRecord>,
    context: RequestContext,
  ): Promise<Entered>;
  /**
   * Derives a seat's token from the idempotency key, so that a retry gets the same token as the answer that was lost.
   */
  seatTokenFor(challenge: StoredChallenge, options: CommonOptions, idempotencyKey: string): string;
}

/**
 * Updates an unfinished game with what its challenge's owner has changed since: the closing time, and whether the game
 * still counts as an attempt. A finished game is left as it ended, unless a live round's close has yet to end its streak.
 */
export async function followChallenge(game: GameRecord, attempts: AttemptStore): Promise<GameRecord> {
  const isOver = game.status === 'over';
  if (!game.challenge || (isOver && !(game.challenge.live && isPaused(game)))) return game;
  const { closesAt, stands } = (await attempts.terms(game.challenge.id, game.entryId)) ?? {
    closesAt: LONG_AGO,
    stands: false,
  };
  // A daily puzzle's time never changes, and may be the player's own.
  const time = game.challenge.date === null ? (closesAt?.toISOString() ?? null) : game.challenge.closesAt;
  const challenge: GameChallenge = { ...game.challenge, closesAt: time, isAttempt: stands };
  const isRepeat = !stands && !isOver;
  return { ...game, challenge, unrankedBecause: firstReason(game.unrankedBecause, isRepeat && 'repeat-attempt') };
}

/** What the next round of a challenge's game writes to the attempt of whoever plays it. */
export function writesAtNextRound(finished: GameRecord, next: GameRecord): JoinedWrites {
  if (!next.challenge) return {};
  const { id, isAttempt } = next.challenge;
  if (next.entryId === finished.entryId) return isAttempt ? continueAttempt(id, next.entryId, next.id) : {};
  return countRepeat({ challengeId: id, nameKey: entrantKeyOf(next) });
}

/** What tells one entrant's attempt from another's. */
export function entrantKeyOf({ seats }: GameRecord): string {
  const { name, player } = at(seats, 0);
  return player ? attemptKeyOf(player.id) : nameKey(name ?? '');
}
