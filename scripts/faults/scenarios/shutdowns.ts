import { auditPlayers } from '../audit';
import { REPLAYS } from '../client';
import { Load } from '../load';
import type { Scenario, Stage } from '../stage';
import { until } from '../waiting';
import { caughtUp, moveInEach, watchNewGames } from '../watcher';

const STREAMS = 20;
/** Half of what Docker allows before it kills. */
const MAX_EXIT_MS = 5000;

/** A rolling restart: servers under load get SIGTERM, one after another, beside one that stays. */
export const shutdowns: Scenario = {
  name: 'shutdowns',
  async run(stage) {
    const load = new Load(stage);
    await Promise.all([stage.startServer(), startAndStop(stage, load)]);
    for (let more = stage.short ? 0 : 4; more > 0; more--) await startAndStop(stage, load);
    await load.finishAndAudit();
    stage.report.check(stage.report.total(REPLAYS) === 0, 'A server stored a move and left without answering');
  },
};

async function startAndStop(stage: Stage, load: Load): Promise<void> {
  const { client, report } = stage;
  const server = await stage.startServer();
  const watchers = await watchNewGames(stage, server, STREAMS);
  await moveInEach(watchers);
  await caughtUp(watchers);
  await load.progress(100);
  while (client.inFlightAt(server) === 0) await client.nextAcknowledgement(server);

  report.count('SIGTERMs');
  report.count('requests in flight at the signal', client.inFlightAt(server));
  const exit = server.kill('SIGTERM');
  const took = await until('the server to exit', () => !server.isRunning());
  report.keepMost('slowest exit, ms', took);
  report.check(took < MAX_EXIT_MS, `A server took ${Math.round(took)} ms to exit`);
  report.check((await exit) === 0, 'A server did not exit with 0');

  await until('the streams to close', () => watchers.every(({ state }) => state !== 'open'));
  const ended = watchers.filter(({ state }) => state === 'ended').length;
  report.count('streams ended cleanly', ended);
  report.check(ended === STREAMS, `${STREAMS - ended} streams were cut off instead of ended`);
  await auditPlayers(
    stage,
    watchers.map(({ player }) => player),
  );
}
