import type { Settings } from '../../settings';
import { LargeJson } from '../bodies/large-json';
import { BodyReceiver, type BodyTimeouts } from '../bodies/receiver';
import { Streams } from '../streams';
import { ListAllowance } from './list-allowance';
import { Quota } from './quota';

const MB = 1024 * 1024;

export const LIMITS = {
  streamsPerAddress: 5000,
  listBytesPerHour: 50 * MB,
  bodyBytesPerAddress: 32 * MB,
  bodyBytesInAll: 96 * MB,
  bodyTimeouts: { idleMs: 20_000, graceMs: 60_000, minBytesPerSecond: 1024 } satisfies BodyTimeouts,
};

/** The parts of one app that keep a client from using it up. */
export function createLimits({ rateLimit, maxStreams }: Settings) {
  const whileLimited = (max: number) => (rateLimit === 0 ? Infinity : max);
  return {
    streams: new Streams(maxStreams, whileLimited(LIMITS.streamsPerAddress)),
    listAllowance: new ListAllowance(whileLimited(LIMITS.listBytesPerHour)),
    bodies: new BodyReceiver(new Quota(LIMITS.bodyBytesPerAddress, LIMITS.bodyBytesInAll), LIMITS.bodyTimeouts),
    largeJson: new LargeJson(),
  };
}
