import { OPENAPI } from '../../../src/http/routing/openapi';
import { useApi } from '../../support/api';
import { useBrowser } from '../../support/browser';

const api = useApi();
const { open } = useBrowser(api);
const OPERATIONS = Object.values(OPENAPI.paths).flatMap((item) =>
  Object.values(item).map(({ operationId }) => operationId),
);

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

test('every operation works unedited under "Try it out"', async () => {
  const page = await open('/docs');
  const failures = [];
  for (const operationId of OPERATIONS) {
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
