import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../../../src/common/package';
import { randomSecret } from '../../../src/common/secrets';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { GameOf } from '../../../src/play/types';
import { bearer } from '../../http';
import { asMs, percentile, sized, type Figure } from '../figures';
import { timed } from '../workload';
import { asCount, Crowd, ignoreRefusal, withDefaultServer } from './crowd';

const PUPILS = sized(300, 5);
const SECONDS = sized(130, 2);
/** As on the challenge's page. */
const POLL_MS = sized(5000, 500);
const RUNAWAY_CONNECTIONS = 8;

interface Lesson {
  crowd: Crowd;
  challenge: string;
  /** Without it, the pupils have no tokens. */
  joinCode?: string;
  isOn: () => boolean;
  /** For each flip, in milliseconds. */
  waits: number[];
}

const isForEnglish = (file: string) => !file.startsWith('texts-') || file.endsWith('-en.js');

/** Plays and watches a game of memory, with the challenge's page open beside it. */
async function attend({ crowd, challenge, joinCode, isOn, waits }: Lesson, number: number): Promise<void> {
  const [name, random] = [`Pupil ${number}`, new Random(`pupil ${number}`)];
  await sleep(random.below(POLL_MS));
  const files = readdirSync(join(PACKAGE_ROOT, 'dist', 'web'))
    .filter(isForEnglish)
    .map((file) => `/assets/${file}`);
  for (const path of ['/', ...files, '/v1/games']) await crowd.get(path);
  const player = joinCode && (await crowd.post<{ token: string }>('/v1/players', {}, { name, code: joinCode }));
  const headers = player ? bearer(player.token) : {};
  const players = player ? undefined : [{ name }];
  let game = await crowd.post<GameOf>('/v1/games/memory/new', headers, { challenge, players });
  const stream = (await crowd.open('GET', game.links.events, headers)).resume();

  async function flip(): Promise<void> {
    if (game.status === 'over') game = await crowd.post<GameOf>(game.links.next, headers);
    const [path, move] = [game.links.play, random.pick(game.legalMoves ?? [])];
    waits.push(await timed(async () => (game = await crowd.post<GameOf>(path, headers, move))));
  }
  /** The pause runs beside the request, so that a slow answer does not lighten the load. */
  async function repeat(step: () => Promise<unknown>, pauseMs: () => number): Promise<void> {
    while (isOn()) await Promise.all([step(), sleep(pauseMs())]);
  }
  const poll = (path: string) =>
    repeat(
      () => crowd.get(path, headers),
      () => POLL_MS,
    );
  const page = `/v1/challenges/${challenge}`;
  await Promise.all([repeat(flip, () => 1000 + random.below(2000)), poll(page), poll(`${page}/leaderboard`)]).finally(
    () => stream.destroy(),
  );
}

/** Three faulty clients at the school's address. Each repeats one request without a pause, on several connections. */
async function flood(crowd: Crowd, isOn: () => boolean): Promise<void> {
  const requests = [
    () => crowd.open('POST', '/v1/games/simon/new'),
    () => crowd.open('GET', '/v1/daily', bearer(`parlour_player_${randomSecret()}`)),
    () => crowd.open('GET', `/v1/games/memory/${randomSecret()}/state`),
  ];
  await Promise.all(
    range(RUNAWAY_CONNECTIONS)
      .flatMap(() => requests)
      .map(async (send) => {
        while (isOn()) await send().then((answer) => answer.resume(), ignoreRefusal);
      }),
  );
}

async function teach(url: string, withTokens: boolean): Promise<Figure[]> {
  const [crowd, flooders] = [new Crowd(url), new Crowd(url)];
  const group = withTokens
    ? await crowd.post<{ key: string; joinCode: string }>('/v1/groups', {}, { name: 'School' })
    : undefined;
  const { id } = await crowd.post<{ id: string }>('/v1/challenges', group && bearer(group.key), {
    kind: 'memory',
    title: 'Pairs',
  });
  const end = performance.now() + SECONDS * 1000;
  const lesson: Lesson = {
    waits: [],
    crowd,
    challenge: id,
    joinCode: group?.joinCode,
    isOn: () => performance.now() < end,
  };
  await Promise.all([
    flood(flooders, lesson.isOn),
    ...range(PUPILS).map((number) => attend(lesson, number).catch(ignoreRefusal)),
  ]);
  return [
    crowd.refusalsFigure(`${PUPILS} pupils ${withTokens ? 'with' : 'without'} tokens`),
    { name: `median wait of ${asCount(lesson.waits.length)} flips`, value: asMs(percentile(lesson.waits, 0.5)) },
    { name: 'the runaways beside them', value: `${asCount(flooders.refused)} of ${asCount(flooders.sent)} refused` },
  ];
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await withDefaultServer((url) => teach(url, true))),
    ...(await withDefaultServer((url) => teach(url, false))),
  ];
}
