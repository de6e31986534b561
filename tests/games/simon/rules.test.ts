import { simon as rules } from '../../../src/games/simon/rules';
import { expectUniform } from '../counting';
import { deal, playAll, refusalOf, refused, viewOf } from '../playing';

const press = (state, ...buttons) => playAll(rules, state, [{ buttons }]);
const repeat = (state) => press(state, ...viewOf(rules, state, false).sequence);

/** Two sequences are done, and green, red, yellow is showing. */
const third = repeat(repeat({ ...deal(rules), sequence: '0123'.repeat(25) }).state).state;

test('a sequence may be entered in parts, and then grows by one', () => {
  const part = press(third, 'green');
  expect(part.result).toEqual({ correct: true, completed: false });
  expect(viewOf(rules, part.state, false)).toEqual({ sequence: ['green', 'red', 'yellow'], entered: 1 });

  const rest = press(part.state, 'red', 'yellow');
  expect(rest.result).toEqual({ correct: true, completed: true });
  expect(viewOf(rules, rest.state, false)).toEqual({ sequence: ['green', 'red', 'yellow', 'blue'], entered: 0 });
  expect(rules.scoring.score(rest.state)).toBe(3);
});

test('a wrong button ends the game, and the score is the longest sequence completed', () => {
  const { state, result, message } = press(third, 'green', 'blue', 'yellow');
  expect(result).toEqual({ correct: false, completed: false });
  expect(message).toBe('Oops, that one was red! Your score is 2.');
  expect([rules.outcomes(state), rules.scoring.score(state)]).toEqual([['lost'], 2]);
  expect(viewOf(rules, state, true)).toEqual({ sequence: ['green', 'red', 'yellow'], entered: 1 });
});

test.each(['red', 'blue'])('too many buttons are refused whole, right or wrong (%s)', (button) => {
  const { state } = press(third, 'green');
  expect(refusalOf(() => press(state, button, 'yellow', 'blue'))).toEqual(refused('illegal-move', '2 buttons left'));
});

test('each sequence repeats the last and adds any button, and completing 100 wins', () => {
  let step = { state: deal(rules) };
  let shown = [];
  for (let length = 1; length <= 100; length++) {
    expect(rules.outcomes(step.state)).toBeNull();
    const { sequence } = viewOf(rules, step.state, false);
    expect(sequence).toEqual([...shown, expect.any(String)]);
    shown = sequence;
    step = repeat(step.state);
  }
  expectUniform(shown, 4);
  expect([rules.outcomes(step.state), rules.scoring.score(step.state)]).toEqual([['won'], 100]);
  expect(viewOf(rules, step.state, true)).toEqual({ sequence: shown, entered: 100 });
  expect(step.message).toContain('100');
});
