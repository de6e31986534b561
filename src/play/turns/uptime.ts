import { isUnavailable } from '../../kit/refusal';

/** The `Timekeeper` checks twice a second. A gap this long means that the process or the database stood still. */
const MAX_GAP_MS = 3000;

/** Knows since when this server has been able to take moves without a break. */
export class Uptime {
  private upSince: Date;
  /** By the wall clock, which also runs while a laptop sleeps. */
  private checkedAt = Date.now();
  private hasFailed = false;

  constructor(
    /** Throws `unavailable` unless the database can be read and written. */
    private readonly checkDatabase: () => Promise<void>,
    private readonly now: () => Date,
  ) {
    this.upSince = now();
  }

  /** Throws `unavailable` during an outage. */
  async since(): Promise<Date> {
    if (this.mayHaveBroken()) await this.check();
    return this.upSince;
  }

  async check(): Promise<void> {
    await this.watchForOutage(this.checkDatabase());
    if (this.mayHaveBroken()) this.upSince = this.now();
    this.hasFailed = false;
    this.checkedAt = Date.now();
  }

  /** Passes on the work's result. If that is `unavailable`, an outage has begun. */
  watchForOutage<Result>(work: Promise<Result>): Promise<Result> {
    return work.catch((error: unknown) => {
      this.hasFailed ||= isUnavailable(error);
      throw error;
    });
  }

  private mayHaveBroken(): boolean {
    return this.hasFailed || Date.now() - this.checkedAt > MAX_GAP_MS;
  }
}
