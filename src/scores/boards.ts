import { phrase, type Message } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';

export interface ListedBoard {
  /** Its name in paths. */
  board: string;
  title: string;
  /** The kind of game that it ranks. */
  kind: string;
  /** Which scores come first. */
  better: 'fewer' | 'more';
  links: { self: string };
}

interface Board extends Omit<ListedBoard, 'title' | 'links'> {
  title: Message;
}

/** The leaderboards of the games that are served. */
export class Boards {
  readonly ofScores: Board[];
  readonly ofRatings: Board[];
  readonly all: Board[];

  constructor({ games }: Rulebook) {
    this.ofScores = games.flatMap(({ kind, scoring }) =>
      scoring
        ? Object.entries(scoring.boards).map(([board, title]) => ({
            board,
            title,
            kind,
            better: scoring.better,
          }))
        : [],
    );
    this.ofRatings = games
      .filter(({ seats }) => seats.min <= 2 && seats.max >= 2)
      .map(({ kind, title }) => ({
        board: boardOfRatings(kind),
        title: phrase('board.ratings', { title }),
        kind,
        better: 'more',
      }));
    this.all = [...this.ofScores, ...this.ofRatings];
  }

  named(name: string): Board {
    const found = this.all.find(({ board }) => board === name);
    if (found) return found;
    throw new Refusal('not-found', phrase('board.notFound'), {
      detail: `There is no such leaderboard. Choose one of: ${this.all.map(({ board }) => board).join(', ')}.`,
    });
  }
}

export function boardOfRatings(kind: string): string {
  return `rating-${kind}`;
}
