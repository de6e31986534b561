import type { Rules } from '../kit/rules';
import { hangman } from './hangman/rules';
import { memory } from './memory/rules';
import { simon } from './simon/rules';
import { slidingPuzzle } from './sliding-puzzle/rules';
import { ticTacToe } from './tic-tac-toe/rules';
import { ultimateTicTacToe } from './ultimate-tic-tac-toe/rules';
import { whereIsIt } from './where-is-it/rules';
import { wordSearch } from './word-search/rules';

export const BUILT_IN_GAMES: readonly Rules[] = [
  ticTacToe,
  ultimateTicTacToe,
  memory,
  slidingPuzzle,
  simon,
  hangman,
  wordSearch,
  whereIsIt,
];

export default BUILT_IN_GAMES;
