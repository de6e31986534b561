import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makePlayer, signedIn } from '../support/people';
import { playFirstMoves, simonScoring } from '../support/players';
import { eventually, watch } from '../support/stream';

const ADMIN = bearer('the-admin-token');
const api = useApi({ RATE_LIMIT: '0', ADMIN_TOKEN: 'the-admin-token' });
let [asked, onGameEnd] = [0, null];
api.hooks = {
  async identify({ headers: { cookie } }) {
    asked++;
    if (cookie === 'broken') throw Object.assign(new Error('The session store is down'), { status: 401 });
    return cookie ? JSON.parse(decodeURIComponent(cookie)) : null;
  },
  onGameEnd: (event) => onGameEnd?.(event),
};

const as = (id, name = 'Otter') => ({ Cookie: encodeURIComponent(JSON.stringify({ id, name })) });
const me = (headers) => api.get('/v1/players/me', headers);

describe('identify', () => {
  test('makes one player of no group, whose name follows the host and whose id is never shown', async () => {
    const firsts = await Promise.all([1, 2, 3].map(() => me(as('user-4711'))));
    const { id } = bodyOf(firsts[0]);
    expect(firsts.map(({ body }) => body.id)).toEqual([id, id, id]);
    const client = signedIn(api, as('user-4711', 'Sea Otter'));
    const game = await simonScoring(client, 1);
    expect(game.players).toMatchObject([{ name: 'Sea Otter', playerId: id }]);
    expect(refusal(await api.post(game.links.next, undefined, as('user-2')))).toBe('403 forbidden');
    const paths = ['/v1/players?name=', `/v1/players/${id}/export`, '/v1/leaderboards/simon?by=player'];
    const shown = await Promise.all(paths.map(async (path) => (await api.get(path, ADMIN)).text));
    expect(shown.every((text) => text.includes('Sea Otter'))).toBe(true);
    expect([shown, api.logs].join()).not.toContain('user-4711');
  });

  test.each([
    ['Wilhelmina Featherstonehaugh', 'Wilhelmina Featherstone…'],
    ['Sea\n\u0000Otter\u202e', 'Sea Otter'],
    ['shit', 'Player'],
    ['', 'Player'],
    [null, 'Player'],
  ])('the name %j is no reason to refuse them', async (name, shown) => {
    expect(bodyOf(await me(as(7, name))).name).toBe(shown);
  });

  test('gives nothing that would outlast a logout', async () => {
    const { id } = bodyOf(await me(as('a')));
    expect(refusal(await api.post('/v1/players/me/codes', undefined, as('a')))).toBe('403 forbidden');
    expect(refusal(await api.patch('/v1/players/me', { name: 'Heron' }, as('a')))).toBe('403 forbidden');
    expect((await api.deal('tic-tac-toe', { online: true }, as('a'))).online).toMatchObject({ seat: 0, token: null });
    expect((await makePlayer(api, 'Otter', as('a'))).id).not.toBe(id);
  });

  test('is not asked where there is a bearer token', async () => {
    const heron = await makePlayer(api, 'Heron');
    const before = asked;
    expect(bodyOf(await me({ ...as('a'), ...heron.headers })).id).toBe(heron.id);
    expect(asked).toBe(before);
  });

  test.each([
    [{}, 200],
    [{ 'Sec-Fetch-Site': 'same-origin', Origin: 'null' }, 200],
    [{ 'Sec-Fetch-Site': 'none' }, 200],
    [{ Origin: 'own' }, 200],
    [{ 'Sec-Fetch-Site': 'same-site' }, 401],
    [{ 'Sec-Fetch-Site': 'cross-site', Origin: 'own' }, 401],
    [{ Origin: 'https://example.org' }, 401],
    [{ Origin: 'null' }, 401],
  ])('with %j the answer is %i', async (headers, status) => {
    const before = asked;
    const sent = { ...headers, ...(headers.Origin === 'own' && { Origin: api.server.url }) };
    expect([(await me({ ...as('a'), ...sent })).status, asked - before]).toEqual([status, status === 200 ? 1 : 0]);
  });

  test.each([{ Cookie: 'broken' }, as(''), as({})])(
    'its failure is a 500, and nobody plays as a guest',
    async (headers) => {
      expect(refusal(await api.post('/v1/games/simon/new', {}, headers))).toBe('500 internal');
    },
  );

  test('their stream shows their seat, and ends when they are banned', async () => {
    const game = await api.deal('tic-tac-toe', { online: true }, as('b'));
    const stream = await watch(api, game, as('b'));
    await stream.next();
    bodyOf(await api.post(game.links.join, { code: game.online.joinCode }, as('c')));
    expect(await stream.next()).toMatchObject({ status: 'playing', online: { seat: 0 } });
    bodyOf(await api.patch(`/v1/players/${game.players[0].playerId}`, { banned: true }, ADMIN));
    expect([await stream.next(), refusal(await me(as('b')))]).toEqual([null, '403 forbidden']);
  });

  test('one who is deleted starts afresh', async () => {
    const { id } = bodyOf(await me(as('d')));
    bodyOf(await api.delete('/v1/players/me', as('d')), 204);
    expect(bodyOf(await me(as('d'))).id).not.toBe(id);
  });
});

describe('onGameEnd', () => {
  async function eventsOf(count, play) {
    const events = [];
    onGameEnd = (event) => events.push(event);
    const game = await play();
    await eventually(() => events.length === count);
    return [events, game];
  }

  test('tells of a score, once it is stored', async () => {
    const [events, game] = await eventsOf(1, () => simonScoring(signedIn(api, as('e')), 2));
    const ranks = { all: 1, day: 1, week: 1, month: 1 };
    expect(events).toEqual([
      {
        id: null,
        type: 'game.ended',
        at: game.updatedAt,
        player: { id: game.players[0].playerId, name: 'Otter', externalId: 'e' },
        game: { id: game.id, kind: 'simon', challenge: null, outcome: 'lost', score: 2, ranks, personalBest: true },
      },
    ]);
  });

  test("tells of each person's seat, and of no bot's", async () => {
    const play = async (options) => playFirstMoves(api, await api.deal('tic-tac-toe', options));
    expect((await eventsOf(2, () => play({})))[0]).toMatchObject([
      { player: null, game: { outcome: 'won', ranks: null } },
      { player: null, game: { outcome: 'lost' } },
    ]);
    expect((await eventsOf(1, () => play({ bot: 'hard' })))[0]).toMatchObject([{ game: { outcome: 'lost' } }]);
  });

  test('tells of a game that the clock has ended', async () => {
    const [events] = await eventsOf(1, async () => {
      await api.deal('simon', { online: true, secondsPerMove: 60 });
      api.time = Date.now() + 61_000;
    });
    expect(events[0].game).toMatchObject({ kind: 'simon', outcome: null });
  });

  test('its failure is logged, and reaches no player', async () => {
    onGameEnd = () => Promise.reject(new Error('The host is down'));
    expect((await simonScoring(api, 1)).status).toBe('over');
    await eventually(() => api.logs.join().includes('The host is down'));
  });
});
