// Installs Parlour outside the checkout as the manual says, and plays on it.
// Usage: npm run check:package [-- tarball | global | git | clone]. The last two install the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { VERSION } from '../../src/common/package';
import { PROVIDERS } from '../providers';
import { scratchFolder } from '../scratch-folder';
import { withServerProcess } from '../server-process';
import { inPackage } from '../tools';
import { checkHostApp } from './host-app';
import { checkOwnGames } from './own-games';
import { smokeTest } from './smoke-test';

const BUILT =
  /^dist\/(.+\.js|.+\.d\.ts|(generated|text\/catalogues|words\/lists)\/[\w-]+\.json|web\/[^/]+\.(css|html|svg|txt))$/;
const TOP_LEVEL_FILES = ['CHANGELOG.md', 'LICENSE', 'NOTICE', 'README.md', 'package.json'];
const IS_WINDOWS = process.platform === 'win32';

/** Without the checkout's tools, which `npm run` puts there and which could hide a missing dependency. */
const PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
  .join(delimiter);

/** Runs the npm that started this script, and gives what it prints. */
function npm(args: string[], cwd: string): string {
  const script = process.env.npm_execpath;
  if (script === undefined) throw new Error('Run this with npm run check:package.');
  const env = { ...process.env, PATH };
  return execFileSync(process.execPath, [script, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

function pack(): string {
  const folder = scratchFolder();
  npm(['pack', '--loglevel=warn', '--pack-destination', folder], inPackage());
  return join(folder, `parlour-${VERSION}.tgz`);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
}

function checkContents(installed: string): void {
  const migrations = PROVIDERS.flatMap((provider) =>
    filesIn(inPackage('prisma', provider)).map((path) => `prisma/${provider}/${path}`),
  ).filter((path) => path.endsWith('.sql'));
  const besidesBuilt = filesIn(installed).filter((path) => !BUILT.test(path) && !path.startsWith('node_modules/'));
  assert.deepEqual(besidesBuilt.sort(), [...TOP_LEVEL_FILES, ...migrations].sort());
}

/** Gives the command that starts it. */
async function checkInstalled(modules: string, commands: string): Promise<string[]> {
  const installed = join(modules, 'parlour');
  checkContents(installed);

  // On Windows npm's command is a batch file, which only a shell can start.
  const command = IS_WINDOWS ? [process.execPath, join(installed, 'dist', 'main.js')] : [join(commands, 'parlour')];
  const [program = '', ...args] = command;
  assert.equal(execFileSync(program, [...args, '--version'], { env: { PATH }, encoding: 'utf8' }).trim(), VERSION);
  const folder = scratchFolder();
  await withServerProcess({ PATH }, folder, { command }, ({ url }) => smokeTest(url));
  assert.deepEqual(readdirSync(folder), ['parlour.db']);
  return command;
}

async function checkInProject(...installArgs: string[]): Promise<void> {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  npm(['pkg', 'set', '--json', 'allowScripts.better-sqlite3=true'], project);
  npm(['install', ...installArgs], project);
  const command = await checkInstalled(join(project, 'node_modules'), join(project, 'node_modules', '.bin'));
  checkHostApp(project);
  await checkOwnGames(project, command, PATH);
}

async function checkGlobal(): Promise<void> {
  const prefix = scratchFolder();
  const global = ['--global', '--prefix', prefix];
  npm(['install', ...global, '--allow-scripts=better-sqlite3', pack()], prefix);
  await checkInstalled(npm(['root', ...global], prefix), join(prefix, 'bin'));
}

async function checkClone(): Promise<void> {
  const clone = scratchFolder();
  execFileSync('git', ['clone', '--quiet', inPackage(), clone]);
  npm(['ci'], clone);
  const { scripts } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8')) as { scripts: { start: string } };
  // What `npm start` runs, without the shell in between, which may keep SIGTERM from the server.
  const command = scripts.start.split(' ');
  await withServerProcess({ PATH }, clone, { command }, ({ url }) => smokeTest(url));
}

const CHECKS: Record<string, (() => Promise<void>) | undefined> = {
  tarball: () => checkInProject(pack()),
  global: checkGlobal,
  git: () => checkInProject('--allow-git=root', `git+${pathToFileURL(inPackage()).href}`),
  clone: checkClone,
};

async function checkPackage(way = 'tarball'): Promise<void> {
  const check = CHECKS[way];
  if (!check) throw new Error(`Choose a way to install from: ${Object.keys(CHECKS).join(', ')}.`);
  await check();
  console.log(`The ${way} install works with npm ${npm(['--version'], inPackage())} on Node ${process.version}.`);
}

void checkPackage(process.argv[2]);
