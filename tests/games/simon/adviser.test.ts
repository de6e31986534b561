import { simon as rules } from '../../../src/games/simon/rules';
import { adviserInputOf } from '../../../src/kit/adviser-input';
import { hintOf } from '../playing';

test.each([
  [0, 'blue', "Simon's sequence starts with blue."],
  [2, 'red', 'You have pressed 2 of 3, ending with green. Next comes red.'],
])('after %i buttons, the hint is the next one', (entered, button, reason) => {
  const state = { sequence: '3012', longest: 2, entered, failed: false };
  const question = adviserInputOf(rules, { setup: {}, state });
  expect(hintOf(rules, question)).toEqual({ move: { buttons: [button] }, reason });
});
