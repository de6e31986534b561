import { CATALOGUE } from '../games/catalogue';
import type { Rules } from '../games/rules';
import { Refusal } from '../refusal';

const CHALLENGE_PREFIX = 'challenge-';

export interface Board {
  /** Its name in paths. */
  board: string;
  title: string;
  /** The kind of game that it ranks. */
  kind: string;
  /** Which scores come first. */
  better: 'fewer' | 'more';
}

export interface ListedBoard extends Board {
  links: { self: string };
}

export const BOARDS: Board[] = CATALOGUE.flatMap(({ kind, scoring }: Rules) =>
  scoring
    ? Object.entries(scoring.boards).map(([board, title]) => ({ board, title, kind, better: scoring.better }))
    : [],
);

export function boardNamed(name: string): Board {
  const found = BOARDS.find(({ board }) => board === name);
  if (found) return found;
  const names = BOARDS.map(({ board }) => board).join(', ');
  throw new Refusal('not-found', 'That leaderboard could not be found.', {
    detail: `There is no such leaderboard. Choose one of: ${names}.`,
  });
}

export function boardOfChallenge(id: string): string {
  return CHALLENGE_PREFIX + id;
}

export function challengeOfBoard(board: string): string | null {
  return board.startsWith(CHALLENGE_PREFIX) ? board.slice(CHALLENGE_PREFIX.length) : null;
}
