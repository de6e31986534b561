// Every screen on the narrowest phone, in the dark theme, with the widest names. Other tests see the light theme.
import { bodyOf, useApi } from '../../support/api';
import { expectAccessible, useBrowser } from '../../support/browser';
import { cell, takeHint } from './boards';
import { button, newPlayer, region, seatStorage, winWhereIsIt } from './screens';
import { teach } from './teacher-desk';

jest.setTimeout(120_000);

const api = useApi();
const { open } = useBrowser(api);

const DEVICE = { viewport: { width: 320, height: 568 }, hasTouch: true, colorScheme: 'dark' };
const wide = (last) => 'W'.repeat(23) + last;

/** A board's squares are as big as the screen allows, and a link in a sentence is as big as its words. */
function faultsOfLayout() {
  const isExempt = (target) =>
    target.matches('[data-cell], .sliding-puzzle-tile') ||
    (target.matches('p a') && target.closest('p').textContent !== target.textContent);
  const small = [...document.querySelectorAll('a, button, input, select, textarea, summary')]
    .filter((target) => target.checkVisibility() && !isExempt(target))
    .map((target) => (target.type === 'checkbox' ? target.closest('label') : target))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => `${target.offsetWidth} × ${target.offsetHeight}: ${target.outerHTML.slice(0, 100)}`);
  const widened = [document.documentElement, ...document.querySelectorAll('dialog[open]')]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} is ${box.scrollWidth} wide`);
  return [...small, ...widened];
}

/** With SCREENSHOTS set to a folder, it also saves a picture. */
async function expectFit(page, name, ready) {
  await page.locator(ready).first().waitFor();
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/dark-${name}.png`, fullPage: true });
  expect([name, await page.evaluate(faultsOfLayout)]).toEqual([name, []]);
  await expectAccessible(page);
}

async function expectDialogFits(page, name) {
  await page.getByRole('button', { name }).first().click();
  await expectFit(page, `dialog-${name}`, 'dialog[open]');
  await page.keyboard.press('Escape');
}

const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((part, property) => getComputedStyle(part)[property], property);

const TWO = { players: [{ name: wide('A') }, { name: wide('B') }] };

test.each([
  ['tic-tac-toe', TWO, [0, 4]],
  ['ultimate-tic-tac-toe', TWO, [0, 1]],
  ['memory', TWO, [0]],
  ['sliding-puzzle', {}, []],
  ['simon', {}, []],
  ['where-is-it', { seed: 'squares' }, [0, 1, 3]],
  ['hangman', { word: 'cat' }, [0, 1]],
  ['word-search', { grid: ['catx', 'xoxg', 'xxwo', 'hend'], words: ['cat', 'dog'] }, [0, 2]],
])('%s', async (kind, options, cells) => {
  const page = await open(`/#/play/${kind}/${(await api.deal(kind, options)).id}`, DEVICE);
  for (const index of cells) await cell(page, index).click();
  await takeHint(page);
  await expectFit(page, kind, '.board');
});

test('a player’s screens and dialogs', async () => {
  const player = await newPlayer(api, wide('C'));
  const won = await winWhereIsIt(player.api, await player.api.deal('where-is-it'));
  const page = await open('/', { ...DEVICE, stored: player.stored });
  await region(page, 'Leaderboards').getByLabel(/^Game/).selectOption('where-is-it');
  await expectFit(page, 'home', '.scores');
  expect(await styleOf(page, 'html', 'colorScheme')).toBe('dark');
  await expectDialogFits(page, 'Not W');
  await page.goto('/#/me');
  await expectFit(page, 'own', '.kind-stats');
  await page.goto(`/#/play/where-is-it/${won.id}`);
  await expectFit(page, 'ending', '.ending .scores');
  await page.goto('/#/play/memory');
  await expectDialogFits(page, 'Options');
});

test('a game online', async () => {
  const game = await api.deal('tic-tac-toe', { online: true, players: [{ name: wide('D') }, {}] });
  const page = await open(`/#/play/tic-tac-toe/${game.id}`, {
    ...DEVICE,
    stored: seatStorage(game, { Authorization: game.online.token }),
  });
  await expectFit(page, 'waiting', '.waiting input');
  const guest = await open(await page.locator('.waiting input').inputValue(), DEVICE);
  await expectFit(guest, 'join', 'main input');
  await guest.locator('main input').fill(wide('E'));
  await guest.keyboard.press('Enter');
  await button(guest, 'Give up').click();
  await button(guest, 'Yes, give up').click();
  await expectFit(guest, 'online-ending', '.ending');
});

test('a teacher’s screens, whose QR code and printing stay black on white', async () => {
  const { page, group, key, go, join, addList, set } = await teach(api, open, DEVICE);
  const list = await addList(wide('F'), ['otter', 'heron', 'badger']);
  const { id } = await set('word-search', { wordList: list.id }, { title: wide('G') });
  const pupil = await join(wide('H'));
  await pupil.resign(await pupil.deal('word-search', { challenge: id }));

  bodyOf(await key.patch(`/v1/groups/${group.id}`, { name: wide('I') }));

  await go(`challenges/${id}`);
  await page.reload();
  await expectFit(page, 'results', '.results');
  await expectDialogFits(page, 'Delete');
  await go('pupils');
  expect(await styleOf(page, '.qr-code', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await styleOf(page, '.qr-code path', 'fill')).toBe('rgb(0, 0, 0)');
  for (const [path, ready] of [
    ['', '.link-list a:has-text("WG")'],
    ['pupils', '.pupil-name'],
    ['lists', '.link-list a:has-text("WF")'],
    ['settings', '.columns.even'],
    [`lists/${list.id}`, '.entry-list'],
    [`copy-list/${list.id}`, '.entry-rows'],
    ['new-list', 'textarea'],
    ['new-challenge', '[type=checkbox]'],
    [`print/${id}`, '.sheet'],
  ]) {
    await go(path);
    await expectFit(page, `teacher-${path.replace(/\/.*/, '-one')}`, ready);
  }
  await page.emulateMedia({ media: 'print' });
  expect(await styleOf(page, 'html', 'colorScheme')).toBe('light');
  expect(await styleOf(page, '.sheet', 'color')).toBe('rgb(0, 0, 0)');
  expect(await styleOf(page, '.sheet text', 'fill')).toBe('rgb(0, 0, 0)');

  await page.emulateMedia({ media: 'screen' });
  await page.goto('/#/teacher');
  await expectFit(page, 'teacher-start', '.link-list a');
  await page.goto(`/#/class/${group.joinCode}/${id}`);
  await expectFit(page, 'class', 'main input');
  await page.getByLabel('Your name').fill(wide('J'));
  await page.keyboard.press('Enter');
  await expectFit(page, 'challenge', '.challenge .scores, .challenge .scores-empty');
});
