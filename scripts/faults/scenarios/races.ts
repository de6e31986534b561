import { at, range } from '../../../src/games/lists';
import type { GameOf } from '../../../src/play/types';
import type { Challenge } from '../../../src/challenges/types';
import { auditLeaderboard, auditPlayers } from '../audit';
import { post, put } from '../http';
import { NAMES } from '../load';
import { raceOnlineGame } from '../online-race';
import { SimonPlayer, type SimonGame } from '../simon-player';
import type { Scenario, Stage } from '../stage';
import { volley } from '../volley';
import { inLanes } from '../waiting';

const LANES = 4;

/** Rival requests reach two servers at the same moment. */
export const races: Scenario = {
  name: 'races',
  async run(stage) {
    const { report } = stage;
    await Promise.all([stage.startServer(), stage.startServer()]);
    const rounds = range(stage.short ? 8 : 60);
    await inLanes(LANES, rounds, (round) => raceOnlineGame(stage, round));

    const players: SimonPlayer[] = [];
    await inLanes(LANES, rounds, async () => void players.push(await raceClaims(stage)));
    await auditPlayers(stage, players);
    await auditLeaderboard(stage, players);

    await inLanes(LANES, rounds, () => raceFirstAttempts(stage));
    report.check(report.total('races won at server 1') > 0, 'The first server won no race');
    report.check(report.total('races won at server 2') > 0, 'The second server won no race');
  },
};

async function raceClaims(stage: Stage): Promise<SimonPlayer> {
  const player = await SimonPlayer.deal(stage.client);
  await player.finishWith(1);
  const claims = NAMES.map((name) => put(player.game.links.score, { name }));
  const winners = await volley<SimonGame>(stage, claims, ['already-claimed']);
  stage.report.count('scores raced for');
  stage.report.check(winners.length === 1, `${winners.length} names were granted one score`);
  player.game = at(winners, 0).game;
  player.claimedAs = at(NAMES, at(winners, 0).index);
  return player;
}

async function raceFirstAttempts(stage: Stage): Promise<void> {
  const { id, links } = await stage.client.persist<Challenge>(post('/v1/challenges', { kind: 'simon', title: 'Race' }));
  const attempts = ['Otter', 'otter', 'OTTER', 'Otter'].map((name) =>
    post(links.new, { challenge: id, players: [{ name }] }),
  );
  const ranked = (await volley<GameOf>(stage, attempts, [])).filter(({ game }) => game.ranked);
  stage.report.count('first attempts raced for');
  stage.report.check(ranked.length === 1, `${ranked.length} attempts under one name are ranked`);
}
