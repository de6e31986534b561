import { Body, Get, Path, Post, Produces, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { GameController } from '../api-controller';
import type { GameId, GameKind } from './parameters';
import type { AnyGame } from './any-game';

export interface Joining {
  /**
   * The game's `online.joinCode`, in either letter case.
   * @maxLength 80
   */
  code: string;
  /** 1 to 24 characters, in any script. */
  name?: string;
}

@Route('v1/games/{kind}/{id}')
@Tags('online play')
export class OnlineController extends GameController {
  /**
   * Keep `online.token` from the answer. To make this safe to repeat, send a random token of your own (16 characters or
   * more) as bearer token: the same token gets the same seat.
   * @summary Take a free seat
   * @example body {"code": "my-code", "name": "Heron"}
   */
  @Post('join')
  async joinGame(@Path() kind: GameKind, @Path() id: GameId, @Body() body: Joining): Promise<AnyGame> {
    return this.reply({ game: await this.services.play.join({ kind, id }, this.caller, body.code, body.name) });
  }

  /**
   * Sends the game at once, and again after each change, as `event: game` with the version as `id`. Changes that follow
   * each other closely on another server may arrive as one. The stream stays open after the end, to bring `nextGameId`.
   * Try it with `curl -N`.
   * @summary Watch a game, as server-sent events
   */
  @Get('events')
  @Produces('text/event-stream')
  @SuccessResponse(200, 'A stream that does not end.')
  async watchGame(@Path() kind: GameKind, @Path() id: GameId): Promise<string> {
    this.services.streams.start(this.response, await this.services.watchers.admit({ kind, id }, this.caller));
    return '';
  }
}
