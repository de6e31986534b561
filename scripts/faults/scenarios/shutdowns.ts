import { waitUntil } from '../async';
import { REPLAYS } from '../client';
import type { Scenario, Harness } from '../harness';
import { Load } from '../load';
import { auditWatchedGames, moveInEach, waitUntilCaughtUp, watchNewGames } from '../stream-watcher';

const STREAMS = 20;
/** Half of what Docker allows before it kills. */
const MAX_EXIT_MS = 5000;

/** A rolling restart: servers under load get SIGTERM, one after another, beside one that stays. */
export const shutdowns: Scenario = {
  name: 'shutdowns',
  async run(harness) {
    const load = new Load(harness);
    await Promise.all([harness.startServer(), startAndStop(harness, load)]);
    for (let more = harness.short ? 0 : 4; more > 0; more--) await startAndStop(harness, load);
    await load.finishAndAudit();
    harness.report.check(harness.report.total(REPLAYS) === 0, 'A server stored a move and left without answering');
  },
};

async function startAndStop(harness: Harness, load: Load): Promise<void> {
  const { client, report } = harness;
  const server = await harness.startServer();
  const watchers = await watchNewGames(harness, server, STREAMS);
  await moveInEach(watchers);
  await waitUntilCaughtUp(watchers);
  await load.waitForChanges(100);
  while (client.inFlightAt(server) === 0) await client.nextAcknowledgement(server);

  report.count('SIGTERMs');
  report.count('requests in flight at the signal', client.inFlightAt(server));
  const exit = server.kill('SIGTERM');
  const took = await waitUntil('the server to exit', () => !server.isRunning());
  report.recordMax('slowest exit, ms', took);
  report.check(took < MAX_EXIT_MS, `A server took ${Math.round(took)} ms to exit`);
  report.check((await exit) === 0, 'A server did not exit with 0');

  await waitUntil('the streams to close', () => watchers.every(({ state }) => state !== 'open'));
  const ended = watchers.filter(({ state }) => state === 'ended').length;
  report.count('streams ended cleanly', ended);
  report.check(ended === STREAMS, `${STREAMS - ended} streams were cut off instead of ended`);
  await auditWatchedGames(harness, watchers);
}
