import { EventEmitter } from 'node:events';
import { headingOfGame, Streams } from '../../src/http/streams';
import { ANONYMOUS } from '../../src/people/caller';
import { refusal, useApi, useSecondApi } from '../support/api';
import { PROVIDER, query } from '../support/database';
import { bearer, fullGame, join, playOnline } from '../support/online';
import { DRAW, X_WINS } from '../support/players';
import { eventually, watch } from '../support/stream';

const api = useApi({ MAX_STREAMS: '3' });
const other = useSecondApi(api);
const noneOpen = (server) => eventually(async () => (await server.metrics()).includes('parlour_open_streams 0'));

afterEach(() => Promise.all([api, other].map(noneOpen)));

test.each([
  ['the same server', api],
  ['another server', other],
])('a watcher on %s sees each change, through to the rematch', async (_where, server) => {
  const { game, seats } = await fullGame(api, 'tic-tac-toe');
  const stream = await watch(server, game);
  let seen = await stream.next();
  expect(seen).toEqual(await api.read(game));
  for (const move of X_WINS) {
    await playOnline(api, seen, seats, move);
    seen = await stream.next();
    expect(seen).toEqual(await api.read(game));
  }
  const rematch = await api.next(game, seats[0]);
  expect((await stream.next()).nextGameId).toBe(rematch.id);
  stream.close();
});

test("a player's stream shows the seat, and no stream shows a token or a hidden card", async () => {
  const game = await api.deal('memory', { online: true, players: [{}, {}] });
  const streams = [await watch(api, game, bearer(game.online.token)), await watch(api, game)];
  await Promise.all(streams.map(({ next }) => next()));
  await join(api, game);
  const [player, watcher] = await Promise.all(streams.map(({ next }) => next()));
  expect(player.online).toMatchObject({ seat: 0, token: null, joinCode: game.online.joinCode });
  expect(watcher.online).toMatchObject({ seat: null, token: null, joinCode: null });
  expect(new Set(watcher.view.cards.map(({ face }) => face))).toEqual(new Set([null]));
  for (const { close } of streams) close();
});

test('a watcher hears of a deadline passing without anyone asking', async () => {
  const { game } = await fullGame(api, 'tic-tac-toe', { secondsPerMove: 1 });
  const stream = await watch(other, game);
  let seen = await stream.next();
  if (seen.status === 'playing') seen = await stream.next();
  expect(seen.message).toBe('Player 1 did not move in time, so the game is called off.');
  stream.close();
});

test('streams are refused like any request, and beyond their number', async () => {
  const { game } = await fullGame(api, 'tic-tac-toe');
  expect(refusal(await api.get('/v1/games/simon/none/events'))).toBe('404 not-found');
  expect(refusal(await api.get(game.links.events, bearer('unknown')))).toBe('401 unauthorized');
  const streams = [await watch(api, game), await watch(api, game), await watch(api, game)];
  expect(refusal(await api.get(game.links.events))).toBe('503 unavailable');
  for (const { close } of streams) close();
});

test('a server that stops ends its streams', async () => {
  const stream = await watch(other, await api.deal('simon'));
  await stream.next();
  await other.restart();
  expect(await stream.next()).toBeNull();
});

if (PROVIDER === 'postgresql') {
  test('a stream catches up after its server has lost the notifications', async () => {
    const game = await api.deal('tic-tac-toe');
    const stream = await watch(other, game);
    await stream.next();
    const listeners =
      "FROM pg_stat_activity WHERE datname = current_database() AND query IN ('LISTEN parlour_games', 'SELECT 1')";
    const url = api.environment.DATABASE_URL;
    await eventually(async () => (await query(url, `SELECT pid ${listeners}`)).length === 2);
    await query(url, `SELECT pg_terminate_backend(pid, 5000) ${listeners}`);
    await api.play(game, DRAW[0]);
    expect((await stream.next()).version).toBe(1);
    stream.close();
  });
}

const REQUEST = { method: 'GET', baseUrl: '', url: '/', originalUrl: '/', headers: {}, app: new Map() };
const HEADERS = { hasHeader: jest.fn(), appendHeader: jest.fn(), setHeader: jest.fn() };

test('a stream has a heartbeat, and a reader that falls behind is dropped', () => {
  jest.useFakeTimers();
  const methods = { writeHead: jest.fn(), flushHeaders: jest.fn(), write: jest.fn(), destroy: jest.fn() };
  const response = Object.assign(new EventEmitter(), methods, HEADERS, { req: REQUEST, writableLength: 0 });
  new Streams(1).start(response, () => jest.fn(), headingOfGame, ANONYMOUS);
  jest.advanceTimersByTime(15_000);
  response.writableLength = 100_000;
  jest.advanceTimersByTime(15_000);
  jest.useRealTimers();
  expect(response.write.mock.calls).toEqual([[expect.stringMatching(/^:.*\n\n$/)]]);
  expect(response.destroy).toHaveBeenCalled();
});

test.each([
  ["a host app's user", null, 1],
  ['a player with a token', 'token', 0],
])("a minute ends the stream of a host app's user alone: %s", (_who, token, ends) => {
  jest.useFakeTimers();
  const methods = { writeHead: jest.fn(), flushHeaders: jest.fn(), write: jest.fn(), end: jest.fn() };
  const response = Object.assign(new EventEmitter(), methods, HEADERS, { req: REQUEST });
  new Streams(1).start(response, () => jest.fn(), headingOfGame, { role: 'player', credential: { token } });
  jest.advanceTimersByTime(60_000);
  jest.useRealTimers();
  expect(response.end).toHaveBeenCalledTimes(ends);
});

test.each([
  [15, 15],
  [86_400, 1],
  [null, 1],
])('with %s seconds a move, a stream has %i heartbeats in 15 s', (secondsPerMove, beats) => {
  jest.useFakeTimers();
  const response = Object.assign(new EventEmitter(), HEADERS, {
    writeHead: jest.fn(),
    flushHeaders: jest.fn(),
    write: jest.fn(),
    req: REQUEST,
  });
  new Streams(1).start(
    response,
    (watcher) => {
      watcher.send({ version: 0, online: { secondsPerMove, deadline: secondsPerMove && '2030-01-01T00:00:00Z' } });
      return jest.fn();
    },
    headingOfGame,
    ANONYMOUS,
  );
  response.write.mockClear();
  jest.advanceTimersByTime(15_000);
  jest.useRealTimers();
  expect(response.write).toHaveBeenCalledTimes(beats);
});
