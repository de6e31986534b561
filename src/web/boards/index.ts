import type { About, Kind } from '../api/types';
import { loadTexts, t } from '../text';
import { loadStyles } from '../ui/styles';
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

/** Adds the games from modules, of which the page's types know nothing. */
export async function learnGames(catalogue: About[]): Promise<void> {
  for (const about of catalogue.filter(({ schemas }) => schemas)) {
    await Promise.all([loadTexts('own'), loadStyles('own')]);
    const { ownUi } = await import('./own/own-ui');
    Object.assign(UIS, { [about.kind]: ownUi(about) });
  }
}

/** The device may remember a game that is no longer served, and so is never shown. */
export function uiOf<K extends Kind>(kind: K): GameUi<K> {
  return Object.hasOwn(UIS, kind) ? UIS[kind] : ({} as GameUi<K>);
}

export function scoreNameOf(kind: Kind): string {
  return uiOf(kind).scoreName ?? t('page.scores.score');
}
