import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { USAGE } from '../../src/app/settings';
import { PROBLEMS } from '../../src/http/problems';
import { useApi } from '../support/api';

const api = useApi();
// So that no example meets the midnight at which a daily puzzle closes.
beforeEach(() => {
  api.time = '2030-06-05T12:00:00Z';
});
const folder = mkdtempSync(join(tmpdir(), 'parlour-manual-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(page, 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter(([, tag]) => language.test(tag))
    .map(([, , code]) => code);
/** Those of a game that this server lacks are run by the tests of the web page. */
const curlExamples = (page) => blocksOf(page, /sh$/).filter((code) => /\bcurl (?!.*four-in-a-row)/.test(code));
const aimed = (code) => code.replaceAll('localhost:3000', new URL(api.server.url).host);
const run = (command, ...args) => promisify(execFile)(command, args, { cwd: folder, env: { PATH: process.env.PATH } });

/** Notes any error status, also in a pipeline. A stream is ended by its time limit, which is curl's exit code 28. */
const STRICT_CURL = 'curl() { command curl --silent --fail-with-body "$@" || [ $? = 28 ] || echo "FAILED: $*" >&2; }';

test.each(PAGES.filter((page) => curlExamples(page).length > 0))('the curl examples in %s work', async (page) => {
  const { stdout, stderr } = await run('sh', '-ec', [STRICT_CURL, ...curlExamples(page).map(aimed)].join('\n'));
  expect(stderr).toBe('');
  expect(stdout).toMatch(/round 1|ronda 1|"status":"playing"/);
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

async function runExample(page) {
  writeFileSync(join(folder, 'example.mjs'), aimed(blocksOf(page, /^js$/)[0]));
  return (await run(process.execPath, 'example.mjs')).stdout;
}

test("a chat bot posts who has finished, the daily's results, last week's winner and the season", async () => {
  const runs = [];
  for (const day of ['05', '06', '12']) {
    api.time = `2030-06-${day}T12:00:00Z`;
    runs.push(await runExample('docs/groups.md'));
  }
  const row = '[12]\\. (Otter|Heron) \\((\\d+)\\)';
  for (const posted of runs) {
    expect(posted.match(/^🎲 Parlour: Where is it\?/gm)).toHaveLength(2);
    expect(posted.match(/^@U100\d has finished in \d+ turns$/gm)).toHaveLength(2);
    expect(posted).toMatch(new RegExp(`^Puzzle of 2030-06-\\d\\d: ${row}, ${row}$`, 'm'));
  }
  expect(runs[0]).not.toMatch(/winner|season/);
  // Both make the same moves in the same time, and so tie.
  expect(runs[2]).toMatch(/Last week's winner: 1\. \w+ \(10\)\nThis month's season: 1\. \w+ \(10\), 1\. \w+ \(10\)\n$/);
  expect(Object.keys(JSON.parse(read(join(folder, 'bot.json'))))).toEqual(['key', 'cursor']);
});

test("a front end lists a player's turns and stats, and carries them to a second device", async () => {
  expect((await runExample('docs/players.md')).split('\n')).toEqual([
    'Your turn in tic-tac-toe',
    'where-is-it: won 1, streak 1',
    'Heron is on a second device',
    '',
  ]);
});

test("a person with curl takes today's puzzle, and sees where they stand", async () => {
  const [start, later] = curlExamples('docs/players.md').map(aimed);
  const pasteUntilOver = `
    screen=$(${start.split('\n')[1]})
    until echo "$screen" | grep -q 'Game over'; do
      screen=$(eval "$(echo "$screen" | sed -n '/^curl/,/^$/p')")
    done
    echo "$screen"`;
  const { stdout, stderr } = await run(
    'sh',
    '-ec',
    [STRICT_CURL, start.split('\n')[0], pasteUntilOver, later].join('\n'),
  );
  expect(stderr).toBe('');
  expect(stdout).toMatch(/\d {2}Otter .* <-\n[^]*That is your best. You are number \d on the leaderboard./);
  expect(stdout).toMatch(/You have played it, and scored \d+[^]*Where is it\? +1 +1 +0 +0 +1 day/);
});

/** The page itself, and each heading as GitHub names it. */
function placesIn(page) {
  const headings = page.endsWith('.md') ? [...read(page).matchAll(/^#+ (.*)/gm)] : [];
  return [
    '',
    ...headings.map(([, text]) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    ),
  ];
}

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, heading]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || !placesIn(target).includes(heading);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the tarball has the name of this version', () => {
  expect(read('docs/installing.md')).toContain(`parlour-${JSON.parse(read('package.json')).version}.tgz`);
});

test('the manual names every setting and every error code', () => {
  const settings = USAGE.match(/--(?!help|version|seed)[a-z-]+|\b[A-Z]+_[A-Z_]+\b/g);
  expect(settings.filter((name) => !read('docs/running.md').includes(`\`${name}\``))).toEqual([]);
  expect(Object.keys(PROBLEMS).filter((code) => !read('docs/front-ends.md').includes(`\`${code}\``))).toEqual([]);
});
