import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeMember } from '../../support/people';
import { simonScoring } from '../../support/players';
import { button, expectAccessibleAtBothSizes, expectLogged, region } from './screens';
import { confirm, heading, link, loseAnswer, loseAnswers, teach } from './teacher-desk';

const api = useApi();
const { open, errors } = useBrowser(api);

test('the teacher’s part is fetched only when asked for, and again if that fails', async () => {
  const page = await open('/');
  await link(page, 'For teachers').waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('teacher'))).toEqual([]);

  await page.route(/assets\/teacher-pages/, (route) => route.abort(), { times: 1 });
  await link(page, 'For teachers').click();
  await button(page, 'Try again').click();
  await button(page, 'Make the class').waitFor();
  expectLogged(errors, /ERR_FAILED/);
});

test('a class is made once, and its private link brings it to another device and address', async () => {
  const page = await open('/#/teacher', { timezoneId: 'Europe/Lisbon' });
  await page.getByLabel('Name of the class').fill('Class <b>4</b>');
  await expectAccessibleAtBothSizes(page, 'teacher-start');
  const made = [];
  page.on('request', (request) => request.method() === 'POST' && made.push(request.headers()['idempotency-key']));
  await loseAnswers(page, /v1\/groups$/);
  await button(page, 'Make the class').click();
  await page.getByRole('alert').getByText('error 500').waitFor();
  await button(page, 'Make the class').click();
  await heading(page, 'Class <b>4</b>').waitFor();
  expect(made).toEqual(Array(5).fill(made[0]));
  expectLogged(errors, /500/);

  const code = await region(page, 'Joining the class').locator('code').textContent();
  await expectSoon(() => page.getByLabel('Link for pupils').inputValue()).toBe(`${api.server.url}/#/class/${code}`);
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectAccessibleAtBothSizes(page, 'teacher-class');
  await button(page, 'Save your private link').click();
  const privateLink = await page.getByRole('textbox', { name: 'Private link' }).inputValue();
  await button(page, 'I have saved it').click();
  const headers = { Authorization: `Bearer ${privateLink.split('/').at(-1)}` };
  expect(bodyOf(await api.get('/v1/groups/mine', headers))).toMatchObject({
    timeZone: 'Europe/Lisbon',
    joinCode: code,
  });

  const { page: other } = await teach(api, open);
  expect(other.url()).not.toContain('parlour_group_');
  await link(other, 'Your classes').click();
  await other.getByLabel('Private link').fill(privateLink.replace(api.server.url, 'http://old-address.test:3000'));
  await button(other, 'Open the class').click();
  await heading(other, 'Class <b>4</b>').waitFor();
  await link(other, 'Your classes').click();
  await button(other, 'Open the class').waitFor();
  await expectSoon(() => region(other, 'Your classes').getByRole('link').allTextContents()).toEqual([
    'Class 4',
    'Class <b>4</b>',
  ]);
});

test.each([
  ['+01:00', 'Africa/Lagos', null, '+01:00', 'UTC+01:00'],
  ['Etc/Unknown', 'UTC', null, 'UTC', 'UTC'],
  [undefined, 'Asia/Kolkata', null, '+05:30', 'UTC+05:30'],
  [undefined, 'Pacific/Marquesas', null, '-09:30', 'UTC-09:30'],
  ['Etc/Unknown', 'UTC', 'America/New York', 'America/New_York', 'America/New York'],
])(
  'a browser that reports %s, on the clock of %s, makes a class',
  async (reported, timezoneId, choice, timeZone, shown) => {
    const page = await open('/', { timezoneId });
    await page.evaluate((zone) => {
      const { resolvedOptions } = Intl.DateTimeFormat.prototype;
      Intl.DateTimeFormat.prototype.resolvedOptions = function () {
        return { ...resolvedOptions.call(this), timeZone: zone };
      };
    }, reported);
    await link(page, 'For teachers').click();
    await page.getByLabel('Name of the class').fill('Class 4');
    if (choice) await page.getByLabel('Time zone').selectOption({ label: choice });
    await expectSoon(() => page.getByLabel('Time zone').inputValue()).toBe(timeZone);
    await button(page, 'Make the class').click();
    await link(page, 'Settings').click();
    await page.getByText(`follow the clocks of ${shown}.`).waitFor();
  },
);

test('a teacher renames a pupil, helps them onto a new device, and removes them', async () => {
  const { page, group, go, own } = await teach(api, open);
  const ben = await makeMember(api, group, 'Ben');
  await makeMember(api, group, 'Ada');
  await go('pupils');
  const row = (name) => page.getByRole('group', { name, exact: true });
  await button(row('Ben'), 'Rename').click();
  await page.getByLabel('New name').fill('Ben T');
  await button(page, 'Save the name').click();
  await row('Ben T').waitFor();
  await expectAccessibleAtBothSizes(page, 'teacher-pupils');

  await button(row('Ben T'), 'New device').click();
  const code = await page.getByRole('dialog').locator('code').textContent();
  await expectSoon(() => page.getByLabel('Link for this pupil').inputValue()).toBe(
    `${api.server.url}/#/device/${code}`,
  );
  expect(bodyOf(await api.post('/v1/players', { code }))).toMatchObject({ id: ben.id, name: 'Ben T' });
  await page.keyboard.press('Escape');

  await confirm(row('Ben T'), 'Remove', 'Yes, remove');
  await page.getByText('1 pupil has joined.').waitFor();
  expect((await own('players')).map(({ name }) => name)).toEqual(['Ada']);
});

test('a teacher changes the code, closes the class, opens it, and deletes it', async () => {
  const { page, group, key } = await teach(api, open);
  const other = await open(`/#/teacher/key/${group.key}`);
  const state = async () => bodyOf(await key.get('/v1/groups/mine'));
  await confirm(page, 'New code', 'Yes, change it');
  const { joinCode } = await state();
  expect(joinCode).not.toBe(group.joinCode);
  await page.getByText(joinCode).waitFor();

  await confirm(page, 'Close the class', 'Yes, close it');
  expect((await state()).open).toBe(false);
  await button(page, 'Let pupils join again').click();
  await page.getByText(joinCode).waitFor();

  await link(page, 'Settings').click();
  await expectAccessibleAtBothSizes(page, 'teacher-settings');
  await confirm(page, 'Delete the class', 'Yes, delete everything');
  await region(page, 'Make your class').waitFor();
  expect((await key.get('/v1/groups/mine')).status).toBe(401);
  await other.getByText('This class has been deleted').waitFor();
  await link(other, 'Take it off this device').click();
  await region(other, 'Make your class').waitFor();
  expectLogged(errors, /401/);
});

test('a new private link shuts out other devices, but not another tab', async () => {
  const { page, group, key } = await teach(api, open);
  const other = await open(`/#/teacher/key/${group.key}`);
  await heading(other, group.name).waitFor();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await heading(tab, group.name).waitFor();

  await link(page, 'Settings').click();
  await confirm(page, 'New private link', 'Yes, change it');
  await button(page, 'Save your private link').click();
  const privateLink = await page.getByRole('textbox', { name: 'Private link' }).inputValue();
  expect((await key.get('/v1/groups/mine')).status).toBe(401);
  await button(tab, 'Save your private link').waitFor();
  await other.getByText('has a new private link').waitFor();
  await other.goto(privateLink);
  await other.getByText(group.joinCode).waitFor();
  expectLogged(errors, /401/);
});

test.each([
  ['is asked for again at once', undefined],
  ['is fetched after a reload', 500],
])('a new private link that is lost on its way %s', async (_, status) => {
  const { page, go, group, key } = await teach(api, open);
  await go('settings');
  await (status ? loseAnswers : loseAnswer)(page, /\/key$/);
  await button(page, 'New private link').click();
  await expectAccessibleAtBothSizes(page, 'teacher-new-link');
  // The page's own refresh would fetch the link without a reload.
  if (status) await page.route(`**/v1/groups/${group.id}`, () => undefined);
  await button(page, 'Yes, change it').click();
  if (status) {
    await page.getByRole('alert').getByText('error 500').waitFor();
    // A weekend passes.
    api.time = Date.now() + 3 * 24 * 60 * 60 * 1000;
    await page.unroute(`**/v1/groups/${group.id}`);
    await page.reload();
  }
  await button(page, 'Save your private link').click();
  const privateLink = await page.getByRole('textbox', { name: 'Private link' }).inputValue();
  const headers = { Authorization: `Bearer ${privateLink.split('/').at(-1)}` };
  expect(bodyOf(await api.get('/v1/groups/mine', headers)).id).toBe(group.id);
  expect((await key.get('/v1/groups/mine')).status).toBe(401);
  expectLogged(errors, /401|500|ERR_FAILED/);
});

test('what a browser made with 1.0.0 stays in reach', async () => {
  const list = bodyOf(await api.post('/v1/word-lists', { name: 'Old words', words: ['frog', 'newt'] }), 201);
  const challenge = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Last term' }), 201);
  await simonScoring(api, 1, { challenge: challenge.id, players: [{ name: 'Otter' }] });
  const { page, go, own } = await teach(api, open);
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, {
    'parlour:challenges:own': JSON.stringify([challenge]),
    'parlour:wordLists:own': JSON.stringify([{ id: list.id, name: 'Old words', language: 'en', count: 2 }]),
  });

  await link(page, 'For teachers').click();
  await region(page, 'Your earlier word lists').getByText('Old words').waitFor();
  await region(page, 'Your earlier challenges').getByRole('link').click();
  await confirm(page, 'Remove', 'Yes, remove');
  expect(bodyOf(await api.get(challenge.links.leaderboard)).items).toEqual([]);

  await go('new-challenge');
  await page.getByLabel('Title').fill('Again');
  await page.getByLabel('Word list').selectOption('Old words');
  await button(page, 'Make the challenge').click();
  await heading(page, 'Again').waitFor();
  expect(await own('challenges')).toMatchObject([{ wordList: { id: list.id } }]);
});

describe('where only the admin may make classes', () => {
  const token = 'an-admin-token-that-is-long-enough';
  const guarded = useApi({ CREATORS: 'admin', ADMIN_TOKEN: token });
  const browser = useBrowser(guarded);

  test('the form asks for the admin token', async () => {
    const page = await browser.open('/#/teacher');
    await page.getByLabel('Name of the class').fill('Class 4');
    await button(page, 'Make the class').click();
    await page.getByLabel('Admin token').fill(token);
    await button(page, 'Make the class').click();
    await heading(page, 'Class 4').waitFor();
    expectLogged(browser.errors, /401/);
  });
});
