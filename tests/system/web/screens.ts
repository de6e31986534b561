import { DESKTOP, expectAccessible, PHONE } from '../../support/browser';
import { makePlayer, signedIn } from '../../support/people';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const square = (page, index) => page.getByRole('group', { name: 'Board' }).getByRole('button').nth(index);

/** The id of the game on show, once the address has one. */
export async function gameIdOf(page, unlike?) {
  const idIn = (url) => /^#\/play\/[\w-]+\/(.+)$/.exec(new URL(url).hash)?.[1];
  await page.waitForURL((url) => ![undefined, unlike].includes(idIn(url)));
  return idIn(page.url());
}

/** What a device stores when it holds the seat with these headers. */
export const seatStorage = (game, { Authorization }) => ({
  [`parlour:token:${game.id}`]: JSON.stringify(Authorization.replace('Bearer ', '')),
});

export async function openSeat(open, game, headers, options = {}) {
  const page = await open(`/#/play/${game.kind}/${game.id}`, { ...options, stored: seatStorage(game, headers) });
  await page.getByRole('status').waitFor();
  return page;
}

/** Waits for this device's turn at tic-tac-toe, and takes it. */
export async function move(page, index) {
  await page.getByRole('list', { name: 'Players' }).getByText('Your turn').waitFor();
  await Promise.all([page.waitForResponse(/\/move$/), square(page, index).click()]);
}

/** With SCREENSHOTS set to a folder, it also saves a picture at each size. */
export async function expectAccessibleAtBothSizes(page, name) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${size.width}.png`, fullPage: true });
    await expectAccessible(page);
  }
}

/** Chromium logs each failed request. This takes out the ones that a test brought about, and checks that there were some. */
export function expectLogged(errors, pattern) {
  expect(errors.filter((error) => !pattern.test(error))).toEqual([]);
  expect(errors.splice(0)).not.toEqual([]);
}

export async function winWhereIsIt(api, game) {
  while (game.status === 'playing') game = await api.play(game, game.legalMoves[0]);
  return game;
}

/** What a device stores when this player is playing on it. */
export const playerStorage = ({ id, name, token, group }) => ({
  'parlour:players:own': JSON.stringify([{ id, name, token, group }]),
  'parlour:currentPlayer:own': JSON.stringify(id),
});

/** Presses a button, and then the one in its dialog that says yes. Gives what the dialog said. */
export async function confirm(page, name, yes) {
  await button(page, name).click();
  const said = await page.getByRole('dialog').textContent();
  await button(page.getByRole('dialog'), yes).click();
  return said;
}

/** On the narrowest phone, with text of the usual size and of twice that. */
export async function expectNoSidewaysScroll(page, name) {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const percent of [200, 100]) {
    await page.evaluate(`document.documentElement.style.fontSize = '${percent}%'`);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-text-${percent}.png`, fullPage: true });
    const widths = `[document.documentElement, ...document.querySelectorAll('dialog')].map((each) => each.scrollWidth - each.clientWidth)`;
    expect([name, percent, Math.max(...(await page.evaluate(widths)))]).toEqual([name, percent, 0]);
  }
}

export const goHome = (page) => page.getByRole('link', { name: 'Parlour' }).click();

export async function openTile(page, title) {
  await page
    .getByRole('list', { name: 'Games' })
    .getByRole('link', { name: new RegExp(`^${title}`) })
    .click();
}

export async function saveAs(scope, name, action) {
  await scope.getByLabel('Your name').fill(name);
  await button(scope, action).click();
}

/** Plays the game of Where is it? that is on show to its end, and gives it. */
export async function winOnPage(page) {
  const unplayed = page.getByRole('group', { name: 'Board' }).locator('[aria-disabled=false]').first();
  for (;;) {
    const [answer] = await Promise.all([page.waitForResponse(/\/guess$/), unplayed.click()]);
    const game = await answer.json();
    if (game.status === 'over') return game;
  }
}

/** Makes the first move of Where is it? on the page, so that it is the guest's own, and the rest by the API. */
export async function winQuickly(api, page) {
  const [answer] = await Promise.all([page.waitForResponse(/\/guess$/), square(page, 0).click()]);
  const game = await winWhereIsIt(api, await answer.json());
  await page.evaluate(`dispatchEvent(new Event('focus'))`);
  await region(page, 'Game over').waitFor();
  return game;
}

/** A player, with a client that signs as them and what a device stores when they are playing on it. */
export async function newPlayer(api, body) {
  const player = await makePlayer(api, body);
  return { ...player, api: signedIn(api, player.headers), stored: playerStorage(player) };
}

/** The headers that sign a request as whoever is playing on the page's device. */
export async function signatureOf(page) {
  const [{ token }] = await page.evaluate(`JSON.parse(localStorage['parlour:players:own'])`);
  return { Authorization: `Bearer ${token}` };
}
