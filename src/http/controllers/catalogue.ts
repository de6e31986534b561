import { Get, NoSecurity, Route, Tags } from '@tsoa/runtime';
import type { Page } from '../../common/paging';
import { describeGames, type Catalogue } from '../../play/catalogue';
import { describeLanguages, type ReadersLanguage } from '../../text/languages';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { catalogueText } from '../text/catalogue';

export interface LanguagePage extends Page<ReadersLanguage> {}

@Route('v1')
@Tags('any game')
export class CatalogueController extends ApiController {
  /** @summary List the games, with their rules */
  @Get('games')
  @NoSecurity()
  @Contract({ text: true })
  listGames(): Catalogue {
    return this.withText(
      this.worded(() => describeGames(this.services.rulebook)),
      catalogueText,
    );
  }

  /**
   * An answer is in the first of these that there is: `?lang=`, `Accept-Language`, the `language` of the caller's group,
   * and the server's own.
   * @summary List the languages that players can read
   */
  @Get('languages')
  @NoSecurity()
  listLanguages(): LanguagePage {
    return { items: describeLanguages(), nextCursor: null };
  }
}
