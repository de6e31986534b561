import { alphabetOf, checkLanguage, foreignLetters, normalizeText } from '../../../src/kit/letters';
import { ALPHABETS } from '../../../src/kit/letters/alphabets';
import { refusalOf } from '../../games/playing';
import { SPELLING_LISTS } from './fixtures';

describe('alphabets', () => {
  test.each(Object.keys(ALPHABETS))("%s has distinct letters in the order of Unicode's collation", (language) => {
    const { letters } = alphabetOf(language);
    expect(letters).toEqual([...new Set(letters)].sort(new Intl.Collator(language).compare));
  });

  test.each([
    ['en', 'é', 'e'],
    ['en', 'ñ', 'n'],
    ['en', 'ø', 'o'],
    ['en', 'þ', 'th'],
    ['en', 'ﬁ', 'fi'],
    ['en', 'ж', null],
    ['es', 'ñ', 'ñ'],
    ['fr', 'œ', 'oe'],
    ['de', 'ß', 'ss'],
    ['de', 'ä', 'a'],
    ['sv', 'ä', 'ä'],
    ['el', 'ς', 'σ'],
    ['el', 'ΐ', 'ι'],
    ['ru', 'ё', 'е'],
    ['ru', 'й', 'й'],
    ['ru', 'a', null],
    ['cs', 'ů', 'u'],
    ['ro', 'ş', 'ș'],
    ['vi', 'ấ', 'â'],
  ])('in %s, %s is %s', (language, letter, base) => {
    expect(alphabetOf(language).base(letter)).toBe(base);
  });

  test('case follows the language', () => {
    expect(normalizeText(' IŞIK \n İZ', 'tr')).toBe('ışık iz');
    expect(normalizeText('E\u0301TE\u0301', 'fr')).toBe('été');
  });
});

describe('checkLanguage', () => {
  test.each([
    ['EN-gb', 'en-GB'],
    ['pt_BR', 'pt-BR'],
    ['sr-latn-rs', 'sr-Latn-RS'],
  ])('reads %s as %s', (tag, canonical) => {
    expect(checkLanguage(tag)).toBe(canonical);
  });

  test.each(['zh', '', 'not a tag', 'constructor'])('refuses %j, and lists what would work', (tag) => {
    expect(refusalOf(() => checkLanguage(tag))).toMatchObject({
      code: 'invalid-setup',
      detail: expect.stringContaining('el, en'),
    });
  });
});

describe('foreignLetters', () => {
  test.each(Object.entries(SPELLING_LISTS))('finds none in %s words', (language, words) => {
    expect(foreignLetters(words.join(' '), language)).toEqual([]);
  });

  test('names each once, and passes over digits and punctuation', () => {
    expect(foreignLetters('Café 42, Жж 猫!', 'en-GB')).toEqual(['ж', '猫']);
  });
});
