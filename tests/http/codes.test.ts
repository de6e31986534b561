import { bodyOf, refusal, useApi } from '../support/api';
import { makeGroup, makePlayer } from '../support/people';

const api = useApi();

const lookUp = (code) => api.post('/v1/codes/lookup', { code });
const deviceCode = async () =>
  bodyOf(await api.post('/v1/players/me/codes', undefined, (await makePlayer(api, 'Otter')).headers), 201).code;

test('each kind of code is told apart, however it was copied down, and is not used up', async () => {
  const group = await makeGroup(api);
  const challenge = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }), 201);
  const game = await api.deal('memory', { online: true, players: [{}, {}] });
  const device = await deviceCode();
  const found = [group.joinCode, challenge.id, game.online.joinCode, device].map(async (code) =>
    bodyOf(await lookUp(code.toLowerCase().replace(/.../, '$& -'))),
  );
  expect(await Promise.all(found)).toEqual([
    { type: 'group', id: group.id, kind: null, name: 'Class 4' },
    { type: 'challenge', id: challenge.id, kind: 'simon', name: null },
    { type: 'invitation', id: game.id, kind: 'memory', name: null },
    { type: 'device', id: null, kind: null, name: null },
  ]);
  expect(bodyOf(await api.post('/v1/players', { code: device })).name).toBe('Otter');
  expect(bodyOf(await lookUp(device), 404).message).toContain('used or replaced');
});

test('a game that never had a free seat is not found by its code', async () => {
  const { online } = await api.deal('tic-tac-toe', { online: true, bot: 'easy' });
  expect(refusal(await lookUp(online.joinCode))).toBe('404 not-found');
});

test.each([
  ['', 'That has 0 characters, but a code has 7 or 10.'],
  ['bcd fgh', 'That has 6 characters, but a code has 7 or 10.'],
  ['BCDFGH0', 'No code has “0” in it, so look at that character again.'],
  ['BCDFGH\u0000', 'A code has only letters from A to Z and digits.'],
  ['BCDFGHJ', 'No challenge has that code, so check each character, or ask if it has been deleted.'],
])('%j is told what is wrong with it', async (code, message) => {
  expect(bodyOf(await lookUp(code), 404).message).toBe(message);
});

test('a device’s code that has expired says so', async () => {
  const code = await deviceCode();
  api.time = Date.now() + 3_601_000;
  expect(bodyOf(await lookUp(code), 404).message).toContain('more than an hour old');
});
