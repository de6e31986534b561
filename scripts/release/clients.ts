// Generates a client with each well-known generator, then compiles and runs the programs of tests/clients against them.
// The generators are installed outside the checkout, so that `npm ci` does not pay for them.
import { exec, execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { scratchFolder } from '../scratch-folder';
import { withServerProcess } from '../server-process';
import { inPackage } from '../tools';

const RUN_TIMEOUT_MS = 120_000;
const OPENAPI_TYPESCRIPT = JSON.stringify(inPackage('node_modules/.bin/openapi-typescript'));

/** By program: the command that makes its client. None has a setting beyond its input and its output. */
const GENERATORS = {
  'hey-api': 'npx --no -- openapi-ts -i ./openapi.json -o generated/hey-api',
  orval: 'npx --no -- orval -i ./openapi.json -o generated/orval.ts',
  'swagger-typescript-api': 'npx --no -- swagger-typescript-api generate -p openapi.json -o generated',
  'openapi-fetch': `${OPENAPI_TYPESCRIPT} openapi.json -o generated/openapi-fetch.d.ts`,
  'first-release': 'npx --no -- orval -i ./first-release.json -o generated/first-release.ts',
};

const folder = scratchFolder();
const programs = Object.keys(GENERATORS).map((name) => join(folder, `${name}.ts`));
const shell = (command: string) => promisify(exec)(command, { cwd: folder });

/** Type errors, also in the generated code, and whatever in a program would hide one. */
function compilerFaults(): string[] {
  const program = ts.createProgram(programs, {
    strict: true,
    skipLibCheck: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    types: ['node'],
    typeRoots: [inPackage('node_modules/@types')],
  });
  const host = { getCurrentDirectory: () => folder, getCanonicalFileName: String, getNewLine: () => '' };
  const errors = ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host));
  return [...errors, ...programs.flatMap(escapesIn)];
}

function escapesIn(path: string): string[] {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const escapes = (node: ts.Node): string[] =>
    ts.isAssertionExpression(node) || ts.isNonNullExpression(node) || node.kind === ts.SyntaxKind.AnyKeyword
      ? [`${path} gets round its types with ${node.getText()}`]
      : node.getChildren().flatMap(escapes);
  return escapes(file);
}

async function run(program: string, url: string): Promise<void> {
  const args = ['--import', pathToFileURL(require.resolve('tsx')).href, program, url];
  // No environment, so that no proxy setting leads a client away from loopback.
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: folder,
    env: {},
    timeout: RUN_TIMEOUT_MS,
  });
  process.stdout.write(stdout);
}

async function check(): Promise<void> {
  cpSync(inPackage('tests/clients'), folder, { recursive: true });
  cpSync(inPackage('src/generated/openapi.json'), join(folder, 'openapi.json'));
  cpSync(inPackage('tests/releases/1.0.0/openapi.json'), join(folder, 'first-release.json'));
  await shell('npm ci --ignore-scripts --prefer-offline --no-audit --no-fund');
  await Promise.all(Object.values(GENERATORS).map(shell));

  const faults = compilerFaults();
  if (faults.length > 0) throw new Error(`The programs do not compile:\n${faults.join('\n')}`);
  await withServerProcess({}, folder, {}, ({ url }) => Promise.all(programs.map((program) => run(program, url))));
}

void check();
