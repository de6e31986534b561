import type { Page } from '../paging';
import type { Period } from '../store/periods';

export type { Period };

/** A name on a leaderboard. */
export interface ScoreEntry {
  id: string;
  /**
   * Equal scores share a rank: 1, 2, 2, 4.
   * @isInt
   */
  rank: number;
  name: string;
  /** @isInt */
  score: number;
  /** @format date-time */
  achievedAt: string;
}

/** A page of entries: the best first, and the newest first among equals. */
export interface Leaderboard extends Page<ScoreEntry> {
  board: string;
  title: string;
  period: Period;
  /** Pass it as `cursor` to get the page before. Null on the first one. */
  previousCursor: string | null;
}

/** Where a finished one-player game stands. */
export interface HighScore {
  /** The name of its leaderboard. */
  board: string;
  /** The best ten entries. */
  top: ScoreEntry[];
  /**
   * The rank that the game has or would get. Null if it cannot be entered.
   * @isInt
   */
  rank: number | null;
  /** Whether the rank is 10 or better: ask the player for a name, unless `entryId` is set. */
  qualifies: boolean;
  /** The game's entry, once it has one. */
  entryId: string | null;
}
