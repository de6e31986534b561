import { ApiClient } from '../../scripts/api-client';
import { withFolder } from '../../scripts/scratch-folder';
import { withServerProcess } from '../../scripts/server-process';
import { createLog } from '../../src/app/log';
import { Play } from '../../src/play/play';
import { bodyOf, refusal, useApi } from '../support/api';
import { fullGame, playOnline } from '../support/online';
import { DRAW } from '../support/players';

describe('logs and metrics', () => {
  const api = useApi();

  test('name the route, never a game id or token', async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe');
    await playOnline(api, game, seats, DRAW[0]);
    await api.get(`/v1/games/tic-tac-toe/${game.id}/nowhere`);
    const requestId = (await api.get(game.links.history)).headers['x-request-id'];
    const metrics = await api.metrics();

    expect(api.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ requestId, method: 'GET', route: '/v1/games/{kind}/{id}/history', status: 200 }),
    );
    expect(metrics).toContain(
      'http_request_duration_seconds_count{method="POST",route="/v1/games/tic-tac-toe/{id}/move",status="200"} 1',
    );
    const secrets = [game.id, game.online.token, game.online.joinCode];
    expect(secrets.filter((secret) => (api.logs.join() + metrics).includes(secret))).toEqual([]);
  });

  test('a fault is logged with its request, and neither the log nor the answer gives anything away', async () => {
    const game = await api.deal('simon');
    jest.spyOn(Play.prototype, 'read').mockRejectedValueOnce(new Error(`SELECT went wrong for ${game.id}`));
    const response = await api.get(game.links.self);
    expect([refusal(response), response.text.includes('SELECT')]).toEqual(['500 internal', false]);
    const logged = api.logs.find((line) => line.includes('SELECT went wrong'));
    expect(JSON.parse(logged).requestId).toBe(response.headers['x-request-id']);
    expect(logged).not.toContain(game.id);
  });

  test('a line break in an error stays within its line', () => {
    const lines = [];
    createLog('info', { write: (line) => lines.push(line) }).error({ error: new Error('a\nb') });
    expect(lines.join('').trim().split('\n')).toHaveLength(1);
  });

  test('answers carry security headers', async () => {
    const { headers } = await api.get('/nowhere');
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
    expect(headers['content-security-policy']).toMatch(/^default-src 'self'(?!.*unsafe)/);
    expect((await api.post('/v1/games/simon/new')).headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none';frame-ancestors 'none'",
    });
  });
});

test("the command's metrics have the figures of its process", async () => {
  const METRICS_TOKEN = 'the-metrics-token-of-this-test';
  const read = ({ url }) => new ApiClient(url).withToken(METRICS_TOKEN).text('GET', '/metrics');
  const metrics = await withFolder((folder) => withServerProcess({ METRICS_TOKEN }, folder, {}, read));
  expect(metrics).toMatch(/^process_resident_memory_bytes \d+$/m);
});

describe.each([
  ['', [200, 200, 429]],
  ['1', [200, 200, 200]],
])('RATE_LIMIT with TRUST_PROXY=%s', (trust, expected) => {
  const api = useApi({ RATE_LIMIT: '2', TRUST_PROXY: trust });

  test('counts each client, and spares /health', async () => {
    const from = (last) => api.get('/v1/games', { 'X-Forwarded-For': `192.0.2.${last}` });
    expect([await from(1), await from(1), await from(2)].map(({ status }) => status)).toEqual(expected);
    const limited = await from(1);
    expect([refusal(limited), limited.headers['access-control-allow-origin']]).toEqual(['429 rate-limited', '*']);
    expect(Number(limited.headers['retry-after'])).toBeGreaterThan(0);
    expect(bodyOf(await api.get('/health')).status).toBe('ok');
  });
});
