import type { Adviser } from './advice';
import type { GameTypes } from './game-types';
import type { Random } from './random';
import type { Dictionary, WordList } from './vocabulary';
import type { Message } from './wording';

export type { GameTypes };

export type Outcome = 'won' | 'lost' | 'draw';

/** What dealing a round may use, besides the game's setup. */
export interface DealContext<State> {
  random: Random;
  /** Counts from 1. */
  round: number;
  seats: number;
  /** The seat that should begin. */
  first: number;
  /** The round before this one, as it stood when it ended. */
  previous: State | null;
  /** The list that `wordList` named; null for a game without one. */
  list: WordList | null;
  dictionary: Dictionary;
}

/** What playing one move gives. */
export interface Step<T extends GameTypes> {
  state: T['state'];
  /** The move as the history shows it, where that is more than was sent. */
  move?: T['move'];
  result: T['result'];
  /** One friendly sentence. If the move ends the game, it also tells the score. */
  message: Message;
}

export interface Scoring<T extends GameTypes> {
  better: 'fewer' | 'more';
  /** The kind's leaderboards, by name, each with its title. */
  boards: Record<string, string>;
  /** Which of `boards` a game belongs to. */
  board(setup: T['setup']): string;
  /** Whether a game with this setup may be ranked. Its word list, if any, must also be `standard`. */
  isStandard(setup: T['setup']): boolean;
  /** The score so far. Asked only of one-player games. */
  score(state: T['state']): number;
  /** For a score that grows over rounds: whether the round after this finished one carries it on. */
  carriesOn?(state: T['state']): boolean;
  /** The setup of its daily puzzle, where that is not the default. `previous` is the last one's, from the same list. */
  dailySetup?(defaultList: WordList, previous: T['setup'] | null, random: Random): T['setup'];
  /** The setup as a challenge plays it, where that differs. */
  challengeSetup?(setup: T['setup']): T['setup'];
  /** Whether the setup spells the puzzle out, so that every seed deals the same one. */
  isFixed?(setup: T['setup']): boolean;
}

/** How a game looks in a terminal. It sees only the view, so it has no secret to give away. */
export interface Drawing<T extends GameTypes> {
  /** The board with its coordinates, and any key or totals. A line wider than 80 columns is wrapped as prose. */
  draw(view: T['view']): string[];
  /** What to show beside a player's name where there are several, such as their mark. */
  seat?(view: T['view'], seat: number): string;
  /** A played move in words, for a game in which the move alone does not tell others what it revealed. */
  tell?(move: T['move'], result: T['result']): string;
  /** The words above the example move, which say what to change in it. */
  prompt(view: T['view']): string;
  /** The words above the command for the next round, where that is more than playing again. */
  nextPrompt?(view: T['view']): string | undefined;
  /** Needed where the first legal move is no good example, or moves are not listed. */
  exampleMove?(view: T['view']): T['move'];
}

/**
 * One kind of game. Every method is pure: it reads no clock or global randomness and changes none of its arguments.
 * Requests and moves arrive with the right shape and ranges; what else is wrong with one is thrown as a `Refusal`.
 */
export interface Rules<T extends GameTypes = GameTypes> {
  kind: T['kind'];
  title: string;
  /** How to play, in words that a child can follow. */
  howToPlay: string;
  /** Who made the game up, as far as that is known. */
  creator: string;
  /** A game has `min` seats unless the client asks for more. */
  seats: { min: number; max: number };
  /** The last part of the path that takes a move. */
  verb: 'move' | 'guess';
  drawing: Drawing<T>;
  adviser: Adviser<T>;
  /** Absent where a game has no score. */
  scoring?: Scoring<T>;
  /** Needed where a setup or a state has gained a field since a release. Each fills in what the stored one lacks. */
  upgrade?: { setup(stored: object): T['setup']; state(stored: object): T['state'] };

  /** Checks the options and fills in their defaults, or throws `invalid-setup`. Ignores fields that are not its own. */
  setUp(request: T['request']): T['setup'];
  options(setup: T['setup'], state: T['state']): T['options'];
  /** The id of the word list that dealing this round needs: `DEFAULT_LIST`, another, or null for none. */
  wordList?(setup: T['setup'], round: number): string | null;
  /** The same random source deals the same game. May throw `invalid-setup`. */
  deal(setup: T['setup'], context: DealContext<T['state']>): T['state'];
  /** Whether dealing would take more than a millisecond, and so belongs on a worker thread. */
  hasHeavyDeal?(setup: T['setup']): boolean;
  /** The message of a game just dealt. */
  greeting(state: T['state']): Message;

  /** Needed where there can be more than one seat. Asked only while the game goes on. */
  seatToMove?(state: T['state']): number;
  /** Null, always, where moves are too many to list. */
  legalMoves(state: T['state']): T['move'][] | null;
  /** Plays for the seat to move. Returns null for a request that only looks at the game. */
  play(state: T['state'], move: T['move'], dictionary: Dictionary): Step<T> | null;
  /** Where a player must watch the bots' moves one by one: how long their clock waits for each. */
  secondsToWatchMove?: number;
  /** Takes a seat out of a game that two or more go on playing. Needed where there can be more than two seats. */
  withdraw?(state: T['state'], seat: number): T['state'];
  /** Each seat's outcome, or null while the rules let play go on. */
  outcomes(state: T['state']): Outcome[] | null;

  /** With `over`, the view may show the answer. A game that was given up is over too, although it has no `outcomes`. */
  view(state: T['state'], over: boolean): T['view'];
  /** The words that a puzzle asks for, which its hints may know although the view hides them. */
  listedWords?(state: T['state']): string[];
  /** The words that a finished round asked for, and its player did not get. */
  missedWords?(state: T['state']): string[];
  /** A sentence that tells how a one-player game stood when it was given up: its score, and any answer. */
  summary?(state: T['state']): string;
}
