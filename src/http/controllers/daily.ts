import { Get, Path, Query, Route, Security, Tags } from '@tsoa/runtime';
import type { Challenge, ChallengePage } from '../../contests/types';
import type { GameKind } from '../../play/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { challengesText, challengeText } from '../text/challenges';
import type { PageCursor, PageLimit } from './parameters';

/**
 * For a caller who is no player and has no group: whose day it is. By default `UTC`.
 * @maxLength 64
 */
export type GuestZone = string;

@Route('v1/daily')
@Tags('daily')
export class DailyController extends ApiController {
  /**
   * One for each game that has a score: your group's, or else those of the players of no group. To take part, send
   * `{"daily": true}` to the game's `new` as a player.
   * @summary List today's puzzles
   */
  @Get()
  @Security('anyone')
  @Contract({ text: true })
  async listDailies(
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
    @Query() timeZone?: GuestZone,
  ): Promise<ChallengePage> {
    return this.withText(
      await this.services.dailies.page(this.context.caller, { limit, cursor }, timeZone),
      challengesText,
    );
  }

  /**
   * @summary Read one game's daily puzzle
   * @param date Such as `2030-06-01`; by default today. A future day is not found, and nor is a past one that nobody asked for.
   */
  @Get('{kind}')
  @Security('anyone')
  @Contract({ text: true })
  async getDaily(@Path() kind: GameKind, @Query() date?: string, @Query() timeZone?: GuestZone): Promise<Challenge> {
    return this.withText(await this.services.dailies.read(kind, date, this.context.caller, timeZone), challengeText);
  }
}
