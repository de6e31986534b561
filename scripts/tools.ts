import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../src/common/package';

export function inPackage(...path: string[]): string {
  return join(PACKAGE_ROOT, ...path);
}

/** Runs an installed package's command through Node itself, which needs no shell and so works on Windows too. */
export function runTool(packageName: string, command: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync(process.execPath, [scriptOf(packageName, command), ...args], optionsWith(env));
}

/** The same, but other work can go on meanwhile. */
export async function startTool(...[packageName, command, args, env = {}]: Parameters<typeof runTool>): Promise<void> {
  const tool = spawn(process.execPath, [scriptOf(packageName, command), ...args], optionsWith(env));
  await once(tool, 'exit');
  if (tool.exitCode !== 0) throw new Error(`Command failed: ${command} ${args.join(' ')}`);
}

function scriptOf(packageName: string, command: string): string {
  const manifest = require.resolve(`${packageName}/package.json`);
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<string, string> };
  const script = typeof bin === 'string' ? bin : bin[command];
  if (script === undefined) throw new Error(`${packageName} has no command ${command}`);
  return join(dirname(manifest), script);
}

function optionsWith(env: NodeJS.ProcessEnv): SpawnOptions {
  return { cwd: PACKAGE_ROOT, stdio: ['ignore', process.stderr, process.stderr], env: { ...process.env, ...env } };
}
