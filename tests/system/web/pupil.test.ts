import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup, makeMember } from '../../support/people';
import { button, expectAccessibleAtBothSizes, expectLogged, gameIdOf, region, square, winOnPage } from './screens';
import { loseAnswers } from './teacher-desk';

const api = useApi();
const { open, errors } = useBrowser(api);

const challengeOf = async (group, body = {}) =>
  bodyOf(await api.post('/v1/challenges', { kind: 'where-is-it', title: 'Monday', ...body }, group?.headers), 201);
const membersOf = async (group) => bodyOf(await api.get('/v1/groups/mine/players', group.headers)).items;
const link = (page, name) => page.getByRole('link', { name });
const readShown = async (page, kind) => bodyOf(await api.get(`/v1/games/${kind}/${await gameIdOf(page)}/state`));

async function joinAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the class').click();
}

async function pupilAt(group, challenge?) {
  const page = await open(`/#/class/${group.joinCode}/${challenge?.id ?? ''}`);
  await joinAs(page, 'Ben');
  await button(page, 'Not Ben?').waitFor();
  return page;
}

async function useCode(page, code) {
  await page.getByLabel('Code from your teacher').fill(code);
  await button(page, 'Use the code').click();
}

test('a pupil joins by code, keeps one try through Back and Start, and needs no name box at its end', async () => {
  const group = await makeGroup(api);
  await makeMember(api, group, 'Ben');
  await challengeOf(group, { options: { size: 4 } });
  const page = await open('/');
  await useCode(page, group.joinCode.toLowerCase().replace(/.{5}/, '$& '));
  await joinAs(page, 'ben');
  await page.getByRole('alert').getByText('add an initial').waitFor();
  await expectAccessibleAtBothSizes(page, 'join-class');
  expectLogged(errors, /404|409/);

  await joinAs(page, 'Ben K');
  await page.getByRole('heading', { name: 'Class 4' }).waitFor();
  await link(page, /Monday.*Not started/).click();
  await button(page, 'Start').click();
  const id = await gameIdOf(page);
  await page.goBack();
  await button(page, 'Carry on').waitFor();
  await expectAccessibleAtBothSizes(page, 'class-challenge');
  await button(page, 'Carry on').click();
  expect(await gameIdOf(page)).toBe(id);

  await winOnPage(page);
  await region(page, 'Game over').getByRole('cell', { name: 'Ben K (you)' }).waitFor();
  await expectSoon(() => page.getByLabel('Your name').count()).toBe(0);
  await link(page, 'Back to the challenge').click();
  await region(page, 'Leaderboard').getByRole('cell', { name: 'Ben K (you)' }).waitFor();
  await link(page, 'Parlour').click();
  await link(page, /Monday.*Finished. Turns: \d/).waitFor();
  await expectAccessibleAtBothSizes(page, 'class-home');

  await page.goto(`/#/class/${group.joinCode}`);
  await link(page, /Monday/).waitFor();
  expect(await membersOf(group)).toHaveLength(2);
});

test('a pupil who presses again after a failure of the server joins once', async () => {
  const group = await makeGroup(api);
  const page = await open(`/#/class/${group.joinCode}`);
  await loseAnswers(page, /v1\/players$/);
  await page.getByLabel('Your name').fill('Otter');
  await button(page, 'Join the class').click();
  await page.getByRole('alert').getByText('error 500').waitFor();
  await button(page, 'Join the class').click();
  await button(page, 'Not Otter?').waitFor();
  expect(bodyOf(await api.get('/v1/groups/mine/players', group.headers)).items).toHaveLength(1);
  expectLogged(errors, /500/);
});

test('in an only try, Reset, Options, Give up and Hint each ask first', async () => {
  const group = await makeGroup(api);
  const page = await pupilAt(group, await challengeOf(group));
  await button(page, 'Start').click();
  for (const name of ['Reset', 'Options', 'Give up', 'Hint']) {
    await button(page, name).click();
    await page.getByRole('dialog').getByText('your only try').waitFor();
    await button(page, 'Close').click();
  }
  expect(await readShown(page, 'where-is-it')).toMatchObject({ version: 0, ranked: true });

  await button(page, 'Hint').click();
  await button(page, 'Yes, take a hint').click();
  await page.getByText('You had a hint').waitFor();
});

test('a join whose answer is lost, even across a reload, makes one member', async () => {
  const group = await makeGroup(api);
  const page = await open(`/#/class/${group.joinCode}`);
  await page.route('**/v1/players', (route) => route.fetch().then(() => route.abort()));
  await joinAs(page, 'Ben');
  await page.getByText('The connection was lost').waitFor();
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await joinAs(page, 'Ben');
  await button(page, 'Not Ben?').waitFor();
  expect(await membersOf(group)).toHaveLength(1);
  expectLogged(errors, /ERR_FAILED/);
});

test('a shared computer changes hands, and keeps each pupil and their game', async () => {
  const group = await makeGroup(api);
  const challenge = await challengeOf(group);
  const page = await pupilAt(group);
  await page.goto('/#/play/where-is-it');
  const bens = await readShown(page, 'where-is-it');
  expect(bens.players[0]).toMatchObject({ name: 'Ben', playerId: expect.any(String) });

  await button(page, 'Not Ben?').click();
  await expectAccessibleAtBothSizes(page, 'who-is-playing');
  await button(page, 'Someone else').click();
  await page.getByRole('list', { name: 'Games' }).waitFor();
  await page.goBack();
  await page.getByText('You are watching').waitFor();
  await page.goto(`/#/challenge/${challenge.id}`);
  await button(page, 'I am Ben, in Class 4').waitFor();
  await page.getByLabel('Class code').fill(group.joinCode);
  await joinAs(page, 'Ann');
  await button(page, 'Start').waitFor();
  await page.goto('/#/play/where-is-it');
  expect((await readShown(page, 'where-is-it')).players[0].name).toBe('Ann');

  await page.goto('/#/');
  await button(page, 'Not Ann?').click();
  await button(page, 'I am Ben, in Class 4').click();
  await link(page, /^Where is it/).click();
  expect(await gameIdOf(page)).toBe(bens.id);
});

test('a device code brings a pupil, by link or by typing; one who is signed out is told', async () => {
  const group = await makeGroup(api);
  const ben = await makeMember(api, group, 'Ben');
  const newCode = async () => bodyOf(await api.post('/v1/players/me/codes', undefined, ben.headers), 201).code;
  const page = await open(`/#/device/${await newCode()}`);
  await region(page, 'Your challenges').waitFor();
  await link(page, /Daily Simon/).waitFor();
  await Promise.all([page.waitForResponse(/\/stats$/), link(page, /^Where is it/).click()]);
  await square(page, 0).waitFor();

  await api.delete(`/v1/players/${ben.id}/tokens`, group.headers);
  await square(page, 0).click();
  await page.getByRole('alert').getByText('has been signed out or removed').waitFor();
  await expectAccessibleAtBothSizes(page, 'signed-out');
  expectLogged(errors, /401/);

  await link(page, 'Parlour').click();
  await useCode(page, bodyOf(await api.post(`/v1/players/${ben.id}/codes`, undefined, group.headers), 201).code);
  await button(page, 'Not Ben?').waitFor();
  await expectSoon(() => page.getByRole('alert').count()).toBe(0);
});

describe('a challenge of no group', () => {
  async function startAs(page, name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Start').click();
  }

  test('gives a name its own game again, and warns a second Ben before he plays unranked', async () => {
    const challenge = await challengeOf(null);
    const first = await open('/');
    await useCode(first, challenge.id.toLowerCase());
    await startAs(first, 'Ben');
    const id = await gameIdOf(first);
    for (const name of ['Ann', 'ben']) {
      await first.goBack();
      await startAs(first, name);
      expect((await gameIdOf(first)) === id).toBe(name === 'ben');
    }

    const second = await open(`/#/challenge/${challenge.id}`);
    await startAs(second, 'Ben');
    await second.getByRole('alert').getByText('add an initial').waitFor();
    await expectAccessibleAtBothSizes(second, 'second-ben');
    await startAs(second, 'Ben K');
    expect((await readShown(second, 'where-is-it')).ranked).toBe(true);
  });

  test('shows as closed once its closing time passes', async () => {
    const challenge = await challengeOf(null, { closesAt: new Date(Date.now() + 60_000).toISOString() });
    const page = await open(`/#/challenge/${challenge.id}`);
    await page.getByText('Closes on').waitFor();
    await page.route('**/v1/**', () => undefined);
    await page.clock.setFixedTime(Date.now() + 120_000);
    await page.getByText('Closed on').waitFor();
    await page.getByText('you can still play for fun').waitFor();
  });

  test('has a leaderboard that outlives two failed refreshes, and the removal of page 2’s only entry', async () => {
    const challenge = await challengeOf(null, { kind: 'simon' });
    const enter = async (name) => {
      const game = await api.deal('simon', { challenge: challenge.id, players: [{ name }] });
      await api.resign(await api.play(game, { buttons: game.view.sequence }));
    };
    const page = await open('/');
    await page.clock.install();
    await page.evaluate((own) => localStorage.setItem('parlour:challenges:own', own), JSON.stringify([challenge]));
    await page.goto(`/#/challenge/${challenge.id}`);
    await expectSoon(() => region(page, 'Share').locator('code').textContent()).toBe(challenge.id);
    await page.getByText('No scores here yet.').waitFor();

    const board = region(page, 'Leaderboard');
    await page.route('**/leaderboard', (route) => route.fulfill({ status: 500 }), { times: 2 });
    await page.clock.runFor(5000);
    await page.getByRole('alert').getByText('Trying again').waitFor();
    await board.getByText('No scores here yet.').waitFor();
    for (let count = 0; count <= 50; count++) await enter(`Heron ${count}`);
    await page.clock.runFor(5000);
    await button(board, 'Next').click();
    await board.getByRole('cell', { name: 'Heron 0' }).waitFor();
    await expectAccessibleAtBothSizes(page, 'own-challenge');
    await button(board, 'Remove').click();
    await button(page, 'Yes, remove').click();
    await board.getByRole('cell', { name: 'Heron 50' }).waitFor();
    expectLogged(errors, /500/);
  });
});

describe('with the teacher’s words', () => {
  const WORDS = { frog: 'It hops', newt: 'It has a tail' };

  async function startWith(kind, options) {
    const group = await makeGroup(api);
    const words = Object.entries(WORDS).map(([text, clue]) => ({ text, clue }));
    const list = bodyOf(await api.post('/v1/word-lists', { name: 'Pond', words }, group.headers), 201);
    const page = await pupilAt(group, await challengeOf(group, { kind, options: { wordList: list.id, ...options } }));
    await page.getByText('Words from “Pond”').waitFor();
    await button(page, 'Start').click();
    return page;
  }

  test('hangman shows clues, takes whole words, counts its words and ends', async () => {
    const page = await startWith('hangman', { rounds: 2, clues: true });
    async function guess(word?) {
      const clue = await page.getByText('Clue:').locator('b').textContent();
      await page.getByLabel('the whole answer').fill(word ?? Object.keys(WORDS).find((each) => WORDS[each] === clue));
      await button(page, 'Guess').click();
    }
    await page.getByText('Word 1 of 2', { exact: true }).waitFor();
    await guess('toad');
    await page.getByText('It is not: toad').waitFor();
    await expectAccessibleAtBothSizes(page, 'hangman-rounds');
    await guess();
    await button(page, 'Next word').click();
    await page.getByText('Word 2 of 2', { exact: true }).waitFor();
    await guess();
    await region(page, 'Game over').getByText('Words solved: 2').waitFor();
    await region(page, 'Game over').getByText('All done!').waitFor();
    await expectAccessibleAtBothSizes(page, 'hangman-end');
    await expectSoon(() => button(page, 'Next word').count()).toBe(0);
  });

  test('a word search shows clues, and its options offer no backwards words, but no clues for a list without any', async () => {
    const page = await startWith('word-search', { allWords: true, clues: true });
    await page.getByText('4 letters: It hops').waitFor();
    await expectAccessibleAtBothSizes(page, 'word-search-clues');
    const id = await gameIdOf(page);
    await button(page, 'Options').click();
    await button(page, 'Choose a different game').click();
    await page.getByLabel('Direction').selectOption('No backwards words');
    await expectSoon(() => page.getByLabel('Clues').count()).toBe(0);
    await button(page, 'Start a new game').click();
    await gameIdOf(page, id);
    expect((await readShown(page, 'word-search')).options).toMatchObject({ backwards: false, clues: false });
  });
});
