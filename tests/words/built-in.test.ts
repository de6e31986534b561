import { foreignLetters, normalizeText } from '../../src/kit/letters';
import { checkName } from '../../src/people/names';
import { TAGS } from '../../src/text/languages';
import { BUILT_IN_LISTS } from '../../src/words/built-in';
import { createDictionary } from '../../src/words/dictionary';

const inLanguage = (tag) => BUILT_IN_LISTS.filter(({ language }) => language === tag);
const [everything, ...categories] = inLanguage('en');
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

describe.each(TAGS.slice(1))('in %s', (tag) => {
  const [all, ...lists] = inLanguage(tag);
  const words = all.entries.map(({ text }) => text);

  test('there are at least 300 words, each once, in at least six lists that fill a 9×9 grid', () => {
    expect([all.id, words.length >= 300, lists.length >= 6]).toEqual([`everything-${tag}`, true, true]);
    expect(new Set(words).size).toBe(words.length);
    expect(lists.filter(({ entries }) => entries.filter(({ text }) => text.length <= 9).length < 30)).toEqual([]);
  });

  test('every word is tidy, in the alphabet, and not rude', () => {
    const isFit = (word) =>
      /^\p{L}{3,12}$/u.test(word) && normalizeText(word, tag) === word && foreignLetters(word, tag).length === 0;
    expect(words.filter((word) => !isFit(word))).toEqual([]);
    const refused = words.filter((word) => {
      try {
        return !checkName(word);
      } catch {
        return true;
      }
    });
    expect(refused).toEqual([]);
  });
});
