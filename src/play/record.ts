import type { BotLevel } from '../games/advice';
import type { Outcome } from '../games/rules';
import type { GameStore } from '../store/games';
import { FIRST_DEFAULT_LIST } from '../words/default-lists';
import type { GameStatus, PlayedMove, UnrankedReason } from './types';

// These are stored as JSON, and every later release must read them: never rename a field or change its meaning, and
// give a new one its value for older games in `upgradeRecord`.

/** Raised whenever a stored record gains a field. Release 1.0.0 stored none. */
export const FORMAT = 2;

export type MoveRecord = PlayedMove<object, object>;

export interface Seat {
  name: string | null;
  bot: BotLevel | null;
  outcome: Outcome | null;
  wins: number;
  /** A hash of the token that holds the seat in an online game. */
  tokenDigest: string | null;
}

export interface GameChallenge {
  id: string;
  closesAt: string | null;
  /** Whether the game is part of its player's one attempt, rather than a repeat. */
  isAttempt: boolean;
}

export interface GameRecord {
  format: typeof FORMAT;
  id: string;
  kind: string;
  version: number;
  status: GameStatus;
  message: string;
  /** Deals the whole series. Secret unless the client chose it. */
  seed: string;
  seeded: boolean;
  /** Which list `default` stands for in this round. */
  defaultList: string;
  challenge: GameChallenge | null;
  online: { joinCode: string; secondsPerMove: number | null } | null;
  setup: object;
  state: object;
  round: number;
  seats: Seat[];
  moveCount: number;
  lastMoves: MoveRecord[];
  /** What the last hint left for the next. */
  plan: object | null;
  bestScore: number | null;
  unrankedBecause: UnrankedReason | null;
  /** The id that its leaderboard entry has or would have. The rounds of a streak share one. */
  entryId: string;
  nextGameId: string | null;
  createdAt: string;
  updatedAt: string;
  /** When the clock of the seat to move began to run. */
  turnStartedAt: string;
  endedAt: string | null;
}

export type Games = GameStore<GameRecord, MoveRecord>;

/** A game as release 1.0.0 stored it. */
interface FirstRecord extends Omit<GameRecord, 'format' | 'defaultList' | 'challenge'> {
  challenge: Omit<GameChallenge, 'isAttempt'> | null;
}

/** Reads a game that any release stored. Every load comes through here, so no other code meets an older shape. */
export function upgradeRecord(json: string): GameRecord {
  const stored = JSON.parse(json) as GameRecord | FirstRecord;
  if ('format' in stored) return stored;
  return {
    ...stored,
    format: FORMAT,
    defaultList: FIRST_DEFAULT_LIST,
    challenge: stored.challenge && { ...stored.challenge, isAttempt: stored.unrankedBecause !== 'repeat-attempt' },
  };
}

/** The game's next version. */
export function revise(game: GameRecord, now: Date, changes: Partial<GameRecord> = {}): GameRecord {
  return { ...game, ...changes, version: game.version + 1, updatedAt: now.toISOString() };
}
