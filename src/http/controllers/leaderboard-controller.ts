import { playerOf } from '../../people/caller';
import type { BoardToRead, LeaderboardQuery } from '../../scores/leaderboards';
import type { Leaderboard } from '../../scores/types';
import type { RouteContract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { leaderboardText } from '../text/scores';

export const LEADERBOARD: RouteContract = { refuses: ['forbidden'], text: true };

/** For the controllers that have a route to a leaderboard. */
export class LeaderboardController extends ApiController {
  protected async leaderboard(board: BoardToRead, query: LeaderboardQuery): Promise<Leaderboard> {
    const { caller } = this.context;
    const page = await this.services.leaderboards.page(board, query, caller);
    return this.withText(page, (body, terminal) => leaderboardText(body, terminal, playerOf(caller)?.id));
  }
}
