import { setTimeout as sleep } from 'node:timers/promises';
import type { Challenge, ChallengeEvent } from '../../../src/contests/types';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { GroupWithKey } from '../../../src/people/types';
import type { GameOf } from '../../../src/play/types';
import { ApiClient } from '../../api-client';
import { bearer, type Headers } from '../../http';
import { onEachEngine } from '../databases';
import { asMs, atMost, percentile, sized, type Figure } from '../figures';
import { withServer } from '../harness';
import { Crowd } from './crowd';
import { awaitEvent } from './streams';

const PUPILS = sized(300, 10);
const ARENA_PLAYERS = sized(200, 6);
const [LEAD_IN_MS, ROUND_MS, ARENA_MS] = [sized(4000, 1500), sized(10_000, 1500), sized(60_000, 2000)];
/** As on the page. */
const BREAK_MS = sized(4000, 100);
const WORDS = ['otter', 'heron', 'plover', 'badger', 'marten', 'curlew', 'weasel', 'osprey', 'linnet', 'stoat'];

const random = new Random('live');
const sleepUntil = (time: number) => sleep(Math.max(0, time - Date.now() + 1));

/** A class whose challenge opens in a moment. */
async function setUp(url: string, size: number, lengthMs: number, request: (teacher: ApiClient) => Promise<object>) {
  const client = new ApiClient(url);
  const { key, joinCode } = await client.post<GroupWithKey>('/v1/groups', { name: 'School' });
  const pupils = (await client.signUp(size, joinCode)).map(bearer);
  const teacher = client.withToken(key);
  const asked = await request(teacher);
  const [opening, close] = [Date.now() + LEAD_IN_MS, Date.now() + LEAD_IN_MS + lengthMs];
  const times = { opensAt: new Date(opening).toISOString(), closesAt: new Date(close).toISOString() };
  const challenge = await teacher.post<Challenge>('/v1/challenges', { title: 'Friday', ...asked, ...times });
  return { crowd: new Crowd(url), key: bearer(key), pupils, challenge, opening, close };
}

/** Each pupil does as the page does, finds two words, and is still playing at the close. */
async function liveRound(url: string): Promise<Figure[]> {
  const { crowd, key, pupils, challenge, opening, close } = await setUp(url, PUPILS, ROUND_MS, async (teacher) => {
    const list = await teacher.post<{ id: string }>('/v1/word-lists', { name: 'Animals', words: WORDS });
    return { kind: 'word-search', options: { wordList: list.id, allWords: true }, live: true };
  });
  const { events } = challenge.links;
  async function attend(headers: Headers): Promise<number> {
    const lobby = (await crowd.open('GET', events, headers)).resume();
    await sleepUntil(opening);
    const game = await crowd.post<GameOf>(challenge.links.new, headers, { challenge: challenge.id });
    const waited = Date.now() - opening;
    lobby.destroy();
    await crowd.get(game.links.self, headers);
    const closing = awaitEvent<ChallengeEvent>(crowd, events, headers, ({ challenge }) => challenge.closed);
    for (const word of random.shuffled(WORDS).slice(0, 2)) {
      await sleep(ROUND_MS * 0.1 + random.below(ROUND_MS * 0.2));
      await crowd.post(game.links.play, headers, { word });
    }
    await closing;
    await crowd.get(game.links.self, headers);
    return waited;
  }
  const projector = awaitEvent<ChallengeEvent>(crowd, events, key, ({ finished }) => finished === PUPILS);
  const [final, ...waits] = await Promise.all([projector.then(() => Date.now() - close), ...pupils.map(attend)]);
  return [
    atMost(`  the last of ${PUPILS} has their game after`, Math.max(...waits), 2000, asMs),
    atMost('  the final board reaches the projector after', final, 2000, asMs),
    crowd.refusalsFigure('  the live round'),
  ];
}

/** A pairing is timed from the asking of the later of its two players. */
async function arena(url: string): Promise<Figure[]> {
  const request = () => Promise.resolve({ kind: 'tic-tac-toe' });
  const { crowd, pupils, challenge, opening, close } = await setUp(url, ARENA_PLAYERS, ARENA_MS, request);
  const pairings: { askedAt: number; ms: number }[] = [];

  async function playOne(headers: Headers): Promise<void> {
    const askedAt = Date.now();
    let game = await crowd.post<GameOf>(challenge.links.new, headers, { challenge: challenge.id });
    if (game.status === 'playing') pairings.push({ askedAt, ms: Date.now() - askedAt });
    const { links } = game;
    const stream = awaitEvent<GameOf>(crowd, links.events, headers, (heard) => {
      if (heard.version > game.version) game = heard;
      return heard.status === 'over';
    });
    while (game.status !== 'over') {
      await sleep(sized(300 + random.below(900), 30));
      if (game.seatToMove !== game.online?.seat) continue;
      const moved = await crowd.post<GameOf>(links.play, headers, random.pick(game.legalMoves ?? []));
      if (moved.version > game.version) game = moved;
    }
    await stream;
  }
  async function attend(headers: Headers): Promise<void> {
    await sleepUntil(opening);
    while (Date.now() < close - 1000) {
      await playOne(headers);
      const board = (await crowd.open('GET', challenge.links.events, headers)).resume();
      await sleep(BREAK_MS);
      board.destroy();
    }
  }
  await Promise.all(pupils.map(attend));
  const [first = [], later = []] = range(2).map((isLater) =>
    pairings.flatMap(({ askedAt, ms }) => (askedAt > opening + 1000 === Boolean(isLater) ? ms : [])),
  );
  return [
    atMost(`  the last of ${ARENA_PLAYERS} who ask at once is paired after`, Math.max(...first), 1000, asMs),
    atMost(
      `  the slowest of ${later.length} later pairings (median ${asMs(percentile(later, 0.5))})`,
      Math.max(0, ...later),
      1000,
      asMs,
    ),
    crowd.refusalsFigure('  the arena'),
  ];
}

export function measure(): Promise<Figure[]> {
  return onEachEngine(async ({ name, withDatabase }) => {
    const figures: Figure[] = [{ name, value: 'default limits, one address' }];
    for (const run of [liveRound, arena]) {
      figures.push(
        ...(await withDatabase((DATABASE_URL) => withServer(({ url }) => run(url), { DATABASE_URL, RATE_LIMIT: '' }))),
      );
    }
    return figures;
  });
}
