import type { Rulebook } from '../kit/rulebook';
import { say } from '../text/say';
import type { GameKind } from './types';

export interface CatalogueItem {
  kind: GameKind;
  title: string;
  /** How to play. */
  rules: string;
  /** Who made the game up. */
  creator: string;
  /** @isInt */
  minPlayers: number;
  /** @isInt */
  maxPlayers: number;
  links: {
    /** POST to start a game. */
    new: string;
    /** Where its scores are listed; none for a game without a score. */
    leaderboards: string[];
  };
}

export interface Catalogue {
  items: CatalogueItem[];
}

export function describeGames({ games }: Rulebook): Catalogue {
  const items = games.map(({ kind, title, howToPlay, creator = '', seats, scoring }) => ({
    kind,
    title: say(title),
    rules: say(howToPlay),
    creator: say(creator),
    minPlayers: seats.min,
    maxPlayers: seats.max,
    links: {
      new: `/v1/games/${kind}/new`,
      leaderboards: Object.keys(scoring?.boards ?? {}).map((board) => `/v1/leaderboards/${board}`),
    },
  }));
  return { items };
}
