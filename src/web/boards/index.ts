import type { Kind } from '../api/types';
import type { Look } from './board';
import { look as hangman } from './hangman';
import { look as memory } from './memory';
import { look as simon } from './simon';
import { look as slidingPuzzle } from './sliding-puzzle';
import { look as ticTacToe } from './tic-tac-toe';
import { look as ultimateTicTacToe } from './ultimate-tic-tac-toe';
import { look as whereIsIt } from './where-is-it';
import { look as wordSearch } from './word-search';

/** A kind that the API has and this list lacks fails the build. */
const LOOKS: { [K in Kind]: Look<K> } = {
  'tic-tac-toe': ticTacToe,
  'ultimate-tic-tac-toe': ultimateTicTacToe,
  memory,
  'sliding-puzzle': slidingPuzzle,
  simon,
  hangman,
  'word-search': wordSearch,
  'where-is-it': whereIsIt,
};

export function lookOf<K extends Kind>(kind: K): Look<K> {
  return LOOKS[kind];
}
