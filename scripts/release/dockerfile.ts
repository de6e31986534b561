// Builds the Dockerfile with buildah, runs the image on loopback and plays on it. Arguments go to `buildah build`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient } from '../api-client';
import { freePort } from '../free-port';
import { withServerProcess, type ServerProcess } from '../server-process';
import { inPackage } from '../tools';
import { dealAndMove, smokeTest } from './smoke-test';

const IMAGE = `localhost/parlour-check-${process.pid}`;
/** What `docker stop` allows. */
const STOP_TIMEOUT_MS = 10_000;

interface ImageConfig {
  Env: string[];
  Cmd: string[];
  Volumes: object;
  Healthcheck: { Test: string[] };
}

interface Lockfile {
  packages: Record<string, { dev?: boolean; devOptional?: boolean; os?: string[] }>;
}

function buildah(...args: string[]): string {
  return execFileSync('buildah', args, { encoding: 'utf8' }).trim();
}

function innermostProcess(pid: number): number {
  const child = Number(spawnSync('pgrep', ['--newest', '--parent', String(pid)], { encoding: 'utf8' }).stdout);
  return child ? innermostProcess(child) : pid;
}

/** Signals the server itself, as `docker stop` does. Buildah would answer a SIGTERM by killing it. */
async function stop(server: ServerProcess): Promise<void> {
  process.kill(innermostProcess(server.pid), 'SIGTERM');
  const deadline = performance.now() + STOP_TIMEOUT_MS;
  while (server.isRunning() && performance.now() < deadline) await sleep(50);
}

/** Each locked package is there if production needs it, and only then. Those of one platform may be missing. */
function checkDependencies(app: string): void {
  const { packages } = JSON.parse(readFileSync(inPackage('package-lock.json'), 'utf8')) as Lockfile;
  const misplaced = Object.entries(packages).filter(([path, { dev, devOptional, os }]) =>
    existsSync(join(app, path, 'package.json')) ? dev || devOptional : !dev && !devOptional && !os,
  );
  assert.deepEqual(
    misplaced.map(([path]) => path),
    [],
  );
}

async function checkContainer(container: string): Promise<void> {
  const { config } = (JSON.parse(buildah('inspect', container)) as { Docker: { config: ImageConfig } }).Docker;
  assert.equal(config.Cmd[0], 'node', 'Node must be PID 1.');
  assert.ok(config.Env.includes('HOST=0.0.0.0'), 'A published port would not reach the server.');
  assert.deepEqual(Object.keys(config.Volumes), ['/data']);
  const root = buildah('mount', container);
  checkDependencies(join(root, 'app'));

  const settings = ['--env=HOST=127.0.0.1', `--env=PORT=${await freePort()}`];
  // A chroot needs no container runtime, and shares this machine's loopback.
  const run = ['run', '--isolation=chroot', ...settings, container, '--'];
  const healthCheck = () => spawnSync('buildah', [...run, ...config.Healthcheck.Test.slice(1)]).status;
  const launch = { command: ['buildah', ...run, ...config.Cmd] };
  const withServer = <Result>(work: (url: string) => Promise<Result>) =>
    withServerProcess(process.env, inPackage(), launch, (server) => work(server.url).finally(() => stop(server)));

  const game = await withServer(async (url) => {
    assert.equal(healthCheck(), 0, 'The health check fails on a healthy server.');
    await smokeTest(url);
    return dealAndMove(url, 'hangman');
  });
  assert.equal(healthCheck(), 1, 'The health check passes with no server.');
  assert.equal(
    buildah(...run, 'find', '/data', '-type', 'f', '-printf', '%f of user %U\\n'),
    'parlour.db of user 1000',
  );
  assert.deepEqual(readdirSync(join(root, 'data')), [], 'The database is in the container, not on its volume.');
  await withServer(async (url) => {
    assert.deepEqual(await new ApiClient(url).json('GET', game.links.self), game);
  });
}

async function checkDockerfile(buildArgs: string[]): Promise<void> {
  if (process.getuid?.() !== 0)
    throw new Error('This check needs root on Linux, to mount the image and become its user.');
  // The default format has no place for a HEALTHCHECK.
  const build = ['build', '--isolation=chroot', '--format=docker', `--tag=${IMAGE}`, ...buildArgs, inPackage()];
  execFileSync('buildah', build, { stdio: 'inherit' });
  const container = buildah('from', '--pull-never', IMAGE);
  try {
    await checkContainer(container);
  } finally {
    buildah('rm', container);
    buildah('rmi', IMAGE);
  }
  console.log('The image works.');
}

void checkDockerfile(process.argv.slice(2));
