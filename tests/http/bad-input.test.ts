import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { bodyOf, refusal, useApi } from '../support/api';

const api = useApi();

test.each([
  ['memory', { pairs: '10' }, '/pairs', 'a whole number from 2 to 32'],
  ['memory', { pairs: 33 }, '/pairs', 'a whole number from 2 to 32'],
  ['memory', { pairs: 2.5 }, '/pairs', 'a whole number'],
  ['memory', { pairs: null }, '/pairs', 'a whole number'],
  ['memory', { pears: 4 }, '/pears', 'Choose from: pairs, players, name, bot, seed'],
  ['memory', { players: Array(7).fill({}) }, '/players', '1 to 6'],
  ['memory', { players: [{ name: 4 }] }, '/players/0/name', 'text'],
  ['memory', { players: [{}, { name: ' ' }] }, '/players/1/name', '24'],
  ['memory', [], '', 'a JSON object'],
  ['memory', 'null', '', 'a JSON object'],
  ['memory', '{"__proto__": {}}', '/__proto__', 'unknown'],
  ['simon', { seed: 's'.repeat(256) }, '/seed', 'at most 255 characters'],
  ['sliding-puzzle', { difficulty: ['easy'] }, '/difficulty', 'one of "easy", "medium", "hard"'],
  ['tic-tac-toe', { players: [{}] }, '/players', 'exactly 2'],
])('new %s with %j points at %s', async (kind, body, pointer, advice) => {
  const response = await api.post(`/v1/games/${kind}/new`, body);
  expect(refusal(response)).toBe('400 invalid-request');
  expect(response.body.errors).toEqual([{ pointer, detail: expect.stringContaining(advice) }]);
  expect(response.body.detail).toContain(advice);
});

test.each([
  ['tic-tac-toe', undefined, '400 invalid-request', '`row` is missing'],
  ['tic-tac-toe', { row: 3, col: 0 }, '400 invalid-request', 'from 0 to 2'],
  ['tic-tac-toe', '{row: 1}', '400 malformed-json', 'double quotes'],
  ['tic-tac-toe', { row: 1, col: 1, pad: 'x'.repeat(70_000) }, '413 too-large', '64 kB'],
  ['memory', { card: 20 }, '422 illegal-move', '19'],
  ['simon', { buttons: [['red']] }, '400 invalid-request', 'one of "green"'],
  ['simon', { buttons: ['red', 'red'] }, '422 illegal-move', '1'],
  ['hangman', { letter: 'ab' }, '422 illegal-move', 'letter'],
  ['hangman', { letter: '\u0000' }, '422 illegal-move', 'letter'],
  ['word-search', {}, '400 invalid-request', 'from'],
  ['word-search', { from: { row: 0 }, to: { row: 0, col: 2 } }, '400 invalid-request', '`from/col` is missing'],
])('a bad %s move (%#) is refused with advice, and changes nothing', async (kind, move, expected, advice) => {
  const game = await api.deal(kind);
  const response = await api.post(game.links.play, move);
  expect(refusal(response)).toBe(expected);
  expect(response.body.detail).toContain(advice);
  expect(await api.read(game)).toEqual(game);
});

test.each([
  ['GET', '/nowhere', '404 not-found', '/docs'],
  ['POST', '/v1/games/chess/new', '404 not-found', 'tic-tac-toe'],
  ['POST', '/v1/games/chess/x/next', '404 not-found', 'tic-tac-toe'],
  ['POST', '/v1/games/hangman/x/play', '404 not-found', '{id}/guess'],
  ['GET', '/v1/games/hangman/x/state', '404 not-found', '/new'],
  ['GET', '/v1/games/hangman/%00/state', '404 not-found', 'control'],
  ['GET', '/v1/games/hangman/%zz/state', '400 invalid-request', '%25'],
  ['GET', '/v1/games/hangman/new', '405 method-not-allowed', '-X POST'],
  ['GET', '/v1/leaderboards/chess', '404 not-found', 'simon'],
  ['GET', '/v1/leaderboards/simon?limit=201', '400 invalid-request', 'from 1 to 200'],
  ['GET', '/v1/leaderboards/simon?limit=1&limit=2', '400 invalid-request', 'from 1 to 200'],
  ['GET', '/v1/leaderboards/simon?period=year', '400 invalid-request', '"month"'],
  ['GET', '/v1/leaderboards/simon?perod=day', '400 invalid-request', 'period'],
  ['GET', '/v1/leaderboards/simon?cursor=nonsense', '400 invalid-request', 'leave it out'],
  ['GET', '/v1/leaderboards/simon?around=%00', '400 invalid-request', 'control'],
  ['GET', '/v1/leaderboards/simon?around=nobody', '404 not-found', 'entry'],
  ['GET', '/v1/leaderboards?cursor=', '400 invalid-request', 'leave it out'],
])('%s %s is %s', async (method, url, expected, advice) => {
  const response = await api.send(method, url);
  expect(refusal(response)).toBe(expected);
  expect(response.body.detail).toContain(advice);
});

test('headers that are too large get a problem document too', async () => {
  expect(refusal(await api.get('/v1/games', { 'X-Padding': 'x'.repeat(20_000) }))).toBe('413 too-large');
});

test('a wrong method is told the right one', async () => {
  expect((await api.post('/v1/games')).headers.allow).toBe('GET, HEAD, OPTIONS');
});

test('options that cannot be met are invalid-setup', async () => {
  const unsolvable = [
    [2, 1, 3],
    [4, 5, 6],
    [7, 8, 0],
  ];
  expect(refusal(await api.post('/v1/games/sliding-puzzle/new', { board: unsolvable }))).toBe('422 invalid-setup');
  expect(refusal(await api.post('/v1/games/hangman/new', { wordList: 'no\u0000such' }))).toBe('422 invalid-setup');
});

test('next takes no options', async () => {
  const game = await api.deal('memory');
  expect(refusal(await api.post(game.links.next, { pairs: 4 }))).toBe('400 invalid-request');
});

describe('as curl sends it', () => {
  test('a body is JSON whatever its type', async () => {
    const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
    expect(bodyOf(await api.post('/v1/games/memory/new', '{"pairs":3}', form), 201).options).toEqual({ pairs: 3 });
  });

  test('a POST needs no body, nor a length', async () => {
    const socket = connect(Number(new URL(api.server.url).port), '127.0.0.1');
    socket.write('POST /v1/games/memory/new HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 201/);
  });
});
