import { bodyOf, useApi } from '../../support/api';
import { expectAccessible, PHONE, useBrowser } from '../../support/browser';
import { simonScoring } from '../../support/players';
import {
  button,
  expectAccessibleAtBothSizes,
  expectNoSidewaysScroll,
  gameIdOf,
  move,
  newPlayer,
  region,
} from './screens';
import { link, teach } from './teacher-desk';

const api = useApi();
const { open } = useBrowser(api);

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

function lineOf(grid, word) {
  const squares = grid.flatMap((line, row) => [...line].map((_, col) => ({ row, col })));
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));
  const lines = squares.flatMap(({ row, col }) =>
    steps.map(([down, across]) =>
      [...word].map((_, index) => ({ row: row + index * down, col: col + index * across })),
    ),
  );
  const line = lines.find((each) => each.map(({ row, col }) => grid[row]?.[col]).join('') === word);
  return { from: line[0], to: line.at(-1) };
}

async function shoot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  await expectAccessible(page);
}

async function project(page, choose) {
  await link(page, 'New challenge').click();
  await page.getByLabel('Title').fill('Friday');
  await choose();
  await button(page, 'Make the challenge').click();
  await link(page, 'Projector view').click();
  await button(page, 'Start').waitFor();
  return page.url().split('/').at(-1);
}

async function pupil(group, name, id) {
  const player = await newPlayer(api, { name, code: group.joinCode });
  return { ...player, page: await open(`/#/challenge/${id}`, { stored: player.stored, viewport: PHONE }) };
}

test('a class plays a live word search under the projector, by the server’s clock', async () => {
  const { group, page, key, addList } = await teach(api, open);
  const words = ['heron', 'egret', 'plover'];
  await addList('Birds', words);
  const id = await project(page, () => page.getByLabel('When').selectOption('All at once, for 5 minutes'));
  const [otter, wren] = [await pupil(group, 'Otter', id), await pupil(group, 'Wren', id)];
  // A tablet whose clock is out by less than the Date header can tell.
  await wren.page.addInitScript('const now = Date.now; Date.now = () => now() - 1800');
  await wren.page.reload();
  await page.getByText('Wren').waitFor();
  await wren.page.getByText('Waiting for the start').waitFor();
  await shoot(page, 'projector-waiting');
  await expectAccessibleAtBothSizes(otter.page, 'live-waiting');
  await expectNoSidewaysScroll(otter.page, 'live-waiting');
  const asked = [];
  wren.page.on('request', (request) => asked.push(`${request.method()} ${new URL(request.url()).pathname}`));

  await button(page, 'Start').dblclick();
  await page.getByText('Get ready!').waitFor();
  const [first, second] = await Promise.all([otter, wren].map(({ page }) => gameIdOf(page)));
  expect(asked[0]).toBe('POST /v1/games/word-search/new');
  expect(asked.filter((request) => request.startsWith('POST'))).toHaveLength(1);
  await wren.page
    .getByRole('timer')
    .getByText(/^4:5\d$/)
    .waitFor();
  await shoot(wren.page, 'live-game');

  const read = async (id) => bodyOf(await api.get(`/v1/games/word-search/${id}`));
  const game = await read(first);
  await otter.api.play(game, ...words.map((word) => lineOf(game.view.grid, word)));
  await wren.api.play(await read(second), lineOf(game.view.grid, 'egret'));
  await page.getByText('Playing: 1 · Finished: 1').waitFor();
  await page.getByRole('row', { name: /Otter 3/ }).waitFor();
  await shoot(page, 'projector-open');
  expect(await page.content()).not.toMatch(new RegExp([...words, group.key].join('|')));

  bodyOf(await key.patch(`/v1/challenges/${id}`, { closesAt: inSeconds(1) }));
  await region(wren.page, 'Game over').waitFor();
  await wren.page.getByText('Time is up!').waitFor();
  await page.getByRole('list', { name: 'Podium' }).getByText('Wren').waitFor();
  await shoot(page, 'projector-podium');
  await wren.page.goBack();
  await wren.page.getByRole('row', { name: /Wren \(you\) 1/ }).waitFor();
  await expectAccessibleAtBothSizes(wren.page, 'live-over');
});

test('a latecomer to a live round begins at once, and one who has finished stays on its board', async () => {
  const { group, set } = await teach(api, open);
  const { id } = await set('simon', {}, { live: true, opensAt: inSeconds(-5), closesAt: inSeconds(300) });
  await gameIdOf((await pupil(group, 'Otter', id)).page);
  const wren = await newPlayer(api, { name: 'Wren', code: group.joinCode });
  await simonScoring(wren.api, 1, { challenge: id });
  const page = await open(`/#/challenge/${id}`, { stored: wren.stored });
  await page.getByRole('row', { name: /Wren \(you\) 1/ }).waitFor();
  expect(page.url()).toContain('/challenge/');
});

test('in an arena the page asks again after each game, shows the points, and can pause', async () => {
  const { group, page, key } = await teach(api, open);
  const id = await project(page, () => page.getByLabel(/^Game/).selectOption('Tic-tac-toe arena'));
  const pupils = [await pupil(group, 'Otter', id), await pupil(group, 'Wren', id)];
  for (const each of pupils) await each.page.getByText('Waiting for the start').waitFor();
  await button(page, 'Start').click();
  const [first] = await Promise.all(pupils.map(({ page }) => gameIdOf(page)));
  const { players, seatToMove } = bodyOf(await api.get(`/v1/games/tic-tac-toe/${first}`));
  const [winner, loser] = players[seatToMove].name === 'Otter' ? pupils : pupils.toReversed();
  for (const [turn, index] of [0, 3, 1, 4, 2].entries()) await move([winner, loser][turn % 2].page, index);

  await link(loser.page, 'Pause').click();
  await winner.page.getByText('You have 2 points, and are number 1.').waitFor();
  await shoot(winner.page, 'arena-between');
  await loser.page.getByText('You have 0 points, and are number 2.').waitFor();
  await winner.page.getByText('Finding an opponent').waitFor();
  await shoot(winner.page, 'arena-seeking');

  const late = await pupil(group, 'Vole', id);
  await link(late.page, 'Find me an opponent').click();
  expect(await gameIdOf(late.page)).toBe(await gameIdOf(winner.page));
  await page.getByText('Playing: 2 · Taking a break: 1').waitFor();
  bodyOf(await key.patch(`/v1/challenges/${id}`, { closesAt: inSeconds(-1) }));
  await page.getByRole('list', { name: 'Podium' }).getByText(winner.name).waitFor();
  await link(page, 'Close the projector view').click();
  await page.getByRole('row', { name: `${winner.name} 2` }).waitFor();
});

test('the page of someone who lets their clock run out does not ask again', async () => {
  const { group, set } = await teach(api, open);
  const { id } = await set('tic-tac-toe', { secondsPerMove: 4 }, { closesAt: inSeconds(300) });
  const pupils = [await pupil(group, 'Otter', id), await pupil(group, 'Wren', id)];
  await Promise.all(pupils.map(({ page }) => link(page, 'Find me an opponent').click()));
  const { players, seatToMove } = bodyOf(await api.get(`/v1/games/tic-tac-toe/${await gameIdOf(pupils[0].page)}`));
  const [away, present] = players[seatToMove].name === 'Otter' ? pupils : pupils.toReversed();
  await present.page.getByText('Finding an opponent').waitFor();
  await away.page.getByText('You are taking a break.').waitFor();
});

test('a pupil’s game opens by itself, even if the stream tells of it before the deal is answered', async () => {
  const { group, set, key } = await teach(api, open);
  const { id } = await set('simon', {}, { live: true, opensAt: inSeconds(600), closesAt: inSeconds(900) });
  const { page } = await pupil(group, 'Otter', id);
  await page.getByText('Get ready!').waitFor();
  await page.route(/\/new$/, async (route) => {
    const response = await route.fetch();
    await page.waitForTimeout(1000);
    await route.fulfill({ response });
  });
  bodyOf(await key.patch(`/v1/challenges/${id}`, { opensAt: inSeconds(-1), closesAt: inSeconds(300) }));
  await gameIdOf(page);
  await page.getByRole('group', { name: "Simon's buttons" }).waitFor();
});
