import { BUILT_IN_LISTS } from '../../src/words/built-in';
import { createDictionary } from '../../src/words/dictionary';

const [everything, ...categories] = BUILT_IN_LISTS;
const texts = everything.entries.map((entry) => entry.text);

test('the first list holds every entry of the others, once', () => {
  expect(everything.id).toBe('everything');
  expect(everything.entries).toEqual(categories.flatMap((list) => list.entries));
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

test('there are at least 12 categories and 1,000 entries, under distinct ids', () => {
  expect(categories.length).toBeGreaterThanOrEqual(12);
  expect(texts.length).toBeGreaterThanOrEqual(1000);
  expect(new Set(BUILT_IN_LISTS.map((list) => list.id)).size).toBe(BUILT_IN_LISTS.length);
});

test('entries are tidy lower-case words and phrases', () => {
  expect(texts.filter((text) => !/^[a-z]+(?:[ '-][a-z]+)*$/.test(text))).toEqual([]);
});

test('no entry has a rude word in it', () => {
  const rude = new Set(createDictionary().rudeWords('en'));
  expect(texts.flatMap((text) => text.split(/\W/)).filter((word) => rude.has(word))).toEqual([]);
});

test.each(categories)('$id names its category and has a phrase', ({ name, entries }) => {
  expect(entries.every((entry) => entry.category === name)).toBe(true);
  expect(entries.some((entry) => entry.text.includes(' '))).toBe(true);
});

test.each(categories.filter((list) => list.id !== 'sayings'))('$id has plenty for a 9×9 grid', ({ entries }) => {
  expect(entries.filter((entry) => /^[a-z]{3,9}$/.test(entry.text)).length).toBeGreaterThanOrEqual(48);
});
