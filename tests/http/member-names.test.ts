import { bodyOf, refusal, useApi } from '../support/api';
import { query } from '../support/database';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { group, read } = timedGames(api);
const join = (club, name) => api.post('/v1/players', { name, code: club.joinCode });

test('once the key has renamed a member, only the key can', async () => {
  const [club, otter] = await group({}, 'Otter');
  bodyOf(await otter.client.patch('/v1/players/me', { name: 'Silly' }));
  bodyOf(await club.client.patch(`/v1/players/${otter.id}`, { name: 'Otter B' }));
  expect(refusal(await otter.client.patch('/v1/players/me', { name: 'Silly' }))).toBe('403 forbidden');
  expect((await read(otter, '/v1/players/me')).name).toBe('Otter B');
  expect(bodyOf(await club.client.patch(`/v1/players/${otter.id}`, { name: 'Otter C' })).name).toBe('Otter C');
});

test('the key that acts for a member has no more right to rename them than they have', async () => {
  const [{ client }] = await group();
  const asMember = { 'Parlour-Player': 'U1' };
  const signIn = (name, headers?) => client.post('/v1/players', { externalId: 'U1', name }, headers);
  bodyOf(await signIn('Otter'), 201);
  bodyOf(await signIn('Otter'));
  bodyOf(await client.patch('/v1/players/me', { name: 'Silly' }, asMember));
  bodyOf(await signIn('Otter'));
  const tries = [await client.patch('/v1/players/me', { name: 'Silly' }, asMember), await signIn('Silly', asMember)];
  expect(tries.map(refusal)).toEqual(['403 forbidden', '403 forbidden']);
});

test.each([
  ['Anna', '\u0410nna'],
  ['anna', '\u0410NN\u0410'],
  ['Ben', '\u0412en'],
  ['Ian', '\u0406an'],
  ['Zoë', '\u0396\u03bf\u0451'],
  ['Вера', 'Bepa'],
  ['Вера', 'вера'],
])('%s and %s are one name, in either order', async (...names) => {
  for (const [first, second] of [names, names.toReversed()]) {
    const [club, , other] = await group({}, first, 'Other');
    const tries = [await join(club, second), await other.client.patch('/v1/players/me', { name: second })];
    expect(tries.map(refusal)).toEqual(['409 name-taken', '409 name-taken']);
  }
});

test.each([
  ['Anna', 'Анна'],
  ['Ian', 'Lan'],
  ['Marnie', 'Mamie'],
  ['Zoe', 'Zoë'],
])('%s and %s are two names', async (first, second) => {
  const [club] = await group({}, first);
  expect((await join(club, second)).status).toBe(201);
});

test('two lookalikes that are stored already both remain', async () => {
  const [club, anna, twin] = await group({}, 'Anna', 'Twin');
  const rename = `UPDATE "Player" SET name = '\u0410nna', "nameKey" = '\u0430nna' WHERE id = '${twin.id}'`;
  await query(api.environment.DATABASE_URL, rename);
  const { items } = await read(club, '/v1/groups/mine/players');
  expect(items.map(({ name }) => name).sort()).toEqual(['Anna', '\u0410nna']);
  bodyOf(await anna.client.patch('/v1/players/me', { name: 'Anna' }));
});

test('lookalikes in one game get labels that tell them apart', async () => {
  const { players } = await api.deal('tic-tac-toe', { players: [{ name: 'Anna' }, { name: '\u0410nna' }] });
  expect(players[1].label).toBe('\u0410nna (2)');
});
