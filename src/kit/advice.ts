import type { GameTypes } from './game-types';
import type { Random } from './random';
import type { WordList } from './vocabulary';

export type BotLevel = 'easy' | 'medium' | 'hard';

/** All that a bot or a hint knows of a game in play. It is what a player knows, so neither can cheat. */
export interface AdviserInput<T extends GameTypes> {
  view: T['view'];
  options: T['options'];
  /** The seat to move. */
  seat: number;
  legalMoves: T['move'][] | null;
  /** The round's moves, oldest first. Empty unless the adviser `usesHistory`. */
  history: { seat: number; move: T['move']; result: T['result'] }[];
  /** The list that the round was dealt from. Null unless the adviser `usesWordList` and there is one. */
  list: WordList | null;
  /** What `Rules.listedWords` gives; otherwise empty. */
  listedWords: string[];
  /** The `plan` of the round's last hint. */
  plan: T['plan'] | null;
}

export interface Advice<T extends GameTypes> {
  move: T['move'];
  /** Why, in words that a child can follow. */
  reason: string;
  /** Kept with the game for the next hint. */
  plan?: T['plan'];
}

/** A game's hints and bots. Pure: a search counts steps and never reads the clock, so a seed always plays the same. */
export interface Adviser<T extends GameTypes> {
  usesHistory?: boolean;
  usesWordList?: boolean;
  /** Whether an answer would take more than a few milliseconds, and so belongs on a worker thread. A hint has no level. */
  isHeavy?(input: AdviserInput<T>, level?: BotLevel): boolean;
  hint(input: AdviserInput<T>, random: Random): Advice<T>;
  /** Needed where there can be more than one seat. */
  bot?(input: AdviserInput<T>, level: BotLevel, random: Random): T['move'];
}
