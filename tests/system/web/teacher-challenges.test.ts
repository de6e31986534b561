import { readFileSync } from 'node:fs';
import { readWorkbook } from '../../../src/words/reader/files/workbook';
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { letters } from '../../support/players';
import { button, expectAccessibleAtBothSizes, expectLogged, region } from './screens';
import { confirm, heading, link, loseAnswer, loseAnswers, teach } from './teacher-desk';

const api = useApi();
const { open, errors } = useBrowser(api);

const SPELLINGS = `accident actual address answer appear arrive believe bicycle breath breathe build business calendar
  caught centre century certain circle complete consider continue decide describe different difficult disappear early
  earth experiment extraordinary`.split(/\s+/);

const row = (page, name) => page.locator('tbody', { has: page.locator('th').getByText(name) });

/** How many pages Chromium would print. With SCREENSHOTS set to a folder, it also saves the PDF. */
async function printedPages(page, format) {
  const pdf = await page.pdf({ format });
  if (process.env.SCREENSHOTS) await page.pdf({ format, path: `${process.env.SCREENSHOTS}/${format}.pdf` });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('a word search holds all 20 spellings by default, and a lost answer makes only one', async () => {
  const { page, go, addList, join, own } = await teach(api, open);
  const words = SPELLINGS.slice(0, 20);
  await go(`lists/${(await addList('Spellings', words)).id}`);
  await link(page, 'Make a challenge from it').click();
  await page.getByLabel('No backwards words').check();
  await expectAccessibleAtBothSizes(page, 'teacher-new-challenge');

  await loseAnswer(page, /v1\/challenges$/);
  await loseAnswers(page, /v1\/challenges$/);
  await button(page, 'Make the challenge').click();
  await page.getByRole('alert').getByText('error 500').waitFor();
  await button(page, 'Make the challenge').click();
  await region(page, 'Results').waitFor();
  expectLogged(errors, /ERR_FAILED|500/);

  const [challenge, ...others] = await own('challenges');
  expect(others).toEqual([]);
  const game = await (await join('Ada')).deal('word-search', { challenge: challenge.id });
  expect(game.view.words.map(({ word }) => word).sort()).toEqual(words);
  expect(game.options.backwards).toBe(false);
});

test('misfits are named before anything is made, and the list stays when the game changes', async () => {
  const { page, go, addList, join, own } = await teach(api, open);
  await addList('Pond', [{ text: 'frog', clue: 'It hops' }, 'newt', 'the great crested water newt']);
  await addList('Newer', ['oak', 'ash']);
  await go('new-challenge');
  await page.getByLabel('Title').fill('Friday');
  await page.getByLabel('Word list').selectOption('Pond');
  await button(page, 'Make the challenge').click();
  await expectSoon(() => region(page, 'What does not fit').getByRole('listitem').textContent()).toBe(
    'the great crested water newt',
  );
  expect(await own('challenges')).toEqual([]);
  expectLogged(errors, /422/);

  await page.getByLabel('Game').selectOption('Simon');
  await page.getByLabel('Game').selectOption('Hangman');
  await page.getByLabel('clues').check();
  await button(page, 'Make the challenge').click();
  await page.getByText('Hangman, from the list “Pond”').waitFor();
  const [{ id }] = await own('challenges');
  expect((await (await join('Ada')).deal('hangman', { challenge: id })).options).toMatchObject({
    rounds: 3,
    clues: true,
  });
});

test('results list everyone with a reason, update by themselves, and download', async () => {
  const { page, go, addList, set, join } = await teach(api, open);
  const { id } = await set('hangman', { wordList: (await addList('Pond', ['frog'])).id, rounds: 1 });
  const [ada, ben, cy, dee] = [await join('Ada'), await join('Ben'), await join('Cy'), await join('Dee')];
  await join('=Zoë, "Z"');
  await go(`challenges/${id}`);
  await page.getByText('0 of 5 pupils finished.').waitFor();

  const begin = (pupil) => pupil.deal('hangman', { challenge: id });
  await ada.play(await begin(ada), ...letters('frog'));
  await ben.resign(await begin(ben));
  const hinted = await begin(cy);
  bodyOf(await cy.post(hinted.links.hint));
  await cy.play(hinted, ...letters('frog'));
  await begin(dee);
  await begin(ada);
  await row(page, 'Ada').getByText('1 more time').waitFor();
  await row(page, 'Dee').getByText('Playing').waitFor();
  await row(page, 'Ben').getByText('Ended on 0').waitFor();
  await row(page, 'Cy').getByText('Took a hint').waitFor();
  await row(page, '=Zoë').getByText('Not begun').waitFor();
  await expectSoon(() => region(page, 'Words most missed').getByRole('listitem').allTextContents()).toEqual([
    'frog 2 pupils',
  ]);
  await expectAccessibleAtBothSizes(page, 'teacher-results');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(download.suggestedFilename()).toBe('Week 12.csv');
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    '\ufeffPupil,Progress,Score,Place,Seconds,Words missed,Remarks',
    expect.stringMatching(/^Ada,Finished,1,1,\d+,,Played 1 more time for practice.$/),
    expect.stringMatching(/^Ben,Gave up,0,,\d+,frog,"Ended on 0, so not ranked."$/),
    expect.stringMatching(/^Cy,Finished,1,,\d+,,"Took a hint, so not ranked."$/),
    'Dee,Playing,0,,,frog,',
    `"'=Zoë, ""Z""",Not begun,,,,,`,
    '',
  ]);

  const [workbook] = await Promise.all([page.waitForEvent('download'), button(page, 'Download for Excel').click()]);
  expect(workbook.suggestedFilename()).toBe('Week 12.xlsx');
  const { csv } = await readWorkbook(readFileSync(await workbook.path()));
  expect(csv).toMatch(/^Pupil,Progress,Score,Place,.*\nAda,Finished,1,1,[^]*\n"=Zoë, ""Z""",Not begun,,,,,$/);

  await confirm(row(page, 'Ben'), 'Fresh try', 'Yes, start afresh');
  await row(page, 'Ben').getByText('Not begun').waitFor();
  expect((await begin(ben)).ranked).toBe(true);
});

test("a pupil's one score is the board's, and giving up is not finishing", async () => {
  const { page, go, addList, set, join } = await teach(api, open, { viewport: { width: 320, height: 640 } });
  const words = ['May', 'June', 'April'];
  const { id } = await set('hangman', { wordList: (await addList('Months', words)).id, rounds: 3 });
  const answerOf = ({ view }) => words.find(({ length }) => length === view.puzzle.length);
  const solve = (pupil, game) => pupil.play(game, { word: answerOf(game) });
  const [hinted, quitter] = [await join('Featherstonehaugh'), await join('Ben')];

  let game = await hinted.next(await solve(hinted, await hinted.deal('hangman', { challenge: id })));
  bodyOf(await hinted.post(game.links.hint));
  await solve(hinted, await hinted.next(await solve(hinted, game)));
  game = await quitter.next(await solve(quitter, await quitter.deal('hangman', { challenge: id })));
  const last = await quitter.resign(await quitter.next(await solve(quitter, game)));

  await go(`challenges/${id}`);
  await page.getByText('1 of 2 pupils finished.').waitFor();
  expect((await page.locator('tbody').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))).toEqual([
    expect.stringMatching(/^Ben 2 1 Gave up The score and place are for what they had by then/),
    expect.stringMatching(/^Featherstonehaugh 1 2 Finished .* before a hint count. Solved 2 more after that/),
  ]);
  await expectSoon(() => region(page, 'Words most missed').getByRole('listitem').textContent()).toBe(
    `${answerOf(last)} 1 pupil`,
  );
  expect(await page.getByText('Featherstonehaugh').evaluate((name) => name.getClientRects().length)).toBe(1);
  await expectAccessibleAtBothSizes(page, 'teacher-one-score');
});

test('a large class gets its workbook too', async () => {
  const { page, go, set } = await teach(api, open);
  const items = Array.from({ length: 3000 }, (_, id) => ({ id: String(id), name: `Pupil ${id}` }));
  await page.route(/\/players\?/, (route) => route.fulfill({ json: { items, nextCursor: null } }));
  await go(`challenges/${(await set('simon')).id}`);
  const [workbook] = await Promise.all([page.waitForEvent('download'), page.getByText('Download for Excel').click()]);
  expect((await readWorkbook(readFileSync(await workbook.path()))).csv.split('\n')).toHaveLength(3001);
});

test('a challenge that is deleted under a pupil loses its Start button', async () => {
  const { group, key, set } = await teach(api, open);
  const { id, links } = await set('simon');
  const pupil = await open(`/#/class/${group.joinCode}/${id}`);
  await pupil.getByLabel('Your name').fill('Ben');
  await button(pupil, 'Join the class').click();
  await button(pupil, 'Start').waitFor();
  await key.delete(links.self);
  await pupil.getByRole('alert').getByText('it has been deleted').waitFor();
  await expectSoon(() => button(pupil, 'Start').count()).toBe(0);
  expectLogged(errors, /404/);
});

test('results recover from two failed refreshes, and from losing the only entry of their second page', async () => {
  const { page, go, set, join } = await teach(api, open);
  const { id } = await set('simon');
  for (const name of ['Ada', 'Ben']) await (await join(name)).deal('simon', { challenge: id });
  let failures = 0;
  await page.route(/\/attempts\?/, (route) =>
    failures-- > 0
      ? route.fulfill({ status: 500 })
      : route.continue({
          url: route
            .request()
            .url()
            .replace(/limit=\d+/, 'limit=1'),
        }),
  );
  await go(`challenges/${id}`);
  await confirm(row(page, 'Ada'), 'Fresh try', 'Yes, start afresh');
  await row(page, 'Ada').getByText('Not begun').waitFor();

  failures = 2;
  await page.getByRole('alert').getByText('Trying again').waitFor();
  await expectSoon(() => row(page, 'Ben').textContent()).toContain('Playing');
  await join('Cy');
  await row(page, 'Cy').waitFor();
  expect(failures).toBeLessThan(0);
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  expectLogged(errors, /500/);
});

test('a challenge shows as closed when its time passes, and can be opened, closed and deleted', async () => {
  const { page, go, key, set, own } = await teach(api, open, { timezoneId: 'Asia/Tokyo' });
  const { id, links } = await set('simon');
  const state = (text) => page.getByRole('status').getByText(text, { exact: true });
  // The server's last word is "open", so only the page's clock can close it.
  await page.route(`**${links.self}`, async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, closed: false }, headers: { Date: new Date().toUTCString() } });
  });
  await key.patch(links.self, { closesAt: new Date(Date.now() + 4000).toISOString() });
  await go(`challenges/${id}`);
  await state('Open').waitFor();
  await state('Closed').waitFor();
  await page.unrouteAll({ behavior: 'wait' });

  await button(page, 'Open again').click();
  await page.getByLabel('Closing time').fill('2020-06-01T15:00');
  await button(page, 'Open it').click();
  await page.getByRole('alert').getByText('That time has passed').waitFor();
  await page.getByLabel('Closing time').fill('2099-06-01T15:00');
  await button(page, 'Open it').click();
  await state('Open').waitFor();
  expect(await own('challenges')).toMatchObject([{ closesAt: '2099-06-01T06:00:00.000Z' }]);
  await button(page, 'Extend').click();
  await expectSoon(() => page.getByLabel('Closing time').inputValue()).toBe('2099-06-01T15:00');
  await page.keyboard.press('Escape');

  await confirm(page, 'Close now', 'Yes, close it');
  expect(await own('challenges')).toMatchObject([{ closed: true }]);
  await confirm(page, 'Delete', 'Yes, delete it');
  await heading(page, 'Class 4').waitFor();
  expect(await own('challenges')).toEqual([]);
});

test('a 20 × 20 word search with 30 long clues prints on one page, and its key on another', async () => {
  const { page, go, addList, set } = await teach(api, open);
  const clue = 'Something that a pupil might have to think about for a while. '.repeat(4);
  const list = await addList(
    'Spellings',
    SPELLINGS.map((text) => ({ text: text.replace('earth', 'Earth'), clue })),
  );
  const { id } = await set('word-search', { wordList: list.id, allWords: true, size: 20, clues: true });
  await go(`challenges/${id}`);
  await link(page, 'Print').click();
  await region(page, 'Answer key').waitFor();
  await expectAccessibleAtBothSizes(page, 'teacher-print');

  await expectSoon(() => region(page, 'Puzzle').getByRole('listitem').count()).toBe(30);
  expect(await region(page, 'Puzzle').getByRole('list').textContent()).not.toContain('accident');
  await expectSoon(() => region(page, 'Puzzle').locator('.answer').count()).toBe(0);
  await expectSoon(() => region(page, 'Answer key').locator('.answer').count()).toBe(30);
  await expectSoon(() => region(page, 'Answer key').getByRole('list').textContent()).toContain('Earth');
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  for (const format of ['A4', 'Letter']) expect(await printedPages(page, format)).toBe(2);
});
