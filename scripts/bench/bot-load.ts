import { range } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import type { GameOf } from '../../src/play/types';
import { Connection } from './connection';
import { asMs, atMost, percentile, sized, type Figure } from './figures';
import { withServer } from './harness';
import { httpPlayer, playDraws, timed } from './workload';

const BOT_CLIENTS = 8;
const PLAIN_CLIENTS = 8;
const SECONDS = sized(20, 1);

async function playTheBot(url: string, client: number, stop: AbortSignal): Promise<number[]> {
  const [connection, random] = [await Connection.open(url), new Random(`client ${client}`)];
  const waits = [];
  let game: GameOf | undefined;
  while (!stop.aborted) {
    if (game?.status !== 'playing') {
      game = await connection.json<GameOf>('POST', '/v1/games/ultimate-tic-tac-toe/new', {
        players: [{}, { bot: 'hard' }],
      });
    }
    const [path, move] = [game.links.play, random.pick(game.legalMoves ?? [])];
    waits.push(await timed(async () => (game = await connection.json<GameOf>('POST', path, move))));
  }
  connection.close();
  return waits;
}

/** Whether the bots' searches delay the moves of other games. */
export function measure(): Promise<Figure[]> {
  return withServer(async ({ url }) => {
    const plain = (seconds: number) => playDraws(() => httpPlayer(url), PLAIN_CLIENTS, seconds);
    await plain(2);
    const stopping = new AbortController();
    const bots = Promise.all(range(BOT_CLIENTS).map((client) => playTheBot(url, client, stopping.signal)));
    const { latencies } = await plain(SECONDS);
    stopping.abort();
    const waits = (await bots).flat();
    return [
      atMost(
        `p99 of ${latencies.length} plain moves while ${BOT_CLIENTS} clients play the hard ultimate bot`,
        percentile(latencies, 0.99),
        50,
        asMs,
      ),
      { name: `median wait for the bot, over ${waits.length} moves`, value: asMs(percentile(waits, 0.5)) },
    ];
  });
}
