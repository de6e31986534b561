export function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Expects `kinds` different values, each about as often as the others, by a chi-squared test. */
export function expectUniform(items, kinds) {
  const counts = [...tally(items).values()];
  expect(counts).toHaveLength(kinds);
  const expected = items.length / kinds;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // The statistic has a mean of `kinds` - 1 and twice that variance: allow four standard deviations.
  expect(chiSquared).toBeLessThan(kinds - 1 + 4 * Math.sqrt(2 * (kinds - 1)));
}
