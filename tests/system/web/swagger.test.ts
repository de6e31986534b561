import { once } from 'node:events';
import express from 'express';
import { prefixOf } from '../../../src/spec/document';
import { createParlour } from '../../../src';
import { BUILT_IN_GAMES } from '../../../src/games';
import { OPENAPI } from '../../../src/spec/openapi';
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, PHONE, useBrowser } from '../../support/browser';
import { createDatabase } from '../../support/database';
import { expectLogged } from './screens';

const ADMIN_TOKEN = 'the-token-of-the-admin-of-this-server';
const api = useApi({ ADMIN_TOKEN });
const { open, errors } = useBrowser(api);
const OPERATIONS = Object.values(OPENAPI.paths).flatMap((item) => Object.values(item));
const isOpen = ({ security }) => security.length === 0 || security.some((way) => Object.keys(way).length === 0);
const needsSignIn = (operation) =>
  !isOpen(operation) &&
  ['players', 'groups'].includes(operation.tags[0]) &&
  !['listPlayers', 'listGroups'].includes(operation.operationId);
const idsOf = (operations) => operations.map(({ operationId }) => operationId);

const ONLINE = { body: { online: true } };
const operationOf = (page, operationId) => page.locator(`.opblock[id$="-${operationId}"]`);
const idIn = ({ text }) => /"id": "([^"]+)"/.exec(text)[1];
const secretIn = ({ text }) => /parlour_\w+?_[\w-]{22}/.exec(text)[0];

/** `example` is the name of one to pick, and `fields` are parameters to fill in. Gives the answer and the token sent. */
async function execute(page, operationId, { body, example, fields = {} } = {}) {
  const operation = operationOf(page, operationId);
  const toggle = operation.locator('.opblock-summary-control');
  await toggle.click();
  if (example) await operation.locator('.opblock-section-request-body .examples-select select').selectOption(example);
  if (body) await operation.locator('textarea').fill(JSON.stringify(body));
  for (const [name, value] of Object.entries(fields)) {
    await operation.locator(`tr[data-param-name="${name}"] input`).fill(value);
  }
  const [response] = await Promise.all([
    page.waitForResponse(/\/(v1|metrics)/),
    operation.getByRole('button', { name: 'Execute' }).click(),
  ]);
  await operation.locator('.loading-container').waitFor({ state: 'detached' });
  const text = await operation.locator('.live-responses-table').innerText();
  await toggle.click();
  return { status: response.status(), text, sentWith: response.request().headers().authorization };
}

/** Executes each operation in turn, and gives their statuses and the requests that the page sent. */
async function tryOut(page, ...steps) {
  const [statuses, sent] = [[], []];
  page.on('request', (request) => request.url().includes('/v1/') && sent.push(request.method()));
  for (const step of steps) statuses.push((await execute(page, ...[step].flat())).status);
  return { statuses, sent };
}

async function inAuthorize(page, act) {
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const dialog = page.locator('.modal-ux');
  await act(dialog);
  await dialog.locator('.btn-done').click();
}

const authorize = (page, secret) =>
  inAuthorize(page, async (dialog) => {
    await dialog.locator('input').fill(secret);
    await dialog.getByRole('button', { name: 'Apply credentials' }).click();
  });

const logOut = (page) => inAuthorize(page, (dialog) => dialog.getByText('Logout').last().click());

async function openAsPlayer(options?) {
  const page = await open('/docs', options);
  await authorize(page, secretIn(await execute(page, 'createPlayer')));
  return page;
}

test('"Try it out" sends what the visitor asks for and nothing else, so an unfinished game cannot be entered', async () => {
  const page = await open('/docs');
  expect(await tryOut(page, 'getWhereIsIt', 'newWhereIsIt', 'getHint', 'enterScore')).toEqual({
    statuses: [404, 201, 200, 409],
    sent: ['GET', 'POST', 'POST', 'PUT'],
  });
  expect((await execute(page, 'watchGame')).text).toContain('event: game');
  expectLogged(errors, /404|409/);
});

test.each([
  ['a guest', () => open('/docs')],
  ['a player', openAsPlayer],
])(
  "for %s, it fills in the last challenge, attempt and list, with the owner's token",
  async (_, openPage) => {
    const page = await openPage();
    const challenge = idIn(await execute(page, 'createChallenge'));
    await api.deal('word-search', { challenge, players: [{ name: 'Otter' }] });
    const { statuses } = await tryOut(
      page,
      ...['changeChallenge', 'listAttempts', 'removeAttempt', 'getAnswerKey', 'deleteChallenge'],
      ...['createWordList', 'listWordListEntries', 'deleteWordList'],
    );
    expect(statuses).toEqual([200, 200, 204, 200, 204, 201, 200, 204]);
  },
  120_000,
);

test('a move goes to the game that was dealt on the page', async () => {
  const page = await open('/docs');
  const id = idIn(await execute(page, 'newMemory'));
  expect((await execute(page, 'playMemory')).text).toContain(id);
});

test("my-game acts as the seat that was taken last, whether a guest's or the player's", async () => {
  const page = await open('/docs');
  const token = secretIn(await execute(page, 'createPlayer'));
  const seatOf = async () => /"seat": (\d|null),\s*"token"/.exec((await execute(page, 'getTicTacToe')).text)[1];
  expect((await tryOut(page, ['newTicTacToe', ONLINE], 'joinTicTacToe')).statuses).toEqual([201, 200]);
  await authorize(page, token);
  expect(await seatOf()).toBe('1');
  expect((await tryOut(page, 'resignTicTacToe', 'nextTicTacToeRound')).statuses).toEqual([200, 201]);
  expect(await seatOf()).toBe('1');

  await execute(page, 'newTicTacToe', ONLINE);
  expect(await seatOf()).toBe('0');

  await logOut(page);
  await execute(page, 'newTicTacToe', ONLINE);
  await authorize(page, token);
  await execute(page, 'joinTicTacToe');
  expect(await seatOf()).toBe('1');
}, 120_000);

test('Authorize has one field, from a padlock too, and each operation says who may call it', async () => {
  const page = await open('/docs');
  await inAuthorize(page, async (dialog) => {
    await expectSoon(() => dialog.locator('input').count()).toBe(1);
    await expectSoon(() => dialog.locator('input').getAttribute('autocomplete')).toBe('off');
  });
  for (const [operationId, callers] of [
    ['listGames', 'anyone, with no token.'],
    ['getDaily', "anyone, with no token; a player's token; a group's key; a group's key with Parlour-Player."],
    ['getAnswerKey', "a seat's or an owner's token; a group's key."],
    ['deleteGroup', "a group's key; ADMIN_TOKEN."],
  ]) {
    await operationOf(page, operationId).locator('.opblock-summary-control').click();
    const line = operationOf(page, operationId).locator('p', { hasText: 'Callers:' });
    await expectSoon(() => line.innerText()).toBe(`Callers: ${callers}`);
  }
  await operationOf(page, 'getDaily').locator('.authorization__btn').click();
  await expectSoon(() => page.locator('.modal-ux input').count()).toBe(1);
});

test('the token survives a reload, but not Logout, and no other tab has it', async () => {
  const page = await open('/docs');
  await authorize(page, ADMIN_TOKEN);
  await page.reload();
  expect(await execute(page, 'getMetrics')).toMatchObject({ status: 200, sentWith: `Bearer ${ADMIN_TOKEN}` });
  expect(JSON.stringify(await page.context().storageState())).not.toContain(ADMIN_TOKEN);

  const otherTab = await page.context().newPage();
  await otherTab.goto('/docs');
  expect((await execute(otherTab, 'newSimon')).sentWith).toBeUndefined();

  await logOut(page);
  expect((await execute(page, 'newSimon')).sentWith).toBeUndefined();
  await page.reload();
  expect((await execute(page, 'newSimon')).sentWith).toBeUndefined();
}, 120_000);

test('what is pasted around a token does no harm', async () => {
  const page = await open('/docs');
  const token = secretIn(await execute(page, 'createPlayer'));
  await authorize(page, ' Bearer ');
  expect((await execute(page, 'newSimon')).sentWith).toBeUndefined();
  for (const pasted of [`  ${token} `, ` bearer  ${token}`, `"${token}",`]) {
    await authorize(page, pasted);
    expect(await execute(page, 'getPlayerStats')).toMatchObject({ status: 200, sentWith: `Bearer ${token}` });
    await logOut(page);
  }
}, 120_000);

test('Authorize works where storage is blocked', async () => {
  const page = await open('/docs');
  await page.addInitScript(`Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('Denied'); } })`);
  await page.reload();
  await authorize(page, ADMIN_TOKEN);
  expect((await execute(page, 'getMetrics')).status).toBe(200);
});

test('a Parlour does not get the token of one under another prefix', async () => {
  const database = await createDatabase();
  const parlour = await createParlour({ databaseUrl: database.url, logLevel: 'silent' });
  const server = express().use('/:school', parlour.handler).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const page = await open('/north/docs', { baseURL: `http://127.0.0.1:${server.address().port}` });
    await authorize(page, 'the-token-for-north');
    await page.goto('/south/docs');
    expect((await execute(page, 'newSimon')).sentWith).toBeUndefined();
    await page.goto('/north/docs/');
    expect((await execute(page, 'newSimon')).sentWith).toBe('Bearer the-token-for-north');
  } finally {
    await parlour.close();
    server.closeAllConnections();
    server.close();
    await database.drop();
  }
}, 120_000);

test("a group's key acts as a member in the one operation where Parlour-Player is filled in", async () => {
  const page = await open('/docs');
  await authorize(page, secretIn(await execute(page, 'createGroup')));
  await execute(page, 'createPlayer', { body: { name: 'Heron', externalId: 'pupil-7' } });
  const asMember = await execute(page, 'getPlayer', { fields: { 'Parlour-Player': 'pupil-7' } });
  expect(asMember).toMatchObject({ status: 200, text: expect.stringContaining('Heron') });
  expect((await execute(page, 'listMembers')).status).toBe(200);
});

test('a newcomer plays the daily of each game, and my-challenge follows it', async () => {
  const page = await openAsPlayer();
  const names = BUILT_IN_GAMES.filter(({ scoring }) => scoring).map(({ kind }) => [kind, prefixOf(kind)]);
  for (const [kind, name] of names) {
    const daily = (await api.get(`/v1/daily/${kind}`)).body;
    const dealt = await execute(page, `new${name}`, { example: 'daily' });
    expect(dealt).toMatchObject({ status: 201, text: expect.stringContaining(`"challenge": "${daily.id}"`) });
    // No one tile can slide in every shuffle.
    const [, tile] = /"legalMoves": \[\s*\{\s*"tile": (\d+)/.exec(dealt.text) ?? [];
    const played = await execute(page, `play${name}`, tile ? { body: { tile: Number(tile) } } : {});
    expect([played.status, idIn(played)]).toEqual([200, idIn(dealt)]);
    expect((await execute(page, 'getChallengeLeaderboard')).text).toContain(daily.board);
  }
  expect((await execute(page, 'getPlayerStats')).status).toBe(200);
}, 200_000);

test("on a phone, the daily of any kind ends on my-challenge's leaderboard, found again after a reload", async () => {
  const page = await openAsPlayer({ viewport: PHONE });
  const id = idIn(await execute(page, 'newAnyGame', { example: 'daily' }));
  const { sentWith } = await execute(page, 'playAnyGame');
  const asPlayer = { Authorization: sentWith };
  let game = bodyOf(await api.get(`/v1/games/where-is-it/${id}`, asPlayer));
  while (game.status === 'playing') game = bodyOf(await api.post(game.links.play, game.legalMoves[0], asPlayer));
  expect((await execute(page, 'getPlayerStats')).text).toContain('where-is-it');
  expect((await execute(page, 'getChallengeLeaderboard')).text).toContain('"name": "Otter"');

  await page.reload();
  await execute(page, 'getDaily');
  expect((await execute(page, 'getChallengeLeaderboard')).text).toContain('"name": "Otter"');
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
}, 120_000);

test("a player reads their own challenge as themselves, and keeps its owner's token past a daily", async () => {
  const page = await openAsPlayer();
  const id = idIn(await execute(page, 'createChallenge'));
  expect((await execute(page, 'getChallengeLeaderboard')).sentWith).toContain('parlour_player_');
  await execute(page, 'getDaily');
  expect(idIn(await execute(page, 'getChallenge'))).not.toBe(id);
  await execute(page, 'getChallenge', { fields: { id } });
  expect((await execute(page, 'deleteChallenge')).status).toBe(204);
});

test.each([
  ['player', 'createPlayer', ['signPlayerOut', 'deletePlayer']],
  ['group', 'createGroup', ['renewGroupKey', 'deleteGroup']],
])(
  'the operations of a %s work after Authorize',
  async (scheme, create, revoking) => {
    const own = idsOf(OPERATIONS.filter((operation) => needsSignIn(operation) && operation.tags[0] === `${scheme}s`));
    const [first, last] = revoking;
    for (const operationIds of [[...own.filter((id) => !revoking.includes(id)), first], [last]]) {
      const page = await open('/docs');
      // A guest's game, for the player to take over.
      if (operationIds.includes('adoptGame')) await execute(page, 'newMemory');
      await authorize(page, secretIn(await execute(page, create)));
      for (const operationId of operationIds) {
        const { status, text } = await execute(page, operationId);
        expect({ operationId, status: String(status), text }).toMatchObject({
          status: expect.stringMatching(/^20[014]$/),
        });
      }
    }
  },
  200_000,
);
