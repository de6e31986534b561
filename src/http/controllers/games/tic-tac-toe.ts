import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { ticTacToe } from '../../../games/tic-tac-toe/rules';
import type { TicTacToeMove, TicTacToeResult, TicTacToeView } from '../../../games/tic-tac-toe/types';
import type { CommonOptions, Game, NoOptions } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, MOVE, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewTicTacToe extends CommonOptions {}
export interface TicTacToeGame extends Game<'tic-tac-toe', NoOptions, TicTacToeView, TicTacToeMove, TicTacToeResult> {}

@Route('v1/games/tic-tac-toe')
@Tags('tic-tac-toe')
export class TicTacToeController extends GameController {
  /**
   * @summary Start a game
   * @example options {}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newTicTacToe(@Body() options?: NewTicTacToe): Promise<TicTacToeGame> {
    return this.deal(ticTacToe, options);
  }

  /**
   * @summary Mark a square
   * @example move {"row": 1, "col": 1}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract(MOVE)
  playTicTacToe(@Path() id: GameId, @Body() move: TicTacToeMove): Promise<TicTacToeGame> {
    return this.play(ticTacToe, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getTicTacToe(@Path() id: GameId): Promise<TicTacToeGame> {
    return this.read(ticTacToe, id);
  }
}
