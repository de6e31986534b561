// The word games and the worksheet in other scripts. SCREENSHOTS names a folder for pictures of them.
import { bodyOf, useApi } from '../../support/api';
import { expectAccessible, expectSoon, useBrowser } from '../../support/browser';
import { cell, fingerOn, middleOf, openBoard } from './boards';
import { button } from './screens';
import { teach } from './teacher-desk';

const api = useApi();
const { open } = useBrowser(api);
const SMALL = { viewport: { width: 320, height: 640 }, hasTouch: true };

const LISTS = {
  he: ['כלב', 'חתול', 'מלך', 'סֵפֶר', 'שולחן'],
  ar: ['قَلَم', 'مدرسة', 'أسد', 'مستشفى', 'سؤال'],
  hi: ['पानी', 'किताब', 'क्षत्रिय', 'स्कूल', 'नमस्ते'],
  ja: ['ねこ', 'ケーキ', 'でんしゃ', 'きって'],
  ko: ['나무', '사과', '호랑이', '학교'],
};
const isMirrored = (language) => ['he', 'ar'].includes(language);
const xOf = async (locator) => (await middleOf(locator)).x;

async function check(page, name) {
  await expectAccessible(page);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/scripts-${name}.png`, fullPage: true });
}

test.each(Object.entries(LISTS))('a word search in %s is marked where it is drawn', async (language, words) => {
  const list = await bodyOf(await api.post('/v1/word-lists', { name: 'Words', language, words }), 201);
  const game = await api.deal('word-search', { wordList: list.id, showWords: true, backwards: false, seed: 'a' });
  const { move } = await bodyOf(await api.post(`/v1/games/word-search/${game.id}/hint`));
  const page = await openBoard(open, game, SMALL);
  // The page's own direction makes no difference.
  await page.evaluate(`document.documentElement.dir = '${isMirrored(language) ? 'ltr' : 'rtl'}'`);
  expect((await xOf(cell(page, 0))) > (await xOf(cell(page, 1)))).toBe(isMirrored(language));
  await cell(page, 0).focus();
  await page.keyboard.press(isMirrored(language) ? 'ArrowLeft' : 'ArrowRight');
  await expectSoon(() => page.locator(':focus').getAttribute('data-cell')).toBe('1');

  const ends = [move.from, move.to].map(({ row, col }) => cell(page, row * 9 + col));
  const points = await Promise.all(ends.map(middleOf));
  await (await fingerOn(page)).drag(points);
  // A line of two squares waits to be confirmed.
  if (game.view.words[0].length === 2) await ends[1].click();
  await page.locator('[data-found="true"]').waitFor();
  expect(await xOf(page.locator('.word-search-find path'))).toBeCloseTo((points[0].x + points[1].x) / 2, -1);
  await check(page, `word-search-${language}`);
});

test.each([
  ['he', 'שולחן', 'ש', 'ן', 'נ'],
  ['ar', 'أميرة', 'م', 'أ', 'ا'],
  ['ja', 'でんしゃ', 'て', 'ン', 'ん'],
])('hangman in %s is played by tapping and typing', async (language, word, tapped, typed, key) => {
  const page = await openBoard(open, await api.deal('hangman', { word, language }), SMALL);
  const apart = (letter) => (isMirrored(language) ? `\u2068${letter}\u2069` : letter);
  await button(page, apart(tapped)).tap();
  await button(page, `${apart(tapped)}, right`).waitFor();
  await page.evaluate(`document.dispatchEvent(new KeyboardEvent('keydown', { key: '${typed}' }))`);
  await button(page, `${apart(key)}, right`).waitFor();
  const slots = page.locator('[data-slot="true"]');
  expect((await xOf(slots.first())) > (await xOf(slots.last()))).toBe(isMirrored(language));
  expect((await xOf(cell(page, 0))) > (await xOf(cell(page, 1)))).toBe(isMirrored(language));
  await check(page, `hangman-${language}`);

  await page.getByRole('textbox').fill(word);
  await page.keyboard.press('Enter');
  await page.locator('.hangman-puzzle', { hasText: word }).waitFor();
  await check(page, `hangman-${language}-won`);
});

test('Enter that ends a composition guesses nothing, and the composed letter can then be guessed', async () => {
  const game = await api.deal('hangman', { word: 'かぎ', language: 'ja' });
  const page = await openBoard(open, game, SMALL);
  const inputMethod = await page.context().newCDPSession(page);
  await page.getByRole('textbox').focus();
  await inputMethod.send('Input.imeSetComposition', { text: 'ぎ', selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press('Enter');
  await expectSoon(() => page.getByRole('textbox').inputValue()).toBe('ぎ');
  await inputMethod.send('Input.insertText', { text: 'ぎ' });
  await page.keyboard.press('Enter');
  await button(page, 'き, right').waitFor();
  expect((await api.read(game)).view).toMatchObject({ puzzle: '_ぎ', guessed: ['き'], wrongWords: [] });
});

test.each(['ar', 'hi'])('the answer key in %s has a dot at each first letter', async (language) => {
  const { page, key, set, go } = await teach(api, open);
  const words = LISTS[language].map((text) => ({ text, clue: 'Its meaning, in English.' }));
  const list = await bodyOf(await key.post('/v1/word-lists', { name: 'Words', language, words }), 201);
  const { id } = await set('word-search', { wordList: list.id, allWords: true, clues: true });
  const { view } = await bodyOf(await key.get(`/v1/challenges/${id}/answer-key`));
  await go(`print/${id}`);
  const sheet = page.getByRole('region', { name: 'Answer key' });
  const squares = sheet.locator('text');
  await squares.first().waitFor();
  await expectSoon(() => squares.allTextContents()).toEqual(view.cells.flat());
  expect((await xOf(squares.nth(0))) > (await xOf(squares.nth(1)))).toBe(isMirrored(language));
  const side = Math.abs((await xOf(squares.nth(0))) - (await xOf(squares.nth(1))));
  for (const [index, { from }] of view.unfound.entries()) {
    const first = squares.nth(from.row * view.cells.length + from.col);
    expect(Math.abs((await xOf(sheet.locator('circle').nth(index))) - (await xOf(first)))).toBeLessThan(side / 2);
  }
  await check(page, `sheet-${language}`);
});
