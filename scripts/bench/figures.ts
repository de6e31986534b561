/** A brief run shows only that each part works. Its figures mean nothing, so no target fails it. */
export const SHORT = process.argv.includes('--short');

export function sized(full: number, brief: number): number {
  return SHORT ? brief : full;
}

/** One measured result. */
export interface Figure {
  name: string;
  value: string;
  /** Where there is a target: how it reads, and whether the value meets it. */
  target?: { text: string; met: boolean };
}

export function atLeast(name: string, value: number, min: number, show: (value: number) => string): Figure {
  return { name, value: show(value), target: { text: `at least ${show(min)}`, met: value >= min } };
}

export function atMost(name: string, value: number, max: number, show: (value: number) => string): Figure {
  return { name, value: show(value), target: { text: `at most ${show(max)}`, met: value <= max } };
}

export const asPercent = (share: number) => `${(share * 100).toFixed(1)}%`;
export const asMs = (ms: number) => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
export const asSeconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
export const asMegabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
export const asDecimal = (value: number) => value.toFixed(2);

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** `percentile(values, 0.5)` is the median. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export function printFigures(figures: Figure[]): void {
  for (const { name, value, target } of figures) {
    console.log(
      `  ${name}: ${value}${target && !SHORT ? ` (target ${target.text}: ${target.met ? 'met' : 'MISSED'})` : ''}`,
    );
  }
}
