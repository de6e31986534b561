import { range } from '../../../src/kit/arrays';
import { post } from '../../http';
import type { Harness } from '../harness';
import { CREDENTIAL_KINDS } from '../roster';
import { SimonPlayer, type SimonGame } from '../simon-player';
import { sendAtOnce } from './race-requests';

const COPIES = 4;
/** Long enough that two different deals are unlikely to agree. */
const SCORE = 3;

/** The members of a new group all begin a puzzle that nobody has asked for yet, each several times over. */
export async function raceForDaily(harness: Harness): Promise<void> {
  const { client, database, report, roster } = harness;
  const group = await roster.addGroup();
  const members = await Promise.all(CREDENTIAL_KINDS.map((way) => roster.addPlayer(group, way)));
  const play = members.map(async ({ credential }) => {
    const requests = range(COPIES).map(() => post('/v1/games/simon/new', { daily: true }, credential));
    const answers = await sendAtOnce<SimonGame>(harness, requests);
    const dealt = answers.filter(({ status }) => status === 201);
    const games = new Set(answers.map(({ body }) => body.id));
    report.check(
      dealt.length === 1 && games.size === 1 && answers.every(({ body }) => body.ranked),
      `A player who began one daily got 201 ${dealt.length} times, and ${games.size} games that should be one ranked`,
    );
    const players = dealt.map(({ body }) => new SimonPlayer(client, body, credential));
    for (const player of players) await player.finishWith(SCORE);
    return players.map(({ game }) => game.view.sequence.join());
  });

  const deals = new Set((await Promise.all(play)).flat()).size;
  const puzzles = await database.count(`"Challenge" WHERE "groupId" = '${group.id}'`);
  report.count('dailies raced for');
  report.check(puzzles === 1 && deals === 1, `One daily became ${puzzles} challenges with ${deals} deals`);
}

/** Games of one player end at once, and all want the same rows of the standings. The recount judges the outcome. */
export async function raceToFinish(harness: Harness): Promise<void> {
  const { credential } = await harness.roster.addPlayer();
  const lastMoves = range(COPIES).map(async (index) => {
    const player = await SimonPlayer.deal(harness.client, credential);
    await player.reach(1 + (index % 2));
    return post(player.game.links.resign, {}, credential);
  });
  await sendAtOnce(harness, await Promise.all(lastMoves));
  harness.report.count('players whose games ended at once');
}
