import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { memory } from '../../../games/memory/rules';
import type { MemoryMove, MemoryOptions, MemoryRequest, MemoryResult, MemoryView } from '../../../games/memory/types';
import type { CommonOptions, Game } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, MOVE, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewMemory extends MemoryRequest, CommonOptions {}
export interface MemoryGame extends Game<'memory', MemoryOptions, MemoryView, MemoryMove, MemoryResult> {}

@Route('v1/games/memory')
@Tags('memory')
export class MemoryController extends GameController {
  /**
   * @summary Deal the cards
   * @example options {"pairs": 10}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newMemory(@Body() options?: NewMemory): Promise<MemoryGame> {
    return this.deal(memory, options);
  }

  /**
   * @summary Turn a card over
   * @example move {"card": 0}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract(MOVE)
  playMemory(@Path() id: GameId, @Body() move: MemoryMove): Promise<MemoryGame> {
    return this.play(memory, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getMemory(@Path() id: GameId): Promise<MemoryGame> {
    return this.read(memory, id);
  }
}
