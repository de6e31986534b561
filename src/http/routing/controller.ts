import { Controller } from '@tsoa/runtime';
import type { Response } from 'express';
import type { Created } from '../../people/creations';
import type { RequestContext } from '../../play/types';
import { inLanguage } from '../../text/say';
import type { AsText, Download } from '../reply';
import type { Services } from '../services';
import { signatureOf, type Terminal } from '../text/curl';

/** Made anew for each request. */
export class ApiController extends Controller {
  asText?: AsText;
  asFile?: Download;

  constructor(
    protected readonly services: Services,
    protected readonly context: RequestContext,
    protected readonly response: Response,
  ) {
    super();
  }

  /** Does some work that words things for the caller. */
  protected worded<Result>(work: () => Result): Result {
    return inLanguage(this.context.caller.language, work);
  }

  /** Unwraps what a request created, and marks the answer as replayed if the request was a retry. */
  protected made<Thing>({ made, repeated }: Created<Thing>): Thing {
    if (repeated) this.setHeader('Idempotent-Replayed', 'true');
    return made;
  }

  /** Gives an answer a second form, for a client that asks for text. The route's contract must say `text`. */
  protected withText<Body>(body: Body, write: (body: Body, terminal: Terminal) => string): Body {
    this.asText = (place) =>
      write(body, { ...place, signature: signatureOf(this.context.caller), rulebook: this.services.rulebook });
    return body;
  }
}
