import { Controller } from '@tsoa/runtime';
import type { Request, Response } from 'express';
import type { GameTypes, Rules } from '../games/rules';
import type { Answer } from '../play/play';
import type { Caller, CommonOptions, GameOf } from '../play/types';
import { callerOf } from './routing/headers';
import type { AsText } from './reply';
import type { Services } from './services';
import { gameText, type Terminal } from './text';

/** Made anew for each request. */
export class ApiController extends Controller {
  asText?: AsText;

  constructor(
    protected readonly services: Services,
    private readonly request: Request,
    protected readonly response: Response,
  ) {
    super();
  }

  protected get caller(): Caller {
    return callerOf(this.request.headers);
  }

  /** Gives an answer a second form, for a client that asks for text. */
  protected withText<Body>(body: Body, write: (body: Body, terminal: Terminal) => string): Body {
    this.asText = (terminal) => write(body, terminal);
    return body;
  }
}

/** tsoa drops inherited routes, so each game's controller declares its own three and leaves the work to these. */
export class GameController extends ApiController {
  protected async deal<T extends GameTypes>(
    rules: Rules<T>,
    options?: T['request'] & CommonOptions,
  ): Promise<GameOf<T>> {
    return this.created(await this.services.play.deal(rules, options ?? {}, this.caller));
  }

  protected async read<T extends GameTypes>({ kind }: Rules<T>, id: string): Promise<GameOf<T>> {
    return this.reply({ game: await this.services.play.read({ kind, id }, this.caller) });
  }

  protected async play<T extends GameTypes>({ kind }: Rules<T>, id: string, move: T['move']): Promise<GameOf<T>> {
    const answer = await this.services.play.move({ kind, id }, this.caller, move);
    if (answer.repeated) this.setHeader('Idempotent-Replayed', 'true');
    return this.reply(answer);
  }

  protected created(game: GameOf): GameOf {
    this.setStatus(201);
    this.setHeader('Location', game.links.self);
    return this.reply({ game });
  }

  protected reply({ game }: Answer): GameOf {
    this.setHeader('ETag', `"${game.version}"`);
    return this.withText(game, gameText);
  }
}
