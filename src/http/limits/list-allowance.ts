import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { phrase } from '../../kit/message';
import { clientAddress } from '../client-address';
import { rateLimited, secondsToWait } from './rate-limited';

const HOUR_SECONDS = 3600;

/** How many bytes of word lists an address may store in an hour. */
export class ListAllowance {
  private readonly bytes: RateLimiterMemory;

  constructor(maxBytes: number) {
    this.bytes = new RateLimiterMemory({ points: maxBytes, duration: HOUR_SECONDS });
  }

  /** Refuses a list that does not fit. Returns how to undo the charge. */
  async charge(request: Request, bytes: number): Promise<() => void> {
    const address = clientAddress(request);
    const refund = () => void this.bytes.reward(address, bytes);
    const seconds = secondsToWait(this.bytes, await this.bytes.penalty(address, bytes));
    if (seconds === 0) return refund;
    refund();
    throw rateLimited(
      phrase('list.tooManyStored'),
      `One address may store ${this.bytes.points / 2 ** 20} MB of word lists an hour. Wait ${seconds} s.`,
      seconds,
    );
  }
}
