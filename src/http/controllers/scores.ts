import { Delete, Get, NoSecurity, Path, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { pageOf, type Page } from '../../paging';
import { boardNamed, BOARDS, challengeOfBoard, type ListedBoard } from '../../scores/boards';
import type { Leaderboard, Period } from '../../scores/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import type { EntryId, PageCursor, PageLimit } from './parameters';
import { boardsText, leaderboardText } from '../text';

/** An entry's `id`, from its leaderboard. */
export type ScoreId = string;

export interface BoardPage extends Page<ListedBoard> {}

@Route('v1')
@Tags('high scores')
export class ScoresController extends ApiController {
  /** @summary List the leaderboards */
  @Get('leaderboards')
  @NoSecurity()
  @Contract({ text: true })
  listLeaderboards(@Query() limit?: PageLimit, @Query() cursor?: PageCursor): BoardPage {
    const boards = BOARDS.map((board) => ({ ...board, links: { self: `/v1/leaderboards/${board.board}` } }));
    return this.withText(pageOf('boards', boards, { limit, cursor }), boardsText);
  }

  /**
   * @summary Read a leaderboard
   * @param board Its name, from the list of leaderboards or a game's `highScore`.
   * @example board "where-is-it"
   */
  @Get('leaderboards/{board}')
  @NoSecurity()
  @Contract({ text: true })
  async getLeaderboard(
    @Path() board: string,
    @Query() period?: Period,
    @Query() around?: EntryId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<Leaderboard> {
    const { challenges, leaderboards } = this.services;
    const challenge = challengeOfBoard(board);
    const named = challenge === null ? boardNamed(board) : await challenges.read(challenge);
    return this.withText(await leaderboards.page(named, { period, around, limit, cursor }), leaderboardText);
  }

  /**
   * Takes as bearer token the server's `ADMIN_TOKEN`, or the `ownerToken` of the entry's challenge. The game cannot be entered again.
   * @summary Remove an entry
   */
  @Delete('scores/{id}')
  @Security('bearer')
  @SuccessResponse(204, 'The entry is gone.')
  removeScore(@Path() id: ScoreId): Promise<void> {
    return this.services.moderation.remove(id, this.context.caller);
  }
}
