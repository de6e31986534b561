import { range } from '../kit/arrays';
import { isObject } from '../kit/json';
import type { Rules, Standing } from '../kit/rules';

const OUTCOMES: unknown[] = ['won', 'lost', 'draw'];
/** What a database's integer holds, with room for a leaderboard's order. */
const MAX_SCORE = 1_000_000_000;

/** Asks the rules all that showing a game will ask. The errors quote no value, as they go into the log. */
export function verifyState(rules: Rules, state: unknown, { seats, over, left, isWatched }: Standing): void {
  function need(condition: boolean, member: string, what: string): void {
    if (!condition) throw new TypeError(`\`${member}\` of ${rules.kind} must return ${what}`);
  }

  const outcomes = rules.outcomes(state);
  const areOutcomes = isListOf(outcomes, (outcome) => OUTCOMES.includes(outcome)) && outcomes?.length === seats;
  need(outcomes === null || areOutcomes, 'outcomes', `null, or won, lost or draw for each of the ${seats} seats`);
  if (!over && outcomes === null) {
    const mover = rules.seatToMove(state);
    need(range(seats).includes(mover), 'seatToMove', `a seat from 0 to ${seats - 1}`);
    need(!left.includes(mover), 'seatToMove', 'a seat that `withdraw` has not taken out');
  }
  const moves = rules.legalMoves(state);
  need(moves === null || isListOf(moves, isObject), 'legalMoves', 'null, or an array of objects');
  for (const seat of isWatched ? [null, ...range(seats)] : range(seats)) {
    const view = rules.view(state, { seat, over });
    need(isObject(view), 'view', 'an object');
    const cells = rules.grid?.(view).flat() ?? [];
    need(isListOf(cells, hasText), 'grid', 'rows of { text }, each with a string');
  }
  if (!rules.scoring || seats > 1) return;
  const score = rules.scoring.score(state);
  need(Number.isInteger(score) && Math.abs(score) <= MAX_SCORE, 'score', `a whole number within ±${MAX_SCORE}`);
}

function isListOf(value: unknown, holds: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(holds);
}

function hasText(cell: unknown): boolean {
  return isObject(cell) && typeof cell.text === 'string';
}
