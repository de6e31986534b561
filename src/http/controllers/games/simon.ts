import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { simon } from '../../../games/simon/rules';
import type { SimonMove, SimonResult, SimonView } from '../../../games/simon/types';
import type { CommonOptions, Game, NoOptions } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, MOVE, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewSimon extends CommonOptions {}
export interface SimonGame extends Game<'simon', NoOptions, SimonView, SimonMove, SimonResult> {}

@Route('v1/games/simon')
@Tags('simon')
export class SimonController extends GameController {
  /**
   * @summary Start a sequence
   * @example options {}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newSimon(@Body() options?: NewSimon): Promise<SimonGame> {
    return this.deal(simon, options);
  }

  /**
   * @summary Press buttons
   * @example move {"buttons": ["green"]}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract(MOVE)
  playSimon(@Path() id: GameId, @Body() move: SimonMove): Promise<SimonGame> {
    return this.play(simon, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getSimon(@Path() id: GameId): Promise<SimonGame> {
    return this.read(simon, id);
  }
}
