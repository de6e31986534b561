import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL, FOUR_IN_A_ROW } from '../../own-games/modules';
import { useApi } from '../../support/api';
import { expectSoon, PHONE, useBrowser } from '../../support/browser';
import { blocksOf, useProject } from './manual-project';
import {
  button,
  expectAccessibleAtBothSizes,
  expectLogged,
  expectNoSidewaysScroll,
  gameIdOf,
  move,
  region,
  square,
} from './screens';

const played = (page, act) => Promise.all([page.waitForResponse(/\/(move|guess)$/), act()]);

describe("the manual's games, in a folder of their own", () => {
  const project = useProject();
  const { open } = useBrowser(project);
  const [example] = blocksOf('docs/own-games.md', 'js');

  beforeAll(() => {
    writeFileSync(join(project.folder, 'four-in-a-row.mjs'), example);
    writeFileSync(join(project.folder, 'nim.mjs'), blocksOf('README.md', 'js')[0]);
    return project.start((port) => [
      'node_modules/parlour/dist/main.js',
      '--games=./four-in-a-row.mjs,./nim.mjs',
      `--port=${port}`,
    ]);
  });

  test('are those that the other tests use, and can be dealt with curl', () => {
    expect(example).toBe(readFileSync(FOUR_IN_A_ROW, 'utf8'));
    const command = blocksOf('docs/own-games.md', 'bash')[1].replace('localhost:3000', project.server.url);
    for (const each of [command, command.replace('four-in-a-row', 'nim')]) {
      expect(execFileSync('sh', ['-c', each.replace('curl', 'curl -s')], { encoding: 'utf8' })).toContain('Your turn.');
    }
  });

  test('two friends play from their phones', async () => {
    const host = await open('/', { viewport: PHONE });
    const tiles = host.getByRole('list', { name: 'Games' }).getByRole('link');
    await tiles.first().waitFor();
    await expectSoon(() => tiles.count()).toBe(2);
    await expectAccessibleAtBothSizes(host, 'own-home');
    await tiles.first().click();
    const first = await gameIdOf(host);
    await button(host, 'Options').click();
    await host.getByRole('checkbox').check();
    await button(host, 'Start a new game').click();
    await gameIdOf(host, first);
    const link = await host.locator('input[readonly]').inputValue();

    const friend = await open(link, { viewport: PHONE });
    await friend.getByRole('button', { name: /^Join/ }).click();
    for (let turn = 0; turn < 7; turn++) await move([host, friend][turn % 2], turn % 2);
    await region(friend, 'Game over').waitFor();
    await expectSoon(() => square(friend, 35).getAttribute('aria-label')).toBe('Row 6, column 1, 🔴');
    await expectAccessibleAtBothSizes(friend, 'own-grid-over');
  });
});

describe('the page', () => {
  const api = useApi({ GAMES: ['memory', ...ALL].join() });
  const { open, errors } = useBrowser(api);

  test('plays a grid by keyboard, with a hint', async () => {
    const page = await open('/#/play/four-in-a-row');
    await square(page, 0).focus();
    await page.keyboard.press('ArrowRight');
    await played(page, () => page.keyboard.press('Enter'));
    await page.getByLabel('Row 6, column 2, 🔴').waitFor();
    await button(page, 'Hint').click();
    await page.getByLabel(/hint/).first().waitFor();
    await expectAccessibleAtBothSizes(page, 'own-grid');
    await expectNoSidewaysScroll(page, 'own-grid');
  });

  test('plays from a view and its legal moves, once for a double tap, with options from the schema', async () => {
    const page = await open('/#/play/nim', { viewport: PHONE, hasTouch: true });
    const first = await gameIdOf(page);
    await button(page, 'Options').tap();
    await page.getByLabel('Sticks').fill('40');
    await expectAccessibleAtBothSizes(page, 'own-options');
    await button(page, 'Start a new game').click();
    const id = await gameIdOf(page, first);
    await page.getByRole('definition').getByText('40').waitFor();
    await played(page, () => button(page, 'Take 2').dblclick({ delay: 100 }));
    await page.getByText(/Easy bot: Take \d/).waitFor();
    await expectAccessibleAtBothSizes(page, 'own-plain');
    const { items } = (await api.get(`/v1/games/nim/${id}/history`)).body;
    expect(items.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('covers a hand between the turns of people who share a screen, and shows text as text', async () => {
    const game = await api.deal('cards', { players: [{ name: 'Otter' }, { name: 'Heron' }] });
    const page = await open(`/#/play/cards/${game.id}`, { viewport: PHONE });
    await page.getByRole('heading', { name: 'High <b>card</b>' }).waitFor();
    await button(page, 'I am Otter').press('Enter');
    await expectAccessibleAtBothSizes(page, 'own-cards');
    await page.keyboard.press('Tab');
    await played(page, () => page.keyboard.press('Enter'));
    await button(page, 'I am Heron').waitFor();
    expect(await page.content()).not.toMatch(/card-\d\d/);
    await expectAccessibleAtBothSizes(page, 'own-covered');
  });

  test('takes a move that is not listed from a form, and shows a refusal', async () => {
    const page = await open('/#/play/number', { viewport: PHONE });
    for (const said of ['Lower.', 'You have tried that one.']) {
      await page.getByLabel('Number').fill('101');
      await played(page, () => button(page, 'Play').click());
      await page.getByText(said).waitFor();
    }
    await page.getByText('Kind <i>none</i>').waitFor();
    await expectSoon(() => button(page, 'Hint').count()).toBe(0);
    await expectAccessibleAtBothSizes(page, 'own-form');
    expectLogged(errors, /422/);
  });

  test("Swagger UI plays a game's own routes as they stand", async () => {
    const page = await open('/docs');
    for (const [id, status] of [
      ['newNim', 201],
      ['playNim', 200],
    ]) {
      const block = page.locator(`#operations-nim-${id}`);
      await block.locator('.opblock-summary-control').click();
      const [answer] = await Promise.all([page.waitForResponse(/games\/nim/), button(block, 'Execute').click()]);
      expect(answer.status()).toBe(status);
    }
  });
});
