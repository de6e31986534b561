import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../../src/kit/arrays';
import { CUT_OFF, REPLAYS } from '../client';
import type { Scenario, Harness } from '../harness';
import { Load } from '../load';

const KILLS = 'kills with requests in flight';
const KILL_TIMINGS = ['while answering, unplugged', 'while answering', 'at random'] as const;
const MAX_EXTRA_KILLS = 20;

/** Two servers are each killed and started again, over and over, under clients that retry. */
export const kills: Scenario = {
  name: 'kills',
  async run(harness) {
    const { report } = harness;
    const wanted = harness.short ? 4 : 500;
    const load = new Load(harness);
    let started = 0;
    // A short run could end before any committed move has lost its answer, or any match has been made.
    const hasCoveredEnough = () => report.total(REPLAYS) > 0 && load.hasMatched;
    const needsMore = () => started < wanted + (hasCoveredEnough() ? 0 : MAX_EXTRA_KILLS);
    const keepKilling = async () => {
      while (needsMore()) await startAndKill(harness, at(KILL_TIMINGS, started++ % KILL_TIMINGS.length));
    };

    await Promise.all([keepKilling(), keepKilling()]);
    await harness.startServer();
    await load.finishAndAudit();
    report.check(report.total(CUT_OFF) > 0, 'No kill cut a request off');
    report.check(report.total(REPLAYS) > 0, 'No retry was a replay');
  },
};

/** The first answer of a batch is the worst moment to die: the rest of it is committed, but nobody has been told. */
async function startAndKill(harness: Harness, timing: (typeof KILL_TIMINGS)[number]): Promise<void> {
  const { client, report } = harness;
  const server = await harness.startServer();
  // Counted in work and not in time, so that the clients get on with their games however slow the machine is.
  for (let left = randomInt(20, 80); left > 0; left--) await client.nextAcknowledgement(server);
  if (timing === 'at random') await sleep(randomInt(100));
  while (client.inFlightAt(server) === 0) await client.nextAcknowledgement(server);
  if (timing === 'while answering, unplugged') client.dropAnswersFrom(server);
  report.check((await server.kill('SIGKILL')) === null, 'A server exited before it was killed');
  report.count(KILLS);
}
