import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../src/kit/arrays';
import type { SignedInPlayer } from '../../src/people/types';
import { Connection } from './connection';
import { onEachEngine } from './databases';
import { asMs, asSeconds, atMost, percentile, type Figure } from './figures';
import { withServer } from './harness';
import { seedLargeGroup } from './seeding/large-group';
import { WORST_SCORE } from './seeding/players';
import { withSql } from './seeding/sql';
import { playWonGames } from './seeding/won-games';
import { withBystander, type WaitsDuring } from './waiting/bystander';
import { timed } from './workload';

const SIZE = { members: 5000, challenges: 3 };
const IDLE_MS = 1500;
/** The bystander's games have no score, and so store nothing in these. */
const EMPTIED = ['Group', 'Challenge', 'Attempt', 'Result', 'Tally'];

/** Deletes a large group, while a player of no group deals, moves and ends games. */
export async function measure(): Promise<Figure[]> {
  const wonGames = await playWonGames(WORST_SCORE);
  return onEachEngine(({ name, withDatabase }) =>
    withDatabase(async (DATABASE_URL) => {
      const key = await seedLargeGroup(DATABASE_URL, SIZE, wonGames);
      const { took, idle, waits } = await withServer(({ url }) => deleteGroup(url, key), { DATABASE_URL });
      await requireEmptied(DATABASE_URL);
      const usual = `median ${asMs(percentile(waits, 0.5))}, idle ${asMs(idle)}`;
      return [
        atMost(`${name} deletes a group of 5,000 with 15,000 attempts`, took, 10_000, asSeconds),
        atMost(`  longest extra wait of ${waits.length} requests (${usual})`, Math.max(...waits) - idle, 50, asMs),
      ];
    }),
  );
}

async function deleteGroup(url: string, key: string) {
  const measured = { took: 0, idle: 0, waits: [] as number[] };
  const request = async () => {
    const init = { method: 'DELETE', headers: { Authorization: `Bearer ${key}` } };
    const response = await fetch(`${url}/v1/groups/mine`, init);
    if (!response.ok) throw new Error(await response.text());
  };
  const connection = await Connection.open(url);
  const { token } = await connection.json<SignedInPlayer>('POST', '/v1/players', { name: 'Heron' });
  connection.close();
  const measureWaits = async (waitsDuring: WaitsDuring) => {
    measured.idle = percentile(await waitsDuring(() => sleep(IDLE_MS)), 0.5);
    measured.waits = await waitsDuring(async () => (measured.took = await timed(request)));
  };
  await withBystander(url, measureWaits, token);
  return measured;
}

function requireEmptied(url: string): Promise<void> {
  return withSql(url, async (sql) => {
    for (const table of EMPTIED) {
      const { count } = at(await sql.select<{ count: number | string }>(`SELECT COUNT(*) AS count FROM "${table}"`), 0);
      if (Number(count) > 0) throw new Error(`The deletion left ${count} rows in ${table}`);
    }
  });
}
