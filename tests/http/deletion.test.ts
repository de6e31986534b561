import { readFileSync } from 'node:fs';
import { Refusal } from '../../src/kit/refusal';
import { DeletionStore } from '../../src/store/deletions';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { PROVIDER, query } from '../support/database';
import { bearer, join, playOnline } from '../support/online';
import { makeGroup, makePlayer, signedIn } from '../support/people';
import { simonScoring, solveSaying, X_WINS } from '../support/players';
import { findStored } from '../support/stored-text';
import { eventually, watch } from '../support/stream';

const ADMIN_TOKEN = 'the-admin-token-of-this-test';
const api = useApi({ RATE_LIMIT: '0', ADMIN_TOKEN });
const second = useSecondApi(api);
afterEach(() => jest.restoreAllMocks());

const THREE_SEATS = { online: true, players: [{}, {}, {}] };
const sql = (text) => query(api.environment.DATABASE_URL, text);
const statsOf = async (player) => bodyOf(await player.get('/v1/players/me/stats')).items;
const makeChallenge = async (body, headers?) =>
  bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1', ...body }, headers), 201);

let named = 0;
/** A name that nothing else in the database contains. */
const newName = (animal) => `${animal} No ${named++}z`;

/** A player who is also a client, signed in as them. */
async function newPlayer(body, headers = {}) {
  const player = await makePlayer(api, body, { ...headers, 'Idempotency-Key': newName('a key that is long') });
  return Object.assign(signedIn(api, player.headers), { id: player.id, name: player.name, headers: player.headers });
}

const newMember = (group) => newPlayer(newName('Otter'), group.headers);
const duel = async (host, guest, options?) => join(guest, await host.deal('tic-tac-toe', { online: true, ...options }));

/** Leaves the player's mark in every way that there is. Gives the names that they have had or typed. */
async function playEverything(player, opponent) {
  const names = [player.name, ...['Stoat', 'Egret', 'Stork', 'Crane', 'Marten'].map(newName)];
  const [, signed, friend, invited, anonymous, renamed] = names;

  await player.claim(await simonScoring(player, 2));
  await player.claim(await simonScoring(player, 1), signed);
  await player.claim(await simonScoring(api, 1, { players: [{ name: anonymous }] }));
  const streak = await solveSaying(player, await player.deal('hangman', { wordList: 'sayings' }));
  await player.next(await solveSaying(player, await player.next(streak)));
  const challenge = await makeChallenge();
  for (const options of [{ challenge: challenge.id }, { challenge: challenge.id }, { daily: true }]) {
    await simonScoring(player, 1, options);
  }
  await player.deal('memory', { daily: true });
  await player.deal('tic-tac-toe', { players: [{ bot: 'easy' }, {}] });
  await player.deal('memory', { players: [{}, { name: friend }, { bot: 'easy' }] });
  await player.deal('tic-tac-toe', { online: true, players: [{}, { name: invited }] });
  await player.resign(await player.deal('tic-tac-toe', { online: true, players: [{}, { name: invited }] }));

  await playOnline(api, await duel(player, opponent), [player.headers, opponent.headers], ...X_WINS);
  await opponent.next(await player.resign(await duel(opponent, player)));
  await opponent.resign(await duel(player, opponent));
  await join(player, await opponent.deal('memory', THREE_SEATS));
  await player.resign(await join(api, await join(player, await opponent.deal('memory', THREE_SEATS))));

  bodyOf(await player.patch('/v1/players/me', { name: renamed }));
  await player.claim(await simonScoring(player, 3));
  await duel(player, opponent, { secondsPerMove: 600 });
  bodyOf(await player.post('/v1/players/me/codes'), 201);
  return names;
}

describe('deleting a player', () => {
  test('leaves their names and their id in no table, and on SQLite in no file', async () => {
    const [player, opponent] = [await newPlayer(newName('Otter')), await newPlayer(newName('Heron'))];
    const names = await playEverything(player, opponent);
    const tables = (await findStored(api, names)).map((find) => find.split(':')[0]);
    expect([...new Set(tables)]).toEqual(['Game', 'Player', 'Result']);

    bodyOf(await player.delete('/v1/players/me'), 204);
    expect(await findStored(api, [...names, player.id])).toEqual([]);
    expect(await findStored(api, [opponent.name])).toEqual([`Game: ${opponent.name}`, `Player: ${opponent.name}`]);
    const path = api.environment.DATABASE_URL.slice('file:'.length);
    for (const file of PROVIDER === 'sqlite' ? [path, `${path}-wal`] : []) {
      const bytes = readFileSync(file);
      expect(names.filter((name) => bytes.includes(name))).toEqual([]);
    }
  });

  test('who is a member leaves nothing of theirs, and their external id is free', async () => {
    const group = await makeGroup(api);
    const externalId = 'chat:7731';
    const member = await newPlayer({ name: newName('Otter'), externalId }, group.headers);
    const names = await playEverything(member, await newMember(group));
    bodyOf(await api.delete('/v1/players/me', { ...group.headers, 'Parlour-Player': externalId }), 204);
    expect(await findStored(api, [...names, member.id, externalId])).toEqual([]);
    expect(refusal(await api.delete(`/v1/players/${member.id}`, group.headers))).toBe('404 not-found');
    expect(await statsOf(await newPlayer({ name: 'Otter', externalId }, group.headers))).toEqual([]);
  });

  test('moves those behind them up, in lists and in standings', async () => {
    const { id, links } = await makeChallenge();
    const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
    await simonScoring(otter, 2, { challenge: id });
    await simonScoring(heron, 1, { challenge: id });
    await otter.delete('/v1/players/me');
    for (const by of ['game', 'player']) {
      expect(bodyOf(await api.get(`${links.leaderboard}?by=${by}`)).items).toMatchObject([{ name: 'Heron', rank: 1 }]);
    }
  });

  test('gives their opponent the win, and leaves a finished game its result', async () => {
    const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
    const finished = await heron.resign(await duel(otter, heron));
    const game = await duel(otter, heron);
    const stream = await watch(second, game, heron.headers);
    await stream.next();
    await otter.delete('/v1/players/me');

    expect(await stream.next()).toMatchObject({
      status: 'over',
      message: 'Player 1 gave up, so Heron wins!',
      players: [
        { name: null, playerId: null, outcome: 'lost' },
        { name: 'Heron', outcome: 'won' },
      ],
    });
    stream.close();
    expect(await heron.read(finished)).toMatchObject({
      message: 'Heron gave up, so Player 1 wins!',
      players: [{ outcome: 'won' }, { outcome: 'lost' }],
    });
    expect(await statsOf(heron)).toMatchObject([{ played: 2, won: 1, lost: 1 }]);
  });

  test('lets two others play on, and frees the seat for the next round', async () => {
    const [otter, heron, egret] = [await newPlayer('Otter'), await newPlayer('Heron'), await newPlayer('Egret')];
    const game = await join(egret, await join(heron, await otter.deal('memory', THREE_SEATS)));
    await otter.delete('/v1/players/me');
    expect(await heron.read(game)).toMatchObject({ status: 'playing', seatToMove: 1 });
    expect(refusal(await api.post(game.links.join, { code: game.online.joinCode }))).toBe('409 game-full');
    const next = await heron.next(await egret.resign(game));
    expect(next.status).toBe('waiting');
    expect(await join(api, next, 'Stoat')).toMatchObject({ status: 'playing', online: { seat: 0 } });
  });

  test("calls off a waiting game of theirs, and frees their seat in another's, whose other names stay", async () => {
    const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
    const own = await join(api, await otter.deal('memory', THREE_SEATS), 'Stoat');
    const joined = await join(
      otter,
      await heron.deal('memory', { online: true, players: [{}, {}, { name: 'Egret' }] }),
    );
    await otter.delete('/v1/players/me');
    expect(await api.read(own, bearer(own.online.token))).toMatchObject({
      status: 'over',
      players: [{ name: null }, { name: 'Stoat', outcome: null }, {}],
    });
    expect(await heron.read(joined)).toMatchObject({
      status: 'waiting',
      players: [{ name: 'Heron' }, { name: null, joined: false }, { name: 'Egret' }],
    });
  });

  test('deletes the games that nobody else took part in, with their moves', async () => {
    const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
    const games = [
      await simonScoring(otter, 1),
      await otter.deal('simon'),
      await otter.deal('tic-tac-toe', { players: [{ bot: 'easy' }, {}] }),
      await otter.deal('memory', { players: [{}, { name: 'Egret' }] }),
      await otter.deal('tic-tac-toe', { online: true }),
      await duel(otter, heron),
    ];
    bodyOf(await heron.delete('/v1/players/me'), 204);
    bodyOf(await otter.delete('/v1/players/me'), 204);
    expect(
      await findStored(
        api,
        games.map(({ id }) => id),
      ),
    ).toEqual([]);
  });
});

describe('deleting a group', () => {
  test('leaves nothing that was its own in any table, and all of another group', async () => {
    const [group, other] = [await makeGroup(api, { name: newName('Class') }), await makeGroup(api)];
    const [otter, heron, outsider] = [await newMember(group), await newMember(group), await newMember(other)];
    const names = [...(await playEverything(otter, heron)), ...(await playEverything(heron, outsider))];
    const keyed = { ...group.headers, 'Idempotency-Key': 'a key that is long enough' };
    const list = bodyOf(await api.post('/v1/word-lists', { name: newName('List'), words: ['quokka'] }, keyed), 201);
    const challenge = await makeChallenge({ title: newName('Week') }, keyed);
    const game = await simonScoring(otter, 1, { challenge: challenge.id });
    await simonScoring(outsider, 1);
    bodyOf(await second.get(`/v1/word-lists/${list.id}`));

    bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
    const own = [group.name, group.joinCode, list.id, list.name, 'quokka', challenge.title, otter.id, heron.id];
    expect(await findStored(api, [...names, ...own, group.id, challenge.id, game.id])).toEqual([]);
    for (const url of [`/v1/word-lists/${list.id}`, challenge.links.self, challenge.links.leaderboard]) {
      expect(refusal(await second.get(url))).toBe('404 not-found');
    }
    expect(bodyOf(await outsider.get('/v1/leaderboards/simon?group=mine')).items).toMatchObject([{ rank: 1 }]);
    expect(await statsOf(outsider)).toContainEqual(expect.objectContaining({ kind: 'tic-tac-toe', won: 3, lost: 2 }));
  });

  test("takes the games that its key dealt, but for an outsider's", async () => {
    const [group, outsider] = [await makeGroup(api), await newPlayer('Heron')];
    const [key, name] = [signedIn(api, group.headers), newName('Otter')];
    const list = bodyOf(await key.post('/v1/word-lists', { name: 'Week 1', words: ['numbat', 'bilby'] }), 201);
    const first = await key.deal('hangman', { wordList: list.id, players: [{ name }] });
    const waiting = () => key.deal('tic-tac-toe', { online: true, players: [{ name }, {}] });
    const own = [
      first,
      await api.next(first),
      await join(await newMember(group), await waiting()),
      await join(key, await waiting()),
    ];
    const shared = [
      await join(outsider, await waiting()),
      await join(key, await outsider.deal('tic-tac-toe', { online: true }), name),
    ];
    const adopted = await outsider.claim(await simonScoring(key, 1));

    bodyOf(await key.delete('/v1/groups/mine'), 204);
    expect(await findStored(api, [name, 'numbat', 'bilby', ...own.map(({ id }) => id)])).toEqual([]);
    for (const game of shared) expect((await outsider.read(game)).message).toMatch(/gave up, so Heron wins/);
    expect((await outsider.read(adopted)).players[0].name).toBe('Heron');
  });

  test('leaves the tallies of every other board', async () => {
    const groups = [await makeGroup(api), await makeGroup(api), await makeGroup(api)];
    for (const group of groups) await simonScoring(await newMember(group), 1);
    const { id, headers } = groups.sort((a, b) => (a.id < b.id ? -1 : 1))[1];
    const tallies = () => sql('SELECT * FROM "Tally" ORDER BY board, period, width, bucket');
    const others = (await tallies()).filter(({ board }) => !board.startsWith(id));
    bodyOf(await api.delete('/v1/groups/mine', headers), 204);
    expect(await tallies()).toEqual(others);
  });

  test("lets other people's moves be committed between its steps", async () => {
    const group = await makeGroup(api);
    await simonScoring(await newMember(group), 1);
    let game = await api.deal('sliding-puzzle', { seed: 'far from solved' });
    for (const step of ['continueTallies', 'someGames', 'continuePlayers', 'continueGroup']) {
      const original = DeletionStore.prototype[step];
      // If the deletion kept other writers out until its end, these moves would wait for ever.
      jest.spyOn(DeletionStore.prototype, step).mockImplementation(async function (...values) {
        for (const server of [api, second]) game = await server.play(game, game.legalMoves[0]);
        return original.apply(this, values);
      });
    }
    bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
    expect(game.version).toBeGreaterThanOrEqual(8);
  });

  test.each(['this', 'another'])('lets nothing of it be read on %s server once it has begun', async (which) => {
    const server = which === 'this' ? api : second;
    const group = await makeGroup(api, { public: true });
    const [member, outsider] = [await newMember(group), await makePlayer(api, 'Heron')];
    const [key, visitor] = [signedIn(server, group.headers), signedIn(server, outsider.headers)];
    const list = bodyOf(await key.post('/v1/word-lists', { name: 'Week 1', words: ['quokka'] }), 201);
    const options = { wordList: list.id };
    const challenges = [await makeChallenge({}, group.headers), bodyOf(await member.get('/v1/daily/simon'))];
    const strangers = await makeChallenge({ kind: 'hangman', options });
    const games = [
      await member.deal('hangman', options),
      await simonScoring(member, 1),
      await key.deal('hangman', options),
    ];
    // The server has the list and this game in its caches.
    const shared = await join(visitor, await member.deal('tic-tac-toe', { online: true }));
    await member.play(shared, X_WINS[0]);
    const toMove = await duel(visitor, member);
    await visitor.play(toMove, X_WINS[0]);
    await signedIn(server, member.headers).play(toMove, X_WINS[1]);
    const stream = await watch(server, games[0]);
    await stream.next();

    const deletion = await holdDeletion(() => api.delete('/v1/groups/mine', group.headers));
    const urls = [
      ...games.flatMap(({ links }) => [links.self, links.history, links.events]),
      ...challenges.flatMap(({ links }) => [links.self, links.leaderboard]),
      `/v1/leaderboards/simon?group=${group.id}`,
      `/v1/word-lists/${list.id}`,
    ];
    for (const url of urls) expect([url, refusal(await server.get(url))]).toEqual([url, '404 not-found']);
    expect(refusal(await server.get(`/v1/word-lists/${list.id}/entries`, bearer(list.ownerToken)))).toBe(
      '404 not-found',
    );
    expect(refusal(await server.post(games[2].links.play, { letter: 'q' }))).toBe('404 not-found');
    expect(refusal(await server.post('/v1/games/hangman/new', options))).toBe('422 invalid-setup');
    expect(bodyOf(await server.get(strangers.links.self)).wordList).toBeNull();
    const shown = [
      await visitor.play(toMove, X_WINS[2]),
      await server.read(shared),
      bodyOf(await server.get(shared.links.history)),
      bodyOf(await visitor.get('/v1/players/me/games')),
    ];
    expect(JSON.stringify(shown)).not.toContain(member.name);
    expect(await stream.next()).toBeNull();
    expect(await findStored(api, [member.name])).not.toEqual([]);
    bodyOf(await deletion.finish(), 204);
  });
});

/** Lets a deletion begin, and holds it and any that join it before they have deleted anything. */
async function holdDeletion(send) {
  const { someGames } = DeletionStore.prototype;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const step = jest.spyOn(DeletionStore.prototype, 'someGames').mockImplementation(async function (...values) {
    await released;
    return someGames.apply(this, values);
  });
  const answer = send();
  await eventually(() => step.mock.calls.length > 0);
  return { finish: () => (release(), answer) };
}

describe('a repeated DELETE', () => {
  const acting = ({ group }) => ({ ...group.headers, 'Parlour-Player': '7' });
  async function people() {
    const group = await makeGroup(api);
    const member = await newPlayer({ name: newName('Otter'), externalId: '7' }, group.headers);
    const loner = await newPlayer(newName('Heron'));
    for (const player of [member, loner]) await simonScoring(player, 1);
    return { group, member, loner };
  }

  test.each([
    ['a group, by its key', 'member', () => '/v1/groups/mine', ({ group }) => group.headers],
    ['a group, by its id', 'member', ({ group }) => `/v1/groups/${group.id}`, ({ group }) => group.headers],
    ['a group, by the admin', 'member', ({ group }) => `/v1/groups/${group.id}`, () => bearer(ADMIN_TOKEN)],
    ['a player, by their token', 'loner', () => '/v1/players/me', ({ loner }) => loner.headers],
    ['a player, by the admin', 'loner', ({ loner }) => `/v1/players/${loner.id}`, () => bearer(ADMIN_TOKEN)],
    ['a member, by the key', 'member', ({ member }) => `/v1/players/${member.id}`, ({ group }) => group.headers],
    ['a member, by the key acting for them', 'member', () => '/v1/players/me', acting],
  ])('of %s joins the deletion on any server, and is answered when all is gone', async (_, who, urlOf, headersOf) => {
    const all = await people();
    const send = (server) => server.delete(urlOf(all), headersOf(all));
    const deletion = await holdDeletion(() => send(api));
    const begun = ['beginGroup', 'beginPlayer'].map((step) => jest.spyOn(DeletionStore.prototype, step));
    const repeats = [api, second].map(async (server) => [
      (await send(server)).status,
      await findStored(api, [all[who].name, all[who].id]),
    ]);
    await eventually(() => begun.flatMap(({ mock }) => mock.calls).length === repeats.length);
    bodyOf(await deletion.finish(), 204);
    expect(await Promise.all(repeats)).toEqual(Array(2).fill([204, []]));
  });

  test('is all that a credential is still good for', async () => {
    const [{ group, member, loner }, other] = [await people(), await people()];
    jest.spyOn(DeletionStore.prototype, 'someGames').mockRejectedValue(new Refusal('unavailable', 'It is away.'));
    await loner.delete('/v1/players/me');
    await api.delete('/v1/groups/mine', group.headers);
    const key = signedIn(api, group.headers);
    const answers = [
      await key.get('/v1/groups/mine'),
      await key.post('/v1/groups/mine/key'),
      await member.delete('/v1/groups/mine'),
      await member.delete('/v1/players/me'),
      await api.delete('/v1/groups/mine', acting({ group })),
      await loner.get('/v1/players/me'),
      await loner.delete(`/v1/players/${other.loner.id}`),
      await key.delete(`/v1/players/${other.member.id}`),
      await key.delete(`/v1/groups/${other.group.id}`),
    ];
    expect(answers.map(refusal)).toEqual(Array(answers.length).fill('401 unauthorized'));
  });

  test('does not keep an external id from a new member', async () => {
    const { group, member } = await people();
    const deletion = await holdDeletion(() => api.delete(`/v1/players/${member.id}`, group.headers));
    const { id } = await newPlayer({ name: 'Otter', externalId: '7' }, group.headers);
    bodyOf(await deletion.finish(), 204);
    expect(bodyOf(await api.get('/v1/players/me', acting({ group }))).id).toBe(id);
  });
});

test('a player who is being deleted is matched with nobody', async () => {
  const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
  await otter.deal('tic-tac-toe', { match: true });
  const deletion = await holdDeletion(() => otter.delete('/v1/players/me'));
  expect((await heron.deal('tic-tac-toe', { match: true })).status).toBe('waiting');
  bodyOf(await deletion.finish(), 204);
});

describe.each([
  ['player', ({ id }) => `/v1/players/${id}`],
  ['group', () => '/v1/groups/mine'],
])("a %s's deletion", (_, urlOf) => {
  async function cutShort(step, group, member) {
    const away = new Refusal('unavailable', 'The database is away.');
    jest.spyOn(DeletionStore.prototype, step).mockRejectedValueOnce(away);
    expect(refusal(await api.delete(urlOf(member), group.headers))).toBe('503 unavailable');
  }

  test.each(['someGames', 'continuePlayers'])(
    'that fails in %s holds, and is finished at the next start',
    async (step) => {
      const group = await makeGroup(api);
      const [member, opponent] = [await newMember(group), await newPlayer('Heron')];
      await simonScoring(member, 1);
      const game = await duel(member, opponent);
      await cutShort(step, group, member);
      expect(refusal(await member.get('/v1/players/me'))).toBe('401 unauthorized');
      expect(await findStored(api, [member.id])).not.toEqual([]);

      await api.restart();
      await eventually(async () => (await findStored(api, [member.name, member.id])).length === 0);
      expect((await opponent.read(game)).players[1].outcome).toBe('won');
    },
  );

  test('leaves no clock for the timekeeper to stick at while it is unfinished', async () => {
    const group = await makeGroup(api);
    const member = await newMember(group);
    const { id } = await member.deal('tic-tac-toe', {
      online: true,
      secondsPerMove: 600,
      players: [{}, { bot: 'easy' }],
    });
    const clocks = () => sql(`SELECT id FROM "Clock" WHERE id = '${id}'`);
    expect(await clocks()).toHaveLength(1);
    await cutShort('someGames', group, member);
    api.time = Date.now() + 601_000;
    await eventually(async () => (await clocks()).length === 0);
  });

  test("does not hold up an opponent's next round while it is unfinished", async () => {
    const group = await makeGroup(api);
    const [member, opponent] = [await newMember(group), await newPlayer('Heron')];
    const game = await opponent.resign(await duel(member, opponent));
    await cutShort('someGames', group, member);
    expect(await opponent.next(game)).toMatchObject({
      status: 'waiting',
      players: [{ name: null }, { name: 'Heron' }],
    });
  });

  test('cannot be undone by a server that still takes the credential', async () => {
    const group = await makeGroup(api);
    const member = await newMember(group);
    const [waiting, finished] = [await api.deal('tic-tac-toe', { online: true }), await simonScoring(api, 1)];
    const [own, challenge] = [await simonScoring(member, 1), await makeChallenge()];
    const stale = signedIn(second, member.headers);
    jest.spyOn(performance, 'now').mockReturnValue(performance.now());
    bodyOf(await stale.get('/v1/games'));
    bodyOf(await api.delete(urlOf(member), group.headers), 204);
    bodyOf(await stale.get('/v1/games'));

    const answers = [
      await stale.post('/v1/games/simon/new'),
      await stale.post('/v1/games/simon/new', { challenge: challenge.id }),
      await stale.post('/v1/games/simon/new', { daily: true }),
      await stale.post(waiting.links.join, { code: waiting.online.joinCode }),
      await stale.put(finished.links.score, {}),
      await stale.put(own.links.score, {}),
      await stale.post(own.links.next),
      await stale.patch('/v1/players/me', { name: member.name }),
      await stale.post('/v1/players/me/codes'),
    ];
    // Their own game is gone, which is found out before the credential is.
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 404, 404, 401, 401]);
    expect(await findStored(api, [member.name, member.id])).toEqual([]);
  });
});

test('a key that another server still takes adds nothing to its deleted group', async () => {
  const group = await makeGroup(api);
  const [stale, name] = [signedIn(second, group.headers), newName('Otter')];
  const waiting = await api.deal('tic-tac-toe', { online: true });
  jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  bodyOf(await stale.get('/v1/games'));
  bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
  bodyOf(await stale.get('/v1/games'));

  const answers = [
    await stale.post('/v1/players', { name, externalId: '7' }),
    await stale.post('/v1/challenges', { kind: 'simon', title: name }),
    await stale.post('/v1/word-lists', { name, words: ['heron'] }),
    await stale.get('/v1/daily/simon'),
    await stale.post('/v1/games/simon/new', { players: [{ name }] }),
    await stale.post(waiting.links.join, { code: waiting.online.joinCode, name }),
    await stale.patch('/v1/groups/mine', { name }),
    await stale.post('/v1/groups/mine/key'),
  ];
  expect(answers.map(refusal)).toEqual(Array(answers.length).fill('401 unauthorized'));
  expect(await findStored(api, [name, group.id])).toEqual([]);
});
