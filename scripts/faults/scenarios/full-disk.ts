import { range } from '../../../src/kit/arrays';
import { get, post } from '../../http';
import type { ServerProcess } from '../../server-process';
import { waitUntil } from '../async';
import { CUT_OFF, UNAVAILABLE } from '../client';
import { canLimitFiles, limitFiles } from '../file-limit';
import type { Scenario, Harness } from '../harness';
import { Load } from '../load';
import { SimonPlayer } from '../simon-player';

export const fullDisk: Scenario = {
  name: 'full-disk',
  onlyOn: 'sqlite',
  async run(harness) {
    const { client, report } = harness;
    if (!canLimitFiles()) {
      report.skip('prlimit (util-linux) is not installed');
      return;
    }
    const server = await harness.startServer();

    // A load balancer sends nothing to an unhealthy server, so it has to recover without the help of a request.
    const { game } = await SimonPlayer.deal(client);
    await whileFull(harness, server, async () => {
      const write = await client.send(server, post(game.links.resign));
      report.check(write.status === 503, `A write to a full disk got ${write.status}`);
      const read = await client.send(server, get(game.links.self));
      report.check(read.headers.etag === '"0"', 'A game was changed or unreadable while the disk was full');
    });

    const load = new Load(harness);
    for (const round of range(harness.short ? 1 : 4)) {
      await load.waitForChanges(200 * (round + 1));
      const goal = report.total(UNAVAILABLE) + 100;
      await whileFull(harness, server, () => waitUntil('writes to get 503', () => report.total(UNAVAILABLE) >= goal));
    }
    await load.waitForChanges(200);
    report.check(report.total(CUT_OFF) === 0, 'The server dropped connections instead of answering 503');

    // A fresh process can only know what reached the file.
    await server.kill('SIGKILL');
    await harness.startServer();
    await load.finishAndAudit();
  },
};

async function whileFull({ client, report }: Harness, server: ServerProcess, work: () => Promise<unknown>) {
  const free = limitFiles(server);
  report.count('times that the disk was full');
  await work();
  report.check((await client.health(server)) === 503, '/health did not answer 503 while the disk was full');
  free();
  report.recordMax('slowest recovery of /health, ms', await client.waitUntilHealthy(server));
}
