// A second engine. Playwright drives only a Firefox of its own build, so this goes through WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { useApi } from '../../support/api';
import { findBrowser } from '../../support/browser';

jest.setTimeout(120_000);

const api = useApi();
const errors = [];
let browser, page;

beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox-esr', 'FIREFOX'),
    defaultViewport: { width: 375, height: 553 },
  });
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => browser?.close());

const cell = (index) => `[data-cell="${index}"]`;

async function openGame(kind, options?) {
  const game = await api.deal(kind, options);
  await page.goto(`${api.server.url}/#/play/${kind}/${game.id}`);
  await page.waitForSelector(`.board > [class^="${kind}"]`);
  return game;
}

async function expectInView(selector) {
  const edges = await page.$$eval(selector, (parts) =>
    parts.map((part) => part.getBoundingClientRect()).map(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
  );
  expect(new Set(edges)).toEqual(new Set([true]));
}

async function expectEnd(game, ending) {
  await page.waitForSelector('.ending');
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${game.kind}.png` });
  await expectInView('.message, .board button, .ending h2');
  expect(await api.read(game)).toMatchObject(ending);
}

test('tic-tac-toe is won by clicking', async () => {
  const game = await openGame('tic-tac-toe', { players: [{}, {}] });
  await expectInView('.message, .board button, .help');
  for (const index of [0, 1, 4, 2, 8]) await page.locator(`${cell(index)}[aria-disabled="false"]`).click();
  await expectEnd(game, { players: [{ outcome: 'won' }, { outcome: 'lost' }] });
});

test('a word search is won by a drag and a typed word', async () => {
  const game = await openGame('word-search', { grid: ['catx', 'xoxg', 'xxwo', 'hend'], words: ['cow', 'dog'] });
  await expectInView('.message, .board button, .word-search-words, .help');
  await page.hover(cell(10));
  await page.mouse.down();
  await page.hover(cell(5));
  await page.hover(cell(0));
  await page.mouse.up();
  await page.waitForSelector('.word-search-find');
  await page.type('.typed-guess input', 'dog');
  await page.keyboard.press('Enter');
  await expectEnd(game, { score: 2 });
});

test('Simon shows its sequence, and takes keys', async () => {
  const game = await openGame('simon');
  await page.click('.simon-controls .primary');
  await page.waitForSelector('.simon-pad[aria-disabled="false"]');
  await page.keyboard.press(game.view.sequence[0] === 'red' ? 'b' : 'r');
  await expectEnd(game, { players: [{ outcome: 'lost' }] });
});
