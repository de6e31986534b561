import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { ultimateTicTacToe } from '../../../games/ultimate-tic-tac-toe/rules';
import type {
  UltimateTicTacToeMove,
  UltimateTicTacToeResult,
  UltimateTicTacToeView,
} from '../../../games/ultimate-tic-tac-toe/types';
import type { CommonOptions, Game, NoOptions } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, MOVE, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewUltimateTicTacToe extends CommonOptions {}
export interface UltimateTicTacToeGame extends Game<
  'ultimate-tic-tac-toe',
  NoOptions,
  UltimateTicTacToeView,
  UltimateTicTacToeMove,
  UltimateTicTacToeResult
> {}

@Route('v1/games/ultimate-tic-tac-toe')
@Tags('ultimate-tic-tac-toe')
export class UltimateTicTacToeController extends GameController {
  /**
   * @summary Start a game
   * @example options {}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newUltimateTicTacToe(@Body() options?: NewUltimateTicTacToe): Promise<UltimateTicTacToeGame> {
    return this.deal(ultimateTicTacToe, options);
  }

  /**
   * @summary Mark a square
   * @example move {"row": 4, "col": 4}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract(MOVE)
  playUltimateTicTacToe(@Path() id: GameId, @Body() move: UltimateTicTacToeMove): Promise<UltimateTicTacToeGame> {
    return this.play(ultimateTicTacToe, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getUltimateTicTacToe(@Path() id: GameId): Promise<UltimateTicTacToeGame> {
    return this.read(ultimateTicTacToe, id);
  }
}
