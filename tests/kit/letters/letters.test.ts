import { alphabetOf, checkLanguage, foreignLetters, lettersOf, normalizeText, rowOf } from '../../../src/kit/letters';
import { ALPHABETS } from '../../../src/kit/letters/alphabets';
import { refusalOf } from '../../games/playing';
import RELEASED from './alphabets-1.1.0.json';
import { SPELLING_LISTS } from './fixtures';

describe('alphabets', () => {
  test('those of 1.1.0 keep their letters and their order, which stored challenges are dealt from', () => {
    const now = Object.keys(RELEASED).map((language) => [language, alphabetOf(language).letters.join('')]);
    expect(Object.fromEntries(now)).toEqual(RELEASED);
  });

  test('each has distinct letters, and one for hangman fits on a keyboard', () => {
    const faulty = Object.keys(ALPHABETS).filter((language) => {
      const { letters, isSyllabic } = alphabetOf(language);
      return new Set(letters).size !== letters.length || letters.length < 12 || (!isSyllabic && letters.length > 60);
    });
    expect(faulty).toEqual([]);
    expect(Object.keys(ALPHABETS).length).toBeGreaterThan(300);
  });

  test.each(['क्षत्रिय', 'नमस्ते', 'लड़कियाँ', 'जगत्', 'স্কুল', 'น้ำแข็ง', 'தமிழ்', '나무', 'ケーキ'])(
    'the letters of %s are its graphemes',
    (word) => {
      expect(lettersOf(word)).toEqual(Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment));
    },
  );

  test('a row keeps apart two squares that would join', () => {
    expect(lettersOf(rowOf(['ग', 'त्', 'क']))).toEqual(['ग', 'त्', 'क']);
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
    ['mi', 'ō', 'o'],
    ['he', 'ך', 'כ'],
    ['ar', 'إ', 'ا'],
    ['ja', 'ッ', 'つ'],
    ['ja', '山', null],
    ['hi', 'ज़ा', 'जा'],
    ['ko', '닭', '닭'],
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

  test.each(['zh', 'zh-TW', 'yue'])('says that %s has no alphabet', (tag) => {
    expect(refusalOf(() => checkLanguage(tag)).message).toContain('not letters of an alphabet');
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
