import { Get, Route, Tags } from '@tsoa/runtime';
import { CATALOGUE } from '../../games/catalogue';
import { ApiController } from '../api-controller';
import type { GameKind } from './parameters';
import { catalogueText } from '../text';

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

@Route('v1/games')
@Tags('any game')
export class CatalogueController extends ApiController {
  /** @summary List the games, with their rules */
  @Get()
  listGames(): Catalogue {
    const items = CATALOGUE.map(({ kind, title, howToPlay, creator, seats, scoring }) => ({
      kind,
      title,
      rules: howToPlay,
      creator,
      minPlayers: seats.min,
      maxPlayers: seats.max,
      links: {
        new: `/v1/games/${kind}/new`,
        leaderboards: Object.keys(scoring?.boards ?? {}).map((board) => `/v1/leaderboards/${board}`),
      },
    }));
    return this.withText({ items }, catalogueText);
  }
}
