import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { slidingPuzzle } from '../../../games/sliding-puzzle/rules';
import type {
  SlidingPuzzleMove,
  SlidingPuzzleOptions,
  SlidingPuzzleRequest,
  SlidingPuzzleResult,
  SlidingPuzzleView,
} from '../../../games/sliding-puzzle/types';
import type { CommonOptions, Game } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, MOVE, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewSlidingPuzzle extends SlidingPuzzleRequest, CommonOptions {}
export interface SlidingPuzzleGame extends Game<
  'sliding-puzzle',
  SlidingPuzzleOptions,
  SlidingPuzzleView,
  SlidingPuzzleMove,
  SlidingPuzzleResult
> {}

@Route('v1/games/sliding-puzzle')
@Tags('sliding-puzzle')
export class SlidingPuzzleController extends GameController {
  /**
   * @summary Shuffle a puzzle, or bring your own
   * @example options {"difficulty": "easy"}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newSlidingPuzzle(@Body() options?: NewSlidingPuzzle): Promise<SlidingPuzzleGame> {
    return this.deal(slidingPuzzle, options);
  }

  /**
   * Which tiles can slide depends on the shuffle, so send one of the game's `legalMoves`.
   * @summary Slide a tile into the gap
   * @example move {"tile": 5}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract(MOVE)
  playSlidingPuzzle(@Path() id: GameId, @Body() move: SlidingPuzzleMove): Promise<SlidingPuzzleGame> {
    return this.play(slidingPuzzle, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getSlidingPuzzle(@Path() id: GameId): Promise<SlidingPuzzleGame> {
    return this.read(slidingPuzzle, id);
  }
}
