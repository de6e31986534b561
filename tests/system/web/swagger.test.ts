import { OPENAPI } from '../../../src/http/routing/openapi';
import { useApi } from '../../support/api';
import { useBrowser } from '../../support/browser';

const api = useApi();
const { open } = useBrowser(api);
const OPERATIONS = Object.values(OPENAPI.paths).flatMap((item) => Object.values(item));
const isOpen = ({ security }) => security.length === 0 || security.some((way) => Object.keys(way).length === 0);
const needsSignIn = (operation) => !isOpen(operation) && ['players', 'groups'].includes(operation.tags[0]);
const idsOf = (operations) => operations.map(({ operationId }) => operationId);

async function execute(page, operationId) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  const toggle = operation.locator('.opblock-summary-control');
  await toggle.click();
  await operation.getByRole('button', { name: 'Execute' }).click();
  const status = await operation.locator('.live-responses-table tbody .response-col_status').innerText();
  const text = await operation.locator('.live-responses-table').innerText();
  await toggle.click();
  return { status, text };
}

test('every operation that needs no sign-in works unedited under "Try it out"', async () => {
  const page = await open('/docs');
  const failures = [];
  for (const operationId of idsOf(OPERATIONS.filter((operation) => !needsSignIn(operation)))) {
    const { status, text } = await execute(page, operationId);
    if (!/^20[014]$/.test(status)) failures.push(`${operationId}: ${text}`);
    if (operationId === 'watchGame') expect(text).toContain('event: game');
  }
  expect(failures).toEqual([]);
}, 300_000);

test('a move goes to the game that was dealt on the page', async () => {
  const page = await open('/docs');
  const [, id] = /"id": "([^"]+)"/.exec((await execute(page, 'newSlidingPuzzle')).text);
  expect((await execute(page, 'playSlidingPuzzle')).text).toContain(id);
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
