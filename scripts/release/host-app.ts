import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPackage, runTool } from '../tools';

const EXIT_TIMEOUT_MS = 60_000;

/** Written as a host would, and compiled as both kinds of module. It ends only if nothing is left running. */
const PROGRAM = `
import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createParlour } from 'parlour';

async function main(): Promise<void> {
  const footprint = () => JSON.stringify([Object.keys(globalThis), process.eventNames().map(String), process.env]);
  // Node's own loader listens for the exit until the module has been evaluated.
  await new Promise((resolve) => setTimeout(resolve, 50));
  const before = footprint();
  const parlour = await createParlour({ databaseUrl: 'file:./host.db', rateLimit: 0, logLevel: 'error' });
  if (footprint() !== before) throw new Error('Something global has changed: ' + before + footprint());

  const server = createServer(parlour.handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const root = 'http://127.0.0.1:' + (server.address() as AddressInfo).port;
  const headers = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
  const params = { name: 'new_game', arguments: { kind: 'tic-tac-toe', options: { players: [{ bot: 'hard' }, {}] } } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  console.log(await (await fetch(root + '/mcp', { method: 'POST', headers, body })).text());
  await parlour.close();
  server.close();
}

const hooked = () =>
  createParlour({ identify: ({ headers }) => (headers.cookie ? { id: 7 } : null), onGameEnd: ({ game }) => game.score });
// @ts-expect-error The options are typed.
const unused = () => createParlour({ rateLimit: 'none' });
void main();
`;

/** Mounts the package that is installed in a project, by `require` and by `import`. */
export function checkHostApp(project: string): void {
  const sources = ['host.cts', 'host.mts'].map((name) => join(project, name));
  for (const source of sources) writeFileSync(source, PROGRAM);
  const types = ['--types', 'node', '--typeRoots', inPackage('node_modules/@types')];
  runTool('typescript', 'tsc', ['--strict', '--module', 'node16', '--target', 'es2022', ...types, ...sources]);
  for (const program of ['host.cjs', 'host.mjs']) {
    // These would stop it, were they read.
    const env = { DATABASE_URL: 'mysql://nowhere', RATE_LIMIT: 'none' };
    const output = execFileSync(process.execPath, [program], {
      cwd: project,
      env,
      encoding: 'utf8',
      timeout: EXIT_TIMEOUT_MS,
    });
    assert.match(output, /"status":"playing"/);
  }
}
