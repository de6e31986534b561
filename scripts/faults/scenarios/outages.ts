import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../../src/kit/arrays';
import type { GameOf } from '../../../src/play/types';
import { get, post } from '../../http';
import { waitUntil } from '../async';
import { canLimitFiles, limitFiles } from '../file-limit';
import type { Harness, Scenario } from '../harness';
import { beginTimedGame } from '../match-players';
import type { Person } from '../roster';

const CLOCK_SECONDS = 4;

/** Begins an outage, and gives what ends it. */
type Outage = () => Promise<() => unknown> | (() => unknown);

/** A rated game's deadline falls inside each kind of outage, which must not cost the player their turn. */
export const outages: Scenario = {
  name: 'outages',
  async run(harness) {
    let server = await harness.startServer();
    const people = [await harness.roster.addPlayer(), await harness.roster.addPlayer()];

    await playThrough(harness, people, 'a kill', async () => {
      await server.kill('SIGKILL');
      return async () => (server = await harness.startServer());
    });
    if (!harness.short) {
      await playThrough(harness, people, 'a frozen process', () => {
        process.kill(server.pid, 'SIGSTOP');
        return () => process.kill(server.pid, 'SIGCONT');
      });
    }
    const { cluster } = harness.database;
    if (cluster) {
      await playThrough(harness, people, 'a stopped PostgreSQL', () => {
        cluster.stop('fast');
        return () => cluster.start();
      });
    } else if (canLimitFiles()) {
      await playThrough(harness, people, 'a full disk', () => {
        const free = limitFiles(server);
        return async () => {
          // This reads the game, whose deadline has passed.
          const { status } = await harness.client.send(server, get('/v1/players/me/games', at(people, 0).credential));
          harness.report.check(status === 200, `A player's games got ${status} while the disk was full`);
          free();
        };
      });
    }
  },
};

async function playThrough({ client, report }: Harness, people: Person[], what: string, outage: Outage) {
  const host = at(people, 0);
  const links = await beginTimedGame(client, host, at(people, 1), CLOCK_SECONDS);

  const end = await outage();
  await sleep((CLOCK_SECONDS + 1) * 1000);
  await end();
  report.count('deadlines inside an outage');
  const { status } = await client.sendUntilAnswered(post(links.play, { row: 1, col: 1 }, host.credential));
  report.check(status === 200, `After ${what}, the player to move got ${status}`);
  await waitUntil('the clock to run out again', async () => {
    const { players } = await client.sendWithRetries<GameOf>(get(links.self));
    return players[1]?.outcome === 'lost';
  });
}
