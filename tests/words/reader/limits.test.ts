import { range } from '../../../src/kit/arrays';
import { readWords } from '../../../src/words/reader';
import { MAX_BYTES, MAX_ENTRIES } from '../../../src/words/reader/limits';
import { read, refusalOf, refused } from './reading';

const words = (count) => range(count).map((index) => `w${index}`);

test('takes a full list with a header and blank lines', async () => {
  expect((await read(`Word\n\n${words(MAX_ENTRIES).join('\n\n')}`)).entries).toHaveLength(MAX_ENTRIES);
});

test('refuses one entry or one byte more', async () => {
  const tooMany = words(MAX_ENTRIES + 1);
  expect(await refusalOf(read(tooMany.join('\n')))).toEqual(refused('too-large', '100,000'));
  expect(await refusalOf((async () => readWords(tooMany, 'en'))())).toEqual(refused('too-large', '100,000'));
  expect(await refusalOf(read('a'.repeat(MAX_BYTES + 1)))).toEqual(refused('too-large', '2 MB'));
});

test('lists the first thousand skipped lines and counts them all', async () => {
  const { skipped, skippedCount } = await read('fox\n'.repeat(1500));
  expect([skipped.length, skippedCount]).toEqual([1000, 1499]);
});
