import { Random } from '../../src/kit/random';
import { Refusal } from '../../src/kit/refusal';
import { withMentions } from '../../src/kit/wording';
import { expectPlayerMessage } from '../support/messages';

const NO_WORDS = { has: () => false, rudeWords: () => [] };

/** Deals round 1 for the fewest seats, unless `dealing` says otherwise. */
export function deal(rules, request = {}, { seed = 'seed', ...dealing } = {}) {
  return rules.deal(rules.setUp(request), {
    random: new Random(seed),
    round: 1,
    seats: rules.seats.min,
    first: 0,
    previous: null,
    list: null,
    dictionary: NO_WORDS,
    ...dealing,
  });
}

/** Plays the moves in order, and returns the step of the last, with its message as a nameless player to move reads it. */
export function playAll(rules, state, moves) {
  const step = moves.reduce((last, move) => rules.play(last.state, move, NO_WORDS), { state });
  if (!step?.message) return step;
  const message = withMentions(step.message.toMover ?? step.message, (seat, mark) => mark || `Player ${seat + 1}`);
  return { ...step, message };
}

/** What the action is refused with, or null if it is not. Every refusal's message must be fit for a player. */
export function refusalOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expectPlayerMessage(error.message);
    return { code: error.code, message: error.message, detail: error.detail };
  }
}

export function refused(code, words) {
  return { code, message: expect.any(String), detail: expect.stringContaining(words) };
}

/** "00 12" is row 0, column 0 and then row 1, column 2. */
export function cells(text) {
  return text.split(' ').map(([row, col]) => ({ row: Number(row), col: Number(col) }));
}
