// Installs Parlour outside the checkout and plays on it: from a tarball, or with --git from the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { VERSION } from '../../src/version';
import { PROVIDERS } from '../providers';
import { inPackage } from '../tools';
import { smokeTest } from './smoke';
import { freeLoopbackAddress, OUTSIDE_ENVIRONMENT, scratchFolder, whileServing } from './smoke-stage';

const BUILT = /^dist\/(.+\.js|generated\/openapi\.json|web\/[^/]+\.(css|html|svg))$/;
const PAPERS = ['LICENSE', 'NOTICE', 'README.md', 'package.json'];

function npm(args: string[], cwd: string): void {
  const script = process.env.npm_execpath;
  if (script === undefined) throw new Error('Run this with npm run check:package.');
  execFileSync(process.execPath, [script, ...args], { cwd, env: OUTSIDE_ENVIRONMENT, stdio: 'inherit' });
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
  assert.deepEqual(besidesBuilt.sort(), [...PAPERS, ...migrations].sort());
}

async function checkPackage(): Promise<void> {
  const { git } = parseArgs({ options: { git: { type: 'boolean' } } }).values;
  const source = git ? `git+${pathToFileURL(inPackage()).href}` : pack();
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  npm(['install', source], project);
  const installed = join(project, 'node_modules', 'parlour');
  checkContents(installed);

  // On Windows npm's command is a batch file, which only a shell can start.
  const command =
    process.platform === 'win32'
      ? [process.execPath, join(installed, 'dist', 'main.js')]
      : [join(project, 'node_modules', '.bin', 'parlour')];
  const [program = '', ...args] = command;
  const options = { cwd: scratchFolder(), env: { PATH: OUTSIDE_ENVIRONMENT.PATH, ...(await freeLoopbackAddress()) } };
  assert.equal(execFileSync(program, [...args, '--version'], { ...options, encoding: 'utf8' }).trim(), VERSION);
  await whileServing(command, options, smokeTest);
  assert.deepEqual(readdirSync(options.cwd), ['parlour.db']);
  console.log(`The package works, installed from ${git ? 'git' : 'its tarball'} on Node ${process.version}.`);
}

void checkPackage();
