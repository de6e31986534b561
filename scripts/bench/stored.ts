import { at } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import type { GameOf } from '../../src/play/types';
import type { Leaderboard } from '../../src/scores/types';
import { ApiClient } from '../api-client';
import { compareMedians, type Probe } from './compare-medians';
import { withConnection, type Connection } from './connection';
import { FEW, MANY, onEachEngine, type Engine } from './databases';
import type { Figure } from './figures';
import { BOARD, fillDatabase } from './fill-database';
import { withServer } from './harness';
import { timed } from './workload';

const LEADERBOARD = `/v1/leaderboards/${BOARD}`;

type Probes = Record<string, Probe>;

function probesOf(connection: Connection, entries: string[]): Probes {
  const random = new Random('probes');
  const get = (path: string) => timed(() => connection.send('GET', path));
  const around = () => `${LEADERBOARD}?around=${random.pick(entries)}`;
  const deal = (kind: string) => connection.json<GameOf>('POST', `/v1/games/${kind}/new`);
  return {
    async 'a move'() {
      const { links } = await deal('tic-tac-toe');
      return timed(() => connection.json('POST', links.play, { row: 1, col: 1 }));
    },
    async 'the last move of a game, and entering its score'() {
      let [game, time] = [await deal(BOARD), 0];
      while (game.status === 'playing') {
        time = await timed(
          async () => (game = await connection.json<GameOf>('POST', game.links.play, at(game.legalMoves ?? [], 0))),
        );
      }
      return time + (await timed(() => connection.json('PUT', game.links.score, { name: 'Heron' })));
    },
    'the top ten': () => get(`${LEADERBOARD}?limit=10`),
    async 'a deep page'() {
      const { nextCursor, previousCursor } = await connection.json<Leaderboard>('GET', around());
      return get(`${LEADERBOARD}?cursor=${nextCursor ?? previousCursor ?? ''}`);
    },
    around: () => get(around()),
    ...Object.fromEntries(
      ['day', 'week', 'month'].map((period) => [
        `the ${period}`,
        () => get(`${LEADERBOARD}?period=${period}&limit=20`),
      ]),
    ),
  };
}

function withFilledDatabase<Result>(
  withDatabase: Engine['withDatabase'],
  count: number,
  work: (probes: Probes) => Promise<Result>,
): Promise<Result> {
  return withDatabase((DATABASE_URL) =>
    withServer(
      async ({ url }) => {
        const client = new ApiClient(url);
        await client.play(await client.deal('tic-tac-toe'), { row: 1, col: 1 });
        const entries = await fillDatabase(DATABASE_URL, count);
        return withConnection(url, (connection) => work(probesOf(connection, entries)));
      },
      { DATABASE_URL },
    ),
  );
}

/** Whether anything costs more with a million games and scores than with ten thousand. */
function compare({ name, withDatabase }: Engine): Promise<Figure[]> {
  return withFilledDatabase(withDatabase, MANY, (many) =>
    withFilledDatabase(withDatabase, FEW, async (few) => {
      const figures = [];
      for (const [what, probe] of Object.entries(few)) {
        figures.push(
          await compareMedians(`${name}: ${what}`, probe, many[what] ?? probe, what.includes('score') ? 50 : undefined),
        );
      }
      return figures;
    }),
  );
}

export function measure(): Promise<Figure[]> {
  return onEachEngine(compare);
}
