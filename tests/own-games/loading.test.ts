import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadGames } from '../../src/app/games';
import { readFlags, readOptions, readSettings } from '../../src/app/settings';
import { specFor } from '../../src/spec/openapi';
import { pathOf } from './modules';

const folder = mkdtempSync(join(tmpdir(), 'parlour-games-'));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;

function moduleOf(source, ending = 'mjs') {
  const file = join(folder, `game-${count++}.${ending}`);
  writeFileSync(file, source);
  return file;
}

const nimWith = (members) =>
  moduleOf(`import nim from '${pathToFileURL(pathOf('nim.mjs'))}'; export default { ...nim, ${members} };`);

test('the setting is a list, in which a repeat counts once', async () => {
  const flags = readFlags(['--games', `simon, ${pathOf('nim.mjs')},`, '--games', 'built-in']);
  const { kinds } = await loadGames([...readSettings({ GAMES: 'memory' }, flags).games, pathOf('nim.mjs')]);
  expect([kinds.slice(0, 3), kinds.length]).toEqual([['simon', 'nim', 'tic-tac-toe'], 9]);
  expect(readOptions({ games: ['./a,b.js'] }).games).toEqual(['./a,b.js']);
  for (const games of [[], [{ kind: 'nim' }]]) expect(() => readOptions({ games })).toThrow('games must be a list');
});

test('a module may be CommonJS that was compiled from ESM, or wait at its top level', async () => {
  const compiled = moduleOf(`exports.default = require(${JSON.stringify(pathOf('pig.cjs'))})`, 'cjs');
  const waiting = moduleOf(`export default (await import('${pathToFileURL(pathOf('nim.mjs'))}')).default`);
  expect((await loadGames([compiled, pathToFileURL(waiting).href])).kinds).toEqual(['pig', 'nim']);
});

test.each([
  ['hangmen', 'no installed package, and none of built-in, tic-tac-toe'],
  ['./missing.js', 'there is no file'],
  [moduleOf('export default {'), 'Unexpected end of input'],
  [moduleOf('throw new Error("Not today")'), 'Not today'],
  [moduleOf('export const game = {}'), 'its default export must be a game'],
  [nimWith('kind: "Nim!"'), '`kind` must be'],
  [nimWith('kind: "rating-nim"'), 'Parlour uses itself'],
  [nimWith('kind: "memory"'), 'memory is the name of another game'],
  [nimWith('seats: { min: 2, max: 1 }'), '`seats` must be'],
  [nimWith('seatToMove: undefined'), '`seatToMove` must be a function'],
  [nimWith('async play() {}'), '`play` must not be async'],
  [nimWith('schemas: {}'), 'it needs `schemas.move`'],
  [nimWith('schemas: { move: { type: "integer" } }'), 'must be of an object'],
  [nimWith('schemas: { move: { properties: { take: { type: "int" } } } }'), '`schemas.move`: schema is invalid'],
  [nimWith('schemas: { move: {}, options: { properties: { seed: {} } } }'), 'has an option `seed` already'],
  [nimWith('schemas: { move: {}, options: { required: ["size"] } }'), '`size` needs a default'],
  [nimWith('schemas: { move: {}, options: { anyOf: [{}] } }'), 'not a union'],
  [nimWith('title: { key: "name" }'), 'no message "name"'],
  [nimWith('messages: { en: { won: "{who" } }'), '`messages.en` "won"'],
])('a bad game stops start-up with its name and the cause (%#)', async (name, cause) => {
  const { message } = await loadGames([name]).catch((error) => error);
  expect(message).toContain(`Cannot serve ${name} (GAMES): `);
  expect(message).toContain(cause);
});

test('without listed moves there is no tree search', async () => {
  const [rules] = (await loadGames([nimWith('legalMoves: () => null')])).games;
  expect([rules.bot, rules.hint]).toEqual([undefined, undefined]);
});

test('a schema that OpenAPI 3.0 cannot hold is published in its terms, and checked whole', async () => {
  const take = { type: ['integer', 'null'], exclusiveMinimum: 0 };
  const move = { $defs: { take }, properties: { take: { $ref: '#/$defs/take' }, way: { const: 'up' } } };
  const rulebook = await loadGames([nimWith(`schemas: { move: ${JSON.stringify(move)} }`)]);
  const spec = await specFor(rulebook);
  expect(spec.published.components.schemas.NimMove.properties).toEqual({
    take: { type: 'integer', nullable: true, minimum: 0, exclusiveMinimum: true },
    way: { enum: ['up'] },
  });
  expect(spec.schemasOf(rulebook.games[0]).move.properties.take).toEqual(take);
});
