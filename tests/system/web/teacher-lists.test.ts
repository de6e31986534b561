import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { button, expectAccessibleAtBothSizes, expectLogged, region } from './screens';
import { confirm, heading, link, loseAnswer, teach } from './teacher-desk';

const api = useApi();
const { open, errors } = useBrowser(api);

async function startList(text?) {
  const desk = await teach(api, open);
  await desk.go('new-list');
  await desk.page.getByLabel('Name of the list').fill('Week 3');
  if (text) {
    await desk.page.getByLabel('Words or phrases').fill(text);
    await button(desk.page, 'Add the words').click();
  }
  const newest = async () => {
    const [{ id }] = await desk.own('word-lists');
    return bodyOf(await desk.key.get(`/v1/word-lists/${id}/entries`)).items.map(({ text, clue }) => [text, clue]);
  };
  return { ...desk, newest };
}

const entry = (page, number) => page.getByLabel(`Entry ${number}`, { exact: true });
const entries = (page) => page.getByLabel(/^Entry \d/).evaluateAll((inputs) => inputs.map(({ value }) => value));

test('every entry is shown before saving, to strike out or correct', async () => {
  const sentence = 'please learn all of these by friday';
  const { page, own, newest } = await startList(`frog\nnewt\n???\ntaod\nheron\notter\nreed\n${sentence}`);
  await entry(page, 1).waitFor();
  await expectSoon(() => entries(page)).toEqual(['frog', 'newt', 'taod', 'heron', 'otter', 'reed', sentence]);
  await expectSoon(() => region(page, 'How it was read').textContent()).toContain('Line 3, “???”');
  await expectSoon(() => page.locator('[data-state=doubt] input').inputValue()).toBe(sentence);
  expect(await own('word-lists')).toEqual([]);

  await button(page, `Strike out ${sentence}`).click();
  await entry(page, 3).fill('toad');
  await button(page, 'Add an entry').click();
  await page.keyboard.type('frog');
  await page.getByLabel('With clues').check();
  await page.getByLabel('Clue 1').fill('It hops');
  await button(page, 'Save the list').click();
  await page.getByRole('alert').getByText('1 entry cannot be used').waitFor();
  await expectSoon(() => entry(page, 8).getAttribute('aria-invalid')).toBe('true');
  expect(await own('word-lists')).toEqual([]);
  await expectAccessibleAtBothSizes(page, 'teacher-review');

  await entry(page, 8).fill('water lily');
  await loseAnswer(page, /v1\/word-lists$/);
  await button(page, 'Save the list').click();
  await heading(page, 'Week 3').waitFor();
  expect(await own('word-lists')).toHaveLength(1);
  const plain = ['newt', 'toad', 'heron', 'otter', 'reed', 'water lily'].map((text) => [text, null]);
  expect(await newest()).toEqual([['frog', 'It hops'], ...plain]);
  expectLogged(errors, /ERR_FAILED/);

  await page.goto('/#/play/hangman');
  await button(page, 'Options').click();
  await page.getByLabel('Word list').selectOption('Week 3');
  const [response] = await Promise.all([page.waitForResponse(/\/new$/), button(page, 'Start a new game').click()]);
  expect((await response.json()).view.wordCount).toBe(7);
});

test('the teacher chooses the columns and the split, and corrections are not lost unasked', async () => {
  const { page, newest } = await startList('chair,chaise\ndoor,porte\nlamp,lampe');
  await page.getByLabel('Split it').selectOption('At commas');
  await entry(page, 6).waitFor();
  await entry(page, 1).fill('stool');
  await page.goBack();
  await heading(page, 'Add a word list').waitFor();
  await expectSoon(() => page.getByLabel('Words or phrases').inputValue()).toContain('lamp,lampe');
  await page.goForward();
  await expectSoon(() => entry(page, 1).inputValue()).toBe('stool');
  await confirm(page, 'Read it another way', 'Yes, undo them');
  await expectSoon(() => entry(page, 1).inputValue()).toBe('chair');

  await page.getByLabel('Split it').selectOption('Work it out');
  await page.getByLabel('Column of words').selectOption('1: chaise');
  await page.getByLabel('Column of clues').selectOption('0: chair');
  await page.waitForFunction(() => document.querySelector('[aria-label="Clue 3"]')?.value === 'lamp');
  await expectAccessibleAtBothSizes(page, 'teacher-columns');
  await button(page, 'Save the list').click();
  await heading(page, 'Week 3').waitFor();
  expect(await newest()).toEqual([
    ['chaise', 'chair'],
    ['porte', 'door'],
    ['lampe', 'lamp'],
  ]);
});

test('a list under review outlasts a reload and Back, with its capitals and corrections, until it is saved', async () => {
  const { page, go, own, key } = await startList('Wednesday\nFebuary\nfox\nowl');
  page.on('dialog', (dialog) => dialog.accept());
  await entry(page, 2).fill('February');
  await button(page, 'Strike out owl').click();
  await page.getByLabel('Save it as').fill('Week 4');
  await page.reload();
  await page.getByText('3 entries will be saved').waitFor();

  await page.goBack();
  await expectSoon(() => page.getByLabel('Words or phrases').inputValue()).toContain('Febuary');
  await page.goBack();
  await link(page, 'Lists').click();
  await link(page, 'Add a list').click();
  await expectAccessibleAtBothSizes(page, 'teacher-draft');
  await link(page, 'Go on checking it').click();
  await button(page, 'Save the list').click();
  await heading(page, 'Week 4').waitFor();
  await expectSoon(() => page.getByRole('list', { name: 'Entries' }).innerText()).toMatch(
    /^Wednesday\s+February\s+fox\s*$/,
  );
  const [{ id }] = await own('word-lists');
  expect(bodyOf(await key.get(`/v1/word-lists/${id}/entries`)).items[0].written).toBe('Wednesday');

  await go('new-list');
  await expectSoon(() => page.getByLabel('Words or phrases').inputValue()).toBe('');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('clues are offered only for a list that has some', async () => {
  const { page, go, addList } = await teach(api, open);
  await addList('Bare', ['frog', 'newt']);
  await addList('Clued', [{ text: 'frog', clue: 'It hops' }, 'newt']);
  await go('new-challenge');
  await page.getByLabel('Give the list’s clues (1 word has none)').check();
  await expectSoon(() => page.getByLabel('Show the words to find').isChecked()).toBe(true);
  await page.getByLabel('Word list').selectOption('Bare');
  await page.getByText('This list has no clues.').waitFor();
  await expectSoon(() => page.getByLabel('clues').count()).toBe(0);

  await page.goto('/#/play/hangman');
  await button(page, 'Options').click();
  await page.getByLabel('Word list').selectOption('Clued');
  await page.getByLabel('Clues').selectOption('Shown');
  await page.getByLabel('Word list').selectOption('Animals');
  await page.getByLabel('Clues').waitFor({ state: 'detached' });
  const [response] = await Promise.all([page.waitForResponse(/\/new$/), button(page, 'Start a new game').click()]);
  expect(await response.json()).toMatchObject({ ranked: true, options: { clues: false } });
});

test('a refused file that is mended on disk is asked for again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-list-'));
  const file = join(folder, 'words.txt');
  try {
    const { page } = await startList();
    await page.getByLabel('Take it from').selectOption('A file');
    writeFileSync(file, 'кот\nпёс');
    utimesSync(file, 1e9, 1e9);
    await page.getByLabel('JSON file').setInputFiles(file);
    await button(page, 'Add the words').click();
    await page.getByRole('alert').getByText('which may be Russian').waitFor();

    writeFileSync(file, Buffer.from('café\r\nnaïve\r\n', 'latin1'));
    await button(page, 'Add the words').click();
    await page.getByRole('alert').getByText('choose it again').waitFor();
    await page.getByLabel('JSON file').setInputFiles(file);
    await button(page, 'Add the words').click();
    await entry(page, 1).waitFor();
    await expectSoon(() => entries(page)).toEqual(['café', 'naïve']);
    expectLogged(errors, /422/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('a list that is longer than its preview is saved whole', async () => {
  const letter = (number) => 'bcdfghjklmnpqrstvwxz'[Math.floor(number) % 20];
  const words = Array.from({ length: 1005 }, (_, n) => `${letter(n / 400)}o${letter(n / 20)}e${letter(n)}`);
  const { page, own } = await startList(words.join('\n'));
  await page.getByText('all 1,005 will be saved').waitFor();
  await button(page, 'Save the list').click();
  await link(page, 'Copy and edit').click();
  await page.getByText('1,005 entries will be saved').waitFor();
  await page.getByText('Show more (5 to go)').click();
  await page.locator('[aria-label="Entry 1005"]').fill('last');
  await page.getByText('Save the list').click();
  await heading(page, 'Week 3 (copy)').waitFor();
  expect((await own('word-lists')).map(({ count }) => count)).toEqual([1005, 1005]);
});

test('a list can be viewed, and deleted once no open challenge needs it', async () => {
  const { page, key, addList, set, own } = await teach(api, open);
  const list = await addList('Pond', [{ text: 'frog', clue: 'It hops' }, 'newt']);
  const challenge = await set('hangman', { wordList: list.id });
  await link(page, 'Lists').click();
  await page.getByRole('link', { name: 'Pond' }).click();
  await expectSoon(() => page.getByRole('list', { name: 'Entries' }).innerText()).toMatch(/frog\s+It hops\s+newt/);
  await expectAccessibleAtBothSizes(page, 'teacher-list');

  await button(page, 'Delete').click();
  await button(page, 'Yes, delete it').click();
  await page.getByRole('alert').getByText('An open challenge needs').waitFor();
  await key.delete(challenge.links.self);
  await button(page, 'Yes, delete it').click();
  await link(page, 'Add a list').waitFor();
  expect(await own('word-lists')).toEqual([]);
  expectLogged(errors, /409/);
});

test('a list that is refused can be split another way', async () => {
  const { page } = await startList('???');
  await page.getByLabel('Words or phrases').fill('frog newt\ntoad reed');
  await page.getByLabel('Split it').selectOption('At spaces');
  await button(page, 'Add the words').click();
  await entry(page, 1).waitFor();
  await expectSoon(() => entries(page)).toEqual(['frog', 'newt', 'toad', 'reed']);
  expectLogged(errors, /422/);
});
