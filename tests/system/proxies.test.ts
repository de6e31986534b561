import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort } from '../../scripts/free-port';
import { useApi } from '../support/api';
import { eventually } from '../support/stream';

const NAME = 'games.example.org';
const folder = mkdtempSync(join(tmpdir(), 'parlour-proxies-'));
const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));

beforeAll(() => {
  // Started as root, nginx works as another user.
  chmodSync(folder, 0o755);
  const subject = ['-subj', `/CN=${NAME}`, '-addext', `subjectAltName=DNS:${NAME}`];
  const files = ['-keyout', key, '-out', certificate];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], { stdio: 'pipe' });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** The manual's configuration, with only the addresses and the certificate changed. */
function fromManual(language, replacements) {
  let [, config] = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(readFileSync('docs/proxies.md', 'utf8'));
  for (const [from, to] of Object.entries(replacements)) {
    // Left as it is, the proxy would listen in public or ask for a real certificate.
    expect(config).toContain(from);
    config = config.replaceAll(from, to);
  }
  return config;
}

function nginx(port, upstream) {
  const site = fromManual('nginx', {
    'listen 443': `listen 127.0.0.1:${port}`,
    '127.0.0.1:3000': upstream,
    '/etc/ssl/parlour': folder,
  });
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid nginx.pid; events {} http { ${paths.join('')} ${site} }`);
  return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
}

function caddy(port, upstream) {
  const site = fromManual('caddyfile', {
    [`${NAME} {`]: `${NAME}:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`,
    '127.0.0.1:3000': upstream,
  });
  writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\n}\n${site}`);
  return ['run', '--config', join(folder, 'Caddyfile')];
}

describe.each([
  ['nginx', nginx],
  ['caddy', caddy],
])('behind %s', (command, configure) => {
  const api = useApi({ TRUST_PROXY: '1', RATE_LIMIT: '50' });
  let port, proxy, exited;

  async function send(method, path, headers = {}, body?) {
    const target = { host: '127.0.0.1', port, servername: NAME, ca: readFileSync(certificate), agent: false };
    const sent = request({ ...target, method, path, headers: { Host: `${NAME}:${port}`, ...headers } }).end(body);
    return (await once(sent, 'response'))[0];
  }
  const statusOf = async (...args) => (await send(...args)).resume().statusCode;

  beforeAll(async () => {
    port = await freePort();
    const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
    proxy = spawn(command, configure(port, new URL(api.server.url).host), { env, stdio: ['ignore', 'ignore', 'pipe'] });
    await once(proxy, 'spawn');
    exited = text(proxy.stderr);
    await Promise.race([
      eventually(async () => (await statusOf('GET', '/health').catch(() => 0)) === 200),
      exited.then((log) => Promise.reject(new Error(log))),
    ]);
  });
  afterAll(() => {
    proxy.kill();
    return exited;
  });

  test.each(['gzip', 'zstd, gzip'])('the ETag of an answer in %s guards a move', async (encodings) => {
    const game = await api.deal('memory');
    const { headers } = (await send('GET', game.links.self, { 'Accept-Encoding': encodings })).resume();
    expect(headers['content-encoding']).toMatch(/gzip|zstd/);
    const flip = (card) => statusOf('POST', game.links.play, { 'If-Match': headers.etag }, `{"card":${card}}`);
    expect([await flip(0), await flip(1)]).toEqual([200, 412]);
  });

  test('a stream brings each change at once', async () => {
    const game = await api.deal('memory');
    const stream = await send('GET', game.links.events, { 'Accept-Encoding': 'gzip, zstd' });
    let received = '';
    stream.on('data', (chunk) => (received += chunk));
    await eventually(() => /id: 0\n.*\n\n/.test(received));
    await api.play(game, { card: 0 });
    await eventually(() => /id: 1\n.*\n\n/.test(received));
    stream.destroy();
  });

  test('printed commands call the proxy', async () => {
    const answer = await send('POST', '/v1/games/simon/new?format=text', { 'X-Forwarded-Host': 'other.example' });
    expect(await text(answer)).toContain(`https://${NAME}:${port}`);
  });

  test('a word list of 2 MB gets through', async () => {
    expect(await statusOf('POST', '/v1/word-lists/upload', {}, 'otter\n'.padEnd(2 * 1024 * 1024))).toBe(201);
  });

  test.each(['/metrics', '/METRICS/'])('%s is closed to those without its token', async (path) => {
    expect(await statusOf('GET', path)).toBe(401);
  });

  test('a client cannot choose its own address', async () => {
    const statuses = [];
    for (let last = 0; last <= 50; last++) {
      statuses.push(await statusOf('GET', '/v1/games', { 'X-Forwarded-For': `192.0.2.${last}` }));
    }
    expect(statuses).toContain(429);
  });
});
