// Writes dist from src, and fails on a type error. Run generate.ts first.
import { chmodSync, copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createProgram, ModuleKind, ScriptTarget, transpileDeclaration } from 'typescript';
import { inPackage, startTool } from './tools';

/** Kept apart from writing dist, so that it can skip the files that have not changed. */
function checkTypes(project: string, name: string): Promise<void> {
  const incremental = ['--incremental', '--tsBuildInfoFile', `node_modules/.cache/parlour/${name}.tsbuildinfo`];
  return startTool('typescript', 'tsc', ['--project', project, '--noEmit', ...incremental]);
}

/** For `parlour/game`, whose types are the kit's. */
function writeGameTypes(): void {
  const program = createProgram([inPackage('src/game.ts')], {
    declaration: true,
    emitDeclarationOnly: true,
    strict: true,
    noCheck: true,
    module: ModuleKind.Node16,
    target: ScriptTarget.ES2023,
    types: [],
    rootDir: inPackage('src'),
    outDir: inPackage('dist'),
  });
  const published = /\/src\/(game|kit\/[\w-]+|own-games\/check)\.ts$/;
  for (const file of program.getSourceFiles()) if (published.test(file.fileName)) program.emit(file);
}

async function writeDist(): Promise<void> {
  rmSync(inPackage('dist'), { recursive: true, force: true });
  await startTool('typescript', 'tsc', ['--noCheck']);
  chmodSync(inPackage('dist/main.js'), 0o755);
  writeFileSync(
    inPackage('dist/index.d.ts'),
    transpileDeclaration(readFileSync(inPackage('src/index.ts'), 'utf8'), {}).outputText,
  );
  writeGameTypes();
  for (const name of ['messages.d.ts', 'openapi-base.json']) {
    copyFileSync(inPackage('src/generated', name), inPackage('dist/generated', name));
  }
  for (const folder of ['text/catalogues', 'words/lists']) {
    cpSync(inPackage('src', folder), inPackage('dist', folder), { recursive: true });
  }
  await startTool('tsx', 'tsx', ['scripts/build-web.ts']);
}

void Promise.all([checkTypes('.', 'server'), checkTypes('src/web', 'web'), writeDist()]);
