import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { answerBrokenRequest } from '../../src/http/middleware/errors';
import { refusal, useApi } from '../support/api';

describe('If-Match', () => {
  const api = useApi();

  test.each(['"0-gzip"', '"0-br"', '"0-zstd"', '"0-deflate"', 'W/"0"', 'W/"0-gzip"', '"0-br-gzip"', '0-gzip'])(
    '%s means version 0, and no other',
    async (tag) => {
      const game = await api.deal('memory');
      const flip = (card) => api.post(game.links.play, { card }, { 'If-Match': tag });
      expect((await flip(0)).status).toBe(200);
      expect(refusal(await flip(1))).toBe('412 stale-version');
    },
  );

  test('an unknown suffix is not passed over', async () => {
    const game = await api.deal('memory');
    expect(refusal(await api.post(game.links.play, { card: 0 }, { 'If-Match': '"0-1"' }))).toBe('412 stale-version');
  });
});

describe.each([
  ['1', 'games.example:8443', 'https://games.example:8443'],
  ['1', 'games.example, inner.example', 'https://games.example'],
  ['1', 'games.example;reboot', 'https://inner.example'],
  ['1', 'games.example:99999', 'https://inner.example'],
  ['', 'games.example', 'http://inner.example'],
])('with TRUST_PROXY=%s and X-Forwarded-Host: %s', (trust, forwarded, origin) => {
  const api = useApi({ TRUST_PROXY: trust });

  test(`printed commands call ${origin}`, async () => {
    const headers = { Host: 'inner.example', 'X-Forwarded-Host': forwarded, 'X-Forwarded-Proto': 'https' };
    expect((await api.post('/v1/games/simon/new?format=text', undefined, headers)).text).toContain(`${origin}/v1/`);
  });
});

describe('the rate limit', () => {
  const api = useApi({ RATE_LIMIT: '1', TRUST_PROXY: 'loopback, 10.0.0.0/8' });
  const from = (address) => api.get('/v1/games', { 'X-Forwarded-For': address });
  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['192.0.2.7:5123', '192.0.2.7:5124', 429],
    ['192.0.2.8', '[::ffff:192.0.2.8]:80', 429],
    ['[2001:db8:1::7]:5123', '2001:DB8:1:ff::8', 429],
    ['2001:db8:2::7', '[2001:db8:2:100::7]', 200],
    ['fe80::1%eth0', 'fe80::2%25en0.1', 429],
    ['192.0.2.9:1, 10.0.0.1:443', '192.0.2.10:1, 10.0.0.1:443', 200],
  ])('after %s, %s gets %d', async (first, second, status) => {
    expect([(await from(first)).status, (await from(second)).status]).toEqual([200, status]);
  });

  test('ends after a minute, though the clock is set back', async () => {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    await from('192.0.2.20');
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
    expect(Number((await from('192.0.2.20')).headers['retry-after'])).toBeLessThanOrEqual(60);
    for (const [fire, ms] of timers.mock.calls) if (ms === 60_000) fire();
    expect([(await from('192.0.2.20')).status, (await from('192.0.2.20')).status]).toEqual([200, 429]);
  });
});

describe.each(['/assets/index.html', '/docs/swagger-ui.css'])('the file %s', (path) => {
  const api = useApi();

  test('answers a Range beyond its end with 416 and its size', async () => {
    const size = (await api.get(path)).headers['content-length'];
    const response = await api.get(path, { Range: `bytes=${size}-` });
    expect([refusal(response), response.body.status]).toEqual(['416 invalid-request', 416]);
    expect(response.headers['content-range']).toBe(`bytes */${size}`);
  });

  test('answers a condition that it does not meet with 412', async () => {
    expect(refusal(await api.get(path, { 'If-Match': '"other"' }))).toBe('412 stale-version');
  });
});

test('a request that outlasts the time limits of Node is a timeout', async () => {
  const socket = new PassThrough();
  const answer = text(socket.pipe(new PassThrough()));
  jest.spyOn(socket, 'destroy').mockReturnThis();
  answerBrokenRequest(Object.assign(new Error(), { code: 'ERR_HTTP_REQUEST_TIMEOUT' }), socket);
  expect(await answer).toMatch(/^HTTP\/1.1 408 [^]*"code":"timeout"/);
});
