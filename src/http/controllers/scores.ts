import { Delete, Get, Path, Query, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { pageOf, type Page } from '../../paging';
import { boardNamed, BOARDS, type Board } from '../../scores/boards';
import type { Leaderboard, Period } from '../../scores/types';
import { ApiController } from '../api-controller';
import type { PageCursor, PageLimit } from '../parameters';

export interface ListedBoard extends Board {
  links: { self: string };
}

export interface BoardPage extends Page<ListedBoard> {}

@Route('v1')
@Tags('high scores')
export class ScoresController extends ApiController {
  /** @summary List the leaderboards */
  @Get('leaderboards')
  listLeaderboards(@Query() limit?: PageLimit, @Query() cursor?: PageCursor): BoardPage {
    const boards = BOARDS.map((board) => ({ ...board, links: { self: `/v1/leaderboards/${board.board}` } }));
    return pageOf('boards', boards, { limit, cursor });
  }

  /**
   * @summary Read a leaderboard
   * @param board Its name, from the list of leaderboards or a game's `highScore`.
   * @param period All time (the default), or the present day, week (from Monday) or month in UTC.
   * @param around An entry's id: the page with that entry in its middle. A `cursor` overrides it.
   * @example board "where-is-it"
   */
  @Get('leaderboards/{board}')
  getLeaderboard(
    @Path() board: string,
    @Query() period?: Period,
    @Query() around?: string,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<Leaderboard> {
    return this.services.leaderboards.page(boardNamed(board), { period, around, limit, cursor });
  }

  /**
   * Takes the server's `ADMIN_TOKEN` as bearer token. The game cannot be entered again.
   * @summary Remove an entry
   * @param id The entry's `id`, from its leaderboard.
   */
  @Delete('scores/{id}')
  @SuccessResponse(204, 'The entry is gone.')
  removeScore(@Path() id: string): Promise<void> {
    return this.services.moderation.remove(id, this.caller.token);
  }
}
