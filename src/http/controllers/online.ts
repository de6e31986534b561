import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { GameKind } from '../../play/types';
import { Contract } from '../routing/contract';
import { headingOfGame } from '../streams';
import { GameController, onChange } from './game-controller';
import type { GameId } from './parameters';
import type { AnyGame } from './any-game';

export interface Joining {
  /**
   * The game's `online.joinCode`, in either letter case. A member who was invited needs none.
   * @maxLength 80
   */
  code?: string;
  /** 1 to 24 characters, in any script. */
  name?: string;
}

@Route('v1/games/{kind}/{id}')
@Tags('online play')
export class OnlineController extends GameController {
  /**
   * A player sits under their own name. Anyone else must keep `online.token` from the answer. To make this safe to repeat, send a random token of your own (16 characters or
   * more) as bearer token: the same token gets the same seat.
   * @summary Take a free seat
   * @example body {"code": "my-code", "name": "Heron"}
   */
  @Post('join')
  @Security('anyone')
  @Security('bearer')
  @Contract(onChange('game-full', 'game-over', 'name-not-allowed'))
  async joinGame(@Path() kind: GameKind, @Path() id: GameId, @Body() body?: Joining): Promise<AnyGame> {
    return this.reply({ game: await this.services.play.join({ kind, id }, this.context, body?.code, body?.name) });
  }

  /**
   * Sends the game at once, and again after each change, as `event: game` with the version as `id`. Changes that follow
   * each other closely on another server may arrive as one. The stream stays open after the end, to bring `nextGameId`.
   * Try it with `curl -N`.
   * @summary Watch a game, as server-sent events
   */
  @Get('events')
  @Security('anyone')
  @Security('bearer')
  @SuccessResponse(200, 'A stream that does not end.', 'text/event-stream')
  async watchGame(@Path() kind: GameKind, @Path() id: GameId): Promise<string> {
    const watch = await this.services.watchers.admit({ kind, id }, this.context.caller);
    this.services.streams.start(this.response, watch, headingOfGame, this.context.caller);
    return '';
  }
}
