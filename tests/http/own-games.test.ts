import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { OPENAPI } from '../../src/spec/openapi';
import { ALL, pathOf } from '../own-games/modules';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { playFirstMoves } from '../support/players';
import { watch } from '../support/stream';
import { TEXT } from '../support/text';

const api = useApi({ RATE_LIMIT: '0', GAMES: ['built-in', ...ALL, pathOf('faulty.cjs')].join() });
const few = useSecondApi(api, { GAMES: 'tic-tac-toe' });
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };

async function seated(kind, count, options = {}) {
  const first = await api.deal(kind, { online: true, players: Array(count).fill({}), ...options });
  const answers = [first];
  while (answers.length < count)
    answers.push(bodyOf(await api.post(first.links.join, { code: first.online.joinCode })));
  return { game: first, answers, seats: answers.map(({ online }) => bearer(online.token)) };
}

test('the catalogue lists them in order, with what each has', async () => {
  const { items } = bodyOf(await api.get('/v1/games'));
  expect(items.slice(8).map(({ kind, bots, hints, better }) => [kind, bots, hints, better])).toEqual([
    ['four-in-a-row', true, true, null],
    ['nim', true, true, null],
    ['pig', true, true, 'fewer'],
    ['cards', true, true, null],
    ['number', false, false, 'fewer'],
    ['guest', false, false, null],
  ]);
});

test('the document gains their routes, and keeps those of the eight as they are', async () => {
  const { paths, components } = bodyOf(await api.get('/openapi.json'));
  for (const path of Object.keys(OPENAPI.paths).filter((each) => /games\/\w/.test(each))) {
    expect(paths[path]).toEqual(OPENAPI.paths[path]);
  }
  const idsOf = (kind) =>
    Object.entries(paths).flatMap(([path, item]) =>
      path.includes(`/${kind}/`) ? Object.values(item)[0].operationId : [],
    );
  expect(idsOf('nim').join(' ')).toBe(
    'newNim joinNim playNim getNimHint getNim watchNim getNimHistory resignNim nextNimRound',
  );
  expect(paths['/v1/games/number/{id}/guess'].post.operationId).toBe('playNumber');
  expect(components.schemas.GuestGame.required).toEqual(['kind', 'id']);
  expect(components.schemas.OwnGuestMove.properties.kind).toEqual({ type: 'string' });
});

test('a form deals against a bot, which wins a won game, and a retry is not played twice', async () => {
  const game = bodyOf(await api.post('/v1/games/nim/new', 'name=Otter&bot=hard&sticks=8', FORM), 201);
  const move = () => api.post(game.links.play, 'take=1', { ...FORM, 'Idempotency-Key': 'once' });
  const played = bodyOf(await move());
  expect([played.view, bodyOf(await move()).version]).toEqual([{ sticks: 4 }, played.version]);
  expect((await api.play(played, { take: 2 })).message).toBe('The hard bot wins!');
  expect(bodyOf(await api.get(game.links.history)).items).toHaveLength(4);
});

test.each([
  ['nim', { take: 4 }, '400 invalid-request', '`take` must be a whole number from 1 to 3.'],
  ['nim', { take: 1, more: 1 }, '400 invalid-request', '`more` is unknown'],
  ['cards', { card: 'joker' }, '400 invalid-request', 'There is no joker.'],
  ['cards', { card: 'ace' }, '422 illegal-move', 'not among `legalMoves`'],
  ['guest', `{"kind":"none","anything":${'['.repeat(9000)}${']'.repeat(9000)}}`, '400 invalid-request', 'nested'],
])('a bad move in %s is refused (%#)', async (kind, move, expected, detail) => {
  const answer = await api.post((await api.deal(kind)).links.play, move);
  expect([refusal(answer), answer.body.detail]).toEqual([expected, expect.stringContaining(detail)]);
});

test('a game refuses with its own words, and one that is guessed takes both verbs', async () => {
  const game = await api.play(await api.deal('number'), { number: 100.5 });
  const again = await api.post(game.links.play.replace('guess', 'move'), 'number=100.5', FORM);
  expect([game.message, refusal(again), again.body.message]).toEqual([
    'Lower.',
    '422 already-guessed',
    'You have tried that one.',
  ]);
});

test('the terminal draws the grid or the view, and offers the moves', async () => {
  const game = await api.play(await api.deal('four-in-a-row'), { column: 1 });
  expect(game.grid[5][1]).toEqual({ text: '🔴', label: null, move: { column: 1 } });
  expect((await api.get(game.links.self, TEXT)).text).toMatch(
    /5 {2}\. 🔴 {2}\.[^]*Moves: column 0; column 1[^]*-d column=0/,
  );
  expect((await api.post('/v1/games/number/new', {}, TEXT)).text).toMatch(/answer: -[^]*guess[^]*-d number=\d+/);
});

test('a hint does not roll the dice again, and messages are worded from the game', async () => {
  const deal = () => api.deal('pig', { seed: 'dice', name: 'Otter', bot: 'easy' });
  const [plain, hinted] = [await deal(), await deal()];
  expect(bodyOf(await api.post(hinted.links.hint)).move).toEqual({ action: 'roll' });
  const [one, other] = await Promise.all([plain, hinted].map((game) => api.play(game, { action: 'roll' })));
  expect(one.lastMoves[0].result).toEqual(other.lastMoves[0].result);
  expect(one.lastMoves[0].message).toBe(`Otter rolled a ${one.lastMoves[0].result.die}.`);
});

test('a score has a board, stats, a daily and challenges', async () => {
  const client = signedIn(api, (await makePlayer(api, 'Otter')).headers);
  async function solve(game) {
    for (let [least, most] = [0, 100]; game.status === 'playing';) {
      const number = (least + most) >> 1;
      game = await client.play(game, { number });
      [least, most] = game.message === 'Higher.' ? [number + 1, most] : [least, number - 1];
    }
    return game;
  }
  expect((await solve(await client.deal('number'))).highScore).toMatchObject({ board: 'number', rank: 1 });
  expect((await solve(await client.deal('number', { daily: true }))).highScore.rank).toBe(1);
  expect((await client.deal('number', { most: 5 })).unrankedBecause).toBe('custom-options');
  expect(bodyOf(await client.get('/v1/players/me/stats')).items).toMatchObject([{ kind: 'number', won: 2 }]);

  const challenge = bodyOf(
    await api.post('/v1/challenges', { kind: 'number', title: 'Easy', options: { most: 0 } }),
    201,
  );
  const wonAtTheDeal = await client.deal('number', { challenge: challenge.id });
  expect(wonAtTheDeal).toMatchObject({ status: 'over', score: 0, highScore: { rank: 1 } });
  expect(bodyOf(await client.get(challenge.links.self)).attempt).toMatchObject({ status: 'over', rankedScore: 0 });
});

test('players are matched and rated', async () => {
  const clients = await Promise.all(
    ['Otter', 'Heron'].map(async (name) => signedIn(api, (await makePlayer(api, name)).headers)),
  );
  await clients[0].deal('nim', { match: true });
  let game = await clients[1].deal('nim', { match: true });
  while (game.status === 'playing') game = await clients[game.seatToMove].play(game, game.legalMoves[0]);
  expect(game.players.map(({ ratingChange }) => Math.abs(ratingChange))).toEqual([162, 162]);
});

test('without `withdraw`, a resignation ends a game of three', async () => {
  const { game, seats } = await seated('cards', 3);
  const { players } = await api.resign(game, {}, seats[1]);
  expect(players.map(({ outcome }) => outcome)).toEqual(['draw', 'lost', 'draw']);
});

test('each fault of a game is a logged 500 that changes nothing', async () => {
  const game = await api.deal('guest');
  for (const move of game.legalMoves.slice(1)) {
    api.logs.length = 0;
    expect([move, refusal(await api.post(game.links.play, move))]).toEqual([move, '500 internal']);
    expect(api.logs.join()).toMatch(/of guest|no message/);
    expect(await api.read(game)).toEqual(game);
  }
  expect((await api.play(game, { kind: 'none' })).view).toEqual({ count: 1 });
});

describe('a hand', () => {
  async function throughMcp(headers, name, input) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${api.server.url}/mcp`), { requestInit: { headers } }),
    );
    return JSON.stringify(await client.callTool({ name, arguments: input }).finally(() => client.close()));
  }

  /** Every way of looking at a game that changes no card. */
  async function allSeenBy(headers, { kind, id, links }) {
    const stream = await watch(api, { links }, headers);
    const seen = [JSON.stringify(await stream.next())];
    stream.close();
    for (const accept of [{}, TEXT]) {
      const signed = { ...headers, ...accept };
      const answers = [
        await api.get(links.self, signed),
        await api.get(links.history, signed),
        await api.post(links.hint, undefined, signed),
        await api.post(links.play, { card: 'ace' }, signed),
      ];
      seen.push(...answers.map(({ text }) => text));
    }
    for (const tool of ['get_game', 'hint']) seen.push(await throughMcp(headers, tool, { kind, id }));
    seen.push(await throughMcp(headers, 'play', { kind, id, move: { card: 'ace' } }));
    return cardsIn(seen.join());
  }

  const cardsIn = (text) => [...new Set(text.match(/card-\d\d/g))].sort();

  test('is shown online to its own seat alone', async () => {
    const { game, answers, seats } = await seated('cards', 3, { cards: 2 });
    const hands = await Promise.all(seats.map(async (headers) => (await api.read(game, headers)).view.hand));
    // The second could still leave, and someone else take their seat.
    expect(answers.map((answer) => cardsIn(JSON.stringify(answer)))).toEqual([
      hands[0].toSorted(),
      [],
      hands[2].toSorted(),
    ]);
    const played = [];
    for (const seat of [0, 1]) {
      played.push(hands[seat][0]);
      bodyOf(await api.post(game.links.play, { card: hands[seat][0] }, seats[seat]));
      for (const [viewer, headers] of [...seats, {}].entries()) {
        expect(await allSeenBy(headers, game)).toEqual(cardsIn([played, hands[viewer]].join()));
      }
    }
    expect(cardsIn(api.logs.join())).toEqual([]);
  });

  test("of a bot is shown to nobody, and a player's to no watcher", async () => {
    const { headers } = await makePlayer(api, 'Otter');
    const client = signedIn(api, headers);
    const dealt = await client.deal('cards', { bot: 'hard' });
    const played = (await client.play(dealt, dealt.legalMoves[0])).lastMoves.map(({ move }) => move.card);
    expect(await allSeenBy(headers, dealt)).toEqual(cardsIn([played, dealt.view.hand].join()));
    expect(await allSeenBy({}, dealt)).toEqual(cardsIn(played.join()));
    expect(cardsIn((await client.get('/v1/players/me/export')).text)).toEqual([played[0]]);
  });
});

describe('a kind that is not served', () => {
  const statusOf = async (path, init?) => (await fetch(few.server.url + path, init)).status;

  test('is in no list, and is 404', async () => {
    const game = await api.deal('memory');
    expect(bodyOf(await few.get('/v1/games')).items).toMatchObject([{ kind: 'tic-tac-toe' }]);
    expect(bodyOf(await few.get('/v1/daily')).items).toEqual([]);
    expect((await few.get('/openapi.json')).text).not.toMatch(/v1\/games\/memory|MemoryGame/);
    expect([await statusOf(game.links.self), await statusOf('/v1/games/memory/new', { method: 'POST' })]).toEqual([
      404, 404,
    ]);
    expect(refusal(await few.post('/v1/challenges', { kind: 'tic-tac-toe', title: 'Week 1' }))).toBe(
      '422 invalid-setup',
    );
    expect(await api.read(game)).toEqual(game);
  });

  test('hinders no listing, export or deletion', async () => {
    const group = await makeGroup(api);
    const [otter, heron] = [await makeMember(api, group, 'Otter'), await makeMember(api, group, 'Heron')];
    const challenge = bodyOf(await api.post('/v1/challenges', { kind: 'pig', title: 'Week 1' }, group.headers), 201);
    await playFirstMoves(signedIn(api, otter.headers), await api.deal('nim', {}, otter.headers));
    await api.deal('pig', { challenge: challenge.id }, otter.headers);
    const shared = await api.deal('nim', { online: true, secondsPerMove: 600 }, otter.headers);
    expect(refusal(await few.post('/v1/codes/lookup', { code: shared.online.joinCode }))).toBe('404 not-found');
    bodyOf(await api.post(shared.links.join, { code: shared.online.joinCode }, heron.headers));

    for (const path of ['/v1/players/me/games', '/v1/players/me/stats', '/v1/groups/mine/challenges']) {
      expect(bodyOf(await few.get(path, otter.headers)).items).toEqual([]);
    }
    expect(refusal(await few.get(challenge.links.self))).toBe('404 not-found');
    const exported = await (await fetch(`${few.server.url}/v1/players/me/export`, { headers: otter.headers })).json();
    expect(exported.games.map(({ kind }) => kind).sort()).toEqual(['nim', 'nim', 'pig']);
    bodyOf(await few.delete(`/v1/players/${otter.id}`, group.headers), 204);
    expect((await api.read(shared)).players).toMatchObject([
      { name: null, outcome: 'lost' },
      { name: 'Heron', outcome: 'won' },
    ]);
    bodyOf(await few.delete('/v1/groups/mine', group.headers), 204);
  });
});
