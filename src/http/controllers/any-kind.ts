import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { CommonOptions, GameKind } from '../../play/types';
import { Contract } from '../routing/contract';
import type { AnyGame } from './any-game';
import { DEAL, GameController, GUESS, READ } from './game-controller';
import type { GameId } from './parameters';

// In the OpenAPI document these become unions of every game's own bodies: see src/spec/unions.ts.
export interface AnyNewGame extends CommonOptions {}
export interface AnyMoveRequest {}

/** The three routes that each game has of its own, for a client that plays several. */
@Route('v1/games/{kind}')
@Tags('any game')
export class AnyKindController extends GameController {
  /**
   * Takes the options of that kind's own `new`.
   * @summary Deal a game of any kind
   * @example options {"name": "Otter"}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract({ ...DEAL, bodyOfKind: 'options' })
  @SuccessResponse(201)
  newAnyGame(@Path() kind: GameKind, @Body() options?: AnyNewGame): Promise<AnyGame> {
    return this.deal(this.services.rulebook.rulesOf(kind), options);
  }

  /**
   * Takes the body of that kind's own `move` or `guess`, such as one of the game's `legalMoves`.
   * @summary Play a move in a game of any kind
   * @example move {"row": 1, "col": 1}
   */
  @Post('{id}/move')
  @Security('anyone')
  @Security('bearer')
  @Contract({ ...GUESS, bodyOfKind: 'move' })
  playAnyGame(@Path() kind: GameKind, @Path() id: GameId, @Body() move: AnyMoveRequest): Promise<AnyGame> {
    return this.play(this.services.rulebook.rulesOf(kind), id, move);
  }

  /** @summary Read a game of any kind */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getAnyGameState(@Path() kind: GameKind, @Path() id: GameId): Promise<AnyGame> {
    return this.read(this.services.rulebook.rulesOf(kind), id);
  }

  /** @summary Read a game of any kind, as `state` does */
  @Get('{id}')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getAnyGame(@Path() kind: GameKind, @Path() id: GameId): Promise<AnyGame> {
    return this.getAnyGameState(kind, id);
  }
}
