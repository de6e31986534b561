import { Delete, Get, NoSecurity, Path, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { pageOf, type Page } from '../../common/paging';
import type { ListedBoard } from '../../scores/boards';
import type { Leaderboard, LeaderboardRows, Period } from '../../scores/types';
import { sayIn } from '../../text/say';
import { Contract } from '../routing/contract';
import { boardsText } from '../text/scores';
import { LEADERBOARD, LeaderboardController } from './leaderboard-controller';
import type { EntryId, GroupId, PageCursor, PageLimit, PeriodDay } from './parameters';

/** An entry's `id`, from its leaderboard. */
export type ScoreId = string;

export interface BoardPage extends Page<ListedBoard> {}

@Route('v1')
@Tags('high scores')
export class ScoresController extends LeaderboardController {
  /** @summary List the leaderboards */
  @Get('leaderboards')
  @NoSecurity()
  @Contract({ text: true })
  listLeaderboards(@Query() limit?: PageLimit, @Query() cursor?: PageCursor): BoardPage {
    const boards = this.services.boards.all.map((board) => ({
      ...board,
      title: sayIn(this.context.caller.language, board.title),
      links: { self: `/v1/leaderboards/${board.board}` },
    }));
    return this.withText(pageOf('boards', boards, { limit, cursor }), boardsText);
  }

  /**
   * With `by=player` it has one row for each player of no group: their best game in the period, with fewer `seconds`
   * breaking ties. `group` gives a group's standings instead, to its members and its key or, if it is public, to anyone.
   * A board named `rating-<kind>` always has a row for each player: their rating, once they have five rated games.
   * `season` adds up a group's daily puzzles that have closed: 5, 3 and 2 points for ranks 1 to 3, and 1 for any other.
   * @summary Read a leaderboard
   * @param board Its name, from the list of leaderboards or a game's `highScore`.
   * @example board "where-is-it"
   */
  @Get('leaderboards/{board}')
  @Security('anyone')
  @Contract(LEADERBOARD)
  async getLeaderboard(
    @Path() board: string,
    @Query() period?: Period,
    @Query() by?: LeaderboardRows,
    @Query() group?: GroupId,
    @Query() around?: EntryId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
    @Query() date?: PeriodDay,
  ): Promise<Leaderboard> {
    const named = await this.services.leaderboards.named(board);
    return this.leaderboard(named, { period, date, by, group, around, limit, cursor });
  }

  /**
   * Takes the server's `ADMIN_TOKEN`, the `ownerToken` of the entry's challenge, or the key of its player's group. The
   * game cannot be entered again. In standings, the player's next best takes its place.
   * @summary Remove an entry
   */
  @Delete('scores/{id}')
  @Security('bearer')
  @Security('group')
  @SuccessResponse(204, 'The entry is gone.')
  removeScore(@Path() id: ScoreId): Promise<void> {
    return this.services.moderation.remove(id, this.context.caller);
  }
}
