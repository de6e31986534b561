import { Body, NoSecurity, Post, Route, Tags } from '@tsoa/runtime';
import type { CodeTarget } from '../../people/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';

export interface TypedCode {
  /**
   * Letter case, spaces and hyphens do not matter.
   * @maxLength 80
   */
  code: string;
}

@Route('v1/codes')
@Tags('players')
export class CodesController extends ApiController {
  /**
   * For one box that takes every code: a group's, a challenge's, an online game's or a device's. It changes nothing,
   * and is a POST only to keep the code out of logs. The `message` of a 404 says what is wrong with the code.
   * @summary Find out what a code is for
   * @example body {"code": "my-code"}
   */
  @Post('lookup')
  @NoSecurity()
  @Contract({ refuses: ['not-found'] })
  lookUpCode(@Body() body: TypedCode): Promise<CodeTarget> {
    return this.services.codes.lookUp(body.code);
  }
}
