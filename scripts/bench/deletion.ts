import { at } from '../../src/kit/arrays';
import { ApiClient } from '../api-client';
import { Database } from '../databases';
import { onEachEngine } from './databases';
import { asMs, asSeconds, atMost, percentile, sized, type Figure } from './figures';
import { withServer } from './harness';
import { seedLargeGroup } from './seeding/large-group';
import { WORST_SCORE } from './seeding/players';
import { playWonGames } from './seeding/won-games';
import { waitsDuring } from './waiting/bystander';

const SIZE = { members: sized(5000, 50), challenges: 3 };
/** The bystander's games have no score, and so store nothing in these. */
const EMPTIED = ['Group', 'Challenge', 'Attempt', 'Result', 'Tally'];

/** Deletes a large group, while a player of no group deals, moves and ends games. */
export async function measure(): Promise<Figure[]> {
  const wonGames = await playWonGames(WORST_SCORE);
  return onEachEngine(({ name, withDatabase }) =>
    withDatabase(async (DATABASE_URL) => {
      const key = await seedLargeGroup(DATABASE_URL, SIZE, wonGames);
      const { took, idle, waits } = await withServer(({ url }) => deleteGroup(url, key), { DATABASE_URL });
      await requireEmptied(new Database(DATABASE_URL));
      const usual = `median ${asMs(percentile(waits, 0.5))}, idle ${asMs(idle)}`;
      return [
        atMost(`${name} deletes a group of 5,000 with 15,000 attempts`, took, 10_000, asSeconds),
        atMost(`  longest extra wait of ${waits.length} requests (${usual})`, Math.max(...waits) - idle, 50, asMs),
      ];
    }),
  );
}

async function deleteGroup(url: string, key: string) {
  const client = new ApiClient(url);
  const token = at(await client.signUp(1), 0);
  return waitsDuring(url, () => client.withToken(key).text('DELETE', '/v1/groups/mine'), token);
}

async function requireEmptied(database: Database): Promise<void> {
  for (const table of EMPTIED) {
    const count = await database.count(`"${table}"`);
    if (count > 0) throw new Error(`The deletion left ${count} rows in ${table}`);
  }
}
