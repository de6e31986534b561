// Whose a game or a score is, on shared computers and across devices.
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup, makeMember, signedIn } from '../../support/people';
import { solveSaying } from '../../support/players';
import {
  button,
  confirm,
  expectAccessibleAtBothSizes,
  expectLogged,
  gameIdOf,
  goHome,
  newPlayer,
  openTile,
  playerStorage,
  region,
  saveAs,
  signatureOf,
  square,
  winQuickly,
} from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const statsOf = async (page) => bodyOf(await api.get('/v1/players/me/stats', await signatureOf(page))).items;
const storedText = (page) => page.evaluate('JSON.stringify(localStorage)');
const lookAgain = (page) => page.evaluate(`dispatchEvent(new Event('focus'))`);

async function nameSelf(page, name) {
  await page.goto('/#/me');
  await saveAs(page, name, 'Save my name');
  await button(page, `Not ${name}?`).waitFor();
}

/** A guest on the page has solved a word of hangman, and is at "Next word". */
async function guestStreak(page) {
  const dealt = await api.deal('hangman', { wordList: 'sayings' });
  const first = await solveSaying(api, dealt);
  await page.goto(`/#/play/hangman/${first.id}`);
  await button(page, 'Next word').click();
  const id = await gameIdOf(page, first.id);
  await solveSaying(api, bodyOf(await api.get(`/v1/games/hangman/${id}`)));
  await lookAgain(page);
  await button(page, 'Next word').waitFor();
  return id;
}

describe('a guest’s visit', () => {
  test('is all claimed by a name, with its Best, and the next child gets none of it', async () => {
    const page = await open('/');
    const streak = await guestStreak(page);
    await page.goto('/#/play/where-is-it');
    const first = await winQuickly(api, page);
    await button(page, 'Options').click();
    await button(page, 'Start a new game').click();
    await gameIdOf(page, first.id);
    const second = await winQuickly(api, page);
    await saveAs(page, 'Fiona', 'Save my score');
    await button(page, 'Not Fiona?').waitFor();

    const best = Math.min(first.score, second.score);
    await figure(page, 'Best').getByText(String(best), { exact: true }).waitFor();
    expect(await statsOf(page)).toMatchObject([
      { kind: 'hangman', won: 2, boards: [{ best: 2 }] },
      { kind: 'where-is-it', won: 2, boards: [{ best }] },
    ]);

    await confirm(page, 'Not Fiona?', 'Someone else');
    await openTile(page, 'Hangman');
    expect(await gameIdOf(page)).not.toBe(streak);
    await expectSoon(() => figure(page, 'Words solved').textContent()).toBe('0');
    await nameSelf(page, 'Gus');
    expect(await statsOf(page)).toEqual([]);
  });

  test('ends when a guest hands over, and Back does not bring it to the next', async () => {
    const page = await open('/#/play/where-is-it');
    await winQuickly(api, page);
    expect(await confirm(page, 'Choose your name', 'Someone else')).toContain('are then forgotten');
    await region(page, 'Leaderboards').waitFor();
    await expectSoon(() => region(page, 'Scores to save').count()).toBe(0);
    await page.goBack();
    await region(page, 'Game over').waitFor();
    await page.getByText('You are watching this game.').waitFor();
    await expectSoon(() => region(page, 'Game over').getByRole('button').count()).toBe(0);
    await nameSelf(page, 'Hal');
    expect(await statsOf(page)).toEqual([]);
  });

  test.each([
    ['was', 1],
    ['was not', 0],
  ])('is asked about when a known player is chosen, who %s that guest', async (_, games) => {
    const ida = await newPlayer(api, 'Ida');
    const page = await open('/#/play/where-is-it', { stored: { ...ida.stored, 'parlour:currentPlayer:own': 'null' } });
    await winQuickly(api, page);
    await goHome(page);
    await confirm(page, 'Choose your name', 'I am Ida');
    const question = region(page, 'Was that you?');
    await question.getByText('Someone has played Where is it? here as a guest.').waitFor();
    expect(await statsOf(page)).toEqual([]);
    if (games) await expectAccessibleAtBothSizes(page, 'was-that-you');

    if (games) await button(question, 'Save as Ida').click();
    else await confirm(page, 'That was not me', 'Yes, forget them');
    await question.waitFor({ state: 'detached' });
    expect(await statsOf(page)).toHaveLength(games);
  });

  test('outlives a wrongly chosen name, and its streak cannot be carried on by whoever disowns it', async () => {
    const players = [await newPlayer(api, 'Ann'), await newPlayer(api, 'Anna')];
    const known = JSON.stringify(players.map(({ id, name, token }) => ({ id, name, token, group: null })));
    const page = await open('/', { stored: { 'parlour:players:own': known } });
    const streak = await guestStreak(page);
    await confirm(page, 'Choose your name', 'I am Anna');
    await confirm(page, 'Not Anna?', 'I am Ann');
    await region(page, 'Was that you?').getByRole('link', { name: 'Words solved: 2' }).click();
    await confirm(page, 'That was not me', 'Yes, forget them');
    await page.getByText('You are watching this game.').waitFor();
    expect([await gameIdOf(page), await button(page, 'Next word').count()]).toEqual([streak, 0]);
  });

  test('that fails to be saved says so, and can be saved later', async () => {
    const page = await open('/#/play/where-is-it');
    await winQuickly(api, page);
    const json = { message: 'Too much is happening at once.' };
    const overQuota = (route) => route.fulfill({ status: 429, headers: { 'Retry-After': '60' }, json });
    await page.route('**/me/games', overQuota, { times: 1 });
    await saveAs(page, 'Jo', 'Save my score');
    await page.getByRole('alert').getByText(`Not all of your games could be saved. ${json.message}`).waitFor();
    expect(await page.locator('body').textContent()).not.toContain('busy');
    await button(region(page, 'Was that you?'), 'Save as Jo').click();
    await page.getByRole('cell', { name: 'Jo (you)' }).waitFor();
    expectLogged(errors, /429/);
  });
});

test('a second device finds every unfinished game and streak, and its tile buries none', async () => {
  const kim = await newPlayer(api, 'Kim');
  const streak = await solveSaying(kim.api, await kim.api.deal('hangman', { wordList: 'sayings' }));
  const older = await kim.api.play(await kim.api.deal('memory', { pairs: 4 }), { card: 0 });
  const newer = await kim.api.play(await kim.api.deal('memory'), { card: 0 });
  const untouched = await api.deal('simon');
  await kim.api.post('/v1/players/me/games', { kind: 'simon', id: untouched.id });
  const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'memory', title: 'Monday' }), 201);
  const attempt = await kim.api.deal('memory', { challenge: id });
  const page = await open('/', { stored: kim.stored });
  const links = region(page, 'Your games').getByRole('link');
  await links.first().waitFor();
  expect(
    await links.evaluateAll((all) => all.map(({ hash, textContent }) => [hash.split('/')[3], textContent])),
  ).toEqual([
    [attempt.id, 'Carry on: Memory · Challenge'],
    [newer.id, 'Carry on: Memory'],
    [older.id, 'Carry on: Memory · Just for fun'],
    [streak.id, 'Carry on: Hangman · Words solved: 1'],
  ]);

  await openTile(page, 'Memory');
  expect(await gameIdOf(page)).toBe(newer.id);
  await goHome(page);
  await openTile(page, 'Hangman');
  await button(page, 'Next word').waitFor();
  expect(await gameIdOf(page)).toBe(streak.id);
});

describe('a player who is deleted or renamed', () => {
  test('leaves a tile that works for everyone', async () => {
    const page = await open('/#/play/where-is-it');
    const game = await winQuickly(api, page);
    await saveAs(page, 'Moth', 'Save my score');
    await region(page, 'Player').getByRole('link', { name: 'Moth' }).click();
    await confirm(page, 'Delete me', 'Yes, delete me');
    await openTile(page, 'Where is it');
    expect(await gameIdOf(page)).not.toBe(game.id);
    await winQuickly(api, page);
    await expectSoon(() => page.getByRole('alert').count()).toBe(0);
  });

  test('does not keep their old name on other devices, whoever is playing there', async () => {
    const [nell, oak, pip] = await Promise.all(['Nell', 'Oak', 'Pip'].map((name) => newPlayer(api, name)));
    const all = JSON.stringify([nell, oak, pip].map(({ id, name, token }) => ({ id, name, token, group: null })));
    const page = await open('/', { stored: { ...nell.stored, 'parlour:players:own': all } });
    await region(page, 'Leaderboards').waitFor();
    await page.waitForLoadState('networkidle');
    await oak.api.patch('/v1/players/me', { name: 'Acorn' });
    await pip.api.delete('/v1/players/me');
    await button(page, 'Not Nell?').click();
    await button(page, 'I am Acorn').waitFor();
    await button(page, 'I am Pip').waitFor({ state: 'detached' });
    await button(page, 'Close').click();

    await nell.api.delete('/v1/players/me');
    await lookAgain(page);
    await page.getByText('has been signed out or removed').waitFor();
    expect((await storedText(page)) + (await page.locator('body').textContent())).not.toMatch(/Nell|Oak|Pip/);
    expectLogged(errors, /401/);
  });
});

describe('a name that the device knows', () => {
  test('is asked about, and gives no second try at the daily', async () => {
    const quin = await newPlayer(api, 'Quin');
    await quin.api.resign(await quin.api.deal('simon', { daily: true }));
    const page = await open('/#/daily/simon', { stored: { ...quin.stored, 'parlour:currentPlayer:own': 'null' } });
    await saveAs(page, ' quin', 'Save my name');
    await page.getByRole('alert').getByText('Is that you?').waitFor();
    await expectAccessibleAtBothSizes(page, 'is-that-you');
    await button(page, 'Yes, I am Quin').click();
    await button(page, 'Play again, just for fun').waitFor();
    expect(await signatureOf(page)).toEqual(quin.headers);

    await confirm(page, 'Not Quin?', 'Someone else');
    await saveAs(page, 'Quin', 'Save my name');
    await button(page, 'No, I have the same name').click();
    await button(page, 'Start').waitFor();
    expect(await signatureOf(page)).not.toEqual(quin.headers);
  });

  test('is not asked to join its class again, though it came here without the class’s code', async () => {
    const group = await makeGroup(api);
    const ben = await makeMember(api, group, 'Ben');
    const page = await open(`/#/class/${group.joinCode}`, { stored: playerStorage(ben) });
    await region(page, 'Your challenges').waitFor();

    await confirm(page, 'Not Ben?', 'Someone else');
    await saveAs(page, 'ben', 'Join the class');
    await button(page, 'Yes, I am Ben, in Class 4').click();
    await region(page, 'Your challenges').waitFor();
    expect(bodyOf(await signedIn(api, group.headers).get('/v1/groups/mine/players')).items).toHaveLength(1);
  });
});

describe('the code box', () => {
  async function useCode(page, code) {
    await page.getByLabel('Code from your teacher').fill(code);
    await button(page, 'Use the code').click();
  }

  test('takes an invitation’s code, or its whole link', async () => {
    const game = await api.deal('tic-tac-toe', { online: true, name: 'Heron' });
    const page = await open('/');
    await useCode(page, `${api.server.url}/#/join/tic-tac-toe/${game.id}/${game.online.joinCode}`);
    await page.getByText('Heron has invited you').waitFor();
    await page.goBack();
    await useCode(page, game.online.joinCode.toLowerCase().replace(/.{5}/, '$&\u00a0– '));
    await button(page, 'Join the game').click();
    await square(page, 0).waitFor();
    expect((await api.read(game)).status).toBe('playing');
  });

  test('says what is wrong with a bad one', async () => {
    const rue = await newPlayer(api, 'Rue');
    api.time = Date.now() - 2 * 3_600_000;
    const { code: old } = bodyOf(await rue.api.post('/v1/players/me/codes'), 201);
    api.time = null;
    const page = await open('/');
    for (const [code, fault] of [
      ['BCDF', 'That has 4 characters'],
      ['BCDFGHO', 'No code has “O”'],
      ['BCDFGHJ', 'No challenge has that code'],
      ['BCDFGHJKMN', 'used or replaced'],
      [old, 'more than an hour old'],
    ]) {
      await useCode(page, code);
      await page.getByRole('alert').getByText(fault).waitFor();
    }
    expectLogged(errors, /404/);
  });
});
