import { at, range } from '../../../src/games/lists';
import { Random } from '../../../src/games/random';
import type { ServerProcess } from '../../server-process';
import { get, problemCode, describeExchange, type Answer, type Request } from '../http';
import { BODY_MUTATIONS, oddText } from '../requests/body-mutations';
import { ENVELOPE_MUTATIONS, ADDRESS_MUTATIONS } from '../requests/envelope-mutations';
import { routesOf, type Document } from '../requests/routes';
import { targetFor, type Mutation, type Target } from '../requests/targets';
import type { Scenario, Harness } from '../harness';
import { forEachConcurrently } from '../async';

const CONCURRENCY = 8;
const TABLES = ['Game', 'Move', 'RetryKey', 'Score', 'Tally', 'WordList', 'Challenge', 'Attempt'];
const MUTATIONS = { ...BODY_MUTATIONS, ...ENVELOPE_MUTATIONS, ...ADDRESS_MUTATIONS };

/** Mutates a valid request to each route of the OpenAPI document into many seeded invalid ones. */
export const badRequests: Scenario = {
  name: 'bad-requests',
  async run(harness) {
    const { client, report } = harness;
    const server = await harness.startServer();
    const routes = routesOf(await client.sendWithRetries<Document>(get('/openapi.json')));
    report.count('routes', routes.length);
    // Each request must succeed as it is, or a refusal would say nothing about the mutation.
    await forEachConcurrently(CONCURRENCY, routes, async (route) => {
      const { request } = await targetFor(harness, route);
      const answer = await client.send(server, request);
      report.check(answer.status < 300, `A valid request failed: ${describeExchange(request, answer)}`);
    });
    const targets = await Promise.all(routes.map((route) => targetFor(harness, route)));
    const total = harness.short ? 1500 : 10_000;

    const before = await snapshot(harness);
    await forEachConcurrently(CONCURRENCY, range(total), async (index) => {
      const { name, request } = mutate(at(targets, index % targets.length), MUTATIONS, index);
      const answer = await sendChecked(harness, server, request);
      const missed = [404, 405].includes(answer.status) && !(name in ADDRESS_MUTATIONS);
      report.check(
        answer.status >= 400 && !missed,
        `${name} was not refused as such: ${describeExchange(request, answer)}`,
      );
      report.count('bad requests');
      report.count(`  refused with ${answer.status}`);
    });
    const after = await snapshot(harness);
    TABLES.forEach((table, index) => report.check(before[index] === after[index], `Bad requests changed ${table}`));

    // A seed or a title may hold nearly anything. These may be granted, so they come after the comparison.
    const withText = targets.filter(({ route }) => route.textFields.length > 0);
    await forEachConcurrently(CONCURRENCY, range(total / 10), async (index) => {
      await sendChecked(harness, server, mutate(at(withText, index % withText.length), { oddText }, index).request);
      report.count('further requests with odd text');
    });
  },
};

/** Draws until a mutation applies. The index alone seeds it, so a request is the same in every run, but for its ids. */
function mutate(target: Target, mutations: Record<string, Mutation>, index: number) {
  const random = new Random(`bad request ${index}`);
  for (;;) {
    const [name, mutation] = random.pick(Object.entries(mutations));
    const change = mutation(target, random);
    if (change) return { name, request: { ...target.request, ...change } };
  }
}

async function sendChecked({ client, report }: Harness, server: ServerProcess, request: Request): Promise<Answer> {
  const answer = await client
    .send(server, request)
    .catch((error: unknown) => ({ status: 0, headers: {}, text: (error as Error).message }));
  const isWellFormed =
    answer.status >= 400 ? answer.status < 500 && problemCode(answer) !== null : answer.status >= 200;
  report.check(isWellFormed, `Not a 4xx problem document: ${describeExchange(request, answer)}`);
  return answer;
}

function snapshot({ database }: Harness): Promise<string[]> {
  const contents = async (table: string) =>
    (await database.rows(`SELECT * FROM "${table}"`))
      .map((row) => JSON.stringify(row))
      .sort()
      .join('\n');
  return Promise.all(TABLES.map(contents));
}
