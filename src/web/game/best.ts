import type { Game, Kind } from '../api/types';
import { uiOf } from '../boards';

/** Scores are compared only among games with the same options. */
export function bestKey({ kind, options }: { kind: Kind; options: unknown }): string {
  return JSON.stringify([kind, options]);
}

export function betterOf(kind: Kind, scores: (Game['score'] | undefined)[]): number | null {
  const known = scores.filter((score) => typeof score === 'number');
  if (known.length === 0) return null;
  return uiOf(kind).fewerIsBetter ? Math.min(...known) : Math.max(...known);
}
