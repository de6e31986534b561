import { OPENAPI } from '../../../src/spec/openapi';
import { useApi } from '../../support/api';
import { useBrowser } from '../../support/browser';
import { expectLogged } from './screens';

const api = useApi();
const { open, errors } = useBrowser(api);
const OPERATIONS = Object.values(OPENAPI.paths).flatMap((item) => Object.values(item));
const isOpen = ({ security }) => security.length === 0 || security.some((way) => Object.keys(way).length === 0);
const needsSignIn = (operation) => !isOpen(operation) && ['players', 'groups'].includes(operation.tags[0]);
const idsOf = (operations) => operations.map(({ operationId }) => operationId);

async function execute(page, operationId, body?) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  const toggle = operation.locator('.opblock-summary-control');
  await toggle.click();
  if (body) await operation.locator('textarea').fill(JSON.stringify(body));
  await operation.getByRole('button', { name: 'Execute' }).click();
  const status = await operation.locator('.live-responses-table tbody .response-col_status').innerText();
  const text = await operation.locator('.live-responses-table').innerText();
  await toggle.click();
  return { status, text };
}

/** Executes each operation in turn, and gives their statuses and the requests that the page sent. */
async function tryOut(page, ...steps) {
  const [statuses, sent] = [[], []];
  page.on('request', (request) => request.url().includes('/v1/') && sent.push(request.method()));
  for (const step of steps) statuses.push(Number((await execute(page, ...[step].flat())).status));
  return { statuses, sent };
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

test("it fills in the last challenge, attempt, list and join code, with the owner's token", async () => {
  const page = await open('/docs');
  const [, challenge] = /"id": "([^"]+)"/.exec((await execute(page, 'createChallenge')).text);
  await api.deal('word-search', { challenge, players: [{ name: 'Otter' }] });
  const { statuses } = await tryOut(
    page,
    ...['changeChallenge', 'listAttempts', 'removeAttempt', 'getAnswerKey', 'deleteChallenge'],
    ...['createWordList', 'listWordListEntries', 'deleteWordList'],
    ...[['newTicTacToe', { online: true }], 'joinGame'],
  );
  expect(statuses).toEqual([200, 200, 204, 200, 204, 201, 200, 204, 201, 200]);
}, 120_000);

test('a move goes to the game that was dealt on the page', async () => {
  const page = await open('/docs');
  const [, id] = /"id": "([^"]+)"/.exec((await execute(page, 'newMemory')).text);
  expect((await execute(page, 'playMemory')).text).toContain(id);
});

async function authorize(page, scheme, secret) {
  await page.getByRole('button', { name: 'Authorize', exact: true }).first().click();
  const form = page.locator('.auth-container', { has: page.locator(`h4 code:text-is("${scheme}")`) });
  await form.locator('input').fill(secret);
  await form.getByRole('button', { name: 'Apply credentials' }).click();
  await form.getByRole('button', { name: 'Close' }).click();
}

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
      await authorize(page, scheme, /parlour_\w+_[\w-]{22}/.exec((await execute(page, create)).text)[0]);
      for (const operationId of operationIds) {
        const { status, text } = await execute(page, operationId);
        expect({ operationId, status, text }).toMatchObject({ status: expect.stringMatching(/^20[014]$/) });
      }
    }
  },
  200_000,
);
