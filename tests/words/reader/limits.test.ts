import fc from 'fast-check';
import { foreignLetters, lettersOf } from '../../../src/games/letters';
import { range } from '../../../src/games/arrays';
import { MAX_BYTES, MAX_ENTRIES, readWords } from '../../../src/words/reader';
import { refusalOf, refused } from '../../games/playing';
import { read } from './reading';

const words = (count) => range(count).map((index) => `w${index}`);

test('takes a full list with a header and blank lines', () => {
  expect(read(`Word\n\n${words(MAX_ENTRIES).join('\n\n')}`).entries).toHaveLength(MAX_ENTRIES);
});

test('refuses one entry or one byte more', () => {
  const tooMany = words(MAX_ENTRIES + 1);
  expect(refusalOf(() => read(tooMany.join('\n')))).toEqual(refused('too-large', '100,000'));
  expect(refusalOf(() => readWords(tooMany, 'en'))).toEqual(refused('too-large', '100,000'));
  expect(refusalOf(() => read('a'.repeat(MAX_BYTES + 1)))).toEqual(refused('too-large', '2 MB'));
});

test('lists the first thousand skipped lines and counts them all', () => {
  const { skipped, skippedCount } = read('fox\n'.repeat(1500));
  expect([skipped.length, skippedCount]).toEqual([1000, 1499]);
});

test('any bytes give a playable list or a refusal', () => {
  const piece = fc.constantFrom(...'\n\n\r,,;\t|" _:[]-•1\0é\u0301я', 'fox', 'Owl', 'word', 'hint', 'topic', 'sep=;\n');
  const content = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: piece, maxLength: 40, size: 'max' }),
  );
  const split = fc.constantFrom(undefined, undefined, undefined, 'lines', 'whitespace', 'commas');
  const property = fc.property(content, fc.constantFrom('en', 'ru', 'tr'), split, (bytes, language, split) => {
    let entries = [];
    const refusal = refusalOf(() => ({ entries } = read(bytes, { language, split })));
    expect(refusal?.code ?? entries.length > 0).toBe(refusal ? 'invalid-setup' : true);
    expect(new Set(entries.map(({ text }) => text)).size).toBe(entries.length);
    for (const { text } of entries) {
      expect(text).toMatch(/^[^_\p{Cc}]{1,80}$/u);
      expect(text).toBe(text.trim().normalize('NFC'));
      expect(lettersOf(text)).not.toEqual([]);
      expect(foreignLetters(text, language)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
