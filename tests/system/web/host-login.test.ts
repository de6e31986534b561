import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { PHONE, useBrowser } from '../../support/browser';
import { eventually } from '../../support/stream';
import { blocksOf, useProject } from './manual-project';
import { button, confirm, expectAccessibleAtBothSizes, expectLogged, gameIdOf, region, square } from './screens';

const host = useProject();
const { open, errors } = useBrowser(host);

beforeAll(() =>
  host.start((port) => {
    const example = blocksOf('docs/embedding.md', 'js').find((code) => code.includes('identify'));
    writeFileSync(join(host.folder, 'host.mjs'), example.replace('3000', port));
    return ['host.mjs'];
  }),
);

async function signIn(page, name) {
  await page.goto('/');
  await page.getByRole('textbox').fill(name);
  await button(page, 'Sign in').click();
  await region(page, 'Player').getByText(name).waitFor();
  return page;
}

const asked = (page, path) => page.evaluate((url) => fetch(url).then((answer) => answer.json()), `/games/v1/${path}`);
const openAt = async (name) => signIn(await open('/games/health', { viewport: PHONE }), name);
/** The example has no icon. */
const withoutIcon = () => errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('404')));

test('a user plays under their own name, the device keeps no token, and the host hears of the end', async () => {
  const page = await openAt('Otter');
  await page.getByRole('link', { name: /^Tic-tac-toe/ }).click();
  await gameIdOf(page);
  await Promise.all([page.waitForResponse(/move$/), square(page, 4).click()]);
  await expectAccessibleAtBothSizes(page, 'hosted-game');
  await confirm(page, 'Give up', 'Yes, give up');
  await eventually(() => host.output.includes('user-Otter tic-tac-toe lost'));
  await page.goto('/games/#/daily/simon');
  await button(page, 'Start').waitFor();
  expect(JSON.stringify(await page.context().storageState())).not.toMatch(/parlour_player_|user-Otter/);
  withoutIcon();
});

test("the next user of the browser has nothing of the last one's, and after a logout there is a guest", async () => {
  const page = await openAt('Heron');
  await page.goto('/games/#/play/tic-tac-toe');
  const id = await gameIdOf(page);
  await Promise.all([page.waitForResponse(/move$/), square(page, 4).click()]);

  await signIn(await page.context().newPage(), 'Egret');
  await region(page, 'Player').getByText('Egret').waitFor();
  await page.goto('/games/#/play/tic-tac-toe');
  await gameIdOf(page, id);

  await page.context().clearCookies();
  await page.reload();
  await button(page, 'Choose your name').waitFor();
  expectLogged(errors, /401|404/);
});

test('a form on another site cannot act as the user, although the browser sends their cookie', async () => {
  const page = await openAt('Vole');
  const game = await page.evaluate(() =>
    fetch('/games/v1/games/simon/new', { method: 'POST' }).then((each) => each.json()),
  );
  const form = (path) => `<form method="post" action="${host.server.url}${path}"><button>Win a prize</button></form>`;
  const other = express()
    .get('/', ({ query }, response) => response.send(form(query.path)))
    .listen(0, '127.0.0.1');
  await once(other, 'listening');

  const statuses = [];
  for (const path of [
    game.links.resign,
    game.links.self.replace(/[^/]+\/state/, 'new'),
    '/games/v1/players/me/codes',
  ]) {
    await page.goto(`http://127.0.0.1:${other.address().port}/?path=${path}`);
    const [answer] = await Promise.all([page.waitForResponse(/\/games\/v1/), button(page, 'Win a prize').click()]);
    expect((await answer.request().allHeaders()).cookie).toContain('session=');
    statuses.push(answer.status());
  }
  other.close();
  await page.goto('/games/');
  expect(statuses).toEqual([401, 201, 401]);
  expect((await asked(page, 'players/me/games')).items).toMatchObject([{ id: game.id, status: 'playing' }]);
  expectLogged(errors, /401|404|\?path=|favicon/);
});
