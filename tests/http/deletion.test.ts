import { readFileSync } from 'node:fs';
import { Refusal } from '../../src/refusal';
import { DeletionStore } from '../../src/store/deletions';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { PROVIDER, query } from '../support/database';
import { bearer, join, playOnline } from '../support/online';
import { makeGroup, makePlayer, signedIn } from '../support/people';
import { simonScoring, solveSaying, X_WINS } from '../support/players';
import { eventually, watch } from '../support/stream';
import { findStored } from '../support/stored-text';

const api = useApi({ RATE_LIMIT: '0' });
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
    expect([...new Set(tables)]).toEqual(['Game', 'Player', 'Score']);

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

  test('leaves their own games to nobody', async () => {
    const [otter, heron] = [await newPlayer('Otter'), await newPlayer('Heron')];
    const [finished, unfinished] = [await simonScoring(otter, 1), await otter.deal('simon')];
    await otter.delete('/v1/players/me');
    expect((await api.read(unfinished)).status).toBe('over');
    expect(refusal(await api.put(finished.links.score, { name: 'Heron' }))).toBe('401 unauthorized');
    expect(refusal(await heron.put(finished.links.score, {}))).toBe('403 forbidden');
    expect(refusal(await api.post(unfinished.links.next))).toBe('401 unauthorized');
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
    expect(await findStored(api, [...names, ...own])).toEqual([]);
    // Games outlive the challenge and the daily puzzles that they were dealt from.
    expect(await findStored(api, [group.id, challenge.id])).toEqual(
      [`Game: ${group.id}`, `Game: ${challenge.id}`].sort(),
    );
    for (const url of [`/v1/word-lists/${list.id}`, challenge.links.self, challenge.links.leaderboard]) {
      expect(refusal(await second.get(url))).toBe('404 not-found');
    }
    expect((await api.read(game)).highScore.top).toEqual([]);
    expect(bodyOf(await outsider.get('/v1/leaderboards/simon?group=mine')).items).toMatchObject([{ rank: 1 }]);
    expect(await statsOf(outsider)).toContainEqual(expect.objectContaining({ kind: 'tic-tac-toe', won: 3, lost: 2 }));
  });

  test("takes many small commits, between which other people's moves are committed", async () => {
    const group = await makeGroup(api);
    const members = await Promise.all(Array.from({ length: 15 }, () => newMember(group)));
    await Promise.all(members.map((member) => simonScoring(member, 1)));
    let game = await api.deal('sliding-puzzle', { seed: 'far from solved' });
    const leftOf = async () => {
      const [row] = await sql(`SELECT COUNT(*) AS count FROM "Standing" WHERE listing LIKE '${group.id} %'`);
      return Number(row.count);
    };

    const left = [];
    const { continuePlayers } = DeletionStore.prototype;
    // If the deletion kept other writers out until its end, these moves would wait for ever.
    jest.spyOn(DeletionStore.prototype, 'continuePlayers').mockImplementation(async function (ids) {
      for (const server of [api, second]) game = await server.play(game, game.legalMoves[0]);
      left.push(await leftOf());
      return continuePlayers.call(this, ids);
    });
    bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
    expect(new Set(left).size).toBeGreaterThan(3);
    expect((await api.read(game)).version).toBe(2 * left.length);
  });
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
    // Their own game is nobody's now, which is found out before the credential is.
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 403, 403, 401, 401]);
    expect(await findStored(api, [member.name, member.id])).toEqual([]);
  });
});

test('a key that another server still takes adds nothing to its deleted group', async () => {
  const group = await makeGroup(api);
  const [stale, name] = [signedIn(second, group.headers), newName('Otter')];
  jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  bodyOf(await stale.get('/v1/games'));
  bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
  bodyOf(await stale.get('/v1/games'));

  const answers = [
    await stale.post('/v1/players', { name, externalId: '7' }),
    await stale.post('/v1/challenges', { kind: 'simon', title: name }),
    await stale.post('/v1/word-lists', { name, words: ['heron'] }),
    await stale.get('/v1/daily/simon'),
    await stale.patch('/v1/groups/mine', { name }),
    await stale.post('/v1/groups/mine/key'),
  ];
  expect(answers.map(refusal)).toEqual(Array(answers.length).fill('401 unauthorized'));
  expect(await findStored(api, [name, group.id])).toEqual([]);
});
