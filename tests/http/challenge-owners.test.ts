import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { bearer } from '../support/online';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, nobody, player, group, simon, endSimon } = timedGames(api);
const NOON = '2030-03-04T12:00:00.000Z';
const inHours = (hours) => new Date(Date.parse(NOON) + hours * 3_600_000).toISOString();

beforeEach(() => setTime(NOON));

async function challenge(body = {}, headers?) {
  const made = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1', ...body }, headers), 201);
  const owner = headers ?? bearer(made.ownerToken);
  return {
    ...made,
    owner,
    as: (name) => ({ challenge: made.id, players: [{ name }] }),
    attempts: async () => bodyOf(await api.get(made.links.attempts, owner)).items.reverse(),
    change: (patch, server = api) => server.patch(made.links.self, patch, owner),
    board: async () => bodyOf(await api.get(made.links.leaderboard, headers)).items.map(({ name }) => name),
  };
}

const listOf = async (words, headers?) =>
  bodyOf(await api.post('/v1/word-lists', { name: 'Trees', words }, headers), 201);

describe('attempts', () => {
  test('list everyone who began, with the reason for any who are not on the board', async () => {
    const week = await challenge();
    await simon(nobody, 2, 7, week.as('Otter'));
    await simon(nobody, 0, 1, week.as('Heron'));
    const hinted = await api.deal('simon', week.as('Wren'));
    await api.post(hinted.links.hint);
    await endSimon(nobody, hinted, 3, 1);
    await api.deal('simon', week.as('Stoat'));

    expect(await week.board()).toEqual(['Otter']);
    expect(await week.attempts()).toEqual([
      {
        id: bodyOf(await api.get(week.links.leaderboard)).items[0].id,
        name: 'Otter',
        playerId: null,
        externalId: null,
        status: 'over',
        outcome: 'lost',
        score: 2,
        seconds: 7,
        ranked: true,
        rankedScore: 2,
        gaveUp: false,
        timeUp: false,
        missedWritten: null,
        unfound: null,
        unfoundWritten: null,
        unrankedBecause: null,
        repeats: 0,
        missed: null,
        startedAt: NOON,
      },
      expect.objectContaining({ name: 'Heron', status: 'over', score: 0, ranked: true }),
      expect.objectContaining({ name: 'Wren', score: 3, ranked: false, unrankedBecause: 'hint' }),
      expect.objectContaining({ name: 'Stoat', status: 'playing', outcome: null, seconds: null }),
    ]);
  });

  test('count further deals, by `new` and by `next`, but not a return to the game under way', async () => {
    const [club, otter] = await group({}, 'Otter');
    const week = await challenge({}, club.headers);
    const first = await otter.client.deal('simon', { challenge: week.id });
    bodyOf(await otter.client.post(week.links.new, { challenge: week.id }), 200);
    const over = await endSimon(otter, first, 1);
    expect(await week.attempts()).toMatchObject([{ repeats: 0 }]);
    await otter.client.next(over);
    await simon(otter, 5, 0, { challenge: week.id });
    expect(await week.attempts()).toMatchObject([{ playerId: otter.id, score: 1, repeats: 2 }]);
  });

  test("show a player's present name, and an external id to the key alone", async () => {
    const [club] = await group();
    bodyOf(await api.post('/v1/players', { name: 'Otter', externalId: 'u1' }, club.headers), 201);
    const week = await challenge({}, club.headers);
    const actAs = { ...club.headers, 'Parlour-Player': 'u1' };
    await api.deal('simon', { challenge: week.id }, actAs);
    await api.patch('/v1/players/me', { name: 'Otter B' }, actAs);
    expect(await week.attempts()).toMatchObject([{ name: 'Otter B', externalId: 'u1' }]);
    const { items } = bodyOf(await api.get(week.links.attempts, bearer(week.ownerToken)));
    expect(items).toMatchObject([{ name: 'Otter B', externalId: null }]);
  });

  test("do not tell a stranger who a member is, and give nobody a game's id", async () => {
    const [, quokka] = await group({}, 'Quokka');
    const week = await challenge();
    const game = await simon(quokka, 1, 0, { challenge: week.id });
    expect(await week.attempts()).toMatchObject([{ name: null, playerId: null, score: 1 }]);
    for (const format of ['json', 'csv']) {
      const { text } = await api.get(`${week.links.attempts}?format=${format}`, week.owner);
      expect([game.id, quokka.id, 'Quokka'].filter((secret) => text.includes(secret))).toEqual([]);
    }
  });

  test('gather the words missed over the rounds of a hangman, and keep the present one secret', async () => {
    const list = await listOf(['ash', 'elm', 'oak']);
    const week = await challenge({ kind: 'hangman', options: { wordList: list.id, rounds: 3 } });
    const lost = await api.resign(await api.deal('hangman', week.as('Otter')));
    let game = await api.next(lost);
    expect(await week.attempts()).toMatchObject([{ status: 'playing', missed: [lost.view.answer] }]);
    for (const letter of 'aeoslkhm') if (game.status !== 'over') game = await api.play(game, { letter });
    const last = await api.resign(await api.next(game));
    expect(await week.attempts()).toMatchObject([
      { status: 'over', score: 1, repeats: 0, missed: [lost.view.answer, last.view.answer] },
    ]);
  });

  test('count the words of an unfinished search as missed once the challenge has closed', async () => {
    const list = await listOf(['maple', 'birch', 'cedar']);
    const week = await challenge({ kind: 'word-search', options: { wordList: list.id }, closesAt: inHours(1) });
    await api.play(await api.deal('word-search', week.as('Otter')), { word: 'birch' });
    expect(await week.attempts()).toMatchObject([{ missed: [] }]);
    wait(3601);
    const [{ missed, unrankedBecause }] = await week.attempts();
    expect([missed.sort(), unrankedBecause]).toEqual([['cedar', 'maple'], 'challenge-closed']);
  });

  test('come in pages, and all at once as CSV that a spreadsheet takes as text', async () => {
    const week = await challenge();
    const names = ['=1+1', '@Zoë', 'a;-b', 'Say "hi", Ben', ...Array.from({ length: 56 }, (_, n) => `Pupil ${n}`)];
    for (const name of names) {
      await api.deal('simon', week.as(name));
      wait(1);
    }
    const first = bodyOf(await api.get(week.links.attempts, week.owner));
    const rest = bodyOf(await api.get(`${week.links.attempts}?cursor=${first.nextCursor}`, week.owner));
    expect([...first.items, ...rest.items].map(({ name }) => name).reverse()).toEqual(names);

    const { text, headers } = await api.get(`${week.links.attempts}?format=csv`, week.owner);
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    const lines = text.split('\r\n');
    expect(lines[0]).toBe(
      '\ufeffid,name,playerId,externalId,status,outcome,score,seconds,ranked,unrankedBecause,repeats,missed,startedAt,' +
        'rankedScore,gaveUp,missedWritten,unfoundWritten',
    );
    expect(lines).toHaveLength(62);
    expect(lines.slice(-5, -1).map((line) => /^\w+,(.*),,,playing,/.exec(line)[1])).toEqual([
      '"Say ""hi"", Ben"',
      `"a;'-b"`,
      "'@Zoë",
      "'=1+1",
    ]);
  });
});

describe('removing an attempt', () => {
  const remove = async (week) => api.delete(`${week.links.attempts}/${(await week.attempts())[0].id}`, week.owner);

  test.each(['a name', 'a member'])('takes its entry away, and lets %s start afresh', async (who) => {
    const [club, member] = await group({}, 'Otter');
    const week = await challenge({}, who === 'a member' ? club.headers : undefined);
    const [entrant, options] = who === 'a member' ? [member, { challenge: week.id }] : [nobody, week.as('Otter')];
    const old = await simon(entrant, 4, 0, options);
    bodyOf(await remove(week), 204);
    expect([await week.attempts(), await week.board()]).toEqual([[], []]);
    expect(refusal(await entrant.client.put(old.links.score, { name: 'Otter' }))).toBe('409 already-claimed');

    expect((await simon(entrant, 1, 0, options)).ranked).toBe(true);
    expect([await week.attempts(), await week.board()]).toMatchObject([[{ score: 1 }], ['Otter']]);
  });

  test('unranks its game under way, which does not touch the fresh one', async () => {
    const [club, otter] = await group({}, 'Otter');
    const week = await challenge({}, club.headers);
    const old = await otter.client.deal('simon', { challenge: week.id });
    await remove(week);
    const fresh = await otter.client.deal('simon', { challenge: week.id });
    expect((await endSimon(otter, old, 5)).unrankedBecause).toBe('repeat-attempt');
    expect(await week.board()).toEqual([]);
    expect(bodyOf(await otter.client.get(week.links.self)).attempt).toEqual({
      gameId: fresh.id,
      status: 'playing',
      score: null,
      rankedScore: null,
      gaveUp: false,
      unrankedBecause: null,
    });
  });

  test('leaves no entry behind when it races the end of the game', async () => {
    for (let race = 0; race < 10; race++) {
      const week = await challenge();
      let game = await api.deal('simon', week.as('Otter'));
      game = await api.play(game, { buttons: game.view.sequence });
      const url = `${week.links.attempts}/${(await week.attempts())[0].id}`;
      await Promise.all([api.resign(game), (race % 2 ? api : second).delete(url, week.owner)]);
      expect(await week.board()).toEqual([]);
    }
  });

  test("is refused for another challenge's attempt", async () => {
    const [mine, other] = [await challenge(), await challenge()];
    await api.deal('simon', other.as('Otter'));
    const [{ id }] = await other.attempts();
    expect(refusal(await api.delete(`${mine.links.attempts}/${id}`, mine.owner))).toBe('404 not-found');
    expect(refusal(await api.delete(`${other.links.attempts}/${id}`, mine.owner))).toBe('403 forbidden');
  });
});

describe('changing a challenge', () => {
  test('closes it for the games under way, on every server, while finished ones keep their ranking', async () => {
    const week = await challenge();
    const done = await simon(nobody, 2, 0, week.as('Otter'));
    const late = await api.deal('simon', week.as('Heron'));
    expect(bodyOf(await week.change({ closesAt: '0000-01-01T00:00:00Z' }, second))).toMatchObject({ closed: true });
    expect((await api.play(late, { buttons: late.view.sequence })).unrankedBecause).toBe('challenge-closed');
    await api.resign(late);
    expect((await api.read(done)).ranked).toBe(true);
    expect(await week.board()).toEqual(['Otter']);
  });

  test('extends it for the games under way, but not for those that ended late', async () => {
    const week = await challenge({ closesAt: inHours(1) });
    const [waiting, late] = [await api.deal('simon', week.as('Otter')), await api.deal('simon', week.as('Heron'))];
    await endSimon(nobody, late, 3, 7200);
    expect(bodyOf(await week.change({ closesAt: inHours(3), title: ' Week 2 ' }))).toMatchObject({
      title: 'Week 2',
      closesAt: inHours(3),
      closed: false,
    });
    await endSimon(nobody, waiting, 1);
    expect((await api.read(late)).unrankedBecause).toBe('challenge-closed');
    expect(await week.board()).toEqual(['Otter']);
    expect(bodyOf(await week.change({ closesAt: null }))).toMatchObject({ title: 'Week 2', closesAt: null });
  });

  test('reaches the next round of a series', async () => {
    const list = await listOf(['ash', 'elm']);
    const week = await challenge({ kind: 'hangman', options: { wordList: list.id, rounds: 2 }, closesAt: inHours(1) });
    const first = await api.resign(await api.deal('hangman', week.as('Otter')));
    wait(7200);
    await week.change({ closesAt: inHours(3) });
    expect((await api.next(first)).ranked).toBe(true);
  });

  test.each([
    [{ closesAt: '2030-02-30T00:00:00Z' }, '400 invalid-request'],
    [{ title: ' ' }, '400 invalid-request'],
    [{ kind: 'memory' }, '400 invalid-request'],
  ])('refuses %j', async (patch, expected) => {
    expect(refusal(await (await challenge()).change(patch))).toBe(expected);
  });

  test('is refused for a daily puzzle, as are deleting it and reading its answers', async () => {
    const [club] = await group();
    const { links } = bodyOf(await club.client.get('/v1/daily/simon'));
    const answers = [
      await club.client.patch(links.self, { closesAt: null }),
      await club.client.delete(links.self),
      await club.client.get(`${links.self}/answer-key`),
    ];
    expect(answers.map(refusal)).toEqual(Array(3).fill('403 forbidden'));
  });
});

test('deleting a challenge takes its attempts and boards, and lets a game under way finish unranked', async () => {
  const week = await challenge();
  for (let pupil = 0; pupil < 10; pupil++) await simon(nobody, 1, 0, week.as(`Pupil ${pupil}`));
  await simon(await player('Otter'), 2, 0, { challenge: week.id });
  const late = await api.deal('simon', week.as('Heron'));

  bodyOf(await api.delete(week.links.self, week.owner), 204);
  expect((await endSimon(nobody, late, 2)).unrankedBecause).toBe('challenge-closed');
  expect(refusal(await api.get(week.links.self))).toBe('404 not-found');
  expect(refusal(await api.post(week.links.new, week.as('Wren')))).toBe('422 invalid-setup');
  const url = api.environment.DATABASE_URL;
  for (const rows of [
    `"Result" WHERE "listPosition" IS NOT NULL AND board = 'challenge-${week.id}'`,
    `"Result" WHERE "isBest" AND board = 'challenge-${week.id}'`,
    `"Tally" WHERE board LIKE '%${week.id}%'`,
    `"Attempt" WHERE "challengeId" = '${week.id}'`,
  ]) {
    expect(await query(url, `SELECT * FROM ${rows}`)).toEqual([]);
  }
});

test("the answer key is the pupils' own grid, with where each word lies", async () => {
  const list = await listOf(['maple', 'birch', 'cedar']);
  const week = await challenge({ kind: 'word-search', options: { wordList: list.id } });
  const key = bodyOf(await api.get(`${week.links.self}/answer-key`, week.owner));
  expect(await week.attempts()).toEqual([]);
  const game = await api.deal('word-search', week.as('Otter'));
  expect(key.view.grid).toEqual(game.view.grid);
  const solved = await api.play(game, ...key.view.unfound.map(({ from, to }) => ({ from, to })));
  expect(solved.players[0].outcome).toBe('won');
});

test("a challenge names its list, but a group's only within the group", async () => {
  const [club, otter] = await group({}, 'Otter');
  const list = await listOf(['maple'], club.headers);
  const week = await challenge({ kind: 'hangman', options: { wordList: list.id } }, club.headers);
  const listSeenBy = async ({ client }) => bodyOf(await client.get(week.links.self)).wordListName;
  expect([await listSeenBy(otter), await listSeenBy(nobody)]).toEqual(['Trees', null]);
  expect((await challenge({ kind: 'hangman', options: { wordList: 'space' } })).wordList.id).toBe('space');
});
