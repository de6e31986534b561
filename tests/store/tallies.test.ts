import { Random } from '../../src/kit/random';
import { openDatabase } from '../../src/store/engine/open';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { ResultStore } from '../../src/store/results';
import { createDatabase } from '../support/database';

test('ranks agree with counting, through entries, raises and removals', async () => {
  const created = await createDatabase();
  const database = await openDatabase(created.url);
  const queue = new WriteQueue(database);
  const scores = new ResultStore(database.reader, queue);
  const random = new Random('tallies');
  const achievement = (index) => {
    const merit = random.below(600) - 300;
    const achievedAt = new Date(Date.UTC(2030, 4, 25 + random.below(10)));
    return { id: (1000 + index).toString(16), board: 'b', score: Math.abs(merit), merit, seconds: null, achievedAt };
  };
  const commitEach = (count, write) =>
    Promise.all(Array.from({ length: count }, (_item, index) => queue.commit({ result: write(index) })));

  await commitEach(300, (index) => ({ action: 'claim', name: 'n', achievement: achievement(index) }));
  await commitEach(200, () => ({ action: 'raise', achievement: achievement(random.below(400)) }));
  await commitEach(60, () => ({ action: 'remove', id: achievement(random.below(400)).id }));

  for (const period of ['all', 'month', 'week', 'day']) {
    const listing = { board: 'b', period, day: '2030-06-01', by: 'game', group: null };
    const merits = (await scores.after(listing, null, 1000)).map(({ merit }) => merit);
    expect(merits.length).toBeGreaterThan(10);
    expect(merits).toEqual(merits.toSorted((a, b) => b - a));
    for (const merit of [-301, -129, -128, -127, -1, 0, 127, 128, 300, ...merits.slice(0, 10)]) {
      const [rank] = await scores.ranks([{ listing, figures: { merit } }]);
      expect(rank).toBe(1 + merits.filter((other) => other > merit).length);
    }
  }
  await database.close();
  await created.drop();
});
