import type { Settings } from '../../app/settings';
import type { ThreadPool } from '../../jobs/pool';
import { LargeJson } from '../bodies/large-json';
import { BodyReceiver, type BodyTimeouts } from '../bodies/receiver';
import { Streams } from '../streams';
import type { GameFinder } from './clients';
import { ListAllowance } from './list-allowance';
import { Quota } from './quota';
import { RequestLimiter } from './request-limiter';

const MB = 1024 * 1024;

export const LIMITS = {
  streamsPerClient: 5000,
  streamsPerAddress: 6000,
  listBytesPerHour: 50 * MB,
  bodyBytesPerAddress: 32 * MB,
  bodyBytesInAll: 96 * MB,
  bodyTimeouts: { idleMs: 20_000, graceMs: 60_000, minBytesPerSecond: 1024 } satisfies BodyTimeouts,
};

/** The parts of one app that keep a client from using it up. */
export function createLimits({ rateLimit, maxStreams }: Settings, games: GameFinder, threads: ThreadPool) {
  const whileLimited = (max: number) => (rateLimit === 0 ? Number.MAX_SAFE_INTEGER : max);
  return {
    requests: new RequestLimiter(rateLimit, games),
    streams: new Streams(maxStreams, {
      client: whileLimited(LIMITS.streamsPerClient),
      address: whileLimited(LIMITS.streamsPerAddress),
    }),
    listAllowance: new ListAllowance(whileLimited(LIMITS.listBytesPerHour)),
    bodies: new BodyReceiver(new Quota(LIMITS.bodyBytesPerAddress, LIMITS.bodyBytesInAll), LIMITS.bodyTimeouts),
    largeJson: new LargeJson(threads),
  };
}
