import { BUILT_IN_RULEBOOK } from '../../../src/app/games';
import { whereIsIt } from '../../../src/games/where-is-it/rules';
import type { WhereIsItMove, WhereIsItState } from '../../../src/games/where-is-it/types';
import { at, range } from '../../../src/kit/arrays';
import { cellAt } from '../../../src/kit/grid';
import type { SignedInPlayer } from '../../../src/people/types';
import type { GameRecord } from '../../../src/play/record';
import type { GameOf } from '../../../src/play/types';
import { upgradeRecord } from '../../../src/play/upgrades';
import { withDatabase } from '../../databases';
import { withSql, type Sql } from '../../sql';
import type { Connection } from '../connection';
import { withConnectedServer } from '../harness';

export async function storedGame(sql: Sql, id: string): Promise<GameRecord> {
  const rows = await sql.select<{ data: string }>(`SELECT data FROM "Game" WHERE id = '${id}'`);
  return upgradeRecord(BUILT_IN_RULEBOOK, at(rows, 0).data);
}

/** Guesses that win a stored game of "Where is it?" in exactly this many turns. */
export function winningGuesses({ state }: GameRecord, turns: number): WhereIsItMove[] {
  const { size, hotSquare } = state as WhereIsItState;
  const misses = range(size * size).filter((square) => square !== hotSquare);
  return [...misses.slice(0, turns - 1), hotSquare].map((square) => cellAt(square, size));
}

/** A player's game of "Where is it?" for each score from 1 up, as a real server stores it. */
export function playWonGames(worstScore: number): Promise<GameRecord[]> {
  return withDatabase('sqlite', ({ url: DATABASE_URL }) =>
    withConnectedServer({ DATABASE_URL }, (connection) =>
      withSql(DATABASE_URL, (sql) => winEach(connection, sql, worstScore)),
    ),
  );
}

async function winEach(connection: Connection, sql: Sql, worstScore: number): Promise<GameRecord[]> {
  const { token } = await connection.json<SignedInPlayer>('POST', '/v1/players', { name: 'Otter' });
  const games = [];
  for (let score = 1; score <= worstScore; score++) {
    const { id, links } = await connection.json<GameOf>('POST', `/v1/games/${whereIsIt.kind}/new`, {}, token);
    for (const guess of winningGuesses(await storedGame(sql, id), score)) {
      await connection.json('POST', links.play, guess, token);
    }
    games.push(await storedGame(sql, id));
  }
  return games;
}
