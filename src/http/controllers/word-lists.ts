import { Body, Consumes, Get, NoSecurity, Path, Post, Query, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { checkLabel } from '../../labels';
import { pageOf, type Page } from '../../paging';
import { BUILT_IN_LISTS } from '../../words/built-in';
import { summaryOf } from '../../words/library';
import { readWordFile, readWords, type Split } from '../../words/reader';
import type { CreatedWordList, WordListSummary } from '../../words/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import type { PageCursor, PageLimit } from './parameters';

/**
 * @minLength 1
 * @maxLength 80
 */
export type WordListName = string;

/**
 * A tag such as `fr` or `en-GB`, which decides the alphabet. By default `en`.
 * @minLength 1
 * @maxLength 35
 */
export type Language = string;

export interface NewWordList {
  name: WordListName;
  language?: Language;
  /** Up to 100,000 words or phrases, of up to 80 characters each. */
  words: string[];
}

export interface WordListPage extends Page<WordListSummary> {}

@Route('v1/word-lists')
@Tags('word lists')
export class WordListsController extends ApiController {
  /** @summary List the built-in word lists */
  @Get()
  @NoSecurity()
  listWordLists(@Query() limit?: PageLimit, @Query() cursor?: PageCursor): WordListPage {
    return pageOf('word-lists', BUILT_IN_LISTS.map(summaryOf), { limit, cursor });
  }

  /**
   * Entries are lower-cased, and repeats dropped. Keep the `id`: a list of your own appears in no listing.
   * @summary Make a word list from JSON
   * @example body {"name": "Week 12", "words": ["because", "friend", "island", "answer", "weight"]}
   */
  @Post()
  @NoSecurity()
  @Contract({ refuses: ['invalid-setup'], largeBody: true })
  @SuccessResponse(201, 'The new list, and how it was read.')
  async createWordList(@Body() body: NewWordList): Promise<CreatedWordList> {
    const name = checkLabel(body.name, '/name');
    return this.created(
      await this.services.words.add(name, body.language, (tag) => readWords(body.words, tag), this.charge),
    );
  }

  /**
   * Takes a text, CSV or JSON file of up to 2 MB just as it was saved: with curl, use `--data-binary`. Check
   * `sample`, `readAs` and `skipped` in the answer.
   * @summary Make a word list from a file
   * @param split Where one entry ends and the next begins. By default it is worked out from the file.
   * @example file "because\nfriend\nisland"
   */
  @Post('upload')
  @NoSecurity()
  @Contract({ refuses: ['invalid-setup'], largeBody: true })
  @Consumes('text/plain')
  @SuccessResponse(201, 'The new list, and how it was read.')
  async uploadWordList(
    @Body() file: Buffer,
    @Query() name?: WordListName,
    @Query() language?: Language,
    @Query() split?: Split,
  ): Promise<CreatedWordList> {
    const label = checkLabel(name ?? 'Word list', 'name');
    return this.created(
      await this.services.words.add(
        label,
        language,
        (tag) => readWordFile(file, { language: tag, split }),
        this.charge,
      ),
    );
  }

  /**
   * @summary Describe a word list
   * @param id A list's `id`, or `default` for the one that hangman uses unless told otherwise.
   * @example id "animals"
   */
  @Get('{id}')
  @NoSecurity()
  getWordList(@Path() id: string): Promise<WordListSummary> {
    return this.services.words.describe(id);
  }

  private readonly charge = (bytes: number) => this.services.listAllowance.charge(this.response.req, bytes);

  private created(list: CreatedWordList): CreatedWordList {
    this.setHeader('Location', `/v1/word-lists/${list.id}`);
    return list;
  }
}
