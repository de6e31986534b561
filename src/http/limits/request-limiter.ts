import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import type { Caller } from '../../people/caller';
import { clientAddress } from '../client-address';
import { clientOf, STRANGER, type Client, type RequestPurpose, type GameFinder } from './clients';
import { rateLimited, secondsToWait } from './rate-limited';

const MINUTE_SECONDS = 60;

/**
 * What an address may ask for, as multiples of one client's share. Each is at least twice that, so that a client who
 * uses up its share leaves room for the rest.
 */
const CEILINGS = {
  making: { shares: 2, of: 'requests that make or join something' },
  playing: { shares: 20, of: 'requests in games' },
  other: { shares: 3, of: 'requests outside games' },
};
type Work = keyof typeof CEILINGS;

const SHARE_HOLDERS: Record<Client['by'], string> = {
  credential: 'One player or key',
  game: 'One seat or game',
  address: 'Without a known player or game, one address',
};

export interface IdentifiedRequest extends RequestPurpose {
  caller: Caller;
}

/** Gives each client a share of requests a minute, under ceilings for its address. */
export class RequestLimiter {
  private readonly shares: RateLimiterMemory;
  private readonly ceilings: Record<Work, RateLimiterMemory>;

  /** A share of 0 is no limit. */
  constructor(
    private readonly share: number,
    private readonly games: GameFinder,
  ) {
    const limiter = (shares: number) => new RateLimiterMemory({ points: shares * share, duration: MINUTE_SECONDS });
    const { making, playing, other } = CEILINGS;
    this.shares = limiter(1);
    this.ceilings = { making: limiter(making.shares), playing: limiter(playing.shares), other: limiter(other.shares) };
  }

  /** Counts a request against the client that `recognise` finds, or against `STRANGER` if `recognise` refuses it. */
  async admit(request: Request, recognise: () => Promise<IdentifiedRequest>): Promise<Caller> {
    if (this.share === 0) return (await recognise()).caller;
    let identified;
    try {
      identified = await recognise();
    } catch (error) {
      // An unreachable database is not the client's fault.
      if (error instanceof Refusal && error.code !== 'unavailable') await this.count(request, STRANGER, 'other');
      throw error;
    }
    const client = await clientOf(identified.caller, identified, this.games);
    await this.count(request, client, client === STRANGER ? 'other' : workOf(identified));
    return identified.caller;
  }

  private async count(request: Request, client: Client, work: Work): Promise<void> {
    const address = clientAddress(request);
    const ceiling = this.ceilings[work];
    // Each kind of client has ceilings of its own, so nothing that is done without a token can stop a player.
    const [ownKey, sharedKey] = [`${address} ${client.name}`, `${address} ${client.by}`];
    const [own, shared] = await Promise.all([this.shares.penalty(ownKey), ceiling.penalty(sharedKey)]);
    const [ownWait, sharedWait] = [secondsToWait(this.shares, own), secondsToWait(ceiling, shared)];
    const seconds = Math.max(ownWait, sharedWait);
    if (seconds === 0) {
      (request as Counted)[COUNTED_AS] = ownKey;
      return;
    }

    // A refused request is not counted, or one runaway client would use up the ceiling of everyone at its address.
    await Promise.all([this.shares.reward(ownKey), ceiling.reward(sharedKey)]);
    const limit =
      ownWait > 0
        ? `${SHARE_HOLDERS[client.by]} may make ${this.share} such requests`
        : `One address may make ${ceiling.points} ${CEILINGS[work].of}`;
    throw rateLimited(phrase('request.tooMany'), `${limit} a minute. Wait ${seconds} s.`, seconds);
  }
}

function workOf({ does, gameId }: RequestPurpose): Work {
  if (does === 'make') return 'making';
  return gameId === undefined ? 'other' : 'playing';
}

const COUNTED_AS = Symbol('counted as');
type Counted = Request & { [COUNTED_AS]?: string };

/** Names the client whose share a request came out of. */
export function countedAs(request: Counted): string {
  return request[COUNTED_AS] ?? clientAddress(request);
}
