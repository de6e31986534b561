import {
  Body,
  Consumes,
  Delete,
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
import { pageOf } from '../../common/paging';
import { checkLanguage } from '../../kit/letters';
import { checkLabel } from '../../people/labels';
import { knownLanguage } from '../../text/languages';
import { BUILT_IN, summaryOf } from '../../words/library';
import type { Split } from '../../words/reader/pieces';
import type { Upload } from '../../words/reading';
import type {
  CreatedWordList,
  NewWordListEntry,
  WordListDetails,
  WordListEntryPage,
  WordListPage,
  WordListPreview,
} from '../../words/types';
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

/**
 * A column's heading, or its number from 0.
 * @minLength 1
 * @maxLength 100
 */
export type Column = string;

/** The `id` of a list that was uploaded. */
export type WordListId = string;

export interface NewWordList {
  name: WordListName;
  language?: Language;
  /** Up to 100,000 words or phrases, of up to 80 characters each. */
  words: (string | NewWordListEntry)[];
}

const UPLOAD: RouteContract = {
  refuses: ['forbidden', 'invalid-setup', 'name-not-allowed'],
  idempotencyKey: 'creation',
  largeBody: true,
};

@Route('v1/word-lists')
@Tags('word lists')
export class WordListsController extends ApiController {
  /**
   * @summary List the built-in word lists
   * @param language Only those in this language, such as `es`.
   */
  @Get()
  @NoSecurity()
  @Contract({ refuses: ['invalid-setup'] })
  listWordLists(@Query() limit?: PageLimit, @Query() cursor?: PageCursor, @Query() language?: Language): WordListPage {
    const tag = language === undefined ? undefined : checkLanguage(language);
    const lists = BUILT_IN.filter((list) => tag === undefined || list.language === knownLanguage(tag));
    return pageOf('word-lists', lists.map(summaryOf), { limit, cursor });
  }

  /**
   * Repeats are dropped, whatever their capitals. Keep the `id`: a list appears in no listing but its group's.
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
   * Takes a text, CSV, Markdown, JSON or .xlsx file of up to 2 MB just as it was saved: with curl, use
   * `--data-binary`. Check `entries`, `doubtful` and `skipped` in the answer.
   * @summary Make a word list from a file
   * @param split Where one entry ends and the next begins. By default it is worked out from the file.
   * @param column The column of entries: its heading, or its number from 0. By default it is worked out from the file.
   * @param clueColumn The column of clues: its heading, its number from 0, or `none`.
   * @param dryRun Only shows how the file would be read, and stores nothing.
   * @example file "because\nfriend\nisland"
   */
  @Post('upload')
  @Security('anyone')
  @Security('admin')
  @Contract({ ...UPLOAD, dryRun: 'With `dryRun=true`: how the file would be read.' })
  @Consumes('text/plain')
  @SuccessResponse(201, 'The new list, and how it was read.')
  uploadWordList(
    @Body() file: Buffer,
    @Query() name?: WordListName,
    @Query() language?: Language,
    @Query() split?: Split,
    @Query() column?: Column,
    @Query() clueColumn?: Column,
    @Query() dryRun?: boolean,
  ): Promise<CreatedWordList | WordListPreview> {
    const upload = { name: checkLabel(name ?? 'Word list', 'name'), language, file, split, column, clueColumn };
    if (!dryRun) return this.store(upload);
    this.setStatus(200);
    return this.services.uploads.preview(upload, this.context.caller);
  }

  /**
   * @summary Describe a word list
   * @param id A list's `id`, or `default` for the one that hangman uses unless told otherwise.
   * @example id "animals"
   */
  @Get('{id}')
  @NoSecurity()
  async getWordList(@Path() id: string): Promise<WordListDetails> {
    return this.services.uploads.details(id);
  }

  /**
   * Takes the list's `ownerToken`, its group's key or ADMIN_TOKEN.
   * @summary Read a word list's entries
   */
  @Get('{id}/entries')
  @Security('bearer')
  @Security('group')
  listWordListEntries(
    @Path() id: WordListId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<WordListEntryPage> {
    return this.services.uploads.entries(id, this.context.caller, { limit, cursor });
  }

  /**
   * Takes the list's `ownerToken`, its group's key or ADMIN_TOKEN. A list that an open challenge needs is `in-use`.
   * Games that were dealt from it can finish, but have no hints and no next round.
   * @summary Delete a word list
   */
  @Delete('{id}')
  @Security('bearer')
  @Security('group')
  @Contract({ refuses: ['in-use'] })
  @SuccessResponse(204, 'The list is gone.')
  deleteWordList(@Path() id: WordListId): Promise<void> {
    return this.services.uploads.delete(id, this.context.caller);
  }

  private async store(upload: Upload): Promise<CreatedWordList> {
    const charge = (bytes: number) => this.services.listAllowance.charge(this.response.req, bytes);
    const list = this.made(await this.services.uploads.create(upload, this.context, charge));
    this.setHeader('Location', `/v1/word-lists/${list.id}`);
    return list;
  }
}
