import { randomUUID } from 'node:crypto';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { bearer } from '../support/online';
import { makeGroup, makePlayer } from '../support/people';
import { eventually } from '../support/stream';

const ADMIN_TOKEN = 'the-admin-token-of-this-test';
const api = useApi({ ADMIN_TOKEN });
const second = useSecondApi(api);
afterEach(() => jest.restoreAllMocks());

const newKey = () => ({ 'Idempotency-Key': randomUUID() });
const renew = (server, id, ...headers) => server.post(`/v1/groups/${id}/key`, undefined, Object.assign({}, ...headers));
const works = async (key) => (await api.get('/v1/groups/mine', bearer(key))).ok;

/** A group whose key has been renewed with the Idempotency-Key `once`. `headers` has the old key. */
async function renewed() {
  const [group, once] = [await makeGroup(api), newKey()];
  return { ...group, once, answer: bodyOf(await renew(api, 'mine', group.headers, once)) };
}

test('the old key gets the same new one again, on any server and also by the id', async () => {
  const { id, headers, once, answer } = await renewed();
  for (const again of [await renew(api, 'mine', headers, once), await renew(second, id, headers, once)]) {
    expect([bodyOf(again), again.headers['idempotent-replayed']]).toEqual([answer, 'true']);
  }
  expect(await works(answer.key)).toBe(true);
});

test('so does the admin, whose Idempotency-Key is for one group', async () => {
  const [group, other, admin] = [await makeGroup(api), await makeGroup(api), { ...bearer(ADMIN_TOKEN), ...newKey() }];
  const answer = bodyOf(await renew(api, group.id, admin));
  expect(bodyOf(await renew(second, group.id, admin))).toEqual(answer);
  expect(refusal(await renew(api, other.id, admin))).toBe('422 idempotency-key-reused');
  expect([await works(answer.key), await works(group.key), await works(other.key)]).toEqual([true, false, true]);
});

test('copies that come at once renew it once', async () => {
  const [{ headers }, once] = [await makeGroup(api), newKey()];
  const answers = await Promise.all([api, second, api, second].map((server) => renew(server, 'mine', headers, once)));
  expect(answers.map((answer) => bodyOf(answer))).toEqual(Array(4).fill(answers[0].body));
  expect(await works(answers[0].body.key)).toBe(true);
});

test('the old key is good for nothing else, and the Idempotency-Key for nothing without it', async () => {
  const [{ id, headers, once, answer }, other] = [await renewed(), await makeGroup(api)];
  const member = await makePlayer(api, { name: 'Otter', externalId: '7' }, bearer(answer.key));
  const both = { ...headers, ...once };
  const answers = [
    await renew(api, 'mine', headers),
    await renew(api, 'mine', headers, newKey()),
    await renew(api, other.id, both),
    await renew(api, id, both, { 'Parlour-Player': '7' }),
    await renew(api, id, once),
    await renew(api, id, once, bearer('parlour_group_unknown')),
    await api.get('/v1/groups/mine', both),
    await api.post('/v1/groups/mine/join-code', undefined, both),
    await api.delete('/v1/groups/mine', both),
    await api.delete(`/v1/players/${member.id}`, both),
  ];
  expect(answers.map(refusal)).toEqual(Array(answers.length).fill('401 unauthorized'));
  expect(await works(answer.key)).toBe(true);
});

test('a server that still takes the old key does not let it replace the new one', async () => {
  const { headers } = await makeGroup(api);
  jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  bodyOf(await second.get('/v1/games', headers));
  const { key } = bodyOf(await renew(api, 'mine', headers));
  expect(refusal(await renew(second, 'mine', headers, newKey()))).toBe('401 unauthorized');
  expect(await works(key)).toBe(true);
});

test.each([
  ['a later renewal', (key) => renew(api, 'mine', key)],
  ['a later renewal with an Idempotency-Key', (key) => renew(api, 'mine', key, newKey())],
  ['a deletion', (key) => api.delete('/v1/groups/mine', key)],
])('%s ends it', async (_, end) => {
  const { headers, once, answer } = await renewed();
  expect((await end(bearer(answer.key))).ok).toBe(true);
  expect(refusal(await renew(api, 'mine', headers, once))).toBe('401 unauthorized');
});

test('time does not, although other receipts expire', async () => {
  const { headers, once, answer } = await renewed();
  const { id } = await makeGroup(api, {}, newKey());
  api.time = Date.now() + 30 * 24 * 60 * 60 * 1000;
  await api.restart();
  const receipts = () => query(api.environment.DATABASE_URL, `SELECT key FROM "Receipt" WHERE "madeId" = '${id}'`);
  await eventually(async () => (await receipts()).length === 0);
  expect(bodyOf(await renew(api, 'mine', headers, once))).toEqual(answer);
});

test('a short Idempotency-Key is refused, and the key stays', async () => {
  const { key, headers } = await makeGroup(api);
  expect(refusal(await renew(api, 'mine', headers, { 'Idempotency-Key': 'x'.repeat(15) }))).toBe('400 invalid-request');
  expect(await works(key)).toBe(true);
});
