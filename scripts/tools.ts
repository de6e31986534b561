import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../src/common/package';

export function inPackage(...path: string[]): string {
  return join(PACKAGE_ROOT, ...path);
}

/** Runs an installed package's command through Node itself, which needs no shell and so works on Windows too. */
export function runTool(packageName: string, command: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const manifest = require.resolve(`${packageName}/package.json`);
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<string, string> };
  const script = typeof bin === 'string' ? bin : bin[command];
  if (script === undefined) throw new Error(`${packageName} has no command ${command}`);
  execFileSync(process.execPath, [join(dirname(manifest), script), ...args], {
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, ...env },
  });
}
