import { Watchers } from '../../src/play/watchers';
import { PlayerStore } from '../../src/store/players';
import { bodyOf, useApi, useSecondApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';
import { watch } from '../support/stream';

const api = useApi();
const second = useSecondApi(api);
afterEach(() => jest.restoreAllMocks());

/** Keeps the servers from looking for what others have revoked, so that what ends must have ended at once. */
const withoutReviews = () => jest.spyOn(Watchers.prototype, 'keepReviewing').mockImplementation(() => undefined);

const signOut = ({ id }) => ['DELETE', `/v1/players/${id}/tokens`];
const deletePlayer = ({ id }) => ['DELETE', `/v1/players/${id}`];
const deleteGroup = () => ['DELETE', '/v1/groups/mine'];
const renewKey = () => ['POST', '/v1/groups/mine/key'];

const REVOCATIONS = [
  ['token', 'signing out', signOut],
  ['token', 'deleting the player', deletePlayer],
  ['token', 'deleting the group', deleteGroup],
  ['key', 'renewing it', renewKey],
  ['key', 'deleting the group', deleteGroup],
  ['key for a member', 'renewing it', renewKey],
  ['key for a member', 'deleting the player', deletePlayer],
];

async function opened(server, game, headers?) {
  const stream = await watch(server, game, headers);
  await stream.next();
  return stream;
}

/** Watches a stranger's game with a credential, revokes that on `api`, and expects its stream alone to end. */
async function expectToEnd(server, [which, , revocation]) {
  const group = await makeGroup(api);
  const member = await makePlayer(api, { name: 'Otter', externalId: '1' }, group.headers);
  const headers = {
    token: member.headers,
    key: group.headers,
    'key for a member': { ...group.headers, 'Parlour-Player': '1' },
  }[which];
  const game = await api.deal('simon');
  const other = await opened(server, game, (await makePlayer(api, 'Heron')).headers);
  const revoked = await opened(server, game, headers);

  expect((await api.send(...revocation(member), undefined, group.headers)).ok).toBe(true);
  expect(await revoked.next()).toBeNull();
  expect((await server.get(game.links.self, headers)).status).toBe(401);
  await api.resign(game);
  expect((await other.next()).status).toBe('over');
  other.close();
}

test.each(REVOCATIONS)('a %s stops working at once after %s, and its stream ends', async (...revocation) => {
  withoutReviews();
  await expectToEnd(api, revocation);
});

test('another server ends such streams too, with no event to prompt it', async () => {
  await Promise.all(REVOCATIONS.map((revocation) => expectToEnd(second, revocation)));
});

test("a player's oldest token loses its stream as it is dropped, and the next oldest does not", async () => {
  withoutReviews();
  const { headers } = await makeGroup(api);
  const signIn = async () =>
    bearer((await api.post('/v1/players', { name: 'Otter', externalId: '1' }, headers)).body.token);
  const game = await api.deal('simon');
  const [oldest, next] = [await opened(api, game, await signIn()), await opened(api, game, await signIn())];
  for (let count = 2; count < 21; count++) await signIn();
  expect(await oldest.next()).toBeNull();
  await api.resign(game);
  expect((await next.next()).status).toBe('over');
  next.close();
});

test("a stranger's stream of a deleted game ends, on either server", async () => {
  const player = await makePlayer(api, 'Otter');
  const game = await api.deal('simon', {}, player.headers);
  const streams = [await opened(api, game), await opened(second, game)];
  bodyOf(await api.delete('/v1/players/me', player.headers), 204);
  expect(await Promise.all(streams.map(({ next }) => next()))).toEqual([null, null]);
});

test('the credentials of many streams are looked up together', async () => {
  const group = await makeGroup(api);
  const game = await api.deal('simon');
  const streams = [];
  for (const name of ['Otter', 'Heron', 'Egret', 'Stoat']) {
    streams.push(await opened(second, game, (await makeMember(api, group, name)).headers));
  }
  const lookUps = jest.spyOn(PlayerStore.prototype, 'storedCredentials');
  bodyOf(await api.delete('/v1/groups/mine', group.headers), 204);
  for (const { next } of streams) expect(await next()).toBeNull();
  expect(lookUps.mock.calls.at(-1)[0]).toHaveLength(streams.length);
});

test('a new token or key works on another server at once', async () => {
  const group = await makeGroup(api);
  const acting = { ...group.headers, 'Parlour-Player': '1' };
  expect((await second.get('/v1/players/me', acting)).status).toBe(401);
  const member = await makePlayer(api, { name: 'Otter', externalId: '1' }, group.headers);
  for (const headers of [acting, member.headers])
    expect((await second.get('/v1/players/me', headers)).status).toBe(200);
  const { key } = bodyOf(await api.post('/v1/groups/mine/key', undefined, group.headers));
  expect((await second.get('/v1/groups/mine', bearer(key))).status).toBe(200);
});

test("an open stream stops showing a group's board once that is private", async () => {
  const group = await makeGroup(api, { public: true });
  const client = signedIn(api, (await makeMember(api, group, 'Otter')).headers);
  const game = await simonScoring(client, 1);
  const [outside, inside] = [await watch(second, game), await watch(second, game, group.headers)];
  const tops = () => Promise.all([outside, inside].map(async ({ next }) => (await next()).highScore.top.length));
  expect(await tops()).toEqual([1, 1]);
  bodyOf(await api.patch('/v1/groups/mine', { public: false }, group.headers));
  await client.next(game);
  expect(await tops()).toEqual([0, 1]);
  for (const { close } of [outside, inside]) close();
});
