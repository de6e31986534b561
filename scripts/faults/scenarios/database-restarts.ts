import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/kit/arrays';
import { waitUntil } from '../async';
import { CUT_OFF, UNAVAILABLE } from '../client';
import type { Scenario } from '../harness';
import { Load } from '../load';
import { auditWatchedGames, moveInEach, waitUntilCaughtUp, watchNewGames } from '../stream-watcher';

const STREAMS = 20;
const OUTAGE_MS = 500;

/** PostgreSQL stops or crashes while one server takes the load and another holds the streams. */
export const databaseRestarts: Scenario = {
  name: 'database-restarts',
  onlyOn: 'postgresql',
  async run(harness) {
    const { client, report } = harness;
    const { cluster } = harness.database;
    ok(cluster);
    const servers = await Promise.all([harness.startServer(), harness.startServer({ withoutLoad: true })]);
    const [loaded, streaming] = servers;
    const allReport = async (status: number) =>
      (await Promise.all(servers.map((server) => client.health(server)))).every((health) => health === status);
    const watchers = await watchNewGames(harness, streaming, STREAMS);
    report.count('streams', watchers.length);
    const load = new Load(harness);

    for (const round of range(harness.short ? 2 : 6)) {
      const mode = round % 2 === 0 ? 'fast' : 'immediate';
      await load.waitForChanges(200);
      await moveInEach(watchers);
      cluster.stop(mode);
      report.count(mode === 'fast' ? 'fast stops' : 'crashes');
      try {
        await sleep(OUTAGE_MS);
        report.check(await allReport(503), '/health did not answer 503 while the database was away');
        // Paused, it cannot reconnect before the next moves, so it has to find out afterwards what it missed.
        process.kill(streaming.pid, 'SIGSTOP');
      } finally {
        cluster.start();
      }
      report.recordMax('slowest recovery of /health, ms', await client.waitUntilHealthy(loaded));
      await moveInEach(watchers);
      process.kill(streaming.pid, 'SIGCONT');
      report.recordMax('slowest catching up of streams, ms', await waitUntilCaughtUp(watchers));
      await waitUntil('both servers to be healthy', () => allReport(200));
    }

    await load.finishAndAudit();
    await auditWatchedGames(harness, watchers);
    report.check(report.total(UNAVAILABLE) > 0, 'No request met the outage');
    report.check(report.total(CUT_OFF) === 0, 'A server dropped connections instead of answering 503');
  },
};
