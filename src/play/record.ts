import type { BotLevel } from '../kit/advice';
import type { Word } from '../kit/vocabulary';
import type { Message } from '../kit/message';
import type { Outcome, Rules } from '../kit/rules';
import type { GameStore } from '../store/games';
import type { Rating } from '../store/writes/ratings';
import type { GameStatus, PlayedMove, Rematch, UnrankedReason } from './types';

// These are stored as JSON, and every later release must read them: never rename a field or change its meaning, and
// give a new one its value for older games in upgrades.ts.

/** Raised whenever a stored record gains a field. Release 1.0.0 stored none. */
export const FORMAT = 3;

export interface MoveRecord extends Omit<PlayedMove<object, object>, 'message'> {
  message: Message;
}

export interface Seat {
  name: string | null;
  bot: BotLevel | null;
  outcome: Outcome | null;
  wins: number;
  /** A hash of the token that holds the seat in an online game. */
  tokenDigest: string | null;
  /** The player who holds it. Their group never changes. */
  player: { id: string; groupId: string | null } | null;
  /** The group whose key took it. Absent in any other seat. */
  keyOf?: string;
  /** Its player was invited to it. Absent in any other seat. */
  isReserved?: true;
  /** Its player has been deleted, so nobody holds it and nobody may take it. */
  erased: boolean;
  /** False until its player has accepted an invitation, or asked for an agreed rematch. */
  ready: boolean;
  /** The round goes on without it, and gives it no outcome. */
  sitsOut: boolean;
  /** The player's rating when a rated game began. */
  rating: Rating | null;
}

export interface OnlineTerms {
  joinCode: string;
  secondsPerMove: number | null;
  rated: boolean;
  rematch: Rematch;
  /** For a game dealt by matching: a hash of all that its two players must both ask for. */
  pool: string | null;
  /** The people who have not moved in this round, and so may never have turned up. */
  unmovedSeats: number[];
}

export interface GameChallenge {
  id: string;
  closesAt: string | null;
  groupId: string | null;
  /** Of a daily puzzle. */
  date: string | null;
  /** Whether the game is part of its player's one attempt, rather than a repeat. */
  isAttempt: boolean;
  /** The words missed in the earlier rounds of its streak. */
  missedEarlier: Word[];
  /** Whether a move was played in one of those rounds. */
  movedEarlier: boolean;
  /** In a live round: `running` until the close, and `cut` if that ended the game or its streak. */
  live?: 'running' | 'cut';
  /** In a live round where more is better: how long it took to the move that last raised the score. */
  secondsToScore?: number;
}

export interface GameRecord {
  format: typeof FORMAT;
  id: string;
  kind: string;
  /** The rules of its kind. This is the only field that is not stored. */
  rules: Rules;
  version: number;
  status: GameStatus;
  message: Message;
  /** Every round of the series is dealt from it. Secret unless the client chose it. */
  seed: string;
  seeded: boolean;
  /** Which list `default` stands for in this round. */
  defaultList: string;
  challenge: GameChallenge | null;
  online: OnlineTerms | null;
  setup: object;
  state: unknown;
  round: number;
  seats: Seat[];
  firstSeat: number;
  moveCount: number;
  lastMoves: MoveRecord[];
  /** What the last hint worked out, for the next hint to reuse. */
  plan: object | null;
  bestScore: number | null;
  unrankedBecause: UnrankedReason | null;
  /** The id that its leaderboard entry has or would have. The rounds of a streak share one. */
  entryId: string;
  /** What the earlier rounds of its streak took. Null if release 1.0.0 may have dealt some. */
  earlierSeconds: number | null;
  nextGameId: string | null;
  createdAt: string;
  updatedAt: string;
  /** When the clock of the seat to move begins to run, or a matched game was last asked for. */
  turnStartedAt: string;
  endedAt: string | null;
}

export type Games = GameStore<GameRecord, MoveRecord>;

/** For the steps that every move takes, as V8 is slow to spread so large an object. */
function copyOf(game: GameRecord): Required<GameRecord> {
  return {
    format: game.format,
    id: game.id,
    kind: game.kind,
    rules: game.rules,
    version: game.version,
    status: game.status,
    message: game.message,
    seed: game.seed,
    seeded: game.seeded,
    defaultList: game.defaultList,
    challenge: game.challenge,
    online: game.online,
    setup: game.setup,
    state: game.state,
    round: game.round,
    seats: game.seats,
    firstSeat: game.firstSeat,
    moveCount: game.moveCount,
    lastMoves: game.lastMoves,
    plan: game.plan,
    bestScore: game.bestScore,
    unrankedBecause: game.unrankedBecause,
    entryId: game.entryId,
    earlierSeconds: game.earlierSeconds,
    nextGameId: game.nextGameId,
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
    turnStartedAt: game.turnStartedAt,
    endedAt: game.endedAt,
  };
}

/** A message that is the last move's is stored there alone. */
export function storedForm(game: GameRecord): string {
  const stored: Partial<GameRecord> = copyOf(game);
  stored.rules = undefined;
  if (game.message === game.lastMoves.at(-1)?.message) stored.message = undefined;
  return JSON.stringify(stored);
}

/** The game's next version. */
export function revise(game: GameRecord, now: Date, changes?: Partial<GameRecord>): GameRecord {
  const next = Object.assign(copyOf(game), changes);
  next.version = game.version + 1;
  next.updatedAt = now.toISOString();
  return next;
}

export function isCalledOff({ status, seats }: { status: GameStatus; seats: Pick<Seat, 'outcome'>[] }): boolean {
  return status === 'over' && seats.every(({ outcome }) => outcome === null);
}

export function isInArena({ challenge, seats }: Pick<GameRecord, 'challenge' | 'seats'>): boolean {
  return challenge !== null && seats.length > 1;
}

/** Whether the round is one that each of its players must ask for. */
export function isAgreedRematch({ online, round }: GameRecord): boolean {
  return online?.rematch === 'agreed' && round > 1;
}

/** Those who have neither asked for an agreed rematch nor declined it. */
export function awaitedSeats({ seats }: Pick<GameRecord, 'seats'>): number[] {
  return seats.flatMap(({ ready, sitsOut }, seat) => (ready || sitsOut ? [] : seat));
}
