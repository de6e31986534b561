import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup } from '../../support/people';
import { simonScoring } from '../../support/players';
import { expectAccessibleAtBothSizes, goHome, newPlayer, region, winQuickly, winWhereIsIt } from './screens';

const api = useApi();
const { open } = useBrowser(api);

async function rowsOf(table) {
  await table.waitFor();
  return table.locator('tbody tr').evaluateAll((rows) => rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim()));
}

/** A game of Simon with a score of 2 that took so many seconds. */
async function simonTaking({ api: client }, seconds, options?) {
  api.time = Date.now() - seconds * 1000;
  let game = await client.deal('simon', options);
  api.time += seconds * 1000;
  while (game.score < 2) game = await client.play(game, { buttons: game.view.sequence });
  return client.resign(game);
}

test('a guest and a player see one board, with a row a person, the time of a tie, and today’s puzzle', async () => {
  const [slow, quick] = [await newPlayer(api, 'Slow'), await newPlayer(api, 'Quick')];
  for (const seconds of [75, 80, 90]) await slow.api.claim(await simonTaking(slow, seconds));
  await simonTaking(quick, 1, { daily: true });
  const own = await simonTaking(quick, 9);
  api.time = null;
  for (const score of [1, 3]) await api.claim(await simonScoring(api, score), 'By curl');
  const guests = await simonScoring(api, 1);

  const guest = await open(`/#/play/simon/${guests.id}`);
  const player = await open(`/#/play/simon/${own.id}`, { stored: quick.stored });
  const topTen = (page) => rowsOf(page.getByRole('table', { name: 'Top ten' }));
  expect(await topTen(guest)).toEqual(['1 Quick 2 0:09', '2 Slow 2 1:15']);
  expect(await topTen(player)).toEqual(['1 Quick (you) 2 0:09', '2 Slow 2 1:15']);

  await goHome(player);
  const boards = region(player, 'Leaderboards');
  expect(await rowsOf(boards.getByRole('table', { name: 'Simon', exact: true }))).toEqual([
    '1 Quick (you) 2 0:09',
    '2 Slow 2 1:15',
  ]);
  const today = boards.getByRole('group', { name: 'Today’s puzzle' });
  expect(await rowsOf(today.getByRole('table'))).toEqual(['1 Quick (you) 2 0:01']);
  await boards.getByText('Scores saved under a name alone').click();
  expect(await rowsOf(boards.getByRole('table', { name: 'The best of each name' }))).toEqual(['1 By curl 3']);
  await expectAccessibleAtBothSizes(player, 'leaderboards');
});

test('a guest’s boards open on the game last played', async () => {
  const page = await open('/#/play/where-is-it');
  await winQuickly(api, page);
  await region(page, 'Game over').getByRole('link', { name: 'All games' }).click();
  await expectSoon(() => region(page, 'Leaderboards').getByLabel(/^Game/).inputValue()).toBe('where-is-it');
});

test('a game that did not count says so wherever it is listed', async () => {
  const group = await makeGroup(api);
  const ben = await newPlayer(api, { name: 'Ben', code: group.joinCode });
  const hinted = await ben.api.deal('where-is-it', { daily: true });
  await ben.api.post(hinted.links.hint);
  await winWhereIsIt(ben.api, hinted);
  const set = bodyOf(await api.post('/v1/challenges', { kind: 'where-is-it', title: 'Monday' }, group.headers), 201);
  const late = await ben.api.deal('where-is-it', { challenge: set.id });
  await api.patch(set.links.self, { closesAt: new Date(Date.now() - 1000).toISOString() }, group.headers);
  await winWhereIsIt(ben.api, late);
  await api.patch(set.links.self, { closesAt: null }, group.headers);

  const page = await open('/', { stored: ben.stored });
  await page.getByRole('link', { name: /Monday.*Did not count: too late/ }).waitFor();
  await page.getByRole('link', { name: /Daily Where is it.*Did not count: had a hint/ }).click();
  await region(page, 'Take part').getByText('Did not count: had a hint').waitFor();
  await page.getByRole('button', { name: 'Share my result' }).click();
  await expectSoon(() => page.getByLabel('Lines to share').inputValue()).toContain(
    'not ranked: it was played with a hint',
  );
});
