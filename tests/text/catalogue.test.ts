import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { catalogueFaults } from '../../scripts/catalogue-faults';
import { messageTypes } from '../../scripts/message-types';
import english from '../../src/text/catalogues/en.json';

const SOURCE = readdirSync('src', { recursive: true })
  .filter((file) => /^(?!generated).*\.tsx?$/.test(file))
  .map((file) => readFileSync(join('src', file), 'utf8'))
  .join('\n');

test('every key is used', () => {
  // A key may end in a value, as in `unranked.${reason}`.
  const families = [...SOURCE.matchAll(/\b(?:phrase|t)\(`([\w.]+\.)\$\{/g)].map(([, start]) => start);
  const isUsed = (key) => SOURCE.includes(`'${key}'`) || families.some((start) => key.startsWith(start));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test('the compiler refuses a wrong key, and a missing, unknown or mistyped argument', () => {
  const calls = {
    "phrase('game.over')": true,
    "phrase('seats.waiting', { free: 2 })": true,
    "phrase('game.ovre')": false,
    "phrase('seats.waiting')": false,
    "phrase('seats.waiting', {})": false,
    "phrase('seats.waiting', { free: 'two' })": false,
    "phrase('seats.waiting', { free: 2, taken: 1 })": false,
    "phrase('game.over', { free: 2 })": false,
  };
  const file = 'src/kit/calls.ts';
  const text = ["import { phrase } from './message';", ...Object.keys(calls)].join('\n');
  const options = { strict: true, noEmit: true, types: [], lib: ['lib.es5.d.ts'] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? text : readFile(name));
  const program = ts.createProgram([file], options, host);
  const refusedLines = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line);
  const accepted = Object.keys(calls).map((call, index) => [call, !refusedLines.includes(index + 1)]);
  expect(Object.fromEntries(accepted)).toEqual(calls);
});

test.each([
  ['{count, plural, one {# word}', 'Unexpected'],
  ['{names, xor}', 'unknown formatter'],
])('no types are made from %j', (text, fault) => {
  expect(() => messageTypes({ broken: text })).toThrow(fault);
});

describe('a translation', () => {
  const model = {
    count: '{n, plural, one {# word} other {# words}} for {who}',
    side: '{side, select, left {L} right {R} other {M}}',
  };
  const good = { count: '{who}: {n, plural, one {# mot} other {# mots}}', side: '{side, select, other {M}}' };

  test('may reorder its arguments, and need not make a choice', () => {
    expect(catalogueFaults(good, model)).toEqual([]);
  });

  test.each([
    [{ count: undefined }, 'count: is missing'],
    [{ more: 'Plus' }, 'more: is not in en.json'],
    [{ count: '{n} mots pour {qui}' }, 'count: has {n, qui}, not {n, who}'],
    [{ count: '{who} {n, plural, one {# mot}' }, 'count: '],
    [{ side: '{side, select, left {G} other {M}}' }, 'side: lacks the case side=right'],
    [{ side: '{side, select, left {G} right {D} haut {H} other {M}}' }, 'side: has the unknown case side=haut'],
  ])('fails the build with %j', (change, fault) => {
    expect(catalogueFaults({ ...good, ...change }, model)).toEqual([expect.stringContaining(fault)]);
  });

  test("needs its own language's plural forms", () => {
    const locale = (tag) => ({ 'language.locale': tag });
    expect(catalogueFaults({ ...good, ...locale('ar') }, { ...model, ...locale('en') })).toContain(
      'count: {n} lacks the form two',
    );
  });
});
