import { Controller } from '@tsoa/runtime';
import type { Response } from 'express';
import type { RequestContext } from '../../play/types';
import type { AsText } from '../reply';
import type { Services } from '../services';
import type { Terminal } from '../text/curl';

/** Made anew for each request. */
export class ApiController extends Controller {
  asText?: AsText;

  constructor(
    protected readonly services: Services,
    protected readonly context: RequestContext,
    protected readonly response: Response,
  ) {
    super();
  }

  /** Gives an answer a second form, for a client that asks for text. The route's contract must say `text`. */
  protected withText<Body>(body: Body, write: (body: Body, terminal: Terminal) => string): Body {
    this.asText = (terminal) => write(body, terminal);
    return body;
  }
}
