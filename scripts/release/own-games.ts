import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withServerProcess } from '../server-process';
import { inPackage, runTool } from '../tools';
import { dealAndMove } from './smoke-test';

const MEMBERS = {
  seatToMove: '({ seat }) => seat',
  legalMoves: '() => [{ add: 1 }]',
  play: '({ total, seat }, { add }) => ({ state: { total: total + add, seat } })',
  outcomes: '() => null',
  view: '({ total }) => ({ total })',
  grid: '({ total }) => [[{ text: total.toFixed() }]]',
};

const FAULTS: [keyof typeof MEMBERS, string][] = [
  ['seatToMove', '({ turn }) => turn'],
  ['legalMoves', '({ total }) => [{ add: String(total) }]'],
  ['play', '({ total }, { add }) => ({ state: { total: total + add } })'],
  ['play', '(state, { take }) => ({ state })'],
  ['outcomes', "({ total }) => (total > 9 ? ['winner'] : null)"],
  ['grid', '({ seat }) => []'],
];

function gameWith([faulty, code]: (typeof FAULTS)[number]): string {
  const members = Object.entries(MEMBERS).map(([name, right]) =>
    name === faulty ? `// @ts-expect-error\n${name}: ${code},` : `${name}: ${right},`,
  );
  const start = "...about, kind: 'wrong', schemas, deal: ({ from }, { first }) => ({ total: from, seat: first }),";
  return ['defineGame({', start, ...members, '});\n'].join('\n');
}

/** Each `@ts-expect-error` fails the compilation unless its line has an error. */
const TYPED = `
import { defineGame, Refusal } from 'parlour/game';
import { z } from 'zod';

const about = { title: 'Count', howToPlay: 'Reach ten.', seats: { min: 2, max: 2 }, perfectInformation: true };
const schemas = { move: z.object({ add: z.int().min(1).max(2) }), options: z.object({ from: z.int().default(0) }) };

export default defineGame({
  ...about,
  kind: 'count',
  schemas,
  deal: ({ from }, { first }) => ({ total: from, seat: first }),
  seatToMove: ({ seat }) => seat,
  legalMoves: () => [{ add: 1 }, { add: 2 }],
  play({ total, seat }, { add }) {
    if (add > 2) throw new Refusal('illegal-move', 'That is too much.');
    return { state: { total: total + add, seat: 1 - seat } };
  },
  outcomes: ({ total, seat }) => (total < 10 ? null : [0, 1].map((each) => (each === seat ? 'lost' : 'won'))),
  view: ({ total }) => ({ total }),
  grid: ({ total }) => [[{ text: total.toFixed(), move: { add: 1 } }]],
});

${FAULTS.map(gameWith).join('')}
defineGame({
  ...about,
  kind: 'without-zod',
  schemas: { move: { type: 'object', properties: { add: { type: 'integer' } } } },
  deal: (_options, { random }) => ({ total: random.below(3) }),
  legalMoves: ({ total }) => [{ add: total }],
  // @ts-expect-error The move has no such field.
  play: ({ total }, { take }) => ({ state: { total: total - take } }),
  outcomes: ({ total }) => (total > 9 ? ['won', 'lost'] : null),
  view: ({ total }) => ({ total }),
});
`;

/** Fails if the entry loads more than a game needs. */
const LIGHT = `require('parlour/game');
const heavy = Object.keys(require.cache).filter((file) => /node_modules.(express|@prisma|better-sqlite3|pg)\\W/.test(file));
if (heavy.length > 0) throw new Error(heavy[0]);`;

/** Checks and serves games in ESM, CommonJS and TypeScript, and from a package, where Parlour is installed. */
export async function checkOwnGames(project: string, command: string[], PATH: string | undefined): Promise<void> {
  const inProject = (...path: string[]) => join(project, ...path);
  cpSync(inPackage('docs/four-in-a-row.mjs'), inProject('four.mjs'));
  cpSync(inPackage('tests/own-games/games/pig.cjs'), inProject('pig.js'));
  mkdirSync(inProject('node_modules/nim-game'));
  cpSync(inPackage('tests/own-games/games/nim.mjs'), inProject('node_modules/nim-game/nim.mjs'));
  writeFileSync(inProject('node_modules/nim-game/package.json'), '{"exports":{"import":"./nim.mjs"}}');
  if (!existsSync(inProject('node_modules/zod')))
    symlinkSync(inPackage('node_modules/zod'), inProject('node_modules/zod'));
  const sources = ['count.cts', 'count.mts'].map((name) => inProject(name));
  for (const source of sources) writeFileSync(source, TYPED);
  const types = ['--types', 'node', '--typeRoots', inPackage('node_modules/@types')];
  runTool('typescript', 'tsc', ['--strict', '--module', 'node16', '--target', 'es2022', ...types, ...sources]);

  const [program = '', ...args] = command;
  const run = { cwd: project, env: { PATH }, encoding: 'utf8' } as const;
  execFileSync(process.execPath, ['--eval', LIGHT], run);
  assert.match(execFileSync(program, [...args, 'check', './count.mjs'], run), /no fault/);
  const serving = { command: [...command, '--games', 'built-in,./four.mjs,./pig.js,./count.cjs,nim-game'] };
  await withServerProcess({ PATH }, project, serving, async ({ url }) => {
    for (const kind of ['four-in-a-row', 'count', 'nim', 'tic-tac-toe']) {
      assert.equal((await dealAndMove(url, kind, { bot: 'hard' })).lastMoves.length, 2, `No bot answered in ${kind}.`);
    }
    await dealAndMove(url, 'pig');
  });
}
