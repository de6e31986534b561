import { hangman } from '../../../src/games/hangman/rules';
import { deal, playAll, refusalOf } from '../../games/playing';
import { deal as dealGrid, guess } from '../../games/word-search/play';

const gridOf = (words, language) => dealGrid({ grid: words, words, language });
const isAccepted = (language, word, typed) => [
  guess(gridOf([word], language), typed).result.listed,
  playAll(hangman, deal(hangman, { word, language }), [{ word: typed }]).result.correct,
];

test.each([
  ['de', 'bär', 'baer'],
  ['de-CH', 'größe', 'GROESSE'],
  ['de', 'größe', 'grösse'],
  ['de', 'tür', 'tur'],
  ['da', 'blåbær', 'blaabaer'],
  ['nb', 'søt', 'soet'],
  ['sv', 'björn', 'bjoern'],
  ['fr', 'cœur', 'coeur'],
  ['fr', 'cæcum', 'caecum'],
  ['is', 'þjóð', 'thjod'],
  ['pl', 'żółw', 'zolw'],
  ['tr', 'ışık', 'isik'],
  ['hr', 'đak', 'djak'],
  ['eo', 'ĉevalo', 'cxevalo'],
])('in %s, both games take %s typed as %s', (language, word, typed) => {
  expect(isAccepted(language, word, typed)).toEqual([true, true]);
});

test.each([
  ['de', 'bar', 'baer'],
  ['de', 'bär', 'baeer'],
  ['fr', 'noël', 'noeel'],
  ['pl', 'los', 'łoś'],
  ['es', 'año', 'ano'],
])('in %s, neither takes %s typed as %s', (language, word, typed) => {
  expect(isAccepted(language, word, typed)).toEqual([false, false]);
});

test('a word that is spelt as typed comes first, and a found one is a repeat in any spelling', () => {
  const first = guess(gridOf(['saç', 'sac'], 'tr'), 'sac');
  const second = guess(first.state, 'sac');
  expect([first.result.word, second.result.word]).toEqual(['sac', 'saç']);
  expect(refusalOf(() => guess(guess(gridOf(['bär', 'tür'], 'de'), 'bär').state, 'baer')).code).toBe('already-guessed');
});
