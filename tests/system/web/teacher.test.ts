import { bodyOf, useApi } from '../../support/api';
import { useBrowser } from '../../support/browser';
import { button, expectAccessibleAtBothSizes, expectLogged, region } from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

test('a teacher uploads a list and makes a challenge; a pupil plays it; the teacher removes the entry', async () => {
  const teacher = await open('/');
  await teacher.getByRole('link', { name: 'For teachers' }).click();
  await teacher.getByLabel('Name of the list').fill('Week 3');
  await teacher.getByLabel('Language').selectOption('French');
  await teacher.getByLabel('Take it from').selectOption('A file');
  const buffer = Buffer.from('été\r\n???\r\n', 'latin1');
  await teacher.getByLabel('CSV or JSON file').setInputFiles({ name: 'words.txt', mimeType: 'text/plain', buffer });
  await button(teacher, 'Add the list').click();
  const reading = await region(teacher, 'How it was read').textContent();
  for (const part of ['1 entry', 'Windows-1252', 'été', 'Line 2, “???”']) expect(reading).toContain(part);
  await expectAccessibleAtBothSizes(teacher, 'teacher');

  await teacher.getByLabel('Title').fill('Friday <b>words</b>');
  await teacher.getByLabel('Closing time').fill('2099-06-01T15:00');
  await button(teacher, 'Make the challenge').click();
  const id = await region(teacher, 'Share').locator('code').textContent();
  expect(await teacher.getByLabel('Challenge link').inputValue()).toBe(`${api.server.url}/#/challenge/${id}`);
  expect(bodyOf(await api.get(`/v1/challenges/${id}`)).closesAt).toMatch(/^2099-06-0/);

  const pupil = await open('/');
  await pupil.getByLabel('Code from your teacher').fill(id.toLowerCase());
  await button(pupil, 'Open the challenge').click();
  await pupil.getByRole('heading', { name: 'Friday <b>words</b>' }).waitFor();
  await expectAccessibleAtBothSizes(pupil, 'pupil');
  await pupil.getByLabel('Your name').fill('Otter');
  await button(pupil, 'Start').click();
  await button(pupil, 'Hint').waitFor();
  for (const letter of ['e', 't']) await pupil.getByRole('button', { name: new RegExp(`^${letter}$`, 'i') }).click();
  await region(pupil, 'Game over').getByRole('cell', { name: 'Otter (you)' }).waitFor();
  await pupil.getByRole('link', { name: `challenge ${id}` }).click();
  await pupil.getByRole('link', { name: 'Carry on as Otter' }).waitFor();
  await region(pupil, 'Leaderboard').getByRole('cell', { name: 'Otter' }).waitFor();
  expect(await button(pupil, 'Remove').count()).toBe(0);

  await teacher.getByRole('cell', { name: 'Otter' }).waitFor();
  await expectAccessibleAtBothSizes(teacher, 'challenge');
  await teacher.goto('/#/teacher');
  await teacher.reload();
  await region(teacher, 'Your challenges').getByRole('link').click();
  await button(teacher, 'Remove').click();
  await button(teacher, 'Yes, remove').click();
  await teacher.getByText('No scores here yet.').waitFor();
  expect(bodyOf(await api.get(`/v1/challenges/${id}/leaderboard`)).items).toEqual([]);
});

test('a pasted list is read, and offered among a game’s options', async () => {
  const page = await open('/#/teacher');
  await page.getByLabel('Name of the list').fill('Pond');
  await page.getByLabel('Words or phrases').fill('Frog\nnewt\nwater lily');
  await button(page, 'Add the list').click();
  const sample = region(page, 'How it was read').getByRole('listitem');
  await sample.first().waitFor();
  expect(await sample.allTextContents()).toEqual(['frog', 'newt', 'water lily']);

  await page.goto('/#/play/hangman');
  await button(page, 'Options').click();
  await page.getByLabel('Word list').selectOption('Pond');
  const [response] = await Promise.all([page.waitForResponse(/\/new$/), button(page, 'Start a new game').click()]);
  expect((await response.json()).view.wordCount).toBe(3);
});

test('a list that is refused says why, in the teacher’s terms', async () => {
  const page = await open('/#/teacher');
  await page.getByLabel('Name of the list').fill('Pets');
  await page.getByLabel('Words or phrases').fill('кот\nпёс');
  await button(page, 'Add the list').click();
  expect(await page.getByRole('alert').textContent()).toBe(
    'Line 1 has letters that are not in the English alphabet, so choose the language of the list, which may be Russian.',
  );
  expectLogged(errors, /422/);
});

test('a mistyped challenge code is explained', async () => {
  const page = await open('/');
  await page.getByLabel('Code from your teacher').fill('NOPE');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('no such challenge').waitFor();
  expectLogged(errors, /404/);
});
