import type { IncomingMessage } from 'node:http';
import { at, inRows, range } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import { withDatabase } from '../databases';
import { get, openRequest } from '../http';
import { Connection } from './connection';
import { asMegabytes, asMs, atMost, percentile, sized, type Figure } from './figures';
import { readGauge, withServer } from './harness';
import { timed } from './workload';

const [GAMES, WATCHERS, PLAYERS, MOVES] = [sized(2500, 16), 2, 8, 3];

interface WatchedGame {
  game: GameOf;
  streams: IncomingMessage[];
}

/** Resolves when a stream has brought a version. */
function arrival(stream: IncomingMessage, version: number): Promise<void> {
  return new Promise((resolve) => {
    stream.on('data', function look(chunk: string) {
      if (!chunk.includes(`\nid: ${version}\n`)) return;
      stream.off('data', look);
      resolve();
    });
  });
}

async function watch(url: string, { links }: GameOf): Promise<IncomingMessage> {
  const stream = await openRequest(url, get(links.events));
  await arrival(stream.setEncoding('utf8'), 0);
  return stream;
}

/** From sending each move until the last of its watchers has it. */
async function playWatched(url: string, games: WatchedGame[]): Promise<number[]> {
  const connection = await Connection.open(url);
  const delays = [];
  for (const col of range(MOVES)) {
    for (const { game, streams } of games) {
      const arrivals = Promise.all(streams.map((stream) => arrival(stream, col + 1)));
      const answered = connection.json('POST', game.links.play, { row: 0, col });
      delays.push(await timed(() => arrivals));
      await answered;
    }
  }
  connection.close();
  return delays;
}

async function measureOn(name: string, playUrl: string, watchUrl: string): Promise<Figure[]> {
  const dealer = await Connection.open(playUrl);
  const games: WatchedGame[] = [];
  while (games.length < GAMES) {
    const game = await dealer.json<GameOf>('POST', '/v1/games/tic-tac-toe/new');
    games.push({ game, streams: await Promise.all(range(WATCHERS).map(() => watch(watchUrl, game))) });
  }
  dealer.close();

  const shares = inRows(games, Math.ceil(GAMES / PLAYERS));
  const delays = (await Promise.all(range(PLAYERS).map((player) => playWatched(playUrl, at(shares, player))))).flat();
  const open = await readGauge(watchUrl, 'parlour_open_streams');
  const memory = await readGauge(watchUrl, 'process_resident_memory_bytes');
  for (const stream of games.flatMap(({ streams }) => streams)) stream.destroy();
  return [
    atMost(`${name}: memory with ${open} streams`, memory, 400e6, asMegabytes),
    atMost(`${name}: p99 from a move to its watchers`, percentile(delays, 0.99), 50, asMs),
  ];
}

export async function measure(): Promise<Figure[]> {
  const one = await withServer(({ url }) => measureOn('SQLite', url, url));
  const two = await withDatabase('postgresql', ({ url: DATABASE_URL }) =>
    withServer(
      (playing) =>
        withServer((watched) => measureOn('PostgreSQL, watched on another server', playing.url, watched.url), {
          DATABASE_URL,
        }),
      { DATABASE_URL },
    ),
  );
  return [...one, ...two];
}
