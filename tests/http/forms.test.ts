import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';

const api = useApi({ RATE_LIMIT: '0' });
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };
const post = (url, form) => api.post(url, form, FORM);

test.each([
  ['hangman', 'word=ice+cream%21', 'letter=e', { letter: 'e' }],
  ['hangman', 'word=año&language=es', 'letter=ñ', { letter: 'ñ' }],
  ['where-is-it', 'size=4&seed=12', 'row=1&col=2', { row: 1, col: 2 }],
  ['word-search', 'preset=classic&showWords=false', 'word=while', { word: 'while' }],
])('%s is dealt with %s, and played with %s', async (kind, options, form, move) => {
  const game = bodyOf(await post(`/v1/games/${kind}/new`, options), 201);
  expect(bodyOf(await post(game.links.play, form)).lastMoves[0].move).toEqual(move);
});

test('a list is given with commas, or by repeating its field', async () => {
  let game = await api.deal('simon');
  game = bodyOf(await post(game.links.play, `buttons=${game.view.sequence.join()}`));
  game = bodyOf(await post(game.links.play, `buttons=${game.view.sequence.join(', ')}`));
  game = bodyOf(await post(game.links.play, game.view.sequence.map((button) => `buttons=${button}`).join('&')));
  expect(game.score).toBe(3);
  expect(bodyOf(await post('/v1/word-lists', 'name=12&words=well, well&words=true'), 201)).toMatchObject({
    name: '12',
    sample: ['well, well', 'true'],
  });
});

test('a union is read as the member that it names, and null where it is allowed', async () => {
  const made = bodyOf(await post('/v1/challenges', 'kind=simon&title=null&closesAt=2099-01-01T00:00:00Z'), 201);
  const changed = await api.patch(made.links.self, 'closesAt=null', { ...FORM, ...bearer(made.ownerToken) });
  expect(bodyOf(changed)).toMatchObject({ title: 'null', closesAt: null });
});

test.each([
  ['row=1', '/col'],
  ['row=1&col=x', '/col'],
  ['row=1&col=', '/col'],
  ['row=1&col=1.5', '/col'],
  ['row=1&col=1&col=2', '/col'],
  ['row=1&col=1&constructor=1', '/constructor'],
  ['row=1&col=1&__proto__=1', '/__proto__'],
])('%s is refused at %s', async (form, pointer) => {
  const answer = await post((await api.deal('tic-tac-toe')).links.play, form);
  expect([refusal(answer), answer.body.errors[0].pointer]).toEqual(['400 invalid-request', pointer]);
});

test('JSON stays JSON under the type of a form, a form needs that type, and an upload is never one', async () => {
  const url = '/v1/games/memory/new';
  expect(bodyOf(await post(url, ' {"players":[{"name":"a=b&c+d"}]}'), 201).players[0].name).toBe('a=b&c+d');
  expect(refusal(await post(url, '{pairs=4}'))).toBe('400 malformed-json');
  expect(refusal(await api.post(url, 'pairs=4', { 'Content-Type': 'application/json' }))).toBe('400 malformed-json');
  expect(bodyOf(await post('/v1/word-lists/upload', 'baum = tree\nhaus = house'), 201).sample).toEqual([
    'baum',
    'haus',
  ]);
});

test('the root is a short index for curl, and the web page for anyone else', async () => {
  const root = (headers) => fetch(api.server.url, { headers });
  const index = await root({ 'User-Agent': 'curl/8.5.0' });
  expect([index.headers.get('Content-Type'), index.headers.get('Vary')]).toEqual([
    'text/plain; charset=utf-8',
    'User-Agent, Accept, Accept-Language',
  ]);
  expect(await index.text()).toContain(`${api.server.url}/v1/games/hangman/new`);
  for (const headers of [{ 'User-Agent': 'Mozilla/5.0' }, { 'User-Agent': 'curl/8.5.0', Accept: 'text/html' }]) {
    expect(await (await root(headers)).text()).toContain('<!doctype html>');
  }
});

test("a text reply says why a game is unranked from the start, and Simon's command does not hold the answer", async () => {
  const textOf = async ({ links }) => (await api.get(`${links.self}?format=text`)).text;
  expect(await textOf(await api.deal('simon'))).not.toContain('not ranked');
  let game = await api.deal('simon', { seed: 'pasting' });
  const commands = new Set();
  for (let round = 0; round < 4; round++) {
    const text = await textOf(game);
    expect(text).toContain('This game is not ranked: it was dealt with a seed');
    commands.add(/-d buttons=.*/.exec(text)[0]);
    game = await api.play(game, { buttons: game.view.sequence });
  }
  expect(commands.size).toBe(1);
});
