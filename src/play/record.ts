import type { BotLevel } from '../games/advice';
import type { Outcome } from '../games/rules';
import type { Decision, GameStore, Saving } from '../store/games';
import type { GameStatus, PlayedMove, UnrankedReason } from './types';

// These are stored as JSON, and every later release must read them: never rename a field or change its meaning, and
// make a new one optional.

export type MoveRecord = PlayedMove<object, object>;

export interface Seat {
  name: string | null;
  bot: BotLevel | null;
  outcome: Outcome | null;
  wins: number;
  /** A hash of the token that holds the seat in an online game. */
  tokenDigest: string | null;
}

export interface GameRecord {
  id: string;
  kind: string;
  version: number;
  status: GameStatus;
  message: string;
  /** Deals the whole series. Secret unless the client chose it. */
  seed: string;
  seeded: boolean;
  challenge: { id: string; closesAt: string | null } | null;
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
export type GameSaving = Saving<GameRecord, MoveRecord>;
export type GameDecision<Answer> = Decision<GameRecord, MoveRecord, Answer>;

/** The game's next version. */
export function revise(game: GameRecord, now: Date, changes: Partial<GameRecord> = {}): GameRecord {
  return { ...game, ...changes, version: game.version + 1, updatedAt: now.toISOString() };
}
