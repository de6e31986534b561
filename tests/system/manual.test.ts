import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PROBLEMS } from '../../src/http/problems';
import { USAGE } from '../../src/settings';
import { useApi } from '../support/api';

const api = useApi();
const folder = mkdtempSync(join(tmpdir(), 'parlour-manual-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const read = (page) => readFileSync(page, 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter(([, tag]) => language.test(tag))
    .map(([, , code]) => code);
const curlExamples = (page) => blocksOf(page, /sh$/).filter((code) => /\bcurl /.test(code));
const aimed = (code) => code.replaceAll('localhost:3000', new URL(api.server.url).host);
const run = (command, ...args) => promisify(execFile)(command, args, { cwd: folder, env: { PATH: process.env.PATH } });

/** Notes any error status, also in a pipeline. A stream is ended by its time limit, which is curl's exit code 28. */
const STRICT_CURL = 'curl() { command curl --silent --fail-with-body "$@" || [ $? = 28 ] || echo "FAILED: $*" >&2; }';

test.each(PAGES.filter((page) => curlExamples(page).length > 0))('the curl examples in %s work', async (page) => {
  const { stdout, stderr } = await run('sh', '-ec', [STRICT_CURL, ...curlExamples(page).map(aimed)].join('\n'));
  expect(stderr).toBe('');
  expect(stdout).toMatch(/round 1|"status":"playing"/);
});

test('the typed client compiles and plays', async () => {
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const generate = /^npx openapi-typescript .*/m.exec(read('docs/front-ends.md'))[0];
  await run('sh', '-c', aimed(generate).replace('npx ', 'node_modules/.bin/'));
  writeFileSync(join(folder, 'client.mts'), aimed(blocksOf('docs/front-ends.md', /^ts$/)[0]));
  await run(
    'node_modules/.bin/tsc',
    '--strict',
    '--skipLibCheck',
    '--module',
    'node16',
    '--types',
    'node',
    'client.mts',
  );
  expect((await run(process.execPath, 'client.mjs')).stdout).toContain('You found it!');
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('the manual names every setting and every error code', () => {
  const settings = USAGE.match(/--(?!help|version)[a-z-]+|\b[A-Z]+_[A-Z_]+\b/g);
  expect(settings.filter((name) => !read('docs/running.md').includes(`\`${name}\``))).toEqual([]);
  expect(Object.keys(PROBLEMS).filter((code) => !read('docs/front-ends.md').includes(`\`${code}\``))).toEqual([]);
});
