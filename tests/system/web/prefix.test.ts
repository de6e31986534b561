import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../../scripts/free-port';
import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { eventually } from '../../support/stream';
import { gameIdOf, square } from './screens';

const folder = mkdtempSync(join(tmpdir(), 'parlour-prefix-'));
const environment = {};
const site = { server: { url: '' } };
let nginx, port, root;

beforeAll(async () => {
  port = await freePort();
  site.server.url = `http://127.0.0.1:${port}`;
  root = `${site.server.url}/games`;
  Object.assign(environment, { PUBLIC_URL: root, FRAME_ANCESTORS: site.server.url, TRUST_PROXY: '1' });
});
const api = useApi(environment);
const { open, errors } = useBrowser(site);

beforeAll(async () => {
  // Started as root, nginx works as another user.
  chmodSync(folder, 0o755);
  const [, locations] = /### Under a prefix[^]*?```nginx\n([^]*?)```/.exec(readFileSync('docs/proxies.md', 'utf8'));
  const framing = `<!doctype html><iframe sandbox="allow-scripts allow-forms" width="800" height="800" src="${root}/#/play/tic-tac-toe"></iframe>`;
  const server = `listen 127.0.0.1:${port}; root empty; ${locations.replace('127.0.0.1:3000', new URL(api.server.url).host)}
    location = /favicon.ico { return 204; }
    location = /framing { default_type text/html; return 200 '${framing}'; }`;
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join('')} server { ${server} } }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'ignore' });
  await eventually(async () => (await fetch(`${root}/health`).catch(() => null))?.ok);
});

afterAll(async () => {
  nginx.kill();
  await once(nginx, 'exit');
  rmSync(folder, { recursive: true });
});

const post = async (path, body = {}, headers = {}) =>
  (await fetch(site.server.url + path, { method: 'POST', body: JSON.stringify(body), headers })).json();

test("the page plays, follows a stream and loads the teacher's part", async () => {
  const game = await post('/games/v1/games/tic-tac-toe/new', { online: true });
  const page = await open(`/games/#/play/tic-tac-toe/${game.id}`);
  expect(await gameIdOf(page)).toBe(game.id);
  await post(game.links.join, { code: game.online.joinCode, name: 'Heron' });
  await post(game.links.play, { row: 0, col: 0 }, { Authorization: `Bearer ${game.online.token}` });
  await page.getByText('Waiting for Heron.').first().waitFor();

  await page.getByRole('link', { name: 'For teachers' }).click();
  await page.getByLabel('Name of the class').fill('Class 4');
  await page.getByRole('button', { name: 'Make the class' }).click();
  await page.getByText(`Pupils go to 127.0.0.1:${port}/games and type this code`).waitFor();
  await expectSoon(() => page.getByRole('link', { name: 'API docs' }).getAttribute('href')).toBe('/games/docs');
});

test.each(['/games/docs', '/games/docs/'])('Swagger UI at %s calls the API under the prefix', async (path) => {
  const page = await open(path);
  const operation = page.locator('.opblock[id$="-newSimon"]');
  await operation.locator('.opblock-summary-control').click();
  await operation.getByRole('button', { name: 'Execute' }).click();
  await expectSoon(() => operation.locator('.live-responses-table').innerText()).toContain(
    'location: /games/v1/games/simon/',
  );
});

test('the commands of the text index and of its game can be pasted', async () => {
  const paste = async (command) =>
    (await promisify(execFile)('sh', ['-c', command], { env: { PATH: process.env.PATH } })).stdout;
  const firstCommand = (text) => /^curl [^]*?(?=\n\n)/m.exec(text)[0];
  const dealt = await paste(firstCommand(await paste(`curl ${root}/`)));
  expect(await paste(firstCommand(dealt))).toContain('Guessed: a');
  expect((await fetch(`${root}/metrics`)).status).toBe(401);
});

test('the page plays in a frame that has no storage', async () => {
  const page = await open('/framing');
  const frame = page.frameLocator('iframe');
  await square(frame, 4).click();
  await frame
    .getByRole('button', { name: /, O, latest/ })
    .first()
    .waitFor();
  expect(await page.frames()[1].evaluate('try { localStorage.length } catch (error) { error.name }')).toBe(
    'SecurityError',
  );
  expect(errors).toEqual([]);
});
