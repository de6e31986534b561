import type { Kind } from '../api/types';
import { t } from '../text';
import type { GameUi } from './board';
import { ui as hangman } from './hangman';
import { ui as memory } from './memory';
import { ui as simon } from './simon';
import { ui as slidingPuzzle } from './sliding-puzzle';
import { ui as ticTacToe } from './tic-tac-toe';
import { ui as ultimateTicTacToe } from './ultimate-tic-tac-toe';
import { ui as whereIsIt } from './where-is-it';
import { ui as wordSearch } from './word-search';

/** A kind that the API has and this list lacks fails the build. */
const UIS: { [K in Kind]: GameUi<K> } = {
  'tic-tac-toe': ticTacToe,
  'ultimate-tic-tac-toe': ultimateTicTacToe,
  memory,
  'sliding-puzzle': slidingPuzzle,
  simon,
  hangman,
  'word-search': wordSearch,
  'where-is-it': whereIsIt,
};

export function uiOf<K extends Kind>(kind: K): GameUi<K> {
  return UIS[kind];
}

export function scoreNameOf(kind: Kind): string {
  return UIS[kind].scoreName ?? t('page.scores.score');
}
