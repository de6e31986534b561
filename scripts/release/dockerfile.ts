// Runs the Dockerfile's steps in clean folders, then starts the result as the image's user and plays on it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPackage } from '../tools';
import { buildImage } from './dockerfile-steps';
import { dealAndMove, read, smokeTest } from './smoke';
import { freeLoopbackAddress, OUTSIDE_ENVIRONMENT, whileServing } from './smoke-stage';

interface Lockfile {
  packages: Record<string, { dev?: boolean; devOptional?: boolean; os?: string[] }>;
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

async function checkDockerfile(): Promise<void> {
  if (process.getuid?.() !== 0) {
    throw new Error("This check needs root on Linux, to become the image's user. With Docker, run docker build.");
  }
  const { root, workdir, env, user, volume, command, healthCheck } = buildImage(inPackage());
  assert.ok(user && volume && command && healthCheck, 'The image needs a USER, VOLUME, CMD and HEALTHCHECK.');
  assert.notEqual(user.uid, 0, 'The image runs as root.');
  assert.equal(command[0], 'node', 'Node must be PID 1.');
  assert.equal(env.HOST, '0.0.0.0', 'A published port would not reach the server.');
  checkDependencies(join(root, 'app'));

  const start = command.map((word) => (word.startsWith('/') ? join(root, word) : word));
  const options = {
    ...user,
    cwd: join(root, workdir),
    env: { PATH: OUTSIDE_ENVIRONMENT.PATH, ...env, ...(await freeLoopbackAddress()) },
  };
  const [program = '', ...args] = healthCheck;
  const health = () => spawnSync(program, args, { ...options, timeout: 30_000 }).status;

  const game = await whileServing(start, options, async (url) => {
    assert.equal(health(), 0, 'The health check fails on a healthy server.');
    await smokeTest(url);
    return dealAndMove(url, 'hangman');
  });
  assert.equal(health(), 1, 'The health check passes with no server.');
  assert.deepEqual(readdirSync(join(root, volume)), ['parlour.db']);
  await whileServing(start, options, async (url) => assert.deepEqual(await read(url + game.links.self), game));
  console.log(`The Dockerfile's steps work on Node ${process.version}, as user ${user.uid}.`);
}

void checkDockerfile();
