import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '../../src/common/paging';
import { Random } from '../../src/kit/random';
import { Database } from '../databases';
import { withConnection } from './connection';
import { MANY, onEachEngine } from './databases';
import { asMs, asSeconds, atMost, percentile, sized, type Figure } from './figures';
import { withServer } from './harness';
import { DAILY_KIND, seedDailies } from './seeding/dailies';

const [MEMBERS, DAYS] = [sized(5000, 100), sized(365, 40)];
const READS = sized(200, 3);
const TARGET_MS = 50;

/** Reads the past, the season and the feed of a large group that has had a year of daily puzzles. */
export function measure(): Promise<Figure[]> {
  const playersADay = Math.round(MANY / DAYS);
  return onEachEngine(({ name, withDatabase }) =>
    withDatabase(async (DATABASE_URL) => {
      const seeded = await seedDailies(DATABASE_URL, { members: MEMBERS, days: DAYS, playersADay });
      const figures = await withServer(({ url }) => read(url, new Database(DATABASE_URL), seeded), { DATABASE_URL });
      return [{ name, value: `${MEMBERS} members, of whom ${playersADay} play each day` }, ...figures];
    }),
  );
}

async function read(url: string, database: Database, seeded: Awaited<ReturnType<typeof seedDailies>>) {
  const start = performance.now();
  while ((await database.count('"Challenge" WHERE "seasonDueAt" IS NOT NULL')) > 0) await sleep(500);
  const figures: Figure[] = [{ name: '  adding the year to the seasons', value: asSeconds(performance.now() - start) }];
  await database.rows(`UPDATE "Challenge" SET "seasonDueAt" = "closesAt" WHERE date = '${seeded.dates.at(-1) ?? ''}'`);

  const random = new Random('reads');
  const anyPeriod = () => `period=${random.pick(['day', 'week', 'month'])}&date=${random.pick(seeded.dates)}`;
  const events = await database.count('"Event"');
  const paths = {
    'a past period': () => `/v1/leaderboards/${DAILY_KIND}?group=mine&${anyPeriod()}`,
    'a past season': () => `/v1/leaderboards/season?${anyPeriod()}`,
    'the season of all time, around a member': () => `/v1/leaderboards/season?around=${random.pick(seeded.members)}`,
    'a page of the feed': () => `/v1/groups/mine/events?cursor=${random.below(events)}`,
  };
  return withConnection(url, async (connection) => {
    async function timed(path: string): Promise<number> {
      const sent = performance.now();
      const { items } = await connection.json<Page<object>>('GET', path, undefined, seeded.key);
      if (items.length === 0) throw new Error(`${path} is empty`);
      return performance.now() - sent;
    }
    await timed(paths['a page of the feed']());
    figures.push({ name: '  the first season after midnight', value: asMs(await timed('/v1/leaderboards/season')) });
    for (const [what, pathOf] of Object.entries(paths)) {
      const times = [];
      while (times.length < READS) times.push(await timed(pathOf()));
      figures.push(
        atMost(`  ${what}, p99 (median ${asMs(percentile(times, 0.5))})`, percentile(times, 0.99), TARGET_MS, asMs),
      );
    }
    return figures;
  });
}
