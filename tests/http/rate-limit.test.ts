import { readSettings } from '../../src/app/settings';
import { randomSecret } from '../../src/common/secrets';
import { RequestLimiter } from '../../src/http/limits/request-limiter';
import { range } from '../../src/kit/arrays';
import { Refusal } from '../../src/kit/refusal';
import { PlayerStore } from '../../src/store/players';
import { refusal, useApi, useSecondApi } from '../support/api';
import { bearer, fullGame, join } from '../support/online';
import { makeGroup, makePlayer, signedIn } from '../support/people';

const SHARE = 3;
const server = useApi({ RATE_LIMIT: String(SHARE), TRUST_PROXY: '1' });
const secondServer = useSecondApi(server);
let addresses = 0;
let here, api;

const newAddress = () => ({ 'X-Forwarded-For': `10.0.${addresses >> 8}.${addresses++ & 255}` });
/** Sets things up without using any of the test's own room. */
const elsewhere = (on = server) => signedIn(on, newAddress());

beforeEach(() => {
  here = newAddress();
  api = signedIn(server, here);
});
afterEach(() => jest.restoreAllMocks());

async function statusesOf(count, send) {
  const statuses = [];
  for (const index of range(count)) statuses.push((await send(index)).status);
  return statuses;
}
const granted = (statuses) => statuses.filter((status) => status !== 429).length;
const flip = (game, headers?) => api.post(game.links.play, { card: 0 }, headers);
const callTool = (name, input, headers = {}) =>
  fetch(`${server.server.url}/mcp`, {
    method: 'POST',
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } }),
    headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream', ...here, ...headers },
  });

describe('a runaway gets one share, and its neighbours play on', () => {
  const RUNAWAYS = {
    'deals in a loop': () => () => api.post('/v1/games/simon/new'),
    'makes players in a loop': () => () => api.post('/v1/players', { name: 'Again' }),
    'makes up player tokens': () => () => api.get('/v1/daily', bearer(`parlour_player_${randomSecret()}`)),
    'makes up seat tokens': () => () => api.post('/v1/games/simon/new', {}, bearer(randomSecret())),
    'makes up game ids': () => (index) => api.get(`/v1/games/memory/${index}%00/${index % 2 ? 'state' : 'history'}`),
    'makes up paths': () => () => api.get(`/${randomSecret()}`),
    'guesses codes': () => (index) => api.post('/v1/players', { code: `BCD${index}` }),
    'makes up ids over MCP': () => () => callTool('get_game', { kind: 'simon', id: randomSecret() }),
    'makes up tools': () => () => callTool(randomSecret(), {}),
    'is a player, in many games': async () => {
      const { headers } = await makePlayer(elsewhere(), 'Hare');
      return () => api.post('/v1/games/simon/new', {}, headers);
    },
    'floods one game, by REST and MCP and with made-up tokens': async () => {
      const game = await elsewhere().deal('memory');
      const input = { kind: 'memory', id: game.id, move: { card: 0 } };
      return (index) => (index % 2 ? flip(game, bearer(randomSecret())) : callTool('play', input));
    },
    'asks for round after round': async () => {
      let game = await elsewhere().deal('simon');
      return async () => {
        const answer = await api.post(game.links.next);
        if (answer.ok) game = answer.body;
        return answer;
      };
    },
  };

  test.each(Object.entries(RUNAWAYS))('when it %s', async (_, prepare) => {
    const [player, game] = [await makePlayer(elsewhere(), 'Otter'), await elsewhere().deal('memory')];
    // More than any ceiling, which they would use up if refusals counted.
    expect(granted(await statusesOf(21 * SHARE, await prepare()))).toBe(SHARE);

    expect((await flip(await api.deal('memory', {}, player.headers), player.headers)).status).toBe(200);
    await api.play(game, { card: 0 });
    await api.next(game);
    await api.deal('memory');
    for (const path of ['/', '/assets/app.js', '/v1/games']) expect((await api.get(path)).status).toBe(200);
  });
});

test("a group's key and each member that it acts for count apart", async () => {
  const group = await makeGroup(elsewhere());
  await statusesOf(SHARE, (index) =>
    api.post('/v1/players', { name: 'Otter', externalId: `U${index}` }, group.headers),
  );
  const readAs = (member) => api.get('/v1/players/me', { ...group.headers, 'Parlour-Player': member });
  expect(await statusesOf(SHARE + 1, () => readAs('U0'))).toEqual([200, 200, 200, 429]);
  expect([(await readAs('U1')).status, (await api.get('/v1/groups/mine', group.headers)).status]).toEqual([200, 429]);
});

test('neither a watcher nor a seat can lock the other seats out', async () => {
  const { game, seats } = await fullGame(elsewhere(), 'memory', { players: [{}, {}] });
  const [mover, other] = [seats[game.seatToMove], seats[1 - game.seatToMove]];
  for (const send of [
    () => api.get(game.links.self),
    () => flip(game, bearer(randomSecret())),
    () => flip(game, other),
  ]) {
    expect(granted(await statusesOf(SHARE + 1, send))).toBe(SHARE);
  }
  expect([(await flip(game, mover)).status, (await api.get(game.links.self, mover)).status]).toEqual([200, 200]);
});

test('a seat that was taken on another server has its own share', async () => {
  const game = await elsewhere().deal('tic-tac-toe', { online: true });
  const { online } = await join(elsewhere(secondServer), game);
  await statusesOf(SHARE, () => api.get(game.links.self));
  await api.read(game, bearer(online.token));
});

describe("an address's ceilings hold however many players it has", () => {
  test.each([
    ['deals', 2, (headers) => api.post('/v1/games/simon/new', {}, headers)],
    ['guesses at a code', 2, (headers) => api.post('/v1/players', { code: 'BCD' }, headers)],
    ['guesses at a join code', 2, (headers, game) => api.post(game.links.join, { code: 'BCD' }, headers)],
    ['requests outside games', 3, (headers) => api.get('/v1/challenges/BCD', headers)],
    ['requests in games', 20, (headers, game) => api.get(game.links.self, headers)],
  ])('%s: %i shares', async (_, shares, send) => {
    const game = await elsewhere().deal('tic-tac-toe', { online: true });
    const players = await Promise.all(range(shares + 1).map(() => makePlayer(elsewhere(), 'Otter')));
    const statuses = await statusesOf(players.length * SHARE, (index) =>
      send(players[index % players.length].headers, game),
    );
    expect(granted(statuses)).toBe(shares * SHARE);
  });
});

test('Retry-After is when the request will be let through', async () => {
  const players = await Promise.all(range(3).map(() => makePlayer(elsewhere(), 'Otter')));
  const deal = (index) => api.post('/v1/games/simon/new', {}, players[index].headers);
  const waitOf = async (index) => Number((await deal(index)).headers['retry-after']);
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const pass = (seconds) => clock.mockReturnValue(Date.now() + seconds * 1000);

  await statusesOf(SHARE, () => deal(0));
  pass(20);
  await statusesOf(SHARE, () => deal(1));
  // The third is held by the ceiling alone, and its tries cost it nothing.
  expect([await waitOf(1), await waitOf(2), await waitOf(2), await waitOf(2)]).toEqual([60, 40, 40, 40]);
  pass(40);
  expect([(await deal(2)).status, await waitOf(1)]).toEqual([201, 20]);
});

test("preflights and the page's files are never refused", async () => {
  const preflight = () => api.send('OPTIONS', '/v1/games/simon/new', undefined, { Origin: 'https://school.example' });
  for (const send of [preflight, () => api.get('/'), () => api.get('/assets/app.js')]) {
    expect(await statusesOf(SHARE + 1, send)).not.toContain(429);
  }
  await api.deal('simon');
});

test('a token that cannot be looked up is not held against its address', async () => {
  const { headers } = await makePlayer(elsewhere(), 'Otter');
  jest.spyOn(PlayerStore.prototype, 'findByToken').mockRejectedValue(new Refusal('unavailable', 'Away.'));
  await statusesOf(SHARE, () => api.get('/v1/players/me', headers));
  expect(refusal(await api.get('/v1/players/me', headers))).toBe('503 unavailable');
});

describe("by default, there is room for a minute's requests", () => {
  const games = { cached: (id) => ({ id, seed: id, online: null, seats: [] }) };
  const playerOf = (id) => ({ role: 'player', player: { id } });

  /** Each of so many callers makes each errand so many times. */
  async function admitAll(count, errandsOf) {
    const limiter = new RequestLimiter(readSettings({}).rateLimit, games);
    for (const index of range(count)) {
      for (const [times, caller, does, route, gameId] of errandsOf(String(index))) {
        const recognise = async () => ({ caller, does, route, gameId });
        for (let time = 0; time < times; time++) await limiter.admit({ ip: '192.0.2.1' }, recognise);
      }
    }
  }

  test.each([
    ['with', playerOf],
    ['without', () => ({ role: 'anonymous' })],
  ])('of 300 pupils %s tokens', (_, callerOf) =>
    admitAll(300, (id) => [
      [1, callerOf(id), 'make', 'new'],
      [60, callerOf(id), 'change', 'move', id],
      [12, callerOf(id), 'read', 'challenge'],
      [12, callerOf(id), 'read', 'leaderboard'],
    ]),
  );

  test('of a bot with 5,000 members in ten minutes', () =>
    admitAll(500, (id) => [
      [1, { role: 'group', group: { id: 'bot' } }, 'make', 'players'],
      [5, playerOf(id), 'make', 'new'],
      [100, playerOf(id), 'change', 'move', id],
      [1, { role: 'group', group: { id: 'bot' } }, 'read', 'leaderboard'],
    ]));
});
