import { useApi } from '../support/api';

const origin = { Origin: 'https://school.example' };

describe('by default', () => {
  const api = useApi();

  test('a browser may send every header that the API reads', async () => {
    const { status, headers } = await api.send('OPTIONS', '/v1/games/simon/x/move', undefined, origin);
    expect(status).toBe(204);
    expect(headers['access-control-allow-headers']).toMatch(/Authorization.*Content-Type.*Idempotency-Key.*If-Match/);
    expect(headers['access-control-allow-headers']).toMatch(/Content-Encoding.*Parlour-Player/);
    expect(headers['access-control-allow-methods']).toContain('PATCH');
  });

  test('it may read every header that the API sends, on errors too', async () => {
    const { headers } = await api.post('/v1/games/simon/new', '{', origin);
    expect(headers['access-control-allow-origin']).toBe('*');
    expect(headers['access-control-expose-headers']).toMatch(/ETag.*Idempotent-Replayed.*Location.*Retry-After/);
    expect(headers['access-control-expose-headers']).toMatch(/Allow.*Date.*WWW-Authenticate/);
  });
});

describe('with CORS_ORIGINS', () => {
  const api = useApi({ CORS_ORIGINS: 'https://home.example, https://school.example/' });

  test('only those origins are allowed', async () => {
    const allowed = async (from) => (await api.get('/health', from)).headers['access-control-allow-origin'];
    expect(await allowed(origin)).toBe(origin.Origin);
    expect(await allowed({ Origin: 'https://other.example' })).toBeUndefined();
  });
});
