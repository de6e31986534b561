// What the page keeps in a browser: that it outlives a clearing and an upgrade, and stays bounded.
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup } from '../../support/people';
import { simonScoring } from '../../support/players';
import { button, confirm, gameIdOf, goHome, newPlayer, openTile, region, saveAs, winWhereIsIt } from './screens';

const api = useApi();
const { open } = useBrowser(api);

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const itemsOf = (page) => page.evaluate('({ ...localStorage })');
const asStored = (items) =>
  Object.fromEntries(Object.entries(items).map(([name, value]) => [`parlour:${name}`, JSON.stringify(value)]));

/** As Safari does after a week: the storage goes, and the cookies stay. */
async function comeBackAfterAWeek(page) {
  await page.waitForLoadState('networkidle');
  await page.goto('about:blank');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: api.server.url, storageTypes: 'local_storage' });
  await Promise.all([page.waitForRequest((sent) => sent.method() === 'POST'), page.goto('/')]);
  await region(page, 'Leaderboards').waitFor();
}

const cookieWritten = (page, action) =>
  Promise.all([page.waitForResponse((answer) => answer.request().method() === 'PUT'), action]);

describe('when the storage is cleared', () => {
  test('players and classes come back from a cookie, until they are taken off the device', async () => {
    const group = await makeGroup(api);
    const page = await open(`/#/teacher/key/${group.key}`);
    await page.getByRole('heading', { name: group.name }).waitFor();
    await page.goto('/#/me');
    await saveAs(page, 'Ada', 'Save my name');
    await button(page, 'Not Ada?').waitFor();
    await comeBackAfterAWeek(page);
    await cookieWritten(page, confirm(page, 'Not Ada?', 'Someone else'));
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Strict', path: '/restore' }]);

    await comeBackAfterAWeek(page);
    await page.getByText('Playing as a guest').waitFor();
    await confirm(page, 'Choose your name', 'I am Ada');
    await page.goto('/#/me');
    await confirm(page, 'Take me off this device', 'Yes, take me off');
    await region(page, 'Leaderboards').waitFor();
    await comeBackAfterAWeek(page);
    await expectSoon(() => region(page, 'Player').count()).toBe(0);

    await page.goto(`/#/teacher/${group.id}/settings`);
    await confirm(page, 'Take it off this device', 'Yes, take it off');
    await region(page, 'Make your class').waitFor();
    await comeBackAfterAWeek(page);
    expect(await page.context().cookies()).toEqual([]);
    expect(JSON.stringify(await itemsOf(page))).not.toMatch(/parlour_/);
  });

  test('under an open page, the cookie is not cleared with it', async () => {
    const page = await open('/#/me');
    await cookieWritten(page, saveAs(page, 'Bea', 'Save my name'));
    await page.evaluate('localStorage.clear()');
    await goHome(page);
    await region(page, 'Leaderboards').waitFor();
    await button(page, 'Not Bea?').waitFor();
    await comeBackAfterAWeek(page);
    await button(page, 'Not Bea?').waitFor();
  });
});

describe('what releases 1.0.0 and 1.1.0 stored', () => {
  test('gives a guest their games, seats, scores, bests, options and tries', async () => {
    const online = await api.deal('tic-tac-toe', { online: true });
    const [won, simon] = [await winWhereIsIt(api, await api.deal('where-is-it')), await simonScoring(api, 2)];
    const challenge = bodyOf(await api.post('/v1/challenges', { kind: 'memory', title: 'Monday' }), 201);
    const [bens, anns] = await Promise.all(
      ['Ben K', 'Ann'].map((name) => api.deal('memory', { challenge: challenge.id, players: [{ name }] })),
    );
    const stored = asStored({
      'lastGame:tic-tac-toe': online.id,
      [`token:${online.id}`]: online.online.token,
      'lastGame:where-is-it': won.id,
      [`lastGame:${challenge.id}`]: anns.id,
      [`lastGame:${challenge.id}:benk`]: bens.id,
      'unsaved:own': [
        { id: simon.id, kind: 'simon', score: 2 },
        { id: 'forgotten', kind: 'memory', score: 9, settled: true },
      ],
      [`best:${JSON.stringify([null, 'simon', simon.options])}`]: 17,
      'lastGame:memory': 'forgotten',
      'setup:memory': { pairs: 4, players: [{}] },
      'muted:simon': true,
      'daily:simon': 'BCDFGHJ',
    });
    const page = await open('/', { stored });
    const scores = region(page, 'Scores to save').getByRole('link');
    await scores.waitFor();
    await expectSoon(() => scores.allTextContents()).toEqual(['Simon · Longest: 2']);
    expect(Object.keys(await itemsOf(page)).filter((name) => !name.endsWith(':own'))).toEqual([]);

    await openTile(page, 'Tic-tac-toe');
    await page.getByLabel('Invitation link').waitFor();
    expect(await gameIdOf(page)).toBe(online.id);
    await page.goto('/#/play/simon');
    await figure(page, 'Best').getByText('17').waitFor();
    await button(page, 'Unmute').waitFor();
    await page.goto('/#/play/where-is-it');
    await figure(page, 'Round').getByText('2').waitFor();
    await page.goto('/#/play/memory');
    await button(page, 'Options').click();
    await expectSoon(() => page.getByLabel('Pairs').inputValue()).toBe('4');

    for (const [name, { id }] of [
      ['ben k', bens],
      ['Ann', anns],
    ]) {
      await page.goto(`/#/challenge/${challenge.id}`);
      await saveAs(page, name, 'Start');
      expect(await gameIdOf(page)).toBe(id);
    }
  });

  test('keeps a player’s own bests, and asks them about a guest’s game', async () => {
    const newt = await newPlayer(api, 'Newt');
    const online = await api.deal('tic-tac-toe', { online: true });
    const { options } = await api.deal('simon');
    const stored = asStored({
      'lastGame:tic-tac-toe': online.id,
      [`token:${online.id}`]: online.online.token,
      [`best:${JSON.stringify([newt.id, 'simon', options])}`]: 12,
    });
    const page = await open('/#/play/simon', { stored: { ...newt.stored, ...stored } });
    await figure(page, 'Best').getByText('12').waitFor();
    await button(region(page, 'Was that you?'), 'Save as Newt').click();
    await region(page, 'Was that you?').waitFor({ state: 'detached' });
    await page.goto('/#/play/tic-tac-toe');
    await page.getByLabel('Invitation link').waitFor();
    expect((await api.read(online)).players[0]).toMatchObject({ name: 'Newt', playerId: newt.id });
  });
});

describe('what the page stores', () => {
  test('does not grow with a player’s games', async () => {
    const page = await open('/#/play/where-is-it', { stored: (await newPlayer(api, 'Vole')).stored });
    const sizes = [];
    for (let id; sizes.length < 3; await button(page, 'Reset').click()) {
      id = await gameIdOf(page, id);
      const items = { ...(await itemsOf(page)), 'parlour:hasCookie:own': '', 'parlour:visit:own': '' };
      expect(JSON.stringify(await itemsOf(page))).not.toContain(id);
      sizes.push(JSON.stringify(items).length);
    }
    expect(new Set(sizes).size).toBe(1);
  });

  test('keeps 200 games of a guest’s, with their best score among them', async () => {
    const game = (index) => ({
      kind: 'simon',
      id: `g${index}`,
      isWorthResuming: false,
      board: 'simon',
      score: 1 + index,
    });
    const games = Array.from({ length: 200 }, (_, index) => game(index));
    const page = await open('/#/play/memory', { stored: asStored({ 'visit:own': { games, seats: {}, bests: {} } }) });
    const id = await gameIdOf(page);
    const kept = JSON.parse((await itemsOf(page))['parlour:visit:own']).games.map((each) => each.id);
    expect([kept.length, kept[0], ...kept.slice(-2)]).toEqual([200, id, 'g197', 'g199']);
  });

  test('keeps 80 players, all in the cookie, and says who made room for another', async () => {
    const players = await Promise.all(Array.from({ length: 80 }, (_, index) => newPlayer(api, `Heron ${index}`)));
    const known = players.map(({ id, name, token }) => ({ id, name, token, group: null }));
    const page = await open('/#/me', { stored: asStored({ 'players:own': known }) });
    await saveAs(page, 'Wren', 'Save my name');
    await page.getByRole('alert').getByText('Heron 79 had been away the longest').waitFor();
    await comeBackAfterAWeek(page);
    expect(JSON.parse((await itemsOf(page))['parlour:players:own'])).toHaveLength(80);
    await button(page, 'Not Wren?').waitFor();
  });
});
