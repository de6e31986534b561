import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import supertest from 'supertest';
import { BUILT_IN_GAMES } from '../../src/games';
import { useApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember } from '../support/people';

const api = useApi({ RATE_LIMIT: '0', CORS_ORIGINS: 'https://example.org' });
const limited = useApi({ RATE_LIMIT: '2' });
const proxied = useApi({ TRUST_PROXY: '1', PUBLIC_URL: 'http://games.example/parlour' });
const clients = [];

async function connect(headers = {}, options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  clients.push(client);
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${api.server.url}/mcp`), { requestInit: { headers } }),
  );
  const call = async (name, input = {}) => {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, data: structuredContent, isError };
  };
  return { client, call };
}

afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
const send = ({ server }, body, headers = {}) =>
  fetch(`${server.url}/mcp`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream', ...headers },
  });

/** Hints would go on for 5,050 presses in Simon, and take long in the other. There the example moves lead to an end. */
const FOLLOW_EXAMPLES = ['simon', 'ultimate-tic-tac-toe'];

/** All that the agent knows, it has read in an answer's text. */
const addressIn = (text) => ({ kind: /^kind: (.+)/m.exec(text)[1], id: /^id: (.+)/m.exec(text)[1] });
const moveIn = (text) => JSON.parse(/play with .*?(\{.*\})$/m.exec(text)[1]);

test.each([
  ['the older handshake', { mode: 'legacy' }],
  ['the newest protocol', { mode: 'auto' }],
])('with %s, the tools are listed and answer', async (_, versionNegotiation) => {
  const { client, call } = await connect({}, { versionNegotiation });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'list_games',
    'new_game',
    'play',
    'get_game',
    'hint',
    'next_round',
    'resign',
    'join',
    'leaderboard',
  ]);
  const { text } = await call('list_games');
  expect([...text.matchAll(/^## ([\w-]+)$/gm)].map(([, kind]) => kind)).toEqual(BUILT_IN_GAMES.map(({ kind }) => kind));
  expect(text).toContain('- buttons: a list');
  expect(text).not.toMatch(/undefined|\[object/);
});

test.each(BUILT_IN_GAMES.map(({ kind }) => kind))(
  '%s can be finished from the text of the answers alone',
  async (kind) => {
    const { call } = await connect();
    let answer = await call('new_game', {
      kind,
      options: { seed: 'agent' },
    });
    while (/^status: playing/m.test(answer.text)) {
      const address = addressIn(answer.text);
      const advice = FOLLOW_EXAMPLES.includes(kind) ? answer : await call('hint', address);
      answer = await call('play', { ...address, move: moveIn(advice.text) });
      expect(answer).toMatchObject({ isError: false, text: expect.not.stringContaining('curl') });
    }
    const game = await api.read({ links: { self: `/v1/games/${kind}/${answer.data.id}/state` } });
    expect(answer.data).toEqual({ ...game, status: 'over', links: undefined, nextStep: 'Call next_round to play on.' });
    expect((await call('next_round', addressIn(answer.text))).data).toMatchObject({
      kind,
      round: 2,
      status: 'playing',
    });
  },
);

test.each([
  ['new_game', { kind: 'chess' }, 'kind'],
  ['new_game', { kind: 'memory', options: { pairs: 1000 } }, '`pairs` must be a whole number'],
  ['new_game', { kind: 'memory', options: { size: 4 } }, '`size` is unknown'],
  ['new_game', { kind: 'simon', options: { daily: true } }, '(unauthorized)'],
  ['get_game', { kind: 'simon', id: 'none' }, 'Deal one with new_game.'],
  ['get_game', { kind: 'simon', id: 'a\u0000' }, 'id'],
  ['play', { kind: 'hangman', id: 'none', move: { letter: 5 } }, '`letter` must be text'],
  ['leaderboard', { board: 'chess' }, 'Choose one of'],
  ['play', { kind: 'simon', id: 'none' }, '`move` is missing'],
  ['list_games', { kind: 'simon' }, '`kind` is unknown'],
])('%s with %j is a tool error, in the text and in the data', async (name, input, words) => {
  const { call } = await connect();
  const { isError, text, data } = await call(name, input);
  expect([isError, text]).toEqual([true, expect.stringContaining(words)]);
  const { message, detail, nextStep, code } = data.error;
  expect(`${message} ${detail} ${nextStep} (${code})`).toContain(words);
});

test.each(BUILT_IN_GAMES.map(({ kind }) => kind))(
  '%s can be finished from the data of the answers alone',
  async (kind) => {
    const { call } = await connect();
    const dataOf = async (name, input?) => (await call(name, input)).data;
    const about = (await dataOf('list_games')).items.find((item) => item.kind === kind);
    expect([about.rules, about.options.seed]).toEqual([expect.any(String), expect.stringContaining('text')]);

    let game = await dataOf('new_game', { kind, options: { seed: 'agent' } });
    const address = { kind: game.kind, id: game.id };
    expect((await dataOf('get_game', address)).nextStep).toBe(game.nextStep);
    while (game.status === 'playing') {
      const advice = FOLLOW_EXAMPLES.includes(kind) ? game : await dataOf('hint', address);
      const move = moveIn(advice.nextStep);
      expect(Object.keys(about.move)).toEqual(expect.arrayContaining(Object.keys(move)));
      game = await dataOf('play', { ...address, move });
    }
    expect(game).toMatchObject({ status: 'over', nextStep: expect.stringContaining('next_round') });
    expect(await dataOf('next_round', address)).toMatchObject({ round: 2 });
  },
);

test.each([
  ['text', ({ text }) => ({ ...addressIn(text), token: /^token: (.+)/m.exec(text)?.[1], nextStep: text })],
  ['data', ({ data }) => ({ ...data, token: data.online.token })],
])('an online game can be hosted from the %s alone', async (_, read) => {
  const { call } = await connect();
  const { kind, id, token, nextStep } = read(
    await call('new_game', { kind: 'tic-tac-toe', options: { online: true } }),
  );
  expect(nextStep).toContain('as bearer token');
  await api.post(`/v1/games/${kind}/${id}/join`, { code: /join code is (\w+)/.exec(nextStep)[1] });
  const seat = await connect(bearer(token));
  const move = moveIn(read(await seat.call('get_game', { kind, id })).nextStep);
  expect(read(await seat.call('play', { kind, id, move })).nextStep).toContain('to see the next move');
});

test('the tools that can cost a ranked game say so', async () => {
  const { tools } = await (await connect()).client.listTools();
  const having = (hint) => tools.filter(({ annotations }) => annotations[hint]).map(({ name }) => name);
  expect(having('destructiveHint')).toEqual(['hint', 'next_round', 'resign']);
  expect(having('readOnlyHint')).toEqual(['list_games', 'get_game', 'leaderboard']);
});

test.each([
  ['http://localhost:3000', { Host: 'localhost:3000' }, 200],
  ['http://192.0.2.7:3000', { Host: '192.0.2.7:3000' }, 200],
  ['http://[::1]:3000', { Host: '[::1]:3000' }, 200],
  ['http://games.example', {}, 200],
  ['https://proxy.example', { 'X-Forwarded-Host': 'proxy.example', 'X-Forwarded-Proto': 'https' }, 200],
  ['https://other.example', {}, 403],
  ['null', {}, 403],
  ['http://localhost:8080', { Host: 'localhost:3000' }, 403],
  ['http://rebound.example:3000', { Host: 'rebound.example:3000' }, 403],
  ['http://rebound.example', { Host: 'rebound.example', 'X-Forwarded-Proto': 'https' }, 403],
  ['http://rebound.example', { Host: 'rebound.example', 'X-Forwarded-Host': 'localhost' }, 403],
])('with CORS_ORIGINS=*, the Origin %s with %j gets %i', async (Origin, headers, status) => {
  const answer = await supertest(proxied.server.url)
    .post('/mcp')
    .set({ Accept: 'application/json, text/event-stream', Origin, ...headers })
    .send(LIST);
  expect(answer.status).toBe(status);
});

test('a hidden word is in no answer', async () => {
  const { call } = await connect();
  const { id } = await api.deal('hangman', { word: 'quixotry' });
  const address = { kind: 'hangman', id };
  const answers = [
    await call('get_game', address),
    await call('play', { ...address, move: { letter: 'e' } }),
    await call('hint', address),
  ];
  expect(JSON.stringify(answers)).not.toContain('quixotry');
  expect(api.logs.join()).not.toContain(id);
});

test("a bearer token plays as its player, and opens their group's board alone", async () => {
  const group = await makeGroup(api);
  const [member, stranger] = [await connect((await makeMember(api, group, 'Quokka')).headers), await connect()];
  const { data } = await member.call('new_game', { kind: 'simon' });
  const press = ({ call }, buttons) => call('play', { kind: 'simon', id: data.id, move: { buttons } });
  expect((await press(stranger, data.view.sequence)).text).toContain('(unauthorized)');
  await press(member, data.view.sequence);
  await press(member, [data.view.sequence[0] === 'red' ? 'blue' : 'red']);

  const board = { board: 'simon', group: group.id };
  expect((await member.call('leaderboard', board)).text).toContain('Quokka');
  expect((await stranger.call('leaderboard', board)).isError).toBe(true);
  expect(JSON.stringify(await stranger.call('leaderboard', { board: 'simon', by: 'player' }))).not.toContain('Quokka');
});

test('a message meets the same guards as any request', async () => {
  const statuses = await Promise.all([
    send(api, LIST, { Origin: 'https://example.org' }),
    send(api, LIST, { Origin: 'https://other.example' }),
    send(api, LIST, bearer('parlour_player_0123456789abcdefghijkl')),
    send(api, [LIST, LIST]),
    send(api, { ...LIST, params: { padding: 'x'.repeat(70_000) } }),
    fetch(`${api.server.url}/mcp`),
    fetch(`${api.server.url}/mcp`, { headers: { Origin: 'https://other.example' } }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([200, 403, 401, 400, 413, 405, 403]);
  expect((await supertest(api.server.url).post('/mcp').set('Host', 'a b').send(LIST)).status).toBe(400);
  const inTurn = [await send(limited, LIST), await send(limited, LIST), await send(limited, LIST)];
  expect(inTurn.map(({ status }) => status)).toEqual([200, 200, 429]);
});

test.each([
  [62, 200],
  [63, 400],
  [30_000, 400],
])('a message with %i nested arrays in its params gets %i', async (depth, status) => {
  const answer = await supertest(api.server.url)
    .post('/mcp')
    .set({ 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' })
    .send(
      JSON.stringify({ ...LIST, params: { padding: 0 } }).replace('0}', `${'['.repeat(depth)}${']'.repeat(depth)}}`),
    );
  expect(answer.status).toBe(status);
});

test('an agent joins an online game by its code, plays its seat and resigns', async () => {
  const { kind, id, links, online } = await api.deal('tic-tac-toe', { online: true });
  const { call } = await connect(bearer('a-token-of-the-agent'));
  expect((await call('join', { kind, id, code: 'WRONG' })).data.error.code).toBe('forbidden');
  const joined = await call('join', { kind, id, code: online.joinCode, name: 'Agent' });
  expect(joined.data).toMatchObject({ status: 'playing', online: { seat: 1 }, players: [{}, { name: 'Agent' }] });
  await api.post(links.play, { row: 0, col: 0 }, bearer(online.token));
  expect((await call('play', { kind, id, move: { row: 1, col: 1 } })).isError).toBe(false);
  expect((await call('resign', { kind, id })).text).toContain('Agent gave up, so Player 1 wins!');
});
