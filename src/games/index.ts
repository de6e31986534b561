import { Refusal } from '../kit/refusal';
import { hangman } from './hangman/rules';
import { memory } from './memory/rules';
import type { Rules } from '../kit/rules';
import { simon } from './simon/rules';
import { slidingPuzzle } from './sliding-puzzle/rules';
import { ticTacToe } from './tic-tac-toe/rules';
import { ultimateTicTacToe } from './ultimate-tic-tac-toe/rules';
import { whereIsIt } from './where-is-it/rules';
import { wordSearch } from './word-search/rules';

export const CATALOGUE = [
  ticTacToe,
  ultimateTicTacToe,
  memory,
  slidingPuzzle,
  simon,
  hangman,
  wordSearch,
  whereIsIt,
] as const;

export type Kind = (typeof CATALOGUE)[number]['kind'];

export function rulesOf(kind: string): Rules {
  const rules = CATALOGUE.find((game) => game.kind === kind);
  if (rules) return rules;
  // The kind is not repeated back: in a mistyped path, a game's id may stand in its place.
  const kinds = CATALOGUE.map((game) => game.kind).join(', ');
  throw new Refusal('not-found', 'There is no game with that name here.', {
    detail: `There is no such kind of game. The kinds are: ${kinds}.`,
  });
}
