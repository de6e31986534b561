import { isDeepStrictEqual } from 'node:util';

const MAX_SHOWN = 12;

/** What one scenario measured, and the guarantees that it found violated. */
export class Report {
  readonly violations: string[] = [];
  private readonly figures = new Map<string, number | string>();

  count(figure: string, amount = 1): void {
    this.figures.set(figure, this.total(figure) + amount);
  }

  recordMax(figure: string, amount: number): void {
    this.figures.set(figure, Math.max(this.total(figure), Math.round(amount)));
  }

  skip(reason: string): void {
    this.figures.set('skipped', reason);
  }

  get isSkipped(): boolean {
    return this.figures.has('skipped');
  }

  total(figure: string): number {
    return Number(this.figures.get(figure) ?? 0);
  }

  check(holds: boolean, violation: string): void {
    if (!holds) this.violations.push(violation);
  }

  compare(what: string, shown: unknown, recounted: unknown): void {
    if (isDeepStrictEqual(shown, recounted)) return;
    const [is, shouldBe] = [shown, recounted].map((value) => JSON.stringify(value).slice(0, 300));
    this.violations.push(`${what} differs from the recount: ${is}, not ${shouldBe}`);
  }

  print(): void {
    for (const [figure, value] of this.figures) console.log(`  ${figure.padEnd(50)} ${value.toLocaleString('en')}`);
    for (const violation of [...new Set(this.violations)].slice(0, MAX_SHOWN)) console.log(`  VIOLATION ${violation}`);
    console.log(`  ${'violations'.padEnd(50)} ${this.violations.length}`);
  }
}
