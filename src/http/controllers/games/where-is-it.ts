import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { whereIsIt } from '../../../games/where-is-it/rules';
import type {
  WhereIsItMove,
  WhereIsItOptions,
  WhereIsItRequest,
  WhereIsItResult,
  WhereIsItView,
} from '../../../games/where-is-it/types';
import type { CommonOptions, Game } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, GUESS, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewWhereIsIt extends WhereIsItRequest, CommonOptions {}
export interface WhereIsItGame extends Game<
  'where-is-it',
  WhereIsItOptions,
  WhereIsItView,
  WhereIsItMove,
  WhereIsItResult
> {}

@Route('v1/games/where-is-it')
@Tags('where-is-it')
export class WhereIsItController extends GameController {
  /**
   * @summary Hide the hot square
   * @example options {"size": 8}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newWhereIsIt(@Body() options?: NewWhereIsIt): Promise<WhereIsItGame> {
    return this.deal(whereIsIt, options);
  }

  /**
   * @summary Try a square
   * @example move {"row": 3, "col": 4}
   */
  @Post('{id}/guess')
  @Security('anyone')
  @Security('bearer')
  @Contract(GUESS)
  playWhereIsIt(@Path() id: GameId, @Body() move: WhereIsItMove): Promise<WhereIsItGame> {
    return this.play(whereIsIt, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getWhereIsIt(@Path() id: GameId): Promise<WhereIsItGame> {
    return this.read(whereIsIt, id);
  }
}
