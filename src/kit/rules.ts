import type { Adviser } from './advice';
import type { Drawing } from './drawing';
import type { GameTypes } from './game-types';
import type { Message, Phrase } from './message';
import type { Random } from './random';
import type { JsonSchemas, Schemas } from './schemas';
import type { Dictionary, Word, WordList } from './vocabulary';

export type { GameTypes };

/** Of one round. */
export const MAX_MOVES = 20_000;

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

export interface PlayContext {
  /** It depends only on the seed and on how many moves have been played, so a retry rolls the same dice. */
  random: Random;
  dictionary: Dictionary;
}

export interface Viewpoint {
  /** The seat whose secrets may be shown; null for a watcher. */
  seat: number | null;
  /** If so, the view may show the answer. A game that was given up is over too, although it has no `outcomes`. */
  over: boolean;
}

/** One square of a board. */
export interface Cell<Move> {
  text: string;
  /** What a screen reader says for it. By default its place and its text. */
  label?: string | Phrase;
  /** What a tap on it plays. */
  move?: Move | null;
}

/** What playing one move gives. All of it but the state is public. */
export interface Step<T extends GameTypes> {
  state: T['state'];
  /** The move as the history shows it, where that is more than was sent. */
  move?: T['move'];
  result?: T['result'];
  /** If the move ends the game, it also tells the score. By default, whose turn it is or who has won. */
  message?: Message;
}

export interface Scoring<T extends GameTypes> {
  better: 'fewer' | 'more';
  /** The score so far. Asked only of one-player games. */
  score(state: T['state']): number;
  /** The kind's leaderboards, by name, each with its title. By default one, named after the kind. */
  boards?: Record<string, string | Phrase>;
  /** Which of `boards` a game belongs to. */
  board?(setup: T['setup']): string;
  /** Whether a game with this setup may be ranked: by default, only the default one. Its list must be `standard` too. */
  isStandard?(setup: T['setup']): boolean;
  /** For a score that grows over rounds: whether the round after this finished one carries it on. */
  carriesOn?(state: T['state']): boolean;
  /** The setup of its daily puzzle, where that is not the default. `previous` is the last one's, from the same list. */
  dailySetup?(defaultList: WordList, previous: T['setup'] | null, random: Random): T['setup'];
  /** The setup as a challenge plays it, where that differs. */
  challengeSetup?(setup: T['setup']): T['setup'];
  /** Whether the setup spells the puzzle out, so that every seed deals the same one. */
  isFixed?(setup: T['setup']): boolean;
}

/** With a parameter for each type, TypeScript can infer them one after another as it reads a game. */
interface Core<Setup, State, Move, View, Played, Previous> {
  /** A game from a module needs them. A built-in game's come from its controller. */
  schemas?: Schemas<Move, Setup, View>;

  /** The same random source deals the same game. May throw `invalid-setup`. */
  deal(setup: Setup, context: DealContext<Previous>): State;
  /** Needed where there can be more than one seat. Asked only while the game goes on. */
  seatToMove?(state: State): number;
  /** Null, always, where moves are too many to list. `play` must then check them. */
  legalMoves(state: State): Move[] | null;
  /** Plays for the seat to move. Returns null for a request that only looks at the game. */
  play(state: State, move: Move, context: PlayContext): Played | null;
  /** Each seat's outcome, or null while the rules let play go on. */
  outcomes(state: State): Outcome[] | null;
  /** All that a client gets of the state. */
  view(state: State, viewpoint: Viewpoint): View;
  /** The rows of a board, for the page and the terminal. */
  grid?(view: View): Cell<Move>[][];
}

/**
 * One kind of game, as `defineGame` takes it. Every method is pure: it reads no clock or global randomness and changes
 * none of its arguments. Requests and moves arrive with the right shape and ranges.
 */
export interface GameDefinition<T extends GameTypes, Previous = T['state']>
  extends Core<T['setup'], T['state'], T['move'], T['view'], Step<T>, Previous>, Adviser<T> {
  kind: T['kind'];
  title: string | Phrase;
  /** In words that a child can follow. */
  howToPlay: Message;
  /** A game has `min` seats unless the client asks for more. */
  seats: { min: number; max: number };
  /** Absent where a game has no score. */
  scoring?: Scoring<T>;
  /** Whether the state has no secret. If so, a game without a `bot` gets bots and hints by tree search. */
  perfectInformation?: boolean;
  /** ICU texts by language and key, for messages of the form `{ key, args }`. */
  messages?: Record<string, Record<string, string>>;

  /** Whether `play` is given every move, and throws a `Refusal` of its own for a bad one. */
  checksMoves?: boolean;
  /** Whether everyone may see `legalMoves`. They could give a hand away, so by default only with `perfectInformation`. */
  showsLegalMoves?: boolean;
  /** Who made the game up, as far as that is known. */
  creator?: Message;
  /** The last part of the path that takes a move. By default `move`. */
  verb?: 'move' | 'guess';
  /** By default, a terminal shows the grid or the view's fields, and the legal moves. */
  drawing?: Drawing<T>;
  /** The message of a game just dealt. By default, whose turn it is. */
  greeting?(state: T['state']): Message;
  /** How a one-player game stood when it was given up: its score, and any answer. */
  summary?(state: T['state']): Message;
  /** Where a player must watch the bots' moves one by one: how long their clock waits for each. */
  secondsToWatchMove?: number;
  /** Takes a seat out of a game that two or more go on playing. It never moves again. Without this, a resignation ends the game. */
  withdraw?(state: T['state'], seat: number): T['state'];

  /** Checks the options and fills in their defaults, or throws `invalid-setup`. Ignores fields that are not its own. */
  setUp?(request: T['request']): T['setup'];
  /** The setup as everyone may see it. Needed where it holds a secret. */
  options?(setup: T['setup'], state: T['state']): T['options'];
  /** Whether dealing would take more than a millisecond, and so belongs on a worker thread. */
  hasHeavyDeal?(setup: T['setup']): boolean;
  /** Needed where a setup or a state has gained a field since a release. Each fills in what the stored one lacks. */
  upgrade?: { setup(stored: object): T['setup']; state(stored: unknown): T['state'] };

  /** The id of the word list that dealing this round needs: `DEFAULT_LIST`, another, or null for none. */
  wordList?(setup: T['setup'], round: number): string | null;
  /** The words that a puzzle asks for, which its hints may know although the view hides them. */
  listedWords?(state: T['state']): string[];
  /** The words that a round asks for, and its player has not got. */
  missedWords?(state: T['state']): Word[];
}

export type Definition = GameDefinition<GameTypes>;

export interface Standing {
  seats: number;
  over: boolean;
  /** The seats that have been withdrawn. */
  left: number[];
  /** Whether a watcher's view is needed too. */
  isWatched: boolean;
}

type With<Type, Filled extends keyof Type> = Omit<Type, Filled> & Required<Pick<Type, Filled>>;

/** A game as the server plays it: its definition, with the defaults filled in. */
export interface Rules<T extends GameTypes = GameTypes> extends With<
  Omit<GameDefinition<T>, 'play' | 'scoring' | 'schemas'>,
  'seatToMove' | 'verb' | 'drawing' | 'greeting' | 'setUp' | 'options'
> {
  play(state: T['state'], move: T['move'], context: PlayContext): With<Step<T>, 'message'> | null;
  scoring?: With<Scoring<T>, 'boards' | 'board' | 'isStandard'>;
  schemas?: JsonSchemas;
  /** A server makes a module's rules afresh from this, as the module may have another copy of Parlour. */
  definition(): Definition;
  /** Throws if a game could not be shown in this state, which must then not be stored. */
  verify?(state: T['state'], standing: Standing): void;
}
