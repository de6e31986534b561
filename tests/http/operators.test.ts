import { bodyOf, refusal, useApi } from '../support/api';
import { bearer, join } from '../support/online';
import { makeGroup } from '../support/people';

const [ADMIN_TOKEN, METRICS_TOKEN] = ['the-token-of-the-admin', 'the-token-of-the-monitor'];
const api = useApi({ ADMIN_TOKEN, METRICS_TOKEN });
const plain = useApi({ METRICS_TOKEN: '' });

test.each([ADMIN_TOKEN, METRICS_TOKEN])('%s takes no seat, and is in no answer', async (token) => {
  const dealt = await api.deal('memory', { online: true, players: [{}, {}] }, bearer(token));
  const joined = await join(api, dealt, 'Heron', bearer(token));
  expect(JSON.stringify([dealt, joined])).not.toContain(token);
  expect((await api.read(dealt, bearer(token))).online.seat).toBeNull();
  expect(refusal(await api.post(dealt.links.play, { card: 0 }, bearer(token)))).toBe('401 unauthorized');
  bodyOf(await api.post(dealt.links.play, { card: 0 }, bearer(dealt.online.token)));
});

test('the metrics take one of the two tokens, and are closed if neither is set', async () => {
  const statuses = (server) =>
    Promise.all(
      [{}, ...['wrong', METRICS_TOKEN, ADMIN_TOKEN].map(bearer)].map(
        async (headers) => (await server.get('/metrics', headers)).status,
      ),
    );
  expect([await statuses(api), await statuses(plain)]).toEqual([
    [401, 401, 200, 200],
    [401, 401, 401, 401],
  ]);
});

test("METRICS_TOKEN has none of the admin's rights", async () => {
  const { id } = await makeGroup(api);
  expect(refusal(await api.delete(`/v1/groups/${id}`, bearer(METRICS_TOKEN)))).toBe('403 forbidden');
});
