import { setTimeout as sleep } from 'node:timers/promises';
import type { Challenge } from '../../../src/contests/types';
import { range } from '../../../src/kit/arrays';
import type { GroupEvent } from '../../../src/people/feed';
import type { ScoreEntry } from '../../../src/scores/types';
import { bearer, post } from '../../http';
import { waitUntil } from '../async';
import type { Scenario } from '../harness';
import { SimonPlayer } from '../simon-player';

const PUPILS = 100;

/** Both servers are down at a live round's close. Two come back, and one is killed while they end its games. */
export const liveRounds: Scenario = {
  name: 'live-rounds',
  async run(harness) {
    const { client, database, report, roster } = harness;
    const startTwo = () => Promise.all([harness.startServer(), harness.startServer()]);
    const servers = await startTwo();
    const group = await roster.addGroup();
    const key = bearer(group.key);
    const request = {
      kind: 'simon',
      title: 'Friday',
      live: true,
      opensAt: new Date(),
      closesAt: '2999-01-01T00:00:00Z',
    };
    const { id, links } = await client.sendWithRetries<Challenge>(post('/v1/challenges', request, key));
    const scores = await Promise.all(
      range(PUPILS).map(async (index) => {
        const { id: playerId, credential } = await roster.addPlayer(group);
        const player = await SimonPlayer.deal(client, credential, { challenge: id });
        while ((player.game.score ?? 0) <= index % 3) await player.pressRight();
        return [playerId, player.game.score].join();
      }),
    );

    const closesAt = new Date(Date.now() + 1500);
    await client.sendWithRetries({ ...post(links.self, { closesAt }, key), method: 'PATCH' });
    await Promise.all(servers.map((server) => server.kill('SIGKILL')));
    await sleep(closesAt.getTime() - Date.now());
    const [first] = await startTwo();
    await first.kill('SIGKILL');
    const hasEnded = async () => (await database.count(`"Attempt" WHERE status <> 'over'`)) === 0;
    report.recordMax('ms until every game had ended', await waitUntil('the round to end by itself', hasEnded));

    const board = await client.allPages<ScoreEntry>(links.leaderboard, key);
    report.compare(
      "A live round's board",
      board.map(({ playerId, score }) => [playerId, score].join()).sort(),
      scores.sort(),
    );
    const feed = await client.allPages<GroupEvent>('/v1/groups/mine/events', key);
    report.compare(
      'The times of its endings',
      feed.flatMap(({ type, at }) => (type === 'game.ended' ? at : [])),
      Array<string>(PUPILS).fill(closesAt.toISOString()),
    );
  },
};
