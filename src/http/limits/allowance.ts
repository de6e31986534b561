/** How much each address may spend in a period, which begins when it first spends. */
export class Allowance {
  /** In the order of their ends. Times are `performance.now()`, which setting the clock does not move. */
  private readonly periods = new Map<string, { spent: number; endsAt: number }>();

  constructor(
    private readonly max: number,
    private readonly periodMs: number,
  ) {}

  /** Returns 0, or else spends nothing and returns the seconds until the allowance is renewed. */
  spend(address: string, amount: number): number {
    const now = performance.now();
    let period = this.periods.get(address);
    if (!period || period.endsAt <= now) {
      this.forgetEnded(now);
      period = { spent: 0, endsAt: now + this.periodMs };
      this.periods.set(address, period);
    }
    if (period.spent + amount > this.max) return Math.ceil((period.endsAt - now) / 1000);
    period.spent += amount;
    return 0;
  }

  refund(address: string, amount: number): void {
    const period = this.periods.get(address);
    if (period) period.spent = Math.max(0, period.spent - amount);
  }

  private forgetEnded(now: number): void {
    for (const [address, { endsAt }] of this.periods) {
      if (endsAt > now) return;
      this.periods.delete(address);
    }
  }
}
