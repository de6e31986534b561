import { range } from '../../src/kit/arrays';
import { BanStore } from '../../src/store/bans';
import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';
import { eventually } from '../support/stream';

const ADMIN = bearer('the-admin-token');
const api = useApi({ RATE_LIMIT: '0', ADMIN_TOKEN: 'the-admin-token' });
const ban = ({ id }, banned, headers = ADMIN) => api.patch(`/v1/players/${id}`, { banned }, headers);
const rowsOf = async (path) => bodyOf(await api.get(`/v1/leaderboards/${path}`, ADMIN)).items;

test('a ban takes every row off every board, and lifting it puts each back', async () => {
  const [otter, heron] = [await makePlayer(api, 'Otter'), await makePlayer(api, 'Heron')];
  // Otter's bests of all time, the month, the week and the day are four games.
  for (const [day, score] of [['05-20', 4], ['06-03', 3], ['06-10', 2], ...range(9).map(() => ['06-12', 1])]) {
    api.time = `2030-${day}T12:00:00Z`;
    const client = signedIn(api, otter.headers);
    await client.claim(await simonScoring(client, score));
  }
  await api.claim(await simonScoring(signedIn(api, heron.headers), 1), undefined, heron.headers);
  const { board } = (await simonScoring(signedIn(api, otter.headers), 1, { daily: true })).highScore;
  const paths = ['game', 'player'].flatMap((by) =>
    ['all', 'month', 'week', 'day'].map((each) => `simon?by=${by}&period=${each}`),
  );
  const boards = () => Promise.all([...paths, board].map(rowsOf));
  const before = await boards();

  for (const banned of [true, true]) expect(bodyOf(await ban(otter, banned)).banned).toBe(true);
  expect(await boards()).toMatchObject([...paths.map(() => [{ name: 'Heron', rank: 1 }]), []]);
  for (const path of ['/v1/players/me', '/v1/daily'])
    expect(refusal(await api.get(path, otter.headers))).toBe('403 forbidden');
  expect(refusal(await api.delete('/v1/players/me', otter.headers))).toBe('403 forbidden');

  for (const banned of [false, false]) expect(bodyOf(await ban(otter, banned)).banned).toBe(false);
  expect(await boards()).toEqual(before);
  bodyOf(await api.get('/v1/players/me', otter.headers));
});

test('a game that ends during the ban counts only once it is lifted, and a removed score stays removed', async () => {
  const group = await makeGroup(api);
  const otter = await makeMember(api, group, 'Otter');
  const client = signedIn(api, otter.headers);
  await simonScoring(client, 1);
  const removed = (await simonScoring(client, 3)).highScore.entryId;
  let game = await client.deal('simon', { online: true, secondsPerMove: 60 });
  while (game.score < 2) game = await client.play(game, { buttons: game.view.sequence });

  bodyOf(await ban(otter, true, group.headers));
  bodyOf(await api.delete(`/v1/scores/${removed}`, group.headers), 204);
  api.time = Date.now() + 120_000;
  expect((await api.read(game)).status).toBe('over');
  expect(await rowsOf(`simon?group=${group.id}`)).toEqual([]);
  bodyOf(await ban(otter, false, group.headers));
  expect(await rowsOf(`simon?group=${group.id}`)).toMatchObject([{ score: 2, rank: 1 }]);
});

test('nobody is matched with a banned player, until the ban is lifted', async () => {
  const [otter, heron] = [await makePlayer(api, 'Otter'), await makePlayer(api, 'Heron')];
  await api.deal('tic-tac-toe', { match: true }, otter.headers);
  bodyOf(await ban(otter, true));
  expect((await api.deal('tic-tac-toe', { match: true }, heron.headers)).status).toBe('waiting');
  bodyOf(await ban(otter, false));
  expect((await api.deal('tic-tac-toe', { match: true }, otter.headers)).status).toBe('playing');
});

test('a ban that was cut short is finished by the next server', async () => {
  const egret = await makePlayer(api, 'Egret');
  await simonScoring(signedIn(api, egret.headers), 1);
  jest.spyOn(BanStore.prototype, 'continue').mockRejectedValueOnce(new Error('Cut short'));
  expect((await ban(egret, true)).status).toBe(500);
  const isListed = async () => (await rowsOf('simon?by=player')).some(({ name }) => name === 'Egret');
  expect(await isListed()).toBe(true);
  await api.restart();
  await eventually(async () => !(await isListed()));
});

test('the admin finds players by a part of their name, a page at a time, and lists the groups', async () => {
  for (const name of ['Émile Vole', 'McVOLE', '100% Vole']) await makePlayer(api, name);
  const search = async (query) => bodyOf(await api.get(`/v1/players?${new URLSearchParams(query)}`, ADMIN));
  const namesIn = (...pages) => pages.flatMap(({ items }) => items.map(({ name }) => name));
  const first = await search({ name: 'vole', limit: 2 });
  const second = await search({ name: 'vole', cursor: first.nextCursor });
  expect(namesIn(first, second)).toEqual(['100% Vole', 'McVOLE', 'Émile Vole']);
  expect(namesIn(await search({ name: 'émile' }), await search({ name: '%' }))).toEqual(['Émile Vole', '100% Vole']);
  const { id } = await makeGroup(api);
  expect(bodyOf(await api.get('/v1/groups?limit=1', ADMIN)).items).toMatchObject([{ id }]);
});

test('an export has what a player has done, and no secret', async () => {
  const vole = await makePlayer(api, 'Vole');
  const client = signedIn(api, vole.headers);
  const daily = await simonScoring(client, 1, { daily: true });
  await client.play(await client.deal('hangman', { word: 'xylophone', seed: 'my-own-seed' }), { letter: 'a' });
  const { online } = await client.deal('tic-tac-toe', { online: true });
  const { body, text } = await client.get('/v1/players/me/export');
  expect(body).toMatchObject({
    player: { id: vole.id, name: 'Vole' },
    stats: [{ kind: 'simon', lost: 1 }],
    results: [{ board: daily.highScore.board, score: 1 }],
    attempts: [{ challenge: daily.challenge, status: 'over' }],
    games: [{ status: 'waiting' }, { moves: [{ move: { letter: 'a' } }] }, { id: daily.id, score: 1 }],
  });
  for (const secret of [vole.token, online.joinCode, 'xylophone', 'my-own-seed']) expect(text).not.toContain(secret);
});
