import { Get, NoSecurity, Route, Tags } from '@tsoa/runtime';
import { describeGames, type Catalogue } from '../../play/catalogue';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { catalogueText } from '../text/catalogue';

@Route('v1/games')
@Tags('any game')
export class CatalogueController extends ApiController {
  /** @summary List the games, with their rules */
  @Get()
  @NoSecurity()
  @Contract({ text: true })
  listGames(): Catalogue {
    return this.withText(describeGames(this.services.rulebook), catalogueText);
  }
}
