import { range } from '../../src/kit/arrays';
import { Connection } from './connection';

/** Nine moves that nobody wins, as squares from 0 to 8. */
export const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const BODIES = DRAW.map((square) => JSON.stringify({ row: Math.floor(square / 3), col: square % 3 }));

/** Plays tic-tac-toe against one server. */
export interface Player {
  deal(): Promise<void>;
  /** Resolves when the server has confirmed the move. */
  move(turn: number): Promise<void>;
  close(): void;
}

export interface LoadResult {
  movesPerSecond: number;
  /** Of each move, in milliseconds. */
  latencies: number[];
}

/** With a token, the games are that player's. */
export async function httpPlayer(url: string, token?: string, kind = 'tic-tac-toe'): Promise<Player> {
  const connection = await Connection.open(url);
  let path = '';
  return {
    async deal() {
      const id = /"id":"([^"]+)"/.exec(await connection.send('POST', `/v1/games/${kind}/new`, '', token))?.[1];
      path = `/v1/games/${kind}/${id ?? ''}/move`;
    },
    async move(turn) {
      await connection.send('POST', path, BODIES[turn], token);
    },
    close: () => connection.close(),
  };
}

/** Each player deals and plays a draw, over and over. Deals take time, but only moves are counted. */
export async function playDraws(
  makePlayer: (index: number) => Promise<Player>,
  players: number,
  seconds: number,
): Promise<LoadResult> {
  const all = await Promise.all(range(players).map((index) => makePlayer(index)));
  const latencies: number[] = [];
  const start = performance.now();
  await Promise.all(
    all.map(async (player) => {
      while (performance.now() - start < seconds * 1000) {
        await player.deal();
        for (const turn of DRAW.keys()) latencies.push(await timed(() => player.move(turn)));
      }
    }),
  );
  const movesPerSecond = latencies.length / ((performance.now() - start) / 1000);
  for (const player of all) player.close();
  return { movesPerSecond, latencies };
}

/** How many milliseconds something takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
