// The word games in scripts other than Latin, Greek and Cyrillic.
import { hangman } from '../../src/games/hangman/rules';
import { wordSearch } from '../../src/games/word-search/rules';
import { adviserInputOf } from '../../src/kit/adviser-input';
import { widthOf } from '../../src/kit/columns';
import { clueOf } from '../../src/kit/letters';
import { screen } from '../../src/terminal/screen';
import { say } from '../../src/text/say';
import { dictionaryOf, listOf } from '../kit/letters/fixtures';
import { deal, hintOf, playAll, refusalOf, stepOf, viewOf } from './playing';

const LISTS = {
  he: ['כלב', 'חתול', 'מלך', 'סֵפֶר'],
  ar: ['قَلَم', 'مدرسة', 'أسد', 'مستشفى', 'سؤال'],
  ja: ['ねこ', 'ケーキ', 'でんしゃ', 'きって'],
  mi: ['whero', 'kōwhai', 'kākāriki'],
  hi: ['पानी', 'किताब', 'क्षत्रिय', 'जगत्'],
  ko: ['나무', '사과', '호랑이'],
};
const hintFor = (rules, request, state, list?) =>
  hintOf(rules, adviserInputOf(rules, { setup: rules.setUp(request), state }, { list }));
const drawn = (rules, state) => screen(rules.drawing.draw(viewOf(rules, state, false), say)).split('\n');

describe('hangman', () => {
  test.each([
    ['he', 'מלך', 'כ', '__ך'],
    ['he', 'כלב', 'ך', 'כ__'],
    ['he', 'סֵפֶר', 'סָ', 'סֵ__'],
    ['ar', 'بـاب', 'ب', 'ب_ب'],
    ['ar', 'أسد', 'ا', 'أ__'],
    ['ar', 'سؤال', 'ء', '_ؤ__'],
    ['ar', 'كرة', 'ت', '__ة'],
    ['ar', 'كرة', 'ة', '__ة'],
    ['ar', 'موسى', 'ي', '___ى'],
    ['ja', 'ケーキ', 'け', 'ケ__'],
    ['ja', 'ケーキ', 'ー', '_ー_'],
    ['ja', 'かがみ', 'ガ', 'かが_'],
    ['ja', 'きって', 'つ', '_っ_'],
  ])('in %s, %s and the guess %s show %s', (language, word, letter, puzzle) => {
    const { state } = stepOf(hangman, deal(hangman, { word, language }), { letter });
    expect(viewOf(hangman, state, false)).toMatchObject({ puzzle, wrong: [] });
  });

  test.each([
    ['he', 'מֶלֶךְ', 'מלכ', true],
    ['ar', 'مَدْرَسَة', 'مدرسـه', true],
    ['ar', 'أسد', 'اسد', true],
    ['ja', 'ケーキ', 'けーき', true],
    ['ja', 'かぎ', 'かき', false],
  ])('in %s, for %s, the word %s is right: %s', (language, answer, word, correct) => {
    expect(stepOf(hangman, deal(hangman, { word: answer, language }), { word }).result.correct).toBe(correct);
  });

  test('another form of a guessed letter costs nothing', () => {
    const { state } = stepOf(hangman, deal(hangman, { word: 'باب', language: 'ar' }), { letter: 'ا' });
    expect(refusalOf(() => stepOf(hangman, state, { letter: 'أ' })).code).toBe('already-guessed');
  });

  test.each(['he', 'ar', 'ja', 'mi'])('hints solve each word of a list in %s', (language) => {
    const list = listOf(LISTS[language], language);
    for (const entry of list.entries) {
      let state = deal(hangman, {}, { list: { ...list, entries: [entry] } });
      while (!hangman.outcomes(state)) {
        const { move, reason } = hintFor(hangman, {}, state, list);
        expect(reason).toContain('in the list still fit');
        state = stepOf(hangman, state, move).state;
      }
      expect(hangman.outcomes(state)).toEqual(['won']);
    }
  });

  test.each(['hi', 'ko'])('refuses %s, and says why', (language) => {
    const dealings = [
      () => deal(hangman, {}, { list: listOf(LISTS[language], language) }),
      () => deal(hangman, { word: LISTS[language][0], language }),
    ];
    for (const dealing of dealings) expect(refusalOf(dealing).message).toMatch(/syllables.*word search/);
  });

  test('refuses kanji without repeating them', () => {
    const { message, detail } = refusalOf(() => deal(hangman, { word: '山', language: 'ja' }));
    expect(message).toContain('kana');
    expect(message + detail).not.toContain('山');
  });

  test('a terminal is told that the blanks of a Hebrew word run from the right', () => {
    const { state } = stepOf(hangman, deal(hangman, { word: 'כלב', language: 'he' }), { letter: 'כ' });
    expect(drawn(hangman, state)).toContain('\u200fכ _ _\u200f');
  });
});

describe('word search', () => {
  test.each(Object.entries(LISTS))('in %s, is won by its hints or by typing, and lines up', (language, words) => {
    const request = { allWords: true };
    const start = deal(wordSearch, request, { list: listOf(words, language) });
    const { cells, direction } = viewOf(wordSearch, start, false);
    expect(cells.map(({ length }) => length)).toEqual(cells.map(() => cells.length));
    expect(direction).toBe(['he', 'ar'].includes(language) ? 'rtl' : 'ltr');
    expect(
      wordSearch
        .missedWords(start)
        .map(({ text }) => text)
        .sort(),
    ).toEqual(words.toSorted());

    const typed = playAll(
      wordSearch,
      start,
      words.map((word) => ({ word })),
    ).state;
    const hinted = words.reduce(
      (state) => stepOf(wordSearch, state, hintFor(wordSearch, request, state).move).state,
      start,
    );
    expect([typed, hinted].map((state) => wordSearch.outcomes(state))).toEqual([['won'], ['won']]);
    const [heading, , ...rows] = drawn(wordSearch, hinted).slice(0, cells.length + 2);
    expect(rows.map(widthOf)).toEqual(rows.map(() => widthOf(heading)));
  });

  test.each([
    ['ja', ['ねこ', 'いぬ'], /^\p{sc=Hira}+$/u],
    ['ja', ['ケーキ', 'パン'], /^[\p{sc=Kana}ー]+$/u],
    ['ko', LISTS.ko, /^[가-힣]+$/],
    ['mi', LISTS.mi, /^[aāeghikmnoōprtuw]+$/],
  ])('in %s, the filler for %j is like them', (language, words, letters) => {
    expect(deal(wordSearch, {}, { list: listOf(words, language) }).grid.join('')).toMatch(letters);
  });

  test('filler spells nothing rude in syllables', () => {
    const dealing = { list: listOf(['पानी', 'माला'], 'hi'), dictionary: dictionaryOf([], ['नीला']) };
    expect(deal(wordSearch, { size: 20 }, dealing).grid.join(' ')).not.toContain('नीला');
  });

  test('a vowel sign is part of a Hindi word', () => {
    const state = deal(wordSearch, { grid: ['पानी', 'घर'], words: ['पानी'], language: 'hi' });
    expect(viewOf(wordSearch, state, false).cells).toEqual([
      ['पा', 'नी'],
      ['घ', 'र'],
    ]);
    expect(stepOf(wordSearch, state, { word: 'पान' }).result.found).toBe(false);
  });

  test('from right to left, forward is the next column, which is drawn and hinted to the left', () => {
    const request = { grid: ['מלכ', 'אבג'], words: ['מלך'], language: 'he' };
    const state = deal(wordSearch, request);
    expect(stepOf(wordSearch, state, { word: 'מלך' }).result).toMatchObject({ direction: 'forward', to: { col: 2 } });
    expect(hintFor(wordSearch, request, state).reason).toContain('reads to the left');
    const lines = drawn(wordSearch, state).map((line) => line.replaceAll('\u200e', ''));
    expect(lines.slice(0, 3)).toEqual(['col  2  1  0', 'row', '  0  כ  ל  מ']);
  });
});

test.each([
  ['he', 'סֵפֶר', 'קוראים את הספר', 'קוראים את ה___'],
  ['ar', 'باب', 'نفتح البَـاب', 'نفتح ال___'],
  ['ja', 'ねこ', 'くろいネコがすき', 'くろい___がすき'],
  ['ja', 'かぎ', 'かきではない', 'かきではない'],
  ['hi', 'पानी', 'पानी और पनीर', '___ और पनीर'],
  ['ko', '달', '달은 밝다', '___은 밝다'],
  ['ko', '나무', '나물과 소나무', '나물과 소___'],
])('in %s, the clue for %s is blanked', (language, text, clue, shown) => {
  expect(clueOf({ text, clue, category: null }, language)).toBe(shown);
});
