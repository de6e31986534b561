import type { RequestHandler } from 'express';
import type { Settings } from '../../settings';
import { clientAddress } from '../client-address';
import { Allowance } from '../limits/allowance';
import { RateLimited } from '../limits/rate-limited';

const MINUTE_MS = 60_000;

export function limitRate({ rateLimit }: Settings): RequestHandler[] {
  if (rateLimit === 0) return [];
  const requests = new Allowance(rateLimit, MINUTE_MS);
  const limiter: RequestHandler = (request, _response, next) => {
    const seconds = request.path === '/health' ? 0 : requests.spend(clientAddress(request), 1);
    if (seconds > 0) {
      throw new RateLimited(
        'Too much is happening at once, so wait a minute and try again.',
        `One address may make ${rateLimit} requests a minute. Wait ${seconds} s.`,
        seconds,
      );
    }
    next();
  };
  return [limiter];
}
