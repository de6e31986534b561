import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { useApi } from '../../support/api';
import { expectAccessible, expectSoon, PHONE, useBrowser } from '../../support/browser';

const api = useApi();
const { open, errors } = useBrowser(api);

const site = createServer((_request, response) => {
  response.setHeader('Content-Type', 'text/html');
  response.end(readFileSync('docs/example.html', 'utf8').replace('http://localhost:3000', api.server.url));
});
beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => site.close());

/** The page's own address is the only one, besides the server's, that it may ask for. */
async function openExample() {
  const url = `http://127.0.0.1:${site.address().port}/`;
  const page = await open(url, { viewport: PHONE });
  expect(errors.splice(0)).toEqual([url]);
  return page;
}

async function begin(page, name) {
  await page.getByLabel('Nickname').fill(name);
  // Two taps, the second before the first can be answered.
  await page.getByRole('button', { name: 'New game' }).evaluate((button) => [button.click(), button.click()]);
}

const freeSquares = (page) => page.locator('#board button[aria-disabled=false]');

test('the example plays from another origin, and shows the standings with names as text', async () => {
  const page = await openExample();
  const posted = [];
  page.on('request', (request) => request.method() === 'POST' && posted.push(new URL(request.url()).pathname));
  await begin(page, '<b>Otter</b>');
  await freeSquares(page).first().waitFor();
  expect(posted).toEqual(['/v1/players', '/v1/games/where-is-it/new']);
  let turns = 0;
  while ((await freeSquares(page).count()) > 0) {
    await freeSquares(page).first().dispatchEvent('click');
    await page.locator('#board button:not(:empty)').nth(turns++).waitFor();
  }
  await expectSoon(() => page.getByRole('status').innerText()).toContain('You found it!');
  const row = new RegExp(`^<b>Otter</b>: ${turns} turns?$`);
  await expectSoon(() => page.getByRole('listitem').innerText()).toMatch(row);
  await expectAccessible(page);

  await page.reload();
  await expectSoon(() => page.getByRole('listitem').innerText()).toMatch(row);
  await expectSoon(() => page.getByLabel('Nickname').isVisible()).toBe(false);
  expect(errors.splice(0)).toEqual([page.url()]);
});

test('it says what is wrong with a name or the network, and plays on afterwards', async () => {
  const page = await openExample();
  await begin(page, 'x'.repeat(25));
  await page.getByRole('status').getByText('24').waitFor();
  await begin(page, 'Heron');
  await freeSquares(page).first().waitFor();

  await page.context().setOffline(true);
  await freeSquares(page).first().click();
  await page.getByText('cannot be reached').waitFor();
  await page.context().setOffline(false);
  await freeSquares(page).first().click();
  await page.getByRole('button', { name: /^Row 1, column 1: / }).waitFor();
  expect(errors.splice(0).filter((error) => !error.startsWith('Failed to load resource'))).toEqual([]);
});
