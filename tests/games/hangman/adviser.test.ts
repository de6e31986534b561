import { winRate } from '../../../scripts/bench/advice/hangman';
import { lettersByFrequency } from '../../../src/games/hangman/frequency';
import { hangman as rules } from '../../../src/games/hangman/rules';
import { adviserInputOf } from '../../../src/kit/adviser-input';
import { alphabetOf } from '../../../src/kit/letters';
import { ALPHABETS } from '../../../src/kit/letters/alphabets';
import { BUILT_IN_LISTS } from '../../../src/words/built-in';
import { deal, hintOf } from '../playing';

function listOf(texts, language = 'en') {
  return { language, entries: texts.map((text) => ({ text, category: null })) };
}

function hint(word, guesses, list, { language = list?.language, category = null } = {}) {
  const request = { word, language };
  const state = { ...deal(rules, request), guessed: Array.from(guesses), category };
  const { move, reason } = hintOf(rules, adviserInputOf(rules, { setup: rules.setUp(request), state }, { list }));
  return `${move.letter}: ${reason}`;
}

test.each([
  ['the letter in most entries', 'cup', '', ['cup', 'bug', 'jam', 'tree'], 'en', /^u: 3 answers .* in 2 of them/],
  ['no entry with a wrong letter', 'cup', 'a', ['cup', 'bug', 'jam', 'hat'], 'en', /^u: 2 answers .* every one/],
  ['no entry with a shown letter in a gap', 'pig', 'p', ['pig', 'pop', 'pup'], 'en', /^i: Only one/],
  ['spaces and punctuation', 'a (b)', 'a', ['a (b)', 'a [e]', 'aeeee'], 'en', /^b: Only one/],
  ['accents as their base letters', 'thé', 'th', ['thé', 'the', 'tho'], 'fr', /^e: 3 answers .* in 2 of them/],
  ['joined letters', 'œuf', 'e', ['œuf', 'eux', 'sac'], 'fr', /Only one/],
  ['a mark that composes with nothing', 'q\u0301i', 'q', ['q\u0301i', 'ab'], 'en', /^i: Only one/],
  ['ñ apart from n', 'año', 'aon', ['año', 'ano'], 'es', /^ñ: Only one/],
  ['a final sigma', 'φως', 'φω', ['φως', 'ένα'], 'el', /^σ: Only one/],
  ['letter frequency when nothing fits', 'cup', 'e', ['tree'], 'en', /^t: .* most used/],
])('a hint counts %s', (_name, word, guesses, texts, language, expected) => {
  expect(hint(word, guesses, listOf(texts, language))).toMatch(expected);
});

test('only entries of the category shown are counted', () => {
  const list = listOf(['bee', 'tee']);
  list.entries.push({ text: 'owl', category: 'Birds' });
  expect(hint('owl', '', list, { category: 'Birds' })).toBe(
    "o: Only one answer in the list still fits, and 'o' is in it.",
  );
});

test.each([
  ['cat', 'en-GB', 'e'],
  ['kot', 'pl', 'a'],
  ['кот', 'ru', 'о'],
])('without a list, a hint for %s goes by the letter frequency of %s', (word, language, letter) => {
  expect(hint(word, '', null, { language })[0]).toBe(letter);
});

test('the order of frequency has every letter of every alphabet once', () => {
  for (const language of Object.keys(ALPHABETS)) {
    expect(lettersByFrequency(language).sort()).toEqual(alphabetOf(language).letters.toSorted());
  }
});

test('the hints solve nearly all of a built-in list', () => {
  expect(winRate(BUILT_IN_LISTS[1], { knowingList: true })).toBeGreaterThan(0.99);
});
