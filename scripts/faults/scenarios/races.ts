import type { Challenge } from '../../../src/contests/types';
import { at, range } from '../../../src/kit/arrays';
import type { GameOf } from '../../../src/play/types';
import { post, put } from '../../http';
import { forEachConcurrently } from '../async';
import { auditLeaderboard, auditGames } from '../audit';
import type { Scenario, Harness } from '../harness';
import { NAMES } from '../names';
import { raceDeletion } from '../races/deleted-player';
import { raceOnlineGame } from '../races/online-game';
import { raceRequests } from '../races/race-requests';
import { raceForCode, raceForExternalId, raceForName, raceWithOneIdempotencyKey } from '../races/signing-in';
import { raceForDaily, raceToFinish } from '../races/standings';
import { recount } from '../recount/recount';
import { SimonPlayer, type SimonGame } from '../simon-player';

const CONCURRENCY = 4;
const RACES = [
  raceFirstAttempts,
  raceForName,
  raceForExternalId,
  raceForCode,
  raceWithOneIdempotencyKey,
  raceForDaily,
  raceToFinish,
];

/** Rival requests reach two servers at the same moment. */
export const races: Scenario = {
  name: 'races',
  async run(harness) {
    const { report } = harness;
    await Promise.all([harness.startServer(), harness.startServer()]);
    const rounds = range(harness.short ? 8 : 60);
    await forEachConcurrently(CONCURRENCY, rounds, (round) => raceOnlineGame(harness, round));

    const players: SimonPlayer[] = [];
    await forEachConcurrently(CONCURRENCY, rounds, async () => void players.push(await raceClaims(harness)));
    await auditGames(harness, players);
    await auditLeaderboard(harness, players);

    for (const race of RACES) await forEachConcurrently(CONCURRENCY, rounds, (round) => race(harness, round));
    // Fewer and one at a time, as each ends with a search of the whole database.
    for (const round of range(harness.short ? 3 : 18)) await raceDeletion(harness, round);
    await recount(harness);
    report.check(report.total('races won at server 1') > 0, 'The first server won no race');
    report.check(report.total('races won at server 2') > 0, 'The second server won no race');
  },
};

async function raceClaims(harness: Harness): Promise<SimonPlayer> {
  const player = await SimonPlayer.deal(harness.client);
  await player.finishWith(1);
  const claims = NAMES.map((name) => put(player.game.links.score, { name }));
  const winners = await raceRequests<SimonGame>(harness, claims, ['already-claimed']);
  harness.report.count('scores raced for');
  harness.report.check(winners.length === 1, `${winners.length} names were granted one score`);
  player.game = at(winners, 0).body;
  player.claimedAs = at(NAMES, at(winners, 0).index);
  return player;
}

async function raceFirstAttempts(harness: Harness): Promise<void> {
  const { id, links } = await harness.client.sendWithRetries<Challenge>(
    post('/v1/challenges', { kind: 'simon', title: 'Race' }),
  );
  const attempts = ['Otter', 'otter', 'OTTER', 'Otter'].map((name) =>
    post(links.new, { challenge: id, players: [{ name }] }),
  );
  const ranked = (await raceRequests<GameOf>(harness, attempts, [])).filter(({ body }) => body.ranked);
  harness.report.count('first attempts raced for');
  harness.report.check(ranked.length === 1, `${ranked.length} attempts under one name are ranked`);
}
