import { CATALOGUE } from '../games/index';
import type { Rules } from '../kit/rules';
import { Refusal } from '../kit/refusal';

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

const RATING_BOARDS: Board[] = CATALOGUE.filter(({ seats }) => seats.max > 1).map(({ kind, title }) => ({
  board: boardOfRatings(kind),
  title: `${title}: ratings`,
  kind,
  better: 'more',
}));

export const ALL_BOARDS = [...BOARDS, ...RATING_BOARDS];

export function boardOfRatings(kind: string): string {
  return `rating-${kind}`;
}

export function isRatingBoard(name: string): boolean {
  return RATING_BOARDS.some(({ board }) => board === name);
}

export function boardNamed(name: string): Board {
  const found = ALL_BOARDS.find(({ board }) => board === name);
  if (found) return found;
  const names = ALL_BOARDS.map(({ board }) => board).join(', ');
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
