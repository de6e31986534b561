import {
  Body,
  Consumes,
  Get,
  NoSecurity,
  Path,
  Post,
  Query,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import { checkLabel } from '../../labels';
import { pageOf } from '../../paging';
import { BUILT_IN_LISTS } from '../../words/built-in';
import { summaryOf } from '../../words/library';
import type { Split } from '../../words/reader';
import type { CreatedWordList, WordListPage, WordListSummary } from '../../words/types';
import type { Upload } from '../../words/uploads';
import { Contract, type RouteContract } from '../routing/contract';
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

const UPLOAD: RouteContract = { refuses: ['forbidden', 'invalid-setup'], idempotencyKey: 'creation', largeBody: true };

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
   * Entries are lower-cased, and repeats dropped. Keep the `id`: a list appears in no listing but its group's.
   * @summary Make a word list from JSON
   * @example body {"name": "Week 12", "words": ["because", "friend", "island", "answer", "weight"]}
   */
  @Post()
  @Security('anyone')
  @Security('admin')
  @Contract(UPLOAD)
  @SuccessResponse(201, 'The new list, and how it was read.')
  createWordList(@Body() body: NewWordList): Promise<CreatedWordList> {
    return this.store({ ...body, name: checkLabel(body.name, '/name') });
  }

  /**
   * Takes a text, CSV or JSON file of up to 2 MB just as it was saved: with curl, use `--data-binary`. Check
   * `sample`, `readAs` and `skipped` in the answer.
   * @summary Make a word list from a file
   * @param split Where one entry ends and the next begins. By default it is worked out from the file.
   * @example file "because\nfriend\nisland"
   */
  @Post('upload')
  @Security('anyone')
  @Security('admin')
  @Contract(UPLOAD)
  @Consumes('text/plain')
  @SuccessResponse(201, 'The new list, and how it was read.')
  uploadWordList(
    @Body() file: Buffer,
    @Query() name?: WordListName,
    @Query() language?: Language,
    @Query() split?: Split,
  ): Promise<CreatedWordList> {
    return this.store({ name: checkLabel(name ?? 'Word list', 'name'), language, file, split });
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

  private async store(upload: Upload): Promise<CreatedWordList> {
    const charge = (bytes: number) => this.services.listAllowance.charge(this.response.req, bytes);
    const list = this.made(await this.services.uploads.create(upload, this.context, charge));
    this.setHeader('Location', `/v1/word-lists/${list.id}`);
    return list;
  }
}
