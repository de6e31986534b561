import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makePlayer } from '../support/people';
import { playFirstMoves } from '../support/players';
import { inShort, timedGames } from '../support/timed-games';

const api = useApi({ ADMIN_TOKEN: 'open-sesame' });
const admin = bearer('open-sesame');
const { setTime, wait, nobody, player, group, simon, saying, board, rows } = timedGames(api);
const MINE = 'simon?group=mine';

beforeEach(() => setTime('2030-05-15T12:00:00Z'));

describe('standings', () => {
  test("have each player's best game, by score, then seconds, then the earlier", async () => {
    const [club, otter, heron, wren, vole] = await group({}, 'Otter', 'Heron', 'Wren', 'Vole');
    await simon(otter, 1, 1);
    await simon(wren, 2, 10.9);
    const best = await simon(otter, 2, 10);
    await simon(otter, 2, 10);
    await simon(otter, 2, 11);
    await simon(heron, 3, 500);
    await simon(vole, 2, 200);
    await simon(vole, 2, 11);

    const page = await board(club, MINE);
    expect(page).toMatchObject({ board: 'simon', by: 'player', group: club.id, period: 'all', nextCursor: null });
    expect(page.items.map(inShort)).toEqual([
      '1. Heron 3 in 500',
      '2. Wren 2 in 10',
      '2. Otter 2 in 10',
      '4. Vole 2 in 11',
    ]);
    expect(page.items[2]).toMatchObject({ id: best.highScore.entryId, playerId: otter.id, achievedAt: best.updatedAt });
  });

  test('put the lowest score first where fewer is better', async () => {
    const [club, ...members] = await group({}, 'Otter', 'Heron', 'Wren');
    const bests = [];
    for (const { client } of members) {
      const play = async () => (await playFirstMoves(client, await client.deal('where-is-it'))).score;
      bests.push(Math.min(await play(), await play()));
    }
    const { items } = await board(club, 'where-is-it?group=mine');
    expect(items.map(({ score }) => score)).toEqual(bests.toSorted((a, b) => a - b));
  });

  test('leave out games that are not ranked', async () => {
    const [club, otter] = await group({}, 'Otter');
    await simon(otter, 0);
    await simon(otter, 2, 0, { seed: 'known' });
    const game = await otter.client.deal('simon');
    const { move } = bodyOf(await otter.client.post(game.links.hint));
    expect((await otter.client.resign(await otter.client.play(game, move))).score).toBe(1);
    expect(await rows(club, MINE)).toEqual([]);
  });

  test("add up the seconds of a streak's rounds, but not the pauses between them", async () => {
    const [club, otter] = await group({}, 'Otter');
    const first = await saying(otter, null, 7);
    wait(1000);
    const second = await saying(otter, first, 5);
    expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 2 in 12']);
    const third = await otter.client.next(second);
    wait(30);
    await otter.client.resign(third);
    expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 2 in 42']);
  });

  test('go back to an earlier streak when a lost round makes the best one slower', async () => {
    const [club, otter] = await group({}, 'Otter');
    await saying(otter, null, 20);
    const round = await otter.client.next(await saying(otter, null, 10));
    expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 1 in 10']);
    wait(60);
    await otter.client.resign(round);
    expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 1 in 20']);
  });

  test('have the best game of each period', async () => {
    const [club, otter] = await group({}, 'Otter');
    for (const [day, score] of Object.entries({ '04-30': 4, '05-12': 3, '05-13': 2, '05-15': 1 })) {
      setTime(`2030-${day}T12:00:00Z`);
      await simon(otter, score);
    }
    const scores = async (period) => (await board(club, `${MINE}&period=${period}`)).items.map(({ score }) => score);
    expect(await Promise.all(['all', 'month', 'week', 'day'].map(scores))).toEqual([[4], [3], [2], [1]]);
    setTime('2030-05-20T00:00:00Z');
    expect(await Promise.all(['all', 'month', 'week', 'day'].map(scores))).toEqual([[4], [3], [], []]);
  });

  test('show the name that a player has now', async () => {
    const [club, otter] = await group({}, 'Otter');
    await simon(otter, 1);
    bodyOf(await otter.client.patch('/v1/players/me', { name: 'Stoat' }));
    expect(await rows(club, MINE)).toEqual(['1. Stoat 1 in 0']);
  });

  test('keep groups, the players of no group and the list apart', async () => {
    setTime('2031-01-01T12:00:00Z');
    const [[club, otter], [school, heron], wren] = [
      await group({}, 'Otter'),
      await group({}, 'Heron'),
      await player('Wren'),
    ];
    for (const each of [otter, heron, wren]) await simon(each, 1);
    await api.claim(await simon(nobody, 1), 'Vole');

    expect(await rows(club, MINE)).toEqual(['1. Otter 1 in 0']);
    expect(await rows(school, MINE)).toEqual(['1. Heron 1 in 0']);
    for (const reader of [nobody, otter, club]) {
      expect(await rows(reader, 'simon?period=day&by=player')).toEqual(['1. Wren 1 in 0']);
      expect(await rows(reader, 'simon?period=day')).toEqual(['1. Vole 1 in 0']);
    }
    expect(await board(nobody, 'simon?by=game')).toMatchObject({ by: 'game', group: null });
  });

  test("of a group are for its members and key, until it is public, and `externalId` is for the key's eyes", async () => {
    const [[club, heron], [school], wren] = [await group({}, 'Heron'), await group({}), await player('Wren')];
    const otter = await makePlayer(api, { name: 'Otter', externalId: 'u-1' }, club.headers);
    const actingAsOtter = { ...club.headers, 'Parlour-Player': 'u-1' };
    await api.resign(await simonUnderWay(actingAsOtter), undefined, actingAsOtter);
    const seenBy = async (headers) => {
      const response = await api.get(`/v1/leaderboards/simon?group=${club.id}`, headers);
      return response.ok ? response.body.items.map(({ externalId }) => externalId) : response.status;
    };
    const readers = [club.headers, actingAsOtter, otter.headers, heron.headers, school.headers, wren.headers, {}];

    expect(await Promise.all(readers.map(seenBy))).toEqual([['u-1'], ['u-1'], [null], [null], 403, 403, 401]);
    bodyOf(await club.client.patch('/v1/groups/mine', { public: true }));
    expect(await Promise.all(readers.map(seenBy))).toEqual([['u-1'], ['u-1'], ...Array(5).fill([null])]);
  });

  async function simonUnderWay(headers) {
    const game = await api.deal('simon', {}, headers);
    return bodyOf(await api.post(game.links.play, { buttons: game.view.sequence }, headers));
  }

  test('refuse what makes no sense', async () => {
    const [[club, otter], wren] = [await group({}, 'Otter'), await player('Wren')];
    const ask = async ({ client }, query) => refusal(await client.get(`/v1/leaderboards/simon?${query}`));
    expect(await ask(otter, 'group=mine&by=game')).toBe('400 invalid-request');
    expect(await ask(otter, 'around=me&by=game')).toBe('400 invalid-request');
    expect(await ask(otter, 'by=group')).toBe('400 invalid-request');
    expect(await ask(otter, 'around=me')).toBe('404 not-found');
    expect(await ask(otter, `group=${'0'.repeat(club.id.length)}`)).toBe('404 not-found');
    expect(await ask(wren, 'group=mine')).toBe('404 not-found');
    expect(await ask(nobody, 'group=mine')).toBe('401 unauthorized');
    expect(await ask(nobody, 'around=me')).toBe('401 unauthorized');
    expect(await ask(club, 'around=me')).toBe('403 forbidden');
  });
});

describe('pages of standings', () => {
  const SECONDS = [0, 0, 5, 5, 5, 5, 127, 128, 128];
  const RANKS = [1, 1, 3, 3, 3, 3, 7, 8, 8];
  const ALL = SECONDS.map((seconds, index) => `${RANKS[index]}. Otter ${index} 1 in ${seconds}`);
  let club, members;

  beforeAll(async () => {
    setTime('2030-05-15T10:00:00Z');
    [club, ...members] = await group({}, ...SECONDS.map((_seconds, index) => `Otter ${index}`));
    for (const [index, each] of members.entries()) {
      await simon(each, 1, SECONDS[index]);
      wait(1);
    }
  });

  test.each([1, 2, 3, 4])('of %i keep order and ranks through ties, forwards and back', async (limit) => {
    const turn = (cursor) => board(club, `${MINE}&limit=${limit}&cursor=${cursor}`);
    const pages = [await board(club, `${MINE}&limit=${limit}`)];
    while (pages.at(-1).nextCursor) pages.push(await turn(pages.at(-1).nextCursor));
    expect(pages.flatMap(({ items }) => items.map(inShort))).toEqual(ALL);

    const back = [pages.at(-1)];
    while (back[0].previousCursor) back.unshift(await turn(back[0].previousCursor));
    expect(back).toEqual(pages);
  });

  test("`around=me` has the caller in the middle where it can, in their own group's standings", async () => {
    expect(await rows(members[0], 'simon?around=me&limit=3')).toEqual(ALL.slice(0, 3));
    expect(await rows(members[8], 'simon?around=me&limit=3&period=week')).toEqual(ALL.slice(6));
    const page = await board(members[5], 'simon?around=me&limit=3');
    expect(page.items.map(inShort)).toEqual(ALL.slice(4, 7));
    expect(await rows(members[5], `${MINE}&cursor=${page.nextCursor}`)).toEqual(ALL.slice(7));
    expect(await rows(members[5], `simon?around=me&cursor=${page.previousCursor}`)).toEqual(ALL.slice(0, 4));
    expect(await rows(club, `${MINE}&around=${page.items[0].id}&limit=1`)).toEqual([ALL[4]]);
  });

  test("a group's cursor or row leads nowhere on another board", async () => {
    const { nextCursor, items } = await board(club, `${MINE}&limit=1`);
    for (const by of ['game', 'player']) {
      const path = `/v1/leaderboards/simon?by=${by}`;
      expect(refusal(await api.get(`${path}&cursor=${nextCursor}`))).toBe('400 invalid-request');
      expect(refusal(await api.get(`${path}&around=${items[0].id}`))).toBe('404 not-found');
    }
  });
});

describe('removing a row', () => {
  const remove = ({ highScore }, headers) => api.delete(`/v1/scores/${highScore.entryId}`, headers);

  test("brings in the player's next best of each period, until there is none", async () => {
    const [club, otter, heron] = await group({}, 'Otter', 'Heron');
    const yesterdays = await simon(otter, 3);
    wait(86_400);
    const [least, best] = [await simon(otter, 1), await simon(otter, 4), await simon(heron, 2)];

    bodyOf(await remove(best, club.headers), 204);
    expect(await rows(club, MINE)).toEqual(['1. Otter 3 in 0', '2. Heron 2 in 0']);
    expect(await rows(club, `${MINE}&period=day`)).toEqual(['1. Heron 2 in 0', '2. Otter 1 in 0']);
    bodyOf(await remove(least, admin), 204);
    bodyOf(await remove(yesterdays, admin), 204);
    expect(await rows(heron, 'simon?around=me')).toEqual(['1. Heron 2 in 0']);

    expect(refusal(await remove(best, club.headers))).toBe('404 not-found');
    expect(refusal(await otter.client.put(best.links.score, {}))).toBe('409 already-claimed');
    expect((await otter.client.read(best)).highScore).toMatchObject({ rank: null, entryId: null, personalBest: false });
  });

  test("is not for the player, a classmate or another group's key", async () => {
    const [[club, otter, heron], [school], wren] = [
      await group({}, 'Otter', 'Heron'),
      await group({}),
      await player('Wren'),
    ];
    const game = await simon(otter, 1);
    for (const { headers } of [otter, heron, school])
      expect(refusal(await remove(game, headers))).toBe('403 forbidden');
    expect(refusal(await remove(game, {}))).toBe('401 unauthorized');
    expect(refusal(await remove(await simon(wren, 1), club.headers))).toBe('403 forbidden');
    expect(await rows(club, MINE)).toEqual(['1. Otter 1 in 0']);
  });

  test('takes an entered game off the list too, and a streak that goes on stays off both', async () => {
    const wren = await player('Wren');
    const first = await wren.client.claim(await saying(wren));
    const both = async () => [await rows(nobody, 'hangman'), await rows(nobody, 'hangman?by=player')];
    expect(await both()).toEqual([['1. Wren 1 in 0'], ['1. Wren 1 in 0']]);
    bodyOf(await remove(first, admin), 204);
    await saying(wren, first);
    expect(await both()).toEqual([[], []]);
  });
});
