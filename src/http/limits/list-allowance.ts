import type { Request } from 'express';
import { clientAddress } from '../client-address';
import { Allowance } from './allowance';
import { RateLimited } from './rate-limited';

const HOUR_MS = 3_600_000;

/** How many bytes of word lists an address may store in an hour. */
export class ListAllowance {
  private readonly allowance: Allowance;

  constructor(private readonly maxBytes: number) {
    this.allowance = new Allowance(maxBytes, HOUR_MS);
  }

  /** Refuses a list that does not fit. Returns how to undo the charge. */
  charge(request: Request, bytes: number): () => void {
    const address = clientAddress(request);
    const seconds = this.allowance.spend(address, bytes);
    if (seconds === 0) return () => this.allowance.refund(address, bytes);
    throw new RateLimited(
      'Too many word lists have been saved from here, so try again in an hour.',
      `One address may store ${this.maxBytes / 2 ** 20} MB of word lists an hour. Wait ${seconds} s.`,
      seconds,
    );
  }
}
