import { adviserInputOf, askBot } from '../../src/kit/adviser-input';
import { range } from '../../src/kit/arrays';
import { defineGame } from '../../src/kit/define-game';
import { Random } from '../../src/kit/random';
import { defaultExportOf } from '../../src/own-games/load';
import { FOUR_IN_A_ROW, load } from './modules';

const hard = (rules, state, seats = 2, seed = 'seed') =>
  askBot(rules, adviserInputOf(rules, { setup: {}, state }, { seats }), 'hard', new Random(seed));

test('from every won position of Nim, hard leaves a lost one', async () => {
  const nim = defineGame(await load('nim.mjs'));
  for (const sticks of range(50).filter((count) => count % 4 > 0)) {
    for (const seat of [0, 1]) expect(hard(nim, { sticks, seat }, 2, `${seat}`)).toEqual({ take: sticks % 4 });
  }
});

test('hard takes a win at once, and stops one', async () => {
  const rules = defineGame(await defaultExportOf(FOUR_IN_A_ROW));
  const position = { columns: [[0, 0, 0], [1], [1], [], [], [], [1]], winner: null };
  expect([0, 1].map((seat) => hard(rules, { ...position, seat }))).toEqual([{ column: 0 }, { column: 0 }]);
});

test.each([1, 2, 3, 6])(
  'with dice and %i seats, hard holds a pot that wins, and rolls on a small one',
  async (seats) => {
    const pig = defineGame(await load('pig.cjs'));
    const state = (pot) => ({ banked: Array(seats).fill(0), pot, seat: seats - 1, turns: 1 });
    expect(hard(pig, state(30), seats)).toEqual({ action: 'hold' });
    if (seats < 3) expect(hard(pig, state(2), seats)).toEqual({ action: 'roll' });
  },
);

test('one lucky roll is not taken for a proof', () => {
  const gamble = defineGame({
    seats: { min: 1, max: 1 },
    perfectInformation: true,
    legalMoves: () => [{ odds: 1 }, { odds: 4 }, { odds: 2 }],
    play: (_state, { odds }, { random }) => ({ state: random.below(5) < odds ? 'won' : 'lost' }),
    outcomes: (state) => (state === 'start' ? null : [state]),
    view: () => ({}),
  });
  for (const seed of range(5)) expect(hard(gamble, 'start', 1, `${seed}`)).toEqual({ odds: 4 });
});

test('a game that goes round in circles is given a bounded amount of work, and the same seed the same move', () => {
  let plays = 0;
  const endless = defineGame({
    seats: { min: 2, max: 2 },
    perfectInformation: true,
    seatToMove: (state) => state % 2,
    legalMoves: () => [{ by: 1 }, { by: 3 }],
    play: (state, { by }) => (plays++, { state: (state + by) % 8 }),
    outcomes: () => null,
    view: () => ({}),
  });
  expect(hard(endless, 0)).toEqual(hard(endless, 0));
  expect(plays).toBeLessThan(1_000_000);
});
