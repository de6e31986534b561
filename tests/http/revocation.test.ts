import { bodyOf, useApi, useSecondApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';
import { watch } from '../support/stream';

const api = useApi();
const second = useSecondApi(api);
afterEach(() => jest.restoreAllMocks());

function letFiveSecondsPass() {
  const now = performance.now.bind(performance);
  jest.spyOn(performance, 'now').mockImplementation(() => now() + 5000);
  // The cache reads the clock at most once a millisecond.
  return new Promise((resolve) => setTimeout(resolve, 5));
}

const signOut = ({ id }) => ['DELETE', `/v1/players/${id}/tokens`];
const deletePlayer = ({ id }) => ['DELETE', `/v1/players/${id}`];
const deleteGroup = () => ['DELETE', '/v1/groups/mine'];
const renewKey = () => ['POST', '/v1/groups/mine/key'];

test.each([
  ['token', 'signing out', signOut],
  ['token', 'deleting the player', deletePlayer],
  ['token', 'deleting the group', deleteGroup],
  ['key', 'renewing it', renewKey],
  ['key', 'deleting the group', deleteGroup],
  ['key for a member', 'renewing it', renewKey],
  ['key for a member', 'deleting the player', deletePlayer],
])('a %s stops working after %s: here at once, elsewhere within 5 s, on streams too', async (which, _, revocation) => {
  const group = await makeGroup(api);
  const member = await makePlayer(api, { name: 'Otter', externalId: '1' }, group.headers);
  const headers = {
    token: member.headers,
    key: group.headers,
    'key for a member': { ...group.headers, 'Parlour-Player': '1' },
  }[which];
  const game = await api.deal('simon');
  const streams = [await watch(api, game, headers), await watch(second, game, headers), await watch(second, game)];
  for (const stream of streams) expect((await stream.next()).version).toBe(0);

  expect((await api.send(...revocation(member), undefined, group.headers)).ok).toBe(true);
  expect((await api.get(game.links.self, headers)).status).toBe(401);
  await letFiveSecondsPass();
  expect((await second.get(game.links.self, headers)).status).toBe(401);
  await api.resign(game);
  expect(await Promise.all(streams.map(({ next }) => next()))).toMatchObject([null, null, { status: 'over' }]);
  streams[2].close();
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
