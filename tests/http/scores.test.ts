import { bodyOf, refusal, useApi } from '../support/api';
import { playFirstMoves, simonScoring, solveSaying, X_WINS } from '../support/players';

const admin = { Authorization: 'Bearer open-sesame' };
const board = async (api, query) => bodyOf(await api.get(`/v1/leaderboards/${query}`));

describe('entering a name', () => {
  const api = useApi({ ADMIN_TOKEN: 'open-sesame' });

  test('puts the counted score on the board once, and it survives a restart', async () => {
    api.time = '2020-06-05T12:00:00Z';
    const won = await playFirstMoves(api, await api.deal('where-is-it'));
    expect(won.highScore).toEqual({
      board: 'where-is-it',
      top: [],
      rank: 1,
      ranks: { all: 1, day: 1, week: 1, month: 1 },
      qualifies: true,
      entryId: null,
      personalBest: null,
    });

    const claimed = await api.claim(won, ' Zoë ');
    const entry = {
      id: claimed.highScore.entryId,
      rank: 1,
      name: 'Zoë',
      score: won.score,
      seconds: 0,
      playerId: null,
      externalId: null,
      achievedAt: won.updatedAt,
    };
    expect(claimed).toMatchObject({ version: won.version + 1, highScore: { top: [entry] } });
    expect(await api.claim(won, 'Zoë')).toEqual(claimed);
    expect(refusal(await api.put(won.links.score, { name: 'Other' }))).toBe('409 already-claimed');

    await api.restart();
    const listed = await board(api, 'where-is-it');
    expect(listed.items).toEqual([entry]);
    expect(JSON.stringify(listed)).not.toContain(won.id);
  });

  test('has one winner when names race', async () => {
    const game = await simonScoring(api, 1);
    const answers = await Promise.all(['A', 'B', 'C'].map((name) => api.put(game.links.score, { name })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  });

  test.each([
    ['unfinished', () => api.deal('simon'), '409 game-not-over'],
    ['seeded', () => simonScoring(api, 1, { seed: 'x' }), '409 not-ranked'],
    ['custom', async () => playFirstMoves(api, await api.deal('where-is-it', { size: 4 })), '409 not-ranked'],
    ['two-player', async () => api.play(await api.deal('tic-tac-toe'), ...X_WINS), '409 not-ranked'],
    ['unfinished, but seeded', () => api.deal('simon', { seed: 'x' }), '409 not-ranked'],
    ['unfinished, but for two', () => api.deal('memory', { players: [{}, {}] }), '409 not-ranked'],
    ['pointless', () => simonScoring(api, 0), '409 not-ranked'],
    [
      'resigned',
      async () => api.resign(await api.play(await api.deal('memory'), { card: 0 }, { card: 1 })),
      '409 not-ranked',
    ],
  ])('is refused for a game that is %s', async (_why, make, expected) => {
    const game = await make();
    expect(game.highScore?.rank ?? null).toBeNull();
    expect(refusal(await api.put(game.links.score, { name: 'Otter' }))).toBe(expected);
  });

  test('says that tic-tac-toe has none, and asks neither for a name nor for the game to be finished', async () => {
    const { body } = await api.put((await api.deal('tic-tac-toe')).links.score, {});
    expect(body).toMatchObject({ code: 'not-ranked', message: 'Tic-tac-toe has no score to enter.' });
    expect(body.detail).toContain('rating-tic-tac-toe');
  });

  test.each(['memory', 'sliding-puzzle'])('is not shown for a game of %s that was given up', async (kind) => {
    const game = await api.deal(kind);
    expect([game.score, (await api.resign(game)).score]).toEqual([0, null]);
    expect((await api.get(`${game.links.self}?format=text`)).text).not.toContain('Score:');
  });

  test('refuses a bad name, and lets the player try another', async () => {
    const game = await simonScoring(api, 1);
    expect(refusal(await api.put(game.links.score, { name: 'shit' }))).toBe('422 name-not-allowed');
    expect(refusal(await api.put(game.links.score, { name: 'a\u0000b' }))).toBe('422 name-not-allowed');
    expect(refusal(await api.put(game.links.score, { name: 'x'.repeat(25) }))).toBe('400 invalid-request');
    expect((await api.claim(game, "'); DROP TABLE --")).highScore.top[0].name).toBe("'); DROP TABLE --");
  });

  test('makes one entry of a hangman streak, which grows with it', async () => {
    const first = await solveSaying(api, await api.deal('hangman', { wordList: 'sayings' }));
    const second = await solveSaying(api, await api.next(first));
    const { entryId } = (await api.claim(first, 'Streak')).highScore;
    expect((await board(api, 'hangman')).items).toMatchObject([{ id: entryId, score: 2 }]);

    const third = await solveSaying(api, await api.next(second));
    expect(third.highScore).toMatchObject({ entryId, rank: 1, top: [{ score: 3 }] });
    const lost = await api.resign(await api.next(third));
    expect(lost).toMatchObject({ score: 3, highScore: { entryId } });
    expect(refusal(await api.put(lost.links.score, { name: 'Again' }))).toBe('409 already-claimed');

    const fresh = await solveSaying(api, await api.next(lost));
    expect(fresh.highScore).toMatchObject({ entryId: null, rank: 2 });
  });

  test('can be undone by a moderator alone, and for good', async () => {
    const game = await api.claim(await simonScoring(api, 5), 'Gone');
    const url = `/v1/scores/${game.highScore.entryId}`;
    expect(refusal(await api.delete(url))).toBe('401 unauthorized');
    expect(refusal(await api.delete(url, { Authorization: 'Bearer guess' }))).toBe('403 forbidden');
    expect((await api.delete(url, admin)).status).toBe(204);
    expect(refusal(await api.delete(url, admin))).toBe('404 not-found');

    expect((await api.read(game)).highScore).toMatchObject({ rank: null, qualifies: false, entryId: null });
    expect(refusal(await api.put(game.links.score, { name: 'Gone' }))).toBe('409 already-claimed');
    expect((await simonScoring(api, 4)).highScore.rank).toBe(1);
  });
});

describe('a leaderboard', () => {
  const api = useApi();
  const ids = {};
  const lines = ({ items }) => items.map(({ rank, name }) => `${rank}${name}`).join(' ');

  beforeAll(async () => {
    // 2030-05-13 is a Monday.
    const entries = {
      a: [4, '04-30'],
      b: [3, '05-12'],
      c: [3, '05-13'],
      d: [3, '05-14'],
      e: [2, '05-14'],
      f: [1, '05-14'],
    };
    for (const [name, [score, day]] of Object.entries(entries)) {
      api.time = `2030-${day}T23:59:59Z`;
      ids[name] = (await api.claim(await simonScoring(api, score), name)).highScore.entryId;
    }
  });

  test.each([
    ['all', '1a 2d 2c 2b 5e 6f'],
    ['month', '1d 1c 1b 4e 5f'],
    ['week', '1d 1c 3e 4f'],
    ['day', '1d 2e 3f'],
  ])('ranks the period %s, with the newest first among equals', async (period, expected) => {
    api.time = '2030-05-14T00:00:00Z';
    expect(lines(await board(api, `simon?period=${period}`))).toBe(expected);
  });

  test('pages both ways through a tie', async () => {
    const first = await board(api, 'simon?limit=2');
    const second = await board(api, `simon?limit=3&cursor=${first.nextCursor}`);
    const third = await board(api, `simon?limit=2&cursor=${second.nextCursor}`);
    expect([first, second, third].map(lines)).toEqual(['1a 2d', '2c 2b 5e', '6f']);
    expect([first.previousCursor, third.nextCursor]).toEqual([null, null]);
    expect(await board(api, `simon?limit=3&cursor=${third.previousCursor}`)).toEqual(second);
    expect(await board(api, `simon?limit=2&cursor=${second.previousCursor}`)).toEqual(first);
    expect(refusal(await api.get(`/v1/leaderboards/memory?cursor=${first.nextCursor}`))).toBe('400 invalid-request');
  });

  test.each([
    ['a', '1a 2d 2c', false, true],
    ['b', '2c 2b 5e', true, true],
    ['f', '2b 5e 6f', true, false],
  ])('fills a page around %s', async (name, expected, hasPrevious, hasNext) => {
    const page = await board(api, `simon?limit=3&around=${ids[name]}`);
    expect([lines(page), page.previousCursor !== null, page.nextCursor !== null]).toEqual([
      expected,
      hasPrevious,
      hasNext,
    ]);
  });

  test('asks for a name down to rank 10, and takes one at any rank', async () => {
    for (const name of 'ghijk') await api.claim(await simonScoring(api, 2), name);
    const low = await api.claim(await simonScoring(api, 1), 'low');
    expect(low.highScore).toMatchObject({
      rank: 11,
      qualifies: false,
      top: { length: 10 },
      entryId: expect.any(String),
    });
  });

  test('is one of those listed', async () => {
    const first = bodyOf(await api.get('/v1/leaderboards?limit=5'));
    const rest = bodyOf(await api.get(`/v1/leaderboards?cursor=${first.nextCursor}`));
    expect([...first.items, ...rest.items].map((item) => item.board)).toEqual(
      expect.arrayContaining([
        'memory',
        'sliding-puzzle-easy',
        'sliding-puzzle-medium',
        'sliding-puzzle-hard',
        'simon',
        'hangman',
        'word-search',
        'where-is-it',
      ]),
    );
    expect([first.items.length, rest.nextCursor]).toEqual([5, null]);
  });
});
