import type { BotLevel } from '../kit/advice';
import type { GameTypes, Outcome } from '../kit/rules';
import type { Caller } from '../people/caller';
import type { HighScore } from '../scores/types';

/** An online game is `waiting` until every seat is taken, and every player is ready. */
export type GameStatus = 'waiting' | 'playing' | 'over';

export type UnrankedReason = 'multiplayer' | 'custom-options' | 'challenge-closed' | 'repeat-attempt' | 'hint';

/** Whether one player's `next` begins the next round, or it waits until each person has asked for it. */
export type Rematch = 'at-once' | 'agreed';

/** Who takes a seat: a person, with or without a name, a bot, or a member who is invited. */
export interface PlayerRequest {
  /** 1 to 24 characters, in any script. */
  name?: string;
  /** Bots play tic-tac-toe, ultimate tic-tac-toe and memory. They answer within the request that gives them the turn. */
  bot?: BotLevel;
  /**
   * In an online game, invites this member of your group. The seat is kept for them, and they `join` without a code.
   * @pattern ^[\w-]{1,40}$
   */
  playerId?: string;
  /**
   * The same, for the group's key.
   * @pattern ^[!-~]{1,128}$
   */
  externalId?: string;
}

/**
 * A number deals as its digits do.
 * @maxLength 255
 */
export type SeedText = string;

/** The options that every kind of game takes. */
export interface CommonOptions {
  /**
   * One for each seat, and at least one a person. By default, as few nameless players as the game needs.
   * @minItems 1
   */
  players?: PlayerRequest[];
  /** The name of the first seat: a short form of `players`. */
  name?: string;
  /** The bot in the second seat: a short form of `players`. */
  bot?: BotLevel;
  /** Within one release, the same seed and options deal the same series of games. A seeded game is not ranked. */
  seed?: SeedText | number;
  /**
   * The id of a challenge to take part in. It sets the game's own options, and needs a player or a `name`.
   * @maxLength 80
   */
  challenge?: string;
  /** Takes part in today's puzzle, which sets the game's own options. It needs a player. By default false. */
  daily?: boolean;
  /** Gives each player a token of their own, so that they can play from different devices. By default false. */
  online?: boolean;
  /**
   * In an online game, a player who takes longer than this over a move has lost, unless it is their first of the round.
   * By default there is no limit.
   * @isInt
   * @minimum 1
   * @maximum 604800
   */
  secondsPerMove?: number;
  /**
   * In a game for two, finds an opponent: a player of your group, or of none, who asks for the same game. It needs a
   * player and implies `online`, and by default `rated`, `"rematch": "agreed"` and 60 seconds a move. By default false.
   */
  match?: boolean;
  /** Changes the ratings of the two players of an online game, who must be of one group or of none. By default false. */
  rated?: boolean;
  /** In an online game. By default `at-once`. */
  rematch?: Rematch;
}

export interface Player {
  name: string | null;
  /** What to call them: never empty, and unlike every other seat's. */
  label: string;
  /** The player who holds the seat. Every change to it then needs their credential. */
  playerId: string | null;
  /** Null for a person. */
  bot: BotLevel | null;
  /** False while the seat is free in an online game, or its player is only invited. */
  joined: boolean;
  /** Whether they have joined and, for an agreed rematch, asked for it. */
  ready: boolean;
  /** Whether the round goes on without them, because they declined it or never moved. They get no outcome. */
  sitsOut: boolean;
  /** Null until the game ends or the player resigns. */
  outcome: Outcome | null;
  /**
   * Rounds won in this series.
   * @isInt
   */
  wins: number;
  /**
   * As the game began. Null unless it is rated.
   * @isInt
   */
  rating: number | null;
  /**
   * Null until a rated game ends, and if it is called off.
   * @isInt
   */
  ratingChange: number | null;
}

/** What an online game adds. Only the holder of a seat is shown `seat` and `joinCode`. */
export interface Online {
  /**
   * Yours.
   * @isInt
   */
  seat: number | null;
  /** Shown only by `new` and `join`. Send it as bearer token with every change; it holds for later rounds too. Null for a player. */
  token: string | null;
  /** Pass it to the other players. With it alone they can look the game up. A matched game has none. */
  joinCode: string | null;
  /** @isInt */
  secondsPerMove: number | null;
  /**
   * When the seat to move runs out of time, a matched game stops waiting for an opponent, or a rematch for answers.
   * @format date-time
   */
  deadline: string | null;
  rated: boolean;
  rematch: Rematch;
  /** Whether it was dealt with `match`. Its later rounds are not. */
  matched: boolean;
}

/** A move that has been played. */
export interface PlayedMove<Move, Result> {
  /**
   * The version of the game that it made.
   * @isInt
   */
  version: number;
  /** @isInt */
  seat: number;
  move: Move;
  result: Result;
  /** Worded for someone who has only the game's id. */
  message: string;
  /** @format date-time */
  at: string;
}

/** Paths from the server's root. */
export interface GameLinks {
  /** GET the game. */
  self: string;
  /** POST a move or guess. */
  play: string;
  /** POST for the next round, or to start again. */
  next: string;
  /** POST to give up. */
  resign: string;
  /** GET all moves. */
  history: string;
  /** PUT a name on the leaderboard. */
  score: string;
  /** POST for advice. A hint unranks the game. */
  hint: string;
  /** POST the join code to take a seat in an online game. */
  join: string;
  /** GET a stream of server-sent events. */
  events: string;
}

export interface Game<Kind, Options, View, Move, Result> {
  /** Whoever knows it can watch the game, and play it unless it is online or a player's. */
  id: string;
  kind: Kind;
  status: GameStatus;
  /**
   * Starts at 0 and grows with every change. Also sent as the ETag.
   * @isInt
   */
  version: number;
  /** A friendly sentence, worded for whoever is calling. */
  message: string;
  view: View;
  /** Each is a valid body for `links.play`. Empty unless playing, and where they would give a hand away; always null in word search. */
  legalMoves: Move[] | null;
  /** The moves made by the latest request that played any, the bots' answers included. */
  lastMoves: PlayedMove<Move, Result>[];
  /**
   * Counts from 0. Null unless playing.
   * @isInt
   */
  seatToMove: number | null;
  /** By seat. */
  players: Player[];
  /**
   * Null in a game of two or more players, and in one that was given up where fewer is better.
   * @isInt
   */
  score: number | null;
  /**
   * Counts from 1 along a series of games made with `next`.
   * @isInt
   */
  round: number;
  /**
   * The score of the best finished round in this series.
   * @isInt
   */
  bestScore: number | null;
  options: Options;
  /** Whether the score can go onto a leaderboard. */
  ranked: boolean;
  unrankedBecause: UnrankedReason | null;
  /** Null until a one-player game is over. */
  highScore: HighScore | null;
  /** The next round, once it has been dealt. */
  nextGameId: string | null;
  /** The id of the challenge that it was dealt for. */
  challenge: string | null;
  /**
   * The day, if that challenge is a daily puzzle.
   * @format date
   */
  daily: string | null;
  /**
   * When the close of its live round will end it. Null in any other game, and once it has ended.
   * @format date-time
   */
  closesAt: string | null;
  /** Whether that close has ended it, or the rounds that it was one of. */
  timeUp: boolean;
  /** Lines to paste into a chat, which give nothing away. Null unless it is a daily puzzle whose last round is over. */
  share: string | null;
  /** Null in a plain game. */
  online: Online | null;
  links: GameLinks;
  /** @format date-time */
  createdAt: string;
  /** @format date-time */
  updatedAt: string;
}

/** A game in a player's list. */
export interface GameSummary {
  id: string;
  kind: GameKind;
  status: GameStatus;
  /** Whether it is waiting, playing, or a finished round whose streak waits for `next`. */
  unfinished: boolean;
  /**
   * How many have been played.
   * @isInt
   */
  moves: number;
  yourTurn: boolean;
  /** The player's own. */
  outcome: Outcome | null;
  /** @isInt */
  score: number | null;
  players: Player[];
  /** As in the game. */
  options: unknown;
  online: boolean;
  /** The leaderboard for its kind and options. Null in a game for several. */
  board: string | null;
  unrankedBecause: UnrankedReason | null;
  challenge: string | null;
  /** @format date-time */
  createdAt: string;
  links: GameLinks;
}

/** One square of a game's `grid`, which only a game from a module has. */
export interface GridCell {
  text: string;
  label: string | null;
  move: object | null;
}

export type GameOf<T extends GameTypes = GameTypes> = Game<T['kind'], T['options'], T['view'], T['move'], T['result']>;

export interface Hint<Move, HintedGame> {
  /** A valid body for `links.play`. It has not been played. */
  move: Move;
  /** Why, in words that a child can follow. */
  reason: string;
  game: HintedGame;
}

/** What a request says of itself, apart from its body. */
export interface RequestContext {
  caller: Caller;
  /** The versions that the request is meant for; null for any. */
  versions: number[] | null;
  idempotencyKey: string | null;
}

/** A kind of game, as the catalogue names it. */
export type GameKind = string;

/** Names a game as its path does. */
export interface GameAddress {
  kind: string;
  id: string;
}

/** This game has no options of its own. */
export interface NoOptions {}
