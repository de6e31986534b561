import type { GameTypes } from './game-types';
import type { Message } from './message';
import type { Random } from './random';
import type { Dictionary, WordList } from './vocabulary';

export type BotLevel = 'easy' | 'medium' | 'hard';

/** All that a bot or a hint knows of a game in play. It is what a player knows, so neither can cheat. */
export interface AdviserInput<T extends GameTypes> {
  view: T['view'];
  /** Null unless the game has `perfectInformation`. */
  state: T['state'] | null;
  options: T['options'];
  seats: number;
  /** The seat to move. */
  seat: number;
  legalMoves: T['move'][] | null;
  /** The round's moves, oldest first. Empty unless the game `usesHistory`. */
  history: { seat: number; move: T['move']; result: T['result'] }[];
  /** The list that the round was dealt from. Null unless the game `usesWordList` and there is one. */
  list: WordList | null;
  /** Added by the thread that searches, for a search that calls `play`. */
  dictionary?: Dictionary;
  /** What the game's `listedWords` gives; otherwise empty. */
  listedWords: string[];
  /** The `plan` of the round's last hint. */
  plan: T['plan'] | null;
}

export type HintContext<T extends GameTypes> = Omit<AdviserInput<T>, 'view'> & { random: Random };

export interface Advice<T extends GameTypes> {
  move: T['move'];
  /** Why, in words that a child can follow. */
  reason: Message;
  /** Kept with the game for the next hint. */
  plan?: T['plan'];
}

/** A game's bots and hints. Pure: a search counts steps and never reads the clock, so a seed always plays the same. */
export interface Adviser<T extends GameTypes> {
  /** Without it or `perfectInformation`, no seat can be a bot's. */
  bot?(view: T['view'], context: HintContext<T> & { level: BotLevel }): T['move'];
  /** By default the hard bot's move. With neither, the game has no hints. */
  hint?(view: T['view'], context: HintContext<T>): Advice<T>;
  usesHistory?: boolean;
  usesWordList?: boolean;
  /** Whether an answer would take more than a few milliseconds, and so belongs on a worker thread. A hint has no level. */
  hasHeavySearch?(input: AdviserInput<T>, level?: BotLevel): boolean;
}
