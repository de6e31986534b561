import { Refusal } from '../../refusal';

/** An address has had its share of something. */
export class RateLimited extends Refusal {
  constructor(
    message: string,
    detail: string,
    readonly retryAfterSeconds: number,
  ) {
    super('rate-limited', message, { detail });
  }
}
