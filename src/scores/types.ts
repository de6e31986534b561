import type { Period } from '../common/calendar';
import type { Page } from '../common/paging';

export type { Period };

/** `game` (the default) has an entry for each game that someone entered. `player` has each player's best game. */
export type LeaderboardRows = 'game' | 'player';

/** A name on a leaderboard. */
export interface ScoreEntry {
  id: string;
  /**
   * Equals share a rank: 1, 2, 2, 4. By player, they must be equal in `seconds` as well as in `score`.
   * @isInt
   */
  rank: number;
  name: string;
  /** @isInt */
  score: number;
  /**
   * From the deal to the end, added up over a streak's rounds. Null where it is not known.
   * @isInt
   */
  seconds: number | null;
  playerId: string | null;
  /** Null unless you have the key of the player's group. */
  externalId: string | null;
  /** @format date-time */
  achievedAt: string;
}

/** A page of entries, the best first. Among equals the newest game comes first, but the earliest player. */
export interface Leaderboard extends Page<ScoreEntry> {
  board: string;
  title: string;
  period: Period;
  /**
   * Null for all time.
   * @format date-time
   */
  startsAt: string | null;
  /**
   * When the next period begins. Null for all time.
   * @format date-time
   */
  endsAt: string | null;
  by: LeaderboardRows;
  /** The id of the group whose standings these are. */
  group: string | null;
  /** Pass it as `cursor` to get the page before. Null on the first one. */
  previousCursor: string | null;
}

/** A rank in each period. Null where there is none, as in a period that has passed. */
export interface Ranks {
  /** @isInt */
  all: number | null;
  /** @isInt */
  day: number | null;
  /** @isInt */
  week: number | null;
  /** @isInt */
  month: number | null;
}

/** Where a finished one-player game stands. In a player's game, `top` and the ranks are those of their standings. */
export interface HighScore {
  /** The name of its leaderboard. */
  board: string;
  /** The best ten entries. Empty if you may not read that board. */
  top: ScoreEntry[];
  /**
   * The rank that the game has or would get. Null if it cannot be entered.
   * @isInt
   */
  rank: number | null;
  ranks: Ranks;
  /** Whether the rank is 10 or better: ask the player for a name, unless `entryId` is set. */
  qualifies: boolean;
  /** The game's entry, once it has one. */
  entryId: string | null;
  /** Whether this is the player's best game on the board. Null without a player. */
  personalBest: boolean | null;
}

/** A player's best game on a board, of all time. */
export interface BoardBest {
  board: string;
  /** @isInt */
  best: number;
  /** @isInt */
  seconds: number | null;
  /**
   * In their standings.
   * @isInt
   */
  rank: number;
}

/** How a player's finished games of one kind went. Each round counts as a game. */
export interface KindStats {
  kind: string;
  /** @isInt */
  played: number;
  /** @isInt */
  won: number;
  /** @isInt */
  lost: number;
  /** @isInt */
  drawn: number;
  /**
   * Days in a row with a finished daily puzzle, up to today or yesterday.
   * @isInt
   */
  dailyStreak: number;
  /** @isInt */
  longestDailyStreak: number;
  /**
   * Null before their first rated game.
   * @isInt
   */
  rating: number | null;
  boards: BoardBest[];
}

export interface PlayerStats {
  /** One for each kind of game that they have finished. */
  items: KindStats[];
}
