import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '../../../src/common/paging';
import { at, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { GameRecord } from '../../../src/play/record';
import type { GameOf, GameSummary } from '../../../src/play/types';
import type { Leaderboard } from '../../../src/scores/types';
import { withSql, type Sql } from '../../sql';
import { compareMedians, PROBE_RUNS, type Probe } from '../compare-medians';
import type { Connection } from '../connection';
import { FEW, MANY, onEachEngine, type Engine } from '../databases';
import { sized, type Figure } from '../figures';
import { BOARD } from '../fill-database';
import { withConnectedServer } from '../harness';
import { seedPlayers, WORST_SCORE, type SeededPlayer } from '../seeding/players';
import { playWonGames, storedGame, winningGuesses } from '../seeding/won-games';
import { timed } from '../workload';
import { checkStandings, standingsPath } from './check-standings';

/** A server may remember a token for no longer than this. */
const CREDENTIAL_CACHE_MS = sized(5000, 0);

/** A running server, and the seeded players who have not had a request timed yet. */
interface SeededServer {
  connection: Connection;
  sql: Sql;
  unused: SeededPlayer[];
}

/** Does any setting up for a player, and gives the request to be timed, which throws if its answer is wrong. */
type Request = (server: SeededServer, player: SeededPlayer) => Promise<() => Promise<void>> | (() => Promise<void>);

const REQUESTS: Record<string, Request> = {
  async 'a move'(server, player) {
    const guess = await dealAndPlay(server, player, 2, 0);
    return async () => ok((await guess()).status === 'playing');
  },
  async 'the last move of a game'(server, player) {
    // One turn better than their best, so that all four of the player's standings are replaced.
    const turns = player.score - 1;
    const guess = await dealAndPlay(server, player, turns, turns - 1);
    return async () => ok((await guess()).highScore?.personalBest);
  },
  'the top ten': (server, player) => async () => {
    const { items } = await server.connection.json<Leaderboard>('GET', standingsPath(player), undefined, player.token);
    ok(items.length === 10);
  },
  'around=me': (server, player) => async () => {
    const path = `${standingsPath(player)}&around=me`;
    const { items } = await server.connection.json<Leaderboard>('GET', path, undefined, player.token);
    ok(items.some(({ playerId }) => playerId === player.id));
  },
  "a player's games": (server, player) => async () => {
    const page = await server.connection.json<Page<GameSummary>>(
      'GET',
      '/v1/players/me/games',
      undefined,
      player.token,
    );
    ok(page.items[0]?.id === player.gameId);
  },
};

/** Deals a game that will be won in `turns`, plays `played` of them, and gives the next. */
async function dealAndPlay({ connection, sql }: SeededServer, { token }: SeededPlayer, turns: number, played: number) {
  const { id, links } = await connection.json<GameOf>('POST', `/v1/games/${BOARD}/new`, {}, token);
  const guesses = winningGuesses(await storedGame(sql, id), turns);
  const guess = (turn: number) => connection.json<GameOf>('POST', links.play, at(guesses, turn), token);
  for (const turn of range(played)) await guess(turn);
  return () => guess(played);
}

/** Each run of the probe is by another player. */
async function probeOf(server: SeededServer, request: Request): Promise<Probe> {
  const requests: (() => Promise<void>)[] = [];
  for (const player of server.unused.splice(0, PROBE_RUNS)) requests.push(await request(server, player));
  let run = 0;
  return () => timed(at(requests, run++));
}

async function withSeededServer<Result>(
  DATABASE_URL: string,
  players: SeededPlayer[],
  work: (server: SeededServer) => Promise<Result>,
): Promise<Result> {
  const unused = new Random('probes').shuffled(players.filter(({ score }) => score > 1));
  return withConnectedServer({ DATABASE_URL }, async (connection) => {
    await checkStandings(connection, players);
    return withSql(DATABASE_URL, (sql) => work({ connection, sql, unused }));
  });
}

async function compareServers(name: string, few: SeededServer, many: SeededServer): Promise<Figure[]> {
  const figures = [];
  for (const [what, request] of Object.entries(REQUESTS)) {
    const [small, large] = await Promise.all([probeOf(few, request), probeOf(many, request)]);
    await sleep(CREDENTIAL_CACHE_MS);
    figures.push(await compareMedians(`${name}: ${what}`, small, large));
  }
  return figures;
}

function compare({ name, withDatabase }: Engine, groupsPer100: number, wonGames: GameRecord[]) {
  const seed = (url: string, players: number) =>
    seedPlayers(url, { players, groups: (players / 100) * groupsPer100 }, wonGames);
  return withDatabase((smallUrl) =>
    withDatabase(async (largeUrl) => {
      const [few, many] = [await seed(smallUrl, FEW), await seed(largeUrl, MANY)];
      return withSeededServer(largeUrl, many, (large) =>
        withSeededServer(smallUrl, few, (small) => compareServers(name, small, large)),
      );
    }),
  );
}

/** Whether anything that a player does costs more among a million players than among ten thousand. */
export async function comparePopulations({ groupsPer100 }: { groupsPer100: number }): Promise<Figure[]> {
  const wonGames = await playWonGames(WORST_SCORE);
  return onEachEngine((engine) => compare(engine, groupsPer100, wonGames));
}
