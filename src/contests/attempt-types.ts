import type { Page } from '../common/paging';
import type { Outcome } from '../kit/rules';
import type { UnrankedReason } from '../play/types';

/** A name's or a player's one ranked try at a challenge. What is no longer known of it is null. */
export interface Attempt {
  id: string;
  /** Null for a member of a group that the challenge does not belong to. */
  name: string | null;
  playerId: string | null;
  /** Null unless you have the key of the player's group. */
  externalId: string | null;
  /** It is `playing` between its rounds too. */
  status: 'playing' | 'over';
  /** Of its last round, once it is over. */
  outcome: Outcome | null;
  /** Whether it ended because its last round was given up. */
  gaveUp: boolean | null;
  /** Whether a live round's close ended it. */
  timeUp: boolean | null;
  /**
   * So far, whether it counts or not. Where fewer is better, null unless the game was won.
   * @isInt
   */
  score: number | null;
  /**
   * What the leaderboard gives them, or null if they are not on it. In hangman it leaves out the words after a hint or
   * the closing time.
   * @isInt
   */
  rankedScore: number | null;
  /**
   * Null until it is over.
   * @isInt
   */
  seconds: number | null;
  /** Whether all of `score` counts. A score of 0 is not on the leaderboard even so. */
  ranked: boolean | null;
  unrankedBecause: UnrankedReason | null;
  /**
   * How many further deals they have had.
   * @isInt
   */
  repeats: number | null;
  /** The words that they did not get, in finished rounds or by the closing time. Null in a game without words. */
  missed: string[] | null;
  /** `missed` with its capitals. */
  missedWritten: string[] | null;
  /** The words that they have yet to get in an unfinished round. Null as `missed` is, and in a daily puzzle that is open. */
  unfound: string[] | null;
  /** `unfound` with its capitals. */
  unfoundWritten: string[] | null;
  /** @format date-time */
  startedAt: string | null;
}

export interface AttemptPage extends Page<Attempt> {}

// In the OpenAPI document this becomes a union, each kind with its own view: see src/spec/unions.ts.
export interface AnswerKey {
  kind: string;
  view: unknown;
}
