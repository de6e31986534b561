// Carries out a Dockerfile with no engine: each stage is a folder, and this machine's Node stands in for the base image.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, relative } from 'node:path';
import { OUTSIDE_ENVIRONMENT, scratchFolder } from './smoke-stage';

export interface Stage {
  /** The folder that stands for `/`. */
  root: string;
  workdir: string;
  env: Record<string, string>;
  user?: { uid: number; gid: number };
  volume?: string;
  command?: string[];
  healthCheck?: string[];
}

function linesOf(file: string): string[] {
  const lines = readFileSync(file, 'utf8').replaceAll('\\\n', ' ').split('\n');
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
}

/** Copies what .dockerignore lets through. As in Docker, the last rule that matches decides. */
function buildContext(checkout: string): string {
  const rules = linesOf(join(checkout, '.dockerignore'));
  for (const rule of rules) assert.match(rule, /^(\*|![\w.-]+|[\w./-]+)$/, `This check cannot follow ${rule}.`);
  const isKept = (path: string) => {
    const rule = rules.findLast((each) => each === '*' || `${path}/`.startsWith(`${each.replace('!', '')}/`));
    return path === '' || rule === undefined || rule.startsWith('!');
  };
  const context = scratchFolder();
  cpSync(checkout, context, { recursive: true, filter: (path) => isKept(relative(checkout, path)) });
  return context;
}

function copy(from: string, paths: string[], stage: Stage): void {
  const target = join(stage.root, posix.resolve(stage.workdir, paths.at(-1) ?? ''));
  const intoFolder = paths.at(-1)?.endsWith('/');
  for (const source of paths.slice(0, -1).map((path) => join(from, path))) {
    const destination = intoFolder && statSync(source).isFile() ? join(target, basename(source)) : target;
    cpSync(source, destination, { recursive: true, verbatimSymlinks: true });
  }
}

/** Only the JSON form is taken: the other would put a shell between Docker's signals and Node. */
function commandIn(line: string): string[] {
  const json = /CMD (\[.*\])$/.exec(line)?.[1];
  assert.ok(json, `Write the command as a JSON array: ${line}`);
  return JSON.parse(json) as string[];
}

function buildStage(lines: string[], sources: Map<string, string>): Stage {
  const stage: Stage = { root: scratchFolder(), workdir: '/', env: {} };
  chmodSync(stage.root, 0o755);
  for (const line of lines) {
    console.log(line);
    const [instruction, ...words] = line.split(/\s+/);
    const text = words.join(' ');
    switch (instruction) {
      case 'WORKDIR':
        stage.workdir = posix.resolve(stage.workdir, text);
        mkdirSync(join(stage.root, stage.workdir), { recursive: true });
        break;
      case 'COPY': {
        const name = /^--from=(\S+)/.exec(text)?.[1];
        const from = sources.get(name ?? '');
        assert.ok(from, `No earlier stage is called ${name}.`);
        copy(from, words.slice(name ? 1 : 0), stage);
        break;
      }
      case 'RUN': {
        assert.doesNotMatch(text, /(^|[\s=>"'])\//, 'An absolute path would be on this machine, not in the stage.');
        const env = { ...OUTSIDE_ENVIRONMENT, ...stage.env };
        execSync(text, { cwd: join(stage.root, stage.workdir), env, stdio: 'inherit' });
        break;
      }
      case 'ENV':
        for (const [name = '', value = ''] of words.map((word) => word.split('='))) stage.env[name] = value;
        break;
      case 'USER':
        assert.match(text, /^\d+:\d+$/, 'Give the user and group by number.');
        stage.user = { uid: Number(text.split(':')[0]), gid: Number(text.split(':')[1]) };
        break;
      case 'VOLUME':
        stage.volume = text;
        break;
      case 'EXPOSE':
        assert.equal(text, stage.env.PORT, 'EXPOSE and PORT differ.');
        break;
      case 'HEALTHCHECK':
        stage.healthCheck = commandIn(line);
        break;
      case 'CMD':
        stage.command = commandIn(line);
        break;
      default:
        throw new Error(`This check cannot follow ${instruction}.`);
    }
  }
  return stage;
}

/** Gives the last stage. */
export function buildImage(checkout: string): Stage {
  const sources = new Map([['', buildContext(checkout)]]);
  const sections = linesOf(join(checkout, 'Dockerfile'))
    .join('\n')
    .split(/^FROM /m);
  let stage: Stage | undefined;
  for (const [from = '', ...lines] of sections.slice(1).map((section) => section.trim().split('\n'))) {
    console.log(`FROM ${from} (on Node ${process.version})`);
    stage = buildStage(lines, sources);
    sources.set(from.split(' AS ')[1] ?? from, stage.root);
  }
  assert.ok(stage, 'The Dockerfile has no stage.');
  return stage;
}
