import { deepStrictEqual } from 'node:assert';
import { PERIODS, periodsOf } from '../../../src/common/calendar';
import type { Leaderboard } from '../../../src/scores/types';
import type { Connection } from '../connection';
import { BOARD } from '../fill-database';
import type { SeededPlayer } from '../seeding/players';

const PLAYERS_PER_PERIOD = 5;

export function standingsPath({ groupId }: SeededPlayer): string {
  return `/v1/leaderboards/${BOARD}?limit=10&${groupId === null ? 'by=player' : 'group=mine'}`;
}

/** Throws unless the top ten and the page around some players, in each period, have the ranks that counting gives. */
export async function checkStandings(connection: Connection, players: SeededPlayer[]): Promise<void> {
  for (const period of PERIODS) {
    const since = period === 'all' ? 0 : Date.parse(periodsOf(new Date())[period]);
    const inPeriod = players.filter(({ endedAt }) => endedAt >= since);
    for (const player of inPeriod.slice(-PLAYERS_PER_PERIOD)) {
      const rivals = inPeriod.filter(({ groupId }) => groupId === player.groupId);
      const read = async (query: string) => {
        const path = `${standingsPath(player)}&period=${period}${query}`;
        return (await connection.json<Leaderboard>('GET', path, undefined, player.token)).items;
      };
      const [top, around] = [await read(''), await read('&around=me')];
      const length = Math.min(10, rivals.length);
      const own = around.find(({ playerId }) => playerId === player.id);
      deepStrictEqual(
        [top.length, around.length, top[0]?.rank, own?.score, own?.seconds],
        [length, length, 1, player.score, player.seconds],
      );
      for (const { rank, score, seconds } of [...top, ...around]) {
        deepStrictEqual({ period, rank }, { period, rank: countRank(rivals, score, seconds ?? Infinity) });
      }
    }
  }
}

function countRank(rivals: SeededPlayer[], score: number, seconds: number): number {
  let rank = 1;
  for (const rival of rivals) if (rival.score < score || (rival.score === score && rival.seconds < seconds)) rank++;
  return rank;
}
