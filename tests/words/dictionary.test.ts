import { createDictionary } from '../../src/words/dictionary';

const dictionary = createDictionary();
const known = (words) => words.split(' ').filter((word) => dictionary.has(word, 'en'));

test.each([
  ['common words', 'sea bee rule ease loops'],
  ['both spellings', 'colour color centre center'],
  ['built-in words', 'jupiter meerkat spacesuit'],
  ['innocent words that look rude', 'pawn balls snatch hoes grape class peacock title therapist cocktail'],
])('has %s', (_, words) => {
  expect(known(words)).toEqual(words.split(' '));
});

test('lacks nonsense, abbreviations and rude words', () => {
  expect(known('xqz kHz ass fuck fucking shittiest whores rape faggots bitchy porn dicks')).toEqual([]);
});

test('only English has a dictionary, whatever its region', () => {
  expect(['en-GB', 'EN', 'fr', 'enm'].map((tag) => dictionary.has('table', tag))).toEqual([true, true, false, false]);
});

test.each([
  ['en', 'ass fag tit sex wog kkk'],
  ['fr', 'con merde pédé pede'],
  ['es', 'puta coño joder'],
  ['de', 'arsch ficken'],
  ['pt', 'foda porra'],
  ['it', 'cazzo culo'],
  ['el', 'μαλάκας μαλακας μαλακασ'],
  ['ru', 'хуй бля'],
])('rude words in %s are its own and the English ones, fit for a grid', (language, own) => {
  const words = dictionary.rudeWords(language);
  expect(words).toEqual(expect.arrayContaining([...own.split(' '), ...dictionary.rudeWords('en')]));
  expect(words.filter((word) => !/^\p{Ll}{3,}$/u.test(word))).toEqual([]);
  expect(dictionary.rudeWords(`${language}-CH`)).toBe(words);
});

test.each(['sw', 'constructor'])('the unknown language %s gets the English rude words', (language) => {
  expect(dictionary.rudeWords(language)).toBe(dictionary.rudeWords('en'));
});
