import { askHint } from '../../src/kit/adviser-input';
import { withMentions } from '../../src/kit/message';
import { Random } from '../../src/kit/random';
import { Refusal } from '../../src/kit/refusal';

import { say } from '../../src/text/say';
import { expectPlayerMessage } from '../support/messages';

const NO_WORDS = { has: () => false, rudeWords: () => [] };

/** A message as a nameless player reads it on their turn. */
export function read(message) {
  return withMentions(
    say(message, () => true),
    (seat, mark) => mark || `Player ${seat + 1}`,
  );
}

export function viewOf(rules, state, over) {
  return rules.view(state, { seat: 0, over });
}

/** One move's step, with its message in words. */
export function stepOf(rules, state, move, dictionary = NO_WORDS) {
  const step = rules.play(state, move, { random: new Random('dice'), dictionary });
  return step && { ...step, message: read(step.message) };
}

/** A hint, with its reason in words. */
export function hintOf(rules, question, random = new Random('hint')) {
  const advice = askHint(rules, question, random);
  return { ...advice, reason: read(advice.reason) };
}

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

/** Plays the moves in order, and returns the step of the last. */
export function playAll(rules, state, moves) {
  return moves.reduce((last, move) => stepOf(rules, last.state, move), { state });
}

/** What the action is refused with, or null if it is not. Every refusal's message must be fit for a player. */
export function refusalOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = say(error.sentence);
    expectPlayerMessage(message);
    return { code: error.code, message, detail: say(error.detail) };
  }
}

export function refused(code, words) {
  return { code, message: expect.any(String), detail: expect.stringContaining(words) };
}

/** "00 12" is row 0, column 0 and then row 1, column 2. */
export function cells(text) {
  return text.split(' ').map(([row, col]) => ({ row: Number(row), col: Number(col) }));
}
