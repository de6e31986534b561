import { BUILT_IN_GAMES } from '../../src/games';
import { OPENAPI } from '../../src/spec/openapi';
import { bodyOf, refusal, useApi } from '../support/api';
import { each } from '../support/opponents';
import { makePlayer } from '../support/people';

const api = useApi({ RATE_LIMIT: '0' });
const form = (url, text) => api.post(url, text, { 'Content-Type': 'application/x-www-form-urlencoded' });

test.each(BUILT_IN_GAMES)('$kind is played through `move`, and read by its id alone', async ({ kind, verb }) => {
  const { id, legalMoves } = await api.deal(kind);
  const path = `/v1/games/${kind}/${id}`;
  const played = bodyOf(await api.post(`${path}/move`, legalMoves?.[0] ?? { word: 'zzz' }));
  expect([played.version, bodyOf(await api.get(path))]).toEqual([1, played]);
  const listed = ['move', 'guess'].filter((step) => `/v1/games/${kind}/{id}/${step}` in OPENAPI.paths);
  expect(listed).toEqual([verb]);
});

test("`move` checks a body or a form as the kind's own route does", async () => {
  const { id, links } = await api.deal('where-is-it');
  const path = `/v1/games/where-is-it/${id}/move`;
  const [own, general] = [await api.post(links.play, { letter: 'e' }), await api.post(path, { letter: 'e' })];
  expect([general.status, general.body.errors]).toEqual([400, own.body.errors]);
  expect(bodyOf(await form(path, 'row=1&col=2')).lastMoves[0].move).toEqual({ row: 1, col: 2 });
});

test('an unknown kind is told the kinds', async () => {
  for (const answer of [await api.post('/v1/games/chess/new'), await api.get('/v1/games/chess/1')]) {
    expect([refusal(answer), answer.body.detail]).toEqual(['404 not-found', expect.stringContaining('hangman')]);
  }
});

test('a seed may be a number, which deals as its digits do', async () => {
  const grids = [];
  for (const seed of [42, '42', 43]) grids.push((await api.deal('word-search', { seed })).view.grid.join());
  expect([grids[0] === grids[1], grids[0] === grids[2]]).toEqual([true, false]);
  expect((await api.deal('simon', { seed: 0 })).unrankedBecause).toBe('custom-options');
  expect((await api.post('/v1/games/simon/new', { seed: true })).body.detail).toMatch(/text .* or a number/);
});

test.each([
  ['tic-tac-toe', 'name=Ada&bot=HARD', ['Ada', 'Hard bot']],
  ['tic-tac-toe', 'name=Ada', ['Ada', 'Player 2']],
  ['memory', 'bot=easy', ['Player 1', 'Easy bot']],
  ['memory', 'name=Ada', ['Ada']],
])('%s with %s seats %j', async (kind, text, labels) => {
  expect(each(bodyOf(await form(`/v1/games/${kind}/new`, text), 201), 'label')).toEqual(labels);
});

test.each([
  ['tic-tac-toe', { name: 'Ada', players: [{}, {}] }, '/players'],
  ['simon', { bot: 'easy' }, '/bot'],
  ['simon', { name: ' ' }, '/name'],
])('%s with %j is refused at %s', async (kind, options, pointer) => {
  expect(bodyOf(await api.post(`/v1/games/${kind}/new`, options), 400).errors).toMatchObject([{ pointer }]);
});

test('`name` enters a challenge, and leaves a match of memory its second seat', async () => {
  const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 12' }), 201);
  expect(await api.deal('simon', { challenge: id, name: 'Ada' })).toMatchObject({
    ranked: true,
    players: [{ name: 'Ada' }],
  });
  const { headers } = await makePlayer(api, 'Otter');
  expect((await api.deal('memory', { match: true, name: 'Otter' }, headers)).players).toHaveLength(2);
});

test('in a form, but not in JSON, a choice may be in any letter case', async () => {
  const { links, view } = await api.deal('simon');
  const shouted = view.sequence[0].toUpperCase();
  expect(refusal(await api.post(links.play, { buttons: [shouted] }))).toBe('400 invalid-request');
  expect(bodyOf(await form(links.play, `buttons=${shouted}`)).score).toBe(1);
  expect(bodyOf(await form('/v1/challenges', 'kind=Simon&title=Red'), 201)).toMatchObject({
    kind: 'simon',
    title: 'Red',
  });
});
