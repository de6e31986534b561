import type { RefusalCode } from '../../kit/refusal';
import type { GameTypes, Rules } from '../../kit/rules';
import type { Answer } from '../../play/play';
import type { CommonOptions, GameOf } from '../../play/types';
import type { RouteContract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { gameText } from '../text/game';

export const READ: RouteContract = { ifMatch: true, answersGame: true, text: true };

/** The contract of a route that changes one game, and answers with it. */
export function onChange(...refuses: RefusalCode[]): RouteContract {
  return { ...READ, refuses: ['forbidden', ...refuses] };
}

export const OUT_OF_TURN: RefusalCode[] = ['game-over', 'waiting-for-players', 'not-your-turn'];
const BAD_MOVE: RefusalCode[] = [...OUT_OF_TURN, 'limit-reached', 'illegal-move'];

export const DEAL: RouteContract = {
  refuses: ['forbidden', 'not-found', 'not-open', 'invalid-setup', 'name-not-allowed'],
  idempotencyKey: 'attempt',
  existing:
    "A player's game that is under way: their attempt at the challenge, or their matched game of this kind or arena.",
  answersGame: true,
  text: true,
};
export const MOVE: RouteContract = { ...onChange(...BAD_MOVE), idempotencyKey: 'move' };
export const GUESS: RouteContract = { ...onChange(...BAD_MOVE, 'already-guessed'), idempotencyKey: 'move' };

/** tsoa drops inherited routes, so each game's controller declares its own three and leaves the work to these. */
export class GameController extends ApiController {
  protected async deal<T extends GameTypes>(
    { kind }: Rules<T>,
    options?: T['request'] & CommonOptions,
  ): Promise<GameOf<T>> {
    return this.created(await this.services.play.deal(kind, options ?? {}, this.context));
  }

  protected async read<T extends GameTypes>({ kind }: Rules<T>, id: string): Promise<GameOf<T>> {
    return this.reply({ game: await this.services.play.read({ kind, id }, this.context) });
  }

  protected async play<T extends GameTypes>({ kind }: Rules<T>, id: string, move: T['move']): Promise<GameOf<T>> {
    return this.replyOnce(await this.services.play.move({ kind, id }, this.context, move));
  }

  /** For a change that an Idempotency-Key makes safe to repeat. */
  protected replyOnce(answer: Answer): GameOf {
    if (answer.repeated) this.setHeader('Idempotent-Replayed', 'true');
    return this.reply(answer);
  }

  /** A game that has just been dealt, or with 200 one that was there already. */
  protected created(answer: Answer): GameOf {
    if (answer.repeated) this.setStatus(200);
    else this.setHeader('Location', answer.game.links.self);
    return this.reply(answer);
  }

  protected reply({ game }: Answer): GameOf {
    this.setHeader('ETag', `"${game.version}"`);
    return this.withText(game, gameText);
  }
}
