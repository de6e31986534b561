import { at, range } from '../../../src/games/lists';
import { Random } from '../../../src/games/random';
import type { ServerProcess } from '../../server-process';
import { get, problemCode, summary, type Answer, type Request } from '../http';
import { BODY_MUTATIONS, oddText } from '../requests/body-mutations';
import { ENVELOPE_MUTATIONS, MISADDRESSINGS } from '../requests/envelope-mutations';
import { routesOf, type Document } from '../requests/routes';
import { targetFor, type Mutation, type Target } from '../requests/targets';
import type { Scenario, Stage } from '../stage';
import { inLanes } from '../waiting';

const LANES = 8;
const TABLES = ['Game', 'Move', 'RetryKey', 'Score', 'Tally', 'WordList', 'Challenge', 'Attempt'];
const MUTATIONS = { ...BODY_MUTATIONS, ...ENVELOPE_MUTATIONS, ...MISADDRESSINGS };

/** Spoils a valid request to each route of the OpenAPI document, in many seeded ways. */
export const badRequests: Scenario = {
  name: 'bad-requests',
  async run(stage) {
    const { client, report } = stage;
    const server = await stage.startServer();
    const routes = routesOf(await client.persist<Document>(get('/openapi.json')));
    report.count('routes', routes.length);
    // Unspoiled, each request must succeed. Otherwise its refusals would say nothing about what was spoiled.
    await inLanes(LANES, routes, async (route) => {
      const { request } = await targetFor(stage, route);
      const answer = await client.send(server, request);
      report.check(answer.status < 300, `A valid request failed: ${summary(request, answer)}`);
    });
    const targets = await Promise.all(routes.map((route) => targetFor(stage, route)));
    const total = stage.short ? 1500 : 10_000;

    const before = await snapshot(stage);
    await inLanes(LANES, range(total), async (index) => {
      const { name, request } = spoil(at(targets, index % targets.length), MUTATIONS, index);
      const answer = await sendChecked(stage, server, request);
      const missed = [404, 405].includes(answer.status) && !(name in MISADDRESSINGS);
      report.check(answer.status >= 400 && !missed, `${name} was not refused as such: ${summary(request, answer)}`);
      report.count('bad requests');
      report.count(`  refused with ${answer.status}`);
    });
    const after = await snapshot(stage);
    TABLES.forEach((table, index) => report.check(before[index] === after[index], `Bad requests changed ${table}`));

    // A seed or a title may hold nearly anything. These may be granted, so they come after the comparison.
    const withText = targets.filter(({ route }) => route.textFields.length > 0);
    await inLanes(LANES, range(total / 10), async (index) => {
      await sendChecked(stage, server, spoil(at(withText, index % withText.length), { oddText }, index).request);
      report.count('further requests with odd text');
    });
  },
};

/** Draws until a mutation applies. The index alone seeds it, so a request is the same in every run, ids aside. */
function spoil(target: Target, mutations: Record<string, Mutation>, index: number) {
  const random = new Random(`bad request ${index}`);
  for (;;) {
    const [name, mutation] = random.pick(Object.entries(mutations));
    const change = mutation(target, random);
    if (change) return { name, request: { ...target.request, ...change } };
  }
}

async function sendChecked({ client, report }: Stage, server: ServerProcess, request: Request): Promise<Answer> {
  const answer = await client
    .send(server, request)
    .catch((error: unknown) => ({ status: 0, headers: {}, text: (error as Error).message }));
  const isProper = answer.status >= 400 ? answer.status < 500 && problemCode(answer) !== null : answer.status >= 200;
  report.check(isProper, `Not a 4xx problem document: ${summary(request, answer)}`);
  return answer;
}

function snapshot({ database }: Stage): Promise<string[]> {
  const contents = async (table: string) =>
    (await database.rows(`SELECT * FROM "${table}"`))
      .map((row) => JSON.stringify(row))
      .sort()
      .join('\n');
  return Promise.all(TABLES.map(contents));
}
