import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { hangman } from '../../../games/hangman/rules';
import type {
  HangmanGuess,
  HangmanMove,
  HangmanOptions,
  HangmanRequest,
  HangmanResult,
  HangmanView,
} from '../../../games/hangman/types';
import type { CommonOptions, Game } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, GUESS, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewHangman extends HangmanRequest, CommonOptions {}
export interface HangmanGame extends Game<'hangman', HangmanOptions, HangmanView, HangmanMove, HangmanResult> {}

@Route('v1/games/hangman')
@Tags('hangman')
export class HangmanController extends GameController {
  /**
   * @summary Hide a word
   * @example options {"wordList": "animals"}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newHangman(@Body() options?: NewHangman): Promise<HangmanGame> {
    return this.deal(hangman, options);
  }

  /**
   * @summary Guess a letter, or the whole answer
   * @example move {"letter": "e"}
   */
  @Post('{id}/guess')
  @Security('anyone')
  @Security('bearer')
  @Contract(GUESS)
  playHangman(@Path() id: GameId, @Body() move: HangmanGuess): Promise<HangmanGame> {
    return this.play(hangman, id, { letter: '', ...move });
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getHangman(@Path() id: GameId): Promise<HangmanGame> {
    return this.read(hangman, id);
  }
}
