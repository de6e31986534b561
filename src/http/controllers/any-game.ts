import { Body, Get, NoSecurity, Path, Post, Put, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Page } from '../../common/paging';
import type { Game, GameKind, Hint, PlayedMove } from '../../play/types';
import { Contract } from '../routing/contract';
import { hintText } from '../text/game';
import { historyText } from '../text/history';
import { GameController, onChange, OUT_OF_TURN } from './game-controller';
import type { GameId, PageCursor, PageLimit } from './parameters';

// In the OpenAPI document these become unions of every game's own types: see src/spec/unions.ts.
// Each route is also described once for each game, with that game's types: see src/spec/each-kind.ts.
export interface AnyGame extends Game<string, unknown, unknown, unknown, unknown> {}
export interface AnyPlayedMove extends PlayedMove<unknown, unknown> {}

export interface AnyMove {}

export interface AnyHint extends Hint<AnyMove, AnyGame> {}
export interface History extends Page<AnyPlayedMove> {}

export interface Resignation {
  /**
   * Who gives up. By default your own seat in an online game, and otherwise the seat to move.
   * @isInt
   * @minimum 0
   */
  seat?: number;
}

export interface Claim {
  /** 1 to 24 characters, in any script. A player may leave it out. */
  name?: string;
}

@Route('v1/games/{kind}/{id}')
@Tags('any game')
export class AnyGameController extends GameController {
  /**
   * Keeps the players and the options, and deals afresh. An unfinished game ends: lost with one player, drawn with
   * more; an online one must be over first. Safe to repeat: asked again, it answers with the same next game.
   * With `"rematch": "agreed"` that game is `waiting` until each person has asked for it or declined, for five
   * minutes at most.
   * @summary Play the next round, or start again
   */
  @Post('next')
  @Security('anyone')
  @Security('bearer')
  @Contract({
    ...onChange('game-not-over', 'invalid-setup'),
    existing: 'The next round, which had been dealt already.',
  })
  @SuccessResponse(201)
  async nextRound(@Path() kind: GameKind, @Path() id: GameId): Promise<AnyGame> {
    return this.created(await this.services.play.next({ kind, id }, this.context));
  }

  /**
   * The seat has lost. The others play on while two or more remain. Before an online game begins, this frees the
   * seat instead, or calls the game off if it is the creator's. It declines an invitation, or a rematch. A matched
   * game or an agreed rematch of two is called off until both have moved.
   * @summary Give up
   * @example body {}
   */
  @Post('resign')
  @Security('anyone')
  @Security('bearer')
  @Contract({ ...onChange('game-over', 'illegal-move'), idempotencyKey: 'move' })
  async resign(@Path() kind: GameKind, @Path() id: GameId, @Body() body?: Resignation): Promise<AnyGame> {
    return this.replyOnce(await this.services.play.resign({ kind, id }, this.context, body?.seat));
  }

  /**
   * Advice for the seat to move, from what a player could know. The game is no longer ranked. A rated game has no hints.
   * @summary Ask for a hint
   */
  @Post('hint')
  @Security('anyone')
  @Security('bearer')
  @Contract(onChange(...OUT_OF_TURN, 'invalid-setup'))
  async getHint(@Path() kind: GameKind, @Path() id: GameId): Promise<AnyHint> {
    const hint = await this.services.play.hint({ kind, id }, this.context);
    this.reply(hint);
    return this.withText(hint, hintText);
  }

  /** @summary List the moves, oldest first */
  @Get('history')
  @NoSecurity()
  @Contract({ text: true })
  async getHistory(
    @Path() kind: GameKind,
    @Path() id: GameId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<History> {
    return this.withText(
      await this.services.play.history({ kind, id }, { limit, cursor }, this.context.caller),
      historyText,
    );
  }

  /**
   * Enters a finished, ranked game at whatever rank it earns. One game, or one hangman streak, makes one entry. Safe to
   * repeat with the same name. A player is also credited with the game, if it was nobody's. A member's game goes only
   * into their group's standings.
   * @summary Put a name on the leaderboard
   * @example body {"name": "Otter"}
   */
  @Put('score')
  @Security('anyone')
  @Security('bearer')
  @Contract(onChange('game-not-over', 'not-ranked', 'already-claimed', 'name-not-allowed'))
  async enterScore(@Path() kind: GameKind, @Path() id: GameId, @Body() body?: Claim): Promise<AnyGame> {
    return this.reply(await this.services.play.claim({ kind, id }, this.context, body?.name));
  }
}
