import type { ComponentType } from 'preact';
import type { paths } from '../../generated/api';
import type { Game, Kind, Move, MoveRequest, Schemas } from '../api/types';

export type NewGame<K extends Kind> = NonNullable<
  paths[`/v1/games/${K}/new`]['post']['requestBody']
>['content']['application/json'];

/** Picks a move once those before it are answered, or none if the press no longer makes sense by then. */
export type ChooseMove<K extends Kind> = (latest: Game<K>) => MoveRequest<K> | undefined;

export interface BoardProps<K extends Kind> {
  game: Game<K>;
  /** Whether it is this device's turn. It stays true while a move is on its way. */
  canPlay: boolean;
  /** Moves are queued, and sent in order. Gives null if this one was not played; if it was refused, the page says why. */
  play: (choose: ChooseMove<K>) => Promise<Game<K> | null>;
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
  replay?: Replay<K>;
  series?: (game: Game<K>) => Series;
  /** What the score counts, such as "Turns". */
  scoreName?: string;
  fewerIsBetter?: boolean;
  /** The server's defaults that `Options` may spell out. Any other option keeps a game ranked only when it is off. */
  defaults?: NewGame<K>;
}
