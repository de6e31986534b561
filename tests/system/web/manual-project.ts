import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { freePort } from '../../../scripts/free-port';
import { eventually } from '../../support/stream';

export const blocksOf = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm)].flatMap(([, tag, code]) =>
    tag === language ? code : [],
  );

/** A folder in which Parlour is installed, for following a page of the manual. `start` runs a server in it. */
export function useProject() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-project-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/parlour'));
  for (const name of ['express', 'cookie'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  const project = { folder, output: '', server: { url: '' }, start };
  let child;

  async function start(argsFor) {
    const port = await freePort();
    project.server.url = `http://127.0.0.1:${port}`;
    child = spawn(process.execPath, argsFor(port), { cwd: folder, env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
    child.stdout.on('data', (data) => (project.output += data));
    await eventually(() => fetch(project.server.url).then(Boolean, () => false));
  }

  afterAll(async () => {
    if (child?.kill()) await once(child, 'exit');
    rmSync(folder, { recursive: true });
  });
  return project;
}
