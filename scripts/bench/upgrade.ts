import { ok, strictEqual } from 'node:assert';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import type { Leaderboard } from '../../src/scores/types';
import type { Connection } from './connection';
import { MANY, onEachEngine, type Engine } from './databases';
import { asSeconds, atMost, type Figure } from './figures';
import { BOARD } from './fill-database';
import { withConnectedServer } from './harness';
import { seedFirstRelease, type OldDatabase } from './seeding/first-release';

/** Throws unless every old game can be read, one can be won, and an old score has the rank that counting gives. */
async function checkUpgraded(connection: Connection, { games, scores }: OldDatabase): Promise<void> {
  const read: GameOf[] = [];
  for (const { kind, id } of games) read.push(await connection.json<GameOf>('GET', `/v1/games/${kind}/${id}/state`));
  let game = read.find(({ kind, status }) => kind === BOARD && status === 'playing');
  ok(game);
  while (game.status === 'playing') {
    game = await connection.json<GameOf>('POST', game.links.play, at(game.legalMoves ?? [], 0));
  }
  strictEqual(game.players[0]?.outcome, 'won');

  const entry = at(scores, 0);
  const { items } = await connection.json<Leaderboard>('GET', `/v1/leaderboards/${BOARD}?around=${entry.id}`);
  const ahead = scores.filter(({ score }) => score < entry.score);
  strictEqual(items.find(({ id }) => id === entry.id)?.rank, ahead.length + 1);
}

function upgrade({ name, provider, withDatabase }: Engine): Promise<Figure[]> {
  return withDatabase(async (DATABASE_URL) => {
    const old = await seedFirstRelease(DATABASE_URL, provider, MANY);
    const start = performance.now();
    return withConnectedServer({ DATABASE_URL }, async (connection) => {
      await connection.send('GET', '/health');
      const time = performance.now() - start;
      await checkUpgraded(connection, old);
      return [atMost(`${name}: until /health answers`, time, 60_000, asSeconds)];
    });
  });
}

/** How long the first start takes on a database of release 1.0.0 with a million games and scores. */
export function measure(): Promise<Figure[]> {
  return onEachEngine(upgrade);
}
