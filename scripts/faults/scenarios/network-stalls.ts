import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../../src/kit/arrays';
import { describeExchange, post } from '../../http';
import type { ServerProcess } from '../../server-process';
import { waitForEvent } from '../async';
import { CUT_OFF, REPLAYS, UNAVAILABLE } from '../client';
import type { Harness, Scenario } from '../harness';
import { Load } from '../load';
import { Relay, type Stall } from '../relay';
import { SimonPlayer } from '../simon-player';
import { auditWatchedGames, moveInEach, waitUntilCaughtUp, watchNewGames, type StreamWatcher } from '../stream-watcher';

const STREAMS = 20;
const CROWD = 30;
const MAX_EXTRA_ROUNDS = 3;

interface Round {
  stall: Stall;
  /** Whether the stall begins just before a commit reaches the database, or just after. */
  when: 'before' | 'after';
  /** How long it lasts; null for good. A server waits 3 s for a connection, and 10 s for an answer. */
  seconds: number | null;
  /** How many of the two servers are cut off. */
  servers: 1 | 2;
}

const UNANSWERED_COMMIT: Round = { stall: 'open connections', when: 'after', seconds: null, servers: 1 };
const SHORT_ROUNDS: Round[] = [
  { stall: 'answers', when: 'after', seconds: 1, servers: 2 },
  { stall: 'both ways', when: 'before', seconds: 11, servers: 2 },
  UNANSWERED_COMMIT,
];
const LONG_ROUNDS = ([1, 2] as const).flatMap((servers): Round[] => [
  ...[1, 5, 12, 45].flatMap((seconds): Round[] => [
    { stall: 'both ways', when: 'before', seconds, servers },
    { stall: 'answers', when: 'after', seconds, servers },
  ]),
  { stall: 'open connections', when: 'before', seconds: null, servers },
  { stall: 'open connections', when: 'after', seconds: null, servers },
]);

/** Two loaded servers reach PostgreSQL through relays that stall. The first is always cut off, and holds streams. */
export const networkStalls: Scenario = {
  name: 'network-stalls',
  onlyOn: 'postgresql',
  async run(harness) {
    const { database, report } = harness;
    const relays = range(2).map(() => new Relay(database.url));
    try {
      const servers = await Promise.all(
        relays.map(async (relay) => harness.startServer({ databaseUrl: await relay.open() })),
      );
      const watchers = await watchNewGames(harness, at(servers, 0), STREAMS);
      report.count('streams', watchers.length);
      const load = new Load(harness);
      const parts = { harness, relays, servers, watchers, load };

      for (const round of harness.short ? SHORT_ROUNDS : LONG_ROUNDS) await stallAndRecover(parts, round);
      // A run in which no committed move lost its answer would say nothing about retries.
      for (let left = MAX_EXTRA_ROUNDS; left > 0 && report.total(REPLAYS) === 0; left--) {
        await stallAndRecover(parts, UNANSWERED_COMMIT);
      }

      await load.finishAndAudit();
      await auditWatchedGames(harness, watchers);
      report.recordMax('slowest answer, ms', harness.client.slowestAnswerMs);
      report.check(report.total(UNAVAILABLE) > 0, 'No request met a stall');
      report.check(report.total(REPLAYS) > 0, 'No retry was a replay');
      report.check(report.total(CUT_OFF) === 0, 'A server dropped connections instead of answering 503');
    } finally {
      for (const relay of relays) relay.close();
    }
  },
};

interface Parts {
  harness: Harness;
  relays: Relay[];
  servers: ServerProcess[];
  watchers: StreamWatcher[];
  load: Load;
}

async function stallAndRecover({ harness, relays, servers, watchers, load }: Parts, round: Round): Promise<void> {
  const { client, report } = harness;
  const crowded = await SimonPlayer.deal(client);
  await load.waitForChanges(100);
  await waitForEvent('a commit', at(relays, 0).stallAtCommit(round.stall, round.when));
  if (round.servers === 2) at(relays, 1).stall(round.stall);
  report.count('stalls');

  const resume = () => relays.forEach((relay) => relay.resume());
  const recover = async () => {
    if (round.seconds !== null) await sleep(round.seconds * 1000).then(resume);
    const start = performance.now();
    await Promise.all(servers.map((server) => client.waitUntilHealthy(server)));
    return start;
  };
  const [start] = await Promise.all([recover(), moveInEach(watchers), crowdOneGame(harness, at(servers, 0), crowded)]);
  await waitUntilCaughtUp(watchers);
  await client.waitForRetries();
  await load.waitForChanges(100);
  const figure = round.seconds === null ? 'slowest recovery from lost connections' : 'slowest recovery after a stall';
  report.recordMax(`${figure}, ms`, performance.now() - start);
  resume();
}

/** Requests about one game take turns, so each might wait out a timeout of its own. */
async function crowdOneGame({ client, report }: Harness, server: ServerProcess, { game }: SimonPlayer): Promise<void> {
  const request = post(game.links.next);
  for (const answer of await Promise.all(range(CROWD).map(() => client.send(server, request)))) {
    report.check(answer.status < 300 || answer.status === 503, `Refused: ${describeExchange(request, answer)}`);
  }
}
