// Writes dist from src, and fails on a type error. Run generate.ts first.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { transpileDeclaration } from 'typescript';
import { inPackage, startTool } from './tools';

/** Kept apart from writing dist, so that it can skip the files that have not changed. */
function checkTypes(project: string, name: string): Promise<void> {
  const incremental = ['--incremental', '--tsBuildInfoFile', `node_modules/.cache/parlour/${name}.tsbuildinfo`];
  return startTool('typescript', 'tsc', ['--project', project, '--noEmit', ...incremental]);
}

async function writeDist(): Promise<void> {
  rmSync(inPackage('dist'), { recursive: true, force: true });
  await startTool('typescript', 'tsc', ['--noCheck']);
  chmodSync(inPackage('dist/main.js'), 0o755);
  writeFileSync(
    inPackage('dist/index.d.ts'),
    transpileDeclaration(readFileSync(inPackage('src/index.ts'), 'utf8'), {}).outputText,
  );
  await startTool('tsx', 'tsx', ['scripts/build-web.ts']);
}

void Promise.all([checkTypes('.', 'server'), checkTypes('src/web', 'web'), writeDist()]);
