import { FIRST_RATING, ratingAfter } from '../../src/scores/ratings';

const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test('gives the worked example of Glickman\'s "Example of the Glicko-2 system"', () => {
  const after = ratingAfter(rated(1500, 200), [
    { opponent: rated(1400, 30), outcome: 'won' },
    { opponent: rated(1550, 100), outcome: 'lost' },
    { opponent: rated(1700, 300), outcome: 'lost' },
  ]);
  // The paper rounds as it goes, and so prints 1464.06.
  expect(after.rating).toBeCloseTo(1464.05, 2);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test.each([
  ['won', 1662],
  ['draw', 1500],
  ['lost', 1338],
])('a first game that is %s against another newcomer gives %i', (outcome, expected) => {
  expect(Math.round(ratingAfter(FIRST_RATING, [{ opponent: FIRST_RATING, outcome }]).rating)).toBe(expected);
});
