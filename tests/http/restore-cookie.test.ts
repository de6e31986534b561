import supertest from 'supertest';
import { useApi } from '../support/api';
import { makePlayer } from '../support/people';

const api = useApi();

const send = (method, headers, body?) => supertest(api.server.url)[method]('/restore').set(headers).send(body);
const ownPage = () => ({ Origin: api.server.url });

async function cookieWith(tokens, headers = ownPage()) {
  return (await send('put', headers, { tokens }).expect(204)).headers['set-cookie'][0];
}

test('it gives its own page the tokens back, and authorises nothing', async () => {
  const { token } = await makePlayer(api, 'Otter');
  const cookie = await cookieWith(`${token}.${token}`);
  expect(cookie).toMatch(/; Max-Age=34560000; Path=\/restore; Expires=[^;]+; HttpOnly; SameSite=Strict$/);
  const Cookie = `other=1; ${cookie.split(';')[0]}`;
  const restored = await send('post', { ...ownPage(), Cookie });
  expect([restored.body, restored.headers['cache-control']]).toEqual([{ tokens: `${token}.${token}` }, 'no-store']);
  expect((await api.get('/v1/players/me', { ...ownPage(), Cookie })).status).toBe(401);
  expect(api.logs.join('')).not.toContain(token);
  expect(await cookieWith('')).toContain('=; Max-Age=0;');
});

test.each([
  ['no origin', () => ({})],
  ['a sandboxed frame', () => ({ Origin: 'null' })],
  ['another port', () => ({ Origin: 'http://localhost:1' })],
  ['a sibling site', () => ({ ...ownPage(), 'Sec-Fetch-Site': 'same-site' })],
])('%s can neither read nor set it', async (_, headers) => {
  const Cookie = (await cookieWith('secret')).split(';')[0];
  for (const method of ['post', 'put']) {
    const answer = await send(method, { ...headers(), Cookie }, { tokens: 'planted' });
    expect([answer.status, answer.headers['set-cookie'], answer.text.includes('secret')]).toEqual([
      403,
      undefined,
      false,
    ]);
  }
});

test('each origin of a host has a cookie of its own, which is Secure over HTTPS', async () => {
  const overHttps = { Origin: 'https://games.example', 'Sec-Fetch-Site': 'same-origin' };
  const cookie = await cookieWith('secret', overHttps);
  expect(cookie).toContain('; Secure;');
  expect((await send('post', { ...ownPage(), Cookie: cookie.split(';')[0] })).body).toEqual({ tokens: '' });
});

test.each([[undefined], [{}], [{ tokens: 7 }], [{ tokens: 'a; Path=/' }], [{ tokens: 'a'.repeat(4001) }]])(
  'a bad body is refused (%#)',
  async (body) => {
    expect((await send('put', ownPage(), body)).status).toBe(400);
  },
);
