import type { GameTypes } from '../../kit/rules';

export interface MemoryRequest {
  /**
   * How many pairs of cards to deal. The default is 10.
   * @isInt
   * @minimum 2
   * @maximum 32
   */
  pairs?: number;
}

export interface MemoryOptions {
  /**
   * How many pairs of cards were dealt.
   * @isInt
   * @minimum 2
   * @maximum 32
   */
  pairs: number;
}

/** One flip. Two flips make a turn. */
export interface MemoryMove {
  /**
   * The card to turn over: its place in `cards`, from 0.
   * @isInt
   * @minimum 0
   * @maximum 63
   */
  card: number;
}

export interface MemoryResult {
  /**
   * What the card shows.
   * @isInt
   * @minimum 0
   * @maximum 31
   */
  face: number;
  /** Whether it matches the turn's first card; null if it is the first. */
  match: boolean | null;
}

export interface MemoryCard {
  /** A card is `up` between the two flips of a turn, and `removed` once matched. */
  state: 'down' | 'up' | 'removed';
  /**
   * What the card shows, from 0 to `pairs` − 1; null while it is down.
   * @isInt
   * @minimum 0
   * @maximum 31
   */
  face: number | null;
}

/** A card that was turned over. */
export interface MemoryFlip {
  /**
   * Its place in `cards`.
   * @isInt
   * @minimum 0
   * @maximum 63
   */
  card: number;
  /**
   * What it showed.
   * @isInt
   * @minimum 0
   * @maximum 31
   */
  face: number;
}

/**
 * How many pairs a seat has found.
 * @isInt
 * @minimum 0
 * @maximum 32
 */
export type MemoryMatchCount = number;

export interface MemoryView {
  /** Every card, in its place on the table. */
  cards: MemoryCard[];
  /** The two cards that have just failed to match and are down again; null from the next flip on. */
  lastMiss: MemoryFlip[] | null;
  /** The pairs found, by seat. */
  matches: MemoryMatchCount[];
  /**
   * Turns finished, by all seats together.
   * @isInt
   * @minimum 0
   */
  turns: number;
}

export interface MemoryState {
  /** By card. */
  faces: number[];
  /** The faces whose two cards have left the table. */
  matchedFaces: number[];
  /** The first card of the turn under way. */
  upCard: number | null;
  missedCards: number[] | null;
  /** By seat. */
  matches: number[];
  withdrawnSeats: number[];
  seatToMove: number;
  turns: number;
}

export interface MemoryTypes extends GameTypes {
  kind: 'memory';
  request: MemoryRequest;
  setup: MemoryOptions;
  options: MemoryOptions;
  state: MemoryState;
  view: MemoryView;
  move: MemoryMove;
  result: MemoryResult;
}
