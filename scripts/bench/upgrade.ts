import { ok, strictEqual } from 'node:assert';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import type { Leaderboard } from '../../src/scores/types';
import type { Connection } from './connection';
import { MANY, onEachEngine, type Engine } from './databases';
import { asSeconds, atMost, type Figure } from './figures';
import { BOARD } from './fill-database';
import { withConnectedServer } from './harness';
import { RELEASES, seedRelease, type OldDatabase, type Release } from './seeding/releases';

/** Throws unless every old game can be read, one can be won, and an old score has the rank that counting gives. */
async function checkUpgraded(connection: Connection, { games, scores }: OldDatabase, by: string): Promise<void> {
  const read: GameOf[] = [];
  for (const { kind, id } of games) read.push(await connection.json<GameOf>('GET', `/v1/games/${kind}/${id}/state`));
  let game = read.find(({ kind, status }) => kind === BOARD && status === 'playing');
  ok(game);
  while (game.status === 'playing') {
    game = await connection.json<GameOf>('POST', game.links.play, at(game.legalMoves ?? [], 0));
  }
  strictEqual(game.players[0]?.outcome, 'won');

  const entry = at(scores, 0);
  const { items } = await connection.json<Leaderboard>('GET', `/v1/leaderboards/${BOARD}?by=${by}&around=${entry.id}`);
  const ahead = scores.filter(({ score }) => score < entry.score);
  strictEqual(items.find(({ id }) => id === entry.id)?.rank, ahead.length + 1);
}

function upgrade(release: Release, { name, provider, withDatabase }: Engine): Promise<Figure[]> {
  return withDatabase(async (DATABASE_URL) => {
    const old = await seedRelease(release, DATABASE_URL, provider, MANY);
    const start = performance.now();
    return withConnectedServer({ DATABASE_URL }, async (connection) => {
      await connection.send('GET', '/health');
      const time = performance.now() - start;
      await checkUpgraded(connection, old, RELEASES[release].by);
      return [atMost(`${name}, from ${release}: until /health answers`, time, 60_000, asSeconds)];
    });
  });
}

/** How long the first start takes on each release's database with a million games and scores. */
export function measure(): Promise<Figure[]> {
  return onEachEngine(async (engine) => [...(await upgrade('1.0.0', engine)), ...(await upgrade('1.1.0', engine))]);
}
