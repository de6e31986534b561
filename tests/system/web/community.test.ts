import { bodyOf, useApi } from '../../support/api';
import { PHONE, useBrowser } from '../../support/browser';
import { makeGroup } from '../../support/people';
import { simonScoring } from '../../support/players';
import {
  button,
  expectAccessibleAtBothSizes,
  expectNoSidewaysScroll,
  move,
  newPlayer,
  region,
  saveAs,
} from './screens';
import { link, teach } from './teacher-desk';

const api = useApi();
const { open } = useBrowser(api);
const DAY_MS = 86_400_000;

const row = (scope, name) => scope.getByRole('row', { name });

async function classOf(...names) {
  const { joinCode: code } = await makeGroup(api);
  return Promise.all(names.map((name) => newPlayer(api, { name, code })));
}

test('the daily follows the device’s zone, for a guest, a new player and one from before', async () => {
  // One whose date is not UTC's.
  const hour = new Date().getUTCHours();
  const timeZone = hour < 10 ? 'Pacific/Pago_Pago' : hour < 12 ? 'Pacific/Kiritimati' : 'Pacific/Fiji';
  const today = new Date().toLocaleDateString('sv', { timeZone });
  const device = { timezoneId: timeZone, viewport: PHONE };
  const guest = await open('/#/daily/simon', device);
  await guest.getByText(/The next one comes in \d+ (hour|minute)/).waitFor();
  await saveAs(guest, 'Wren', 'Save my name');
  const [dealt] = await Promise.all([guest.waitForResponse(/simon\/new$/), button(guest, 'Start').click()]);
  expect(await dealt.json()).toMatchObject({ daily: today, ranked: true });

  const otter = await newPlayer(api, 'Otter');
  const page = await open('/', { ...device, stored: otter.stored });
  await page.getByText(/The next one comes in \d+ (hour|minute)/).waitFor();
  expect(bodyOf(await otter.api.get('/v1/players/me')).timeZone).toBe(timeZone);
});

test('boards step back through past periods, a member sees the season, and their own page the longest streak', async () => {
  const [otter, heron] = await classOf('Otter', 'Heron');
  const monday = Date.now() - ((new Date().getUTCDay() + 6) % 7) * DAY_MS;
  const weekOf = (time) =>
    `Week of ${new Date(time).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' })}`;
  api.time = monday - 7 * DAY_MS;
  for (const player of [otter, otter, heron]) {
    api.time += DAY_MS;
    await simonScoring(player.api, 2, { daily: true });
    await simonScoring(player.api, player === otter ? 3 : 1);
  }
  api.time = null;
  const page = await open('/', { stored: otter.stored, viewport: PHONE });
  const boards = region(page, 'Leaderboards');
  await boards.getByLabel('Period').selectOption({ label: 'Week' });
  await boards.getByText(weekOf(monday)).waitFor();
  await button(boards, 'Earlier').click();
  await boards.getByText(weekOf(monday - 7 * DAY_MS)).waitFor();
  await row(boards, /Otter \(you\) 3/).waitFor();
  await boards.getByLabel(/^Game/).selectOption({ label: 'Season' });
  await row(boards, /Otter \(you\) 10/).waitFor();
  await expectAccessibleAtBothSizes(page, 'season');
  await expectNoSidewaysScroll(page, 'season');
  await page.goto('/#/me');
  await page.getByText('Longest streak: 2 days').waitFor();
});

test('a pupil invites a classmate, who sees it at home and joins', async () => {
  const [otter, heron] = await classOf('Otter', 'Heron');
  const host = await open('/', { stored: otter.stored, viewport: PHONE });
  await button(host, 'Invite a classmate').click();
  await host.getByLabel('Classmate', { exact: false }).last().waitFor();
  await expectAccessibleAtBothSizes(host, 'invite');
  await button(host, 'Invite').dblclick();
  await host.getByText('Waiting for Heron to join.').waitFor();
  await expectAccessibleAtBothSizes(host, 'invited-host');

  const guest = await open('/', { stored: heron.stored, viewport: PHONE });
  const invitation = guest.getByRole('link', { name: /You are invited: Tic-tac-toe with Otter/ });
  await invitation.waitFor();
  await expectAccessibleAtBothSizes(guest, 'invited-home');
  await invitation.click();
  await button(guest, 'Join the game').waitFor();
  await expectAccessibleAtBothSizes(guest, 'invited');
  await button(guest, 'Join the game').click();
  await move(host, 4);
  await move(guest, 0);
  expect(bodyOf(await otter.api.get('/v1/players/me/games')).items).toHaveLength(1);
});

test('a teacher chooses the class’s list, is told of it in a challenge, and sees the season', async () => {
  const { page, key, go, join, addList } = await teach(api, open, { viewport: PHONE });
  const list = await addList('Birds', ['heron', 'egret', 'plover']);
  await link(page, 'Lists').click();
  await button(page, 'Choose the usual list').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Birds' });
  await button(page, 'Use this list').click();
  await page.getByText('Hangman and word search use “Birds”.').waitFor();
  await expectAccessibleAtBothSizes(page, 'usual-list');
  expect(bodyOf(await key.get('/v1/groups/mine')).wordList).toBe(list.id);
  await go(`new-challenge/${list.id}`);
  await page.getByText('pupils can come to know all of its words').waitFor();

  api.time = Date.now() - DAY_MS;
  await simonScoring(await join('Otter'), 1, { daily: true });
  api.time = null;
  await go('season');
  await page.getByLabel('Period').selectOption('All time');
  await row(page, /Otter 5/).waitFor();
  await expectAccessibleAtBothSizes(page, 'teacher-season');
  await expectNoSidewaysScroll(page, 'teacher-season');
});
