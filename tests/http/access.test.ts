import { isRoute } from '../../src/spec/each-kind';
import { BUILT_IN_GAMES } from '../../src/games';
import { OPENAPI } from '../../src/spec/openapi';
import { bodyOf, useApi } from '../support/api';
import { bearer, join } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';
import { TEXT } from '../support/text';

const ADMIN_TOKEN = 'the-admin-token-of-this-test';
const api = useApi({ ADMIN_TOKEN, RATE_LIMIT: '0' });

const [MEMBER, CLASSMATE, EXTERNAL_ID] = ['Quokka', 'Wombat', 'chat:7731'];

const UNKNOWN = ['unknownToken', 'unknownKey', 'unknownMember'];
const NAMELESS = ['none', 'plainToken'];
const OUTSIDE = [...NAMELESS, 'otherPlayer', 'otherGroupsMember', 'otherGroupsKey'];
/** Whom the requests are about. */
const SELF = ['member', 'keyForMember'];
const INSIDE = [...SELF, 'classmate', 'key', 'admin'];
const EVERYONE = [...OUTSIDE, ...INSIDE];
const CALLERS = [...UNKNOWN, ...EVERYONE];

/** These callers get the status. Others get 403 if the server knows them and 401 if not, but for the exceptions. */
function only(callers, status, exceptions = {}) {
  const refused = (caller) => ([...UNKNOWN, ...NAMELESS].includes(caller) ? 401 : 403);
  const statuses = CALLERS.map((caller) => [caller, callers.includes(caller) ? status : refused(caller)]);
  return { ...Object.fromEntries(statuses), ...exceptions };
}

const anyone = (status) => only(EVERYONE, status);
/** To a game, the admin holds no seat. */
const seatHolder = (status) => only(SELF, status, { admin: 401 });
const onlineWatcher = only(EVERYONE, 200, { plainToken: 401 });
const theirs = (status) => only([...SELF, 'key'], status);
const readers = only([...SELF, 'key', 'admin'], 200);

/** Gives the request's URL and body. */
const at = (url, body?) => (world) => [url.replace(/\{(\w+)\}/g, (_, name) => world[name].id), body];
const onGame =
  (makeGame, link, bodyFor?, [from, to] = ['', '']) =>
  async (world) => {
    const game = await makeGame(signedIn(api, world.member.headers), world);
    return [game.links[link].replace(from, to), bodyFor?.(game)];
  };

const dealt = (kind) => (client) => client.deal(kind);
const givenUp = (kind) => async (client) => client.resign(await client.deal(kind));
const scored = (client) => simonScoring(client, 1);
const waiting = (client) => client.deal('tic-tac-toe', { online: true });
const online = async (client) => join(api, await waiting(client), 'Heron');
const anyMove = ({ legalMoves }) => legalMoves?.[0] ?? { word: 'while' };

/** A token that owns nothing is refused as it is at DELETE /v1/scores/{id}. */
const owner = (status, ...others) => only(['key', ...others], status, { plainToken: 403 });
const onNewAttempt =
  (path) =>
  async ({ group, member }) => {
    const challenge = await makeChallenge(group);
    await signedIn(api, member.headers).deal('simon', { challenge: challenge.id });
    const [attempt] = bodyOf(await api.get(challenge.links.attempts, group.headers)).items;
    return [challenge.links.self + path.replace('{attempt}', attempt.id)];
  };

const IN_SEAT = { showsSeats: true };
const USES_UP = { usesUpWorld: true };

const TABLE = [
  ['GET /health', anyone(200), at('/health')],
  ['GET /metrics', only(['admin'], 200), at('/metrics')],
  ['GET /v1/games', anyone(200), at('/v1/games')],
  ['GET /v1/languages', anyone(200), at('/v1/languages')],

  ...BUILT_IN_GAMES.flatMap(({ kind, verb }) => [
    [`POST /v1/games/${kind}/new`, anyone(201), at(`/v1/games/${kind}/new`)],
    [`POST /v1/games/${kind}/{id}/${verb}`, seatHolder(200), onGame(dealt(kind), 'play', anyMove)],
    [`GET /v1/games/${kind}/{id}/state`, anyone(200), onGame(givenUp(kind), 'self'), IN_SEAT],
  ]),
  ['GET /v1/games/simon/{id}/state, ranked', anyone(200), onGame(scored, 'self'), IN_SEAT],
  ['GET /v1/games/tic-tac-toe/{id}/state, online', onlineWatcher, onGame(online, 'self'), IN_SEAT],
  ['POST /v1/games/tic-tac-toe/{id}/move, online', seatHolder(200), onGame(online, 'play', anyMove)],
  [
    "POST /v1/games/simon/new, in the group's challenge",
    only([...SELF, 'classmate'], 201),
    async ({ group }) => ['/v1/games/simon/new', { challenge: (await makeChallenge(group)).id }],
  ],
  ['POST /v1/games/{kind}/new', anyone(201), at('/v1/games/simon/new')],
  ['POST /v1/games/{kind}/{id}/move', seatHolder(200), onGame(dealt('hangman'), 'play', anyMove, ['guess', 'move'])],
  ['GET /v1/games/{kind}/{id}/state', anyone(200), onGame(scored, 'self'), IN_SEAT],
  ['GET /v1/games/{kind}/{id}', anyone(200), onGame(scored, 'self', undefined, ['/state', '']), IN_SEAT],
  ['POST /v1/games/{kind}/{id}/next', seatHolder(201), onGame(scored, 'next')],
  ['POST /v1/games/{kind}/{id}/resign', seatHolder(200), onGame(dealt('simon'), 'resign')],
  ['POST /v1/games/{kind}/{id}/resign, online', seatHolder(200), onGame(online, 'resign')],
  ['POST /v1/games/{kind}/{id}/hint', seatHolder(200), onGame(dealt('simon'), 'hint')],
  ['PUT /v1/games/{kind}/{id}/score', seatHolder(200), onGame(scored, 'score', () => ({ name: 'Heron' }))],
  ['GET /v1/games/{kind}/{id}/history', anyone(200), onGame(scored, 'history')],
  ['GET /v1/games/{kind}/{id}/events', anyone(200), onGame(scored, 'events'), IN_SEAT],
  ['GET /v1/games/{kind}/{id}/events, online', onlineWatcher, onGame(online, 'events'), IN_SEAT],
  [
    'POST /v1/games/{kind}/{id}/join',
    anyone(200),
    onGame(waiting, 'join', (game) => ({ code: game.online.joinCode })),
    IN_SEAT,
  ],

  ['POST /v1/players', anyone(201), () => ['/v1/players', { name: `Heron ${herons++}` }]],
  [
    'POST /v1/players, with an externalId',
    only(['key', 'keyForMember'], 200, { otherGroupsKey: 201 }),
    async ({ group }) => {
      const body = { name: 'Heron', externalId: `heron-${herons++}` };
      await makePlayer(api, body, group.headers);
      return ['/v1/players', body];
    },
  ],
  ['GET /v1/players', only(['admin'], 200), at('/v1/players?name=o')],
  ['GET /v1/players/{id}/export', readers, at('/v1/players/{member}/export')],
  ['PATCH /v1/players/{id}, a ban', only(['key', 'admin'], 200), at('/v1/players/{member}', { banned: false })],
  ['GET /v1/players/{id}', readers, at('/v1/players/{member}')],
  ['PATCH /v1/players/{id}', theirs(200), at('/v1/players/{member}', { name: MEMBER })],
  ['DELETE /v1/players/{id}', only(['key', 'keyForMember', 'admin'], 204), at('/v1/players/{member}'), USES_UP],
  [
    'DELETE /v1/players/{id}, of no group',
    only(['otherPlayer', 'admin'], 204),
    at('/v1/players/{otherPlayer}'),
    USES_UP,
  ],
  ['GET /v1/players/{id}, of no group', only(['otherPlayer', 'admin'], 200), at('/v1/players/{otherPlayer}')],
  ['GET /v1/players/{id}/games', readers, at('/v1/players/{member}/games')],
  [
    'POST /v1/players/{id}/games',
    only(SELF, 200),
    async ({ member }) => [`/v1/players/${member.id}/games`, { kind: 'simon', id: (await api.deal('simon')).id }],
  ],
  ['POST /v1/codes/lookup', anyone(200), ({ challenge }) => ['/v1/codes/lookup', { code: challenge.id }]],
  ['GET /v1/players/{id}/stats', readers, at('/v1/players/{member}/stats')],
  ['POST /v1/players/{id}/codes', theirs(201), at('/v1/players/{member}/codes')],
  ['DELETE /v1/players/{id}/tokens', theirs(204), at('/v1/players/{member}/tokens'), USES_UP],

  ['POST /v1/groups', anyone(201), at('/v1/groups', { name: 'Class 5' })],
  ['GET /v1/groups', only(['admin'], 200), at('/v1/groups')],
  ['GET /v1/groups/{id}', only(INSIDE, 200), at('/v1/groups/{group}')],
  ['PATCH /v1/groups/{id}', only(['key'], 200), at('/v1/groups/{group}', { open: true })],
  ['DELETE /v1/groups/{id}', only(['key', 'admin'], 204), at('/v1/groups/{group}'), USES_UP],
  ['GET /v1/groups/{id}/players', only(['key', 'admin'], 200), at('/v1/groups/{group}/players')],
  ['GET /v1/groups/{id}/names', only(INSIDE, 200), at('/v1/groups/{group}/names')],
  ['GET /v1/groups/{id}/events', only(['key', 'admin'], 200), at('/v1/groups/{group}/events?limit=100')],
  ['GET /v1/groups/{id}/challenges', only(INSIDE, 200), at('/v1/groups/{group}/challenges')],
  ['GET /v1/groups/{id}/word-lists', only(['key', 'admin'], 200), at('/v1/groups/{group}/word-lists')],
  ['POST /v1/groups/{id}/key', only(['key', 'admin'], 200), at('/v1/groups/{group}/key'), USES_UP],
  ['POST /v1/groups/{id}/join-code', only(['key'], 200), at('/v1/groups/{group}/join-code'), USES_UP],

  ['GET /v1/daily', anyone(200), at('/v1/daily')],
  ['GET /v1/daily/{kind}', anyone(200), at('/v1/daily/simon')],
  ['POST /v1/challenges', anyone(201), at('/v1/challenges', { kind: 'simon', title: 'Week 2' })],
  ['GET /v1/challenges/{id}', anyone(200), at('/v1/challenges/{challenge}')],
  ['PATCH /v1/challenges/{id}', owner(200), at('/v1/challenges/{challenge}', { title: 'Week 1' })],
  ['DELETE /v1/challenges/{id}', owner(204, 'admin'), onNewAttempt('')],
  ['GET /v1/challenges/{id}/attempts', owner(200, 'admin'), at('/v1/challenges/{challenge}/attempts')],
  [
    'GET /v1/challenges/{id}/attempts, as CSV',
    owner(200, 'admin'),
    at('/v1/challenges/{challenge}/attempts?format=csv'),
  ],
  ['GET /v1/challenges/{id}/attempts, of a daily', owner(200, 'admin'), at('/v1/challenges/{daily}/attempts')],
  ['DELETE /v1/challenges/{id}/attempts/{attemptId}', owner(204, 'admin'), onNewAttempt('/attempts/{attempt}')],
  ['GET /v1/challenges/{id}/answer-key', owner(200, 'admin'), at('/v1/challenges/{challenge}/answer-key')],
  ['GET /v1/challenges/{id}/events', only(INSIDE, 200), at('/v1/challenges/{challenge}/events')],
  ['GET /v1/challenges/{id}/leaderboard', only(INSIDE, 200), at('/v1/challenges/{challenge}/leaderboard')],
  ['GET /v1/challenges/{id}/leaderboard, of a daily', only(INSIDE, 200), at('/v1/challenges/{daily}/leaderboard')],
  ["GET /v1/challenges/{id}/leaderboard, a stranger's", anyone(200), at('/v1/challenges/{open}/leaderboard')],
  [
    "GET /v1/challenges/{id}/leaderboard, a stranger's by player",
    anyone(200),
    at('/v1/challenges/{open}/leaderboard?by=player'),
  ],
  [
    "GET /v1/challenges/{id}/leaderboard, a stranger's for the group",
    only(INSIDE, 200),
    at('/v1/challenges/{open}/leaderboard?group={group}'),
  ],

  ['GET /v1/leaderboards', anyone(200), at('/v1/leaderboards')],
  ['GET /v1/leaderboards/{board}', anyone(200), at('/v1/leaderboards/simon')],
  ['GET /v1/leaderboards/{board}, by player', anyone(200), at('/v1/leaderboards/simon?by=player')],
  ["GET /v1/leaderboards/{board}, the group's", only(INSIDE, 200), at('/v1/leaderboards/simon?group={group}')],
  ['GET /v1/leaderboards/{board}, the season', only(INSIDE, 200), at('/v1/leaderboards/season?group={group}')],
  [
    "GET /v1/leaderboards/{board}, around a member's row",
    anyone(404),
    at('/v1/leaderboards/simon?by=player&around={row}'),
  ],
  [
    "GET /v1/leaderboards/{board}, of the group's challenge",
    only(INSIDE, 200),
    ({ challenge }) => [`/v1/leaderboards/${challenge.board}`],
  ],
  // Here 1.0.0 answered a wrong token with 403.
  ['DELETE /v1/scores/{id}', only(['key', 'admin'], 204, { plainToken: 403 }), at('/v1/scores/{row}'), USES_UP],

  ['GET /v1/word-lists', anyone(200), at('/v1/word-lists')],
  ['POST /v1/word-lists', anyone(201), at('/v1/word-lists', { name: 'Birds', words: ['heron'] })],
  ['POST /v1/word-lists/upload', anyone(201), at('/v1/word-lists/upload', 'heron\negret')],
  ['GET /v1/word-lists/{id}', anyone(200), at('/v1/word-lists/{list}')],
  ['GET /v1/word-lists/{id}/entries', owner(200, 'admin'), at('/v1/word-lists/{list}/entries')],
  [
    'DELETE /v1/word-lists/{id}',
    owner(204, 'admin'),
    async ({ group }) => [`/v1/word-lists/${(await makeList(group)).id}`],
  ],
].map(([title, statuses, prepare, traits]) => ({ title, route: title.split(',')[0], statuses, prepare, ...traits }));

let herons = 0;
let world;
const credentials = [];

async function makeChallenge(group?) {
  return bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }, group?.headers), 201);
}

async function makeList(group) {
  return bodyOf(await api.post('/v1/word-lists', { name: 'Birds', words: ['heron'] }, group.headers), 201);
}

/** A private group whose two members are on its boards, and those who are outside it. */
async function makeWorld({ withScores }) {
  const [group, otherGroup] = [await makeGroup(api), await makeGroup(api)];
  const member = await makePlayer(api, { name: MEMBER, externalId: EXTERNAL_ID }, group.headers);
  const classmate = await makeMember(api, group, CLASSMATE);
  const otherPlayer = await makePlayer(api, 'Otter');
  const row = { id: (await scored(signedIn(api, member.headers))).highScore.entryId };
  const headers = {
    unknownToken: bearer('parlour_player_0123456789abcdefghijkl'),
    unknownKey: bearer('parlour_group_0123456789abcdefghijkl'),
    unknownMember: { ...group.headers, 'Parlour-Player': 'nobody' },
    none: {},
    plainToken: bearer('a-token-that-holds-nothing'),
    otherPlayer: otherPlayer.headers,
    otherGroupsMember: (await makeMember(api, otherGroup, 'Egret')).headers,
    otherGroupsKey: otherGroup.headers,
    admin: bearer(ADMIN_TOKEN),
    member: member.headers,
    keyForMember: { ...group.headers, 'Parlour-Player': EXTERNAL_ID },
    classmate: classmate.headers,
    key: group.headers,
  };
  credentials.push(group.key, otherGroup.key, member.token, classmate.token, otherPlayer.token);
  const made = { group, member, otherPlayer, row, headers };
  if (!withScores) return made;

  const [challenge, open] = [await makeChallenge(group), await makeChallenge()];
  for (const player of [member, classmate]) {
    const client = signedIn(api, player.headers);
    for (const options of [{}, { daily: true }, { challenge: challenge.id }, { challenge: open.id }]) {
      await client.claim(await simonScoring(client, 1, options));
    }
  }
  const daily = bodyOf(await api.get('/v1/daily/simon', group.headers));
  const list = await makeList(group);
  return { ...made, challenge, open, daily, list };
}

/** Of a stream, it reads the first event. */
async function call(method, url, body, headers) {
  if (!url.endsWith('/events')) {
    const response = await api.send(method, url, body, headers);
    return { status: response.status, shown: JSON.stringify(response.headers) + response.text };
  }
  const response = await fetch(api.server.url + url, { headers });
  let shown = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    if ((shown += text).endsWith('\n\n')) break;
  }
  return { status: response.status, shown };
}

function hiddenFrom(caller, { showsSeats, route }, { group }) {
  return [
    ...credentials,
    // `join` gives back a token that is sent to it, as that of the seat.
    ...(caller === 'admin' && route.endsWith('/join') ? [] : [ADMIN_TOKEN]),
    ...(['key', 'admin'].includes(caller) ? [] : [group.joinCode]),
    ...([...SELF, 'key', 'admin'].includes(caller) ? [] : [EXTERNAL_ID]),
    ...(INSIDE.includes(caller) ? [] : showsSeats ? [CLASSMATE] : [CLASSMATE, MEMBER]),
  ];
}

beforeAll(async () => {
  world = await makeWorld({ withScores: true });
});

test('the table has a row for every route of the OpenAPI document, and for no other', () => {
  const routes = Object.entries(OPENAPI.paths).flatMap(([path, item]) =>
    Object.keys(item).flatMap((method) => (isRoute(item[method]) ? `${method.toUpperCase()} ${path}` : [])),
  );
  expect([...new Set(TABLE.map(({ route }) => route))].sort()).toEqual(routes.sort());
});

test.each(TABLE.map((row) => [row.title, row]))('%s', async (_, row) => {
  const [method, path] = row.route.split(' ');
  const leaks = [];
  let request;
  for (const accept of [{}, TEXT]) {
    const statuses = {};
    for (const caller of CALLERS) {
      if (!request) {
        const own = row.usesUpWorld ? await makeWorld({ withScores: false }) : world;
        const [url, body] = await row.prepare(own);
        expect(url).toMatch(new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`));
        request = { own, url, body };
      }
      const { own, url, body } = request;
      const { status, shown } = await call(method, url, body, { ...own.headers[caller], ...accept });
      statuses[caller] = status;
      for (const secret of hiddenFrom(caller, row, own)) if (shown.includes(secret)) leaks.push({ caller, secret });
      if (method !== 'GET' && status < 300) request = undefined;
    }
    expect(statuses).toEqual(row.statuses);
  }
  expect(leaks).toEqual([]);
});

test('what the table finds hidden from outsiders is there for the key to see', async () => {
  const { challenge, daily, open, group, member } = world;
  const game = await scored(signedIn(api, member.headers));
  const boards = [challenge, daily, open].map(({ links }) => `${links.leaderboard}?group=mine`);
  for (const url of [...boards, '/v1/leaderboards/simon?group=mine', game.links.self, game.links.events]) {
    const { shown } = await call('GET', url, undefined, group.headers);
    expect([MEMBER, CLASSMATE, EXTERNAL_ID].filter((text) => !shown.includes(text))).toEqual([]);
  }
});

test('the log and the metrics have no name, external id, token, key or code', async () => {
  await api.post('/v1/players', `{"name": "${MEMBER}`, world.headers.keyForMember);
  await api.get(`/v1/players/${MEMBER}?cursor=${EXTERNAL_ID}`, world.headers.member);
  await api.get(`/${MEMBER}`);
  const written = api.logs.join('') + (await api.get('/metrics', bearer(ADMIN_TOKEN))).text;
  expect(written).toContain('/v1/players/{id}');
  const secrets = [MEMBER, CLASSMATE, EXTERNAL_ID, world.group.joinCode, ADMIN_TOKEN, ...credentials];
  expect(secrets.filter((secret) => written.includes(secret))).toEqual([]);
});

test('no cache may keep an answer that names members', async () => {
  for (const url of ['/v1/groups/mine/players', '/v1/leaderboards/simon?group=mine']) {
    expect((await api.get(url, world.group.headers)).headers['cache-control']).toBe('no-store');
  }
});

test.each(['none', 'plainToken', 'member', 'admin'])('only a key may act for a member, not: %s', async (caller) => {
  const { status } = await api.get('/v1/games', { ...world.headers[caller], 'Parlour-Player': EXTERNAL_ID });
  expect(status).toBe(401);
});

test("a key cannot act for another group's member", async () => {
  const headers = { ...world.headers.otherGroupsKey, 'Parlour-Player': EXTERNAL_ID };
  expect((await api.get('/v1/players/me', headers)).status).toBe(401);
});
