import type { ComponentType } from 'preact';
import type { paths } from '../../generated/api';
import type { Game, Kind, Move, MoveRequest, Schemas } from '../api/types';

export type NewGame<K extends Kind> = NonNullable<
  paths[`/v1/games/${K}/new`]['post']['requestBody']
>['content']['application/json'];

export interface BoardProps<K extends Kind> {
  /** With the pending moves played, as far as `foresee` can tell. */
  game: Game<K>;
  /** Whether a move can be made in `game`. It is false while one whose result cannot be foreseen is on its way. */
  canPlay: boolean;
  /** Plays a move in `game`, and in no later position. Gives null if it was not played; a refusal is shown above. */
  play: (move: MoveRequest<K>) => Promise<Game<K> | null>;
  /** The moves that are on their way, the oldest first. The board shows them at once. */
  pending: MoveRequest<K>[];
  /** The move to point out, after a hint. */
  hint: Move<K> | null;
  /** While a board is still showing what happened, the page holds back the end of the game and the hint button. */
  onBusy: (busy: boolean) => void;
}

export interface OptionsProps<K extends Kind> {
  /** Holds only what differs from the server's defaults. */
  options: NewGame<K>;
  onChange: (options: NewGame<K>) => void;
  wordLists: Schemas['WordListSummary'][];
}

/** Where a round stands among those that add up to one score. */
export interface Series {
  /** Such as "Word 2 of 6". */
  progress?: string;
  /** The words on the button to the next round, if one would follow were this to end as it stands. */
  nextLabel?: string;
}

/** How to show bots' moves one after another, in a game where they must be seen. */
export interface Replay<K extends Kind> {
  /** Gives `earlier` the view that it had. Its `lastMoves` are the first few of those of `latest`. */
  rewind: (earlier: Game<K>, latest: Game<K>) => Game<K>;
  /** How long to show it for. */
  pauseMs: (earlier: Game<K>) => number;
}

/** All that the page knows of one kind of game. */
export interface GameUi<K extends Kind> {
  /** A small picture for the home page. */
  Icon: ComponentType;
  /** A few words under its title there. */
  tagline: string;
  /** Mounted afresh for each game, so it keeps no state from the last. */
  Board: ComponentType<BoardProps<K>>;
  /** Form fields for the kind's own options; each a `<label class="field">`. */
  Options?: ComponentType<OptionsProps<K>>;
  /** What to show beside a player's name, such as their mark. */
  seatNote?: (game: Game<K>, seat: number) => string;
  /** The position after a move, if the player knows it without the answer and moves again in it. Then they need not wait. */
  foresee?: (game: Game<K>, move: MoveRequest<K>) => Game<K> | undefined;
  /** It makes the sounds of its moves itself. */
  hasOwnSounds?: boolean;
  replay?: Replay<K>;
  series?: (game: Game<K>) => Series;
  /** What the score counts, such as "Turns". */
  scoreName?: string;
  fewerIsBetter?: boolean;
  /** The server's defaults that `Options` may spell out. Any other option keeps a game ranked only when it is off. */
  defaults?: NewGame<K>;
}
