import type { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';

/** A client or an address has had its share of something. */
export function rateLimited(sentence: Phrase, detail: string, retryAfterSeconds: number): Refusal {
  return new Refusal('rate-limited', sentence, { detail, retryAfterSeconds });
}

/** 0 while a count is within its limit. */
export function secondsToWait(
  { points, duration }: RateLimiterMemory,
  { consumedPoints, msBeforeNext }: RateLimiterRes,
): number {
  // A timer ends the period on time even if the clock is set back, which makes `msBeforeNext` too long.
  return consumedPoints > points ? Math.min(Math.ceil(msBeforeNext / 1000), duration) : 0;
}
