import { Body, Get, Path, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { wordSearch } from '../../../games/word-search/rules';
import type {
  WordSearchMove,
  WordSearchOptions,
  WordSearchRequest,
  WordSearchResult,
  WordSearchView,
} from '../../../games/word-search/types';
import type { CommonOptions, Game } from '../../../play/types';
import { Contract } from '../../routing/contract';
import { DEAL, GameController, GUESS, READ } from '../game-controller';
import type { GameId } from '../parameters';

export interface NewWordSearch extends WordSearchRequest, CommonOptions {}
export interface WordSearchGame extends Game<
  'word-search',
  WordSearchOptions,
  WordSearchView,
  WordSearchMove,
  WordSearchResult
> {}

@Route('v1/games/word-search')
@Tags('word-search')
export class WordSearchController extends GameController {
  /**
   * @summary Make a grid, or bring your own
   * @example options {"wordList": "animals"}
   */
  @Post('new')
  @Security('anyone')
  @Security('bearer')
  @Contract(DEAL)
  @SuccessResponse(201)
  newWordSearch(@Body() options?: NewWordSearch): Promise<WordSearchGame> {
    return this.deal(wordSearch, options);
  }

  /**
   * @summary Name a word, or mark its two ends
   * @example move {"from": {"row": 0, "col": 0}, "to": {"row": 0, "col": 3}}
   */
  @Post('{id}/guess')
  @Security('anyone')
  @Security('bearer')
  @Contract(GUESS)
  playWordSearch(@Path() id: GameId, @Body() move: WordSearchMove): Promise<WordSearchGame> {
    return this.play(wordSearch, id, move);
  }

  /** @summary Read the game */
  @Get('{id}/state')
  @Security('anyone')
  @Security('bearer')
  @Contract(READ)
  getWordSearch(@Path() id: GameId): Promise<WordSearchGame> {
    return this.read(wordSearch, id);
  }
}
