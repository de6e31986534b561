import type { Problem } from '../../../src/http/problems';
import { at, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { bearer, get, problemCode, describeExchange, type Answer, type Headers, type Request } from '../../http';
import type { Document } from '../../../src/spec/document';
import type { ServerProcess } from '../../server-process';
import { forEachConcurrently } from '../async';
import type { Scenario, Harness } from '../harness';
import { BODY_MUTATIONS, oddText } from '../requests/body-mutations';
import { ENVELOPE_MUTATIONS, ADDRESS_MUTATIONS } from '../requests/envelope-mutations';
import { routesOf } from '../requests/routes';
import { targetFor, type Target } from '../requests/targets';
import { TOOL_MUTATIONS, toolTargets, verdictOn, type ToolTarget } from '../requests/tools';

const CONCURRENCY = 8;
/** A sentence for a player has no field name, route or JSON in it. */
const PLAIN_SENTENCE = /^[^`{}[\]/]+[.!?]$/;
const MUTATIONS = { ...BODY_MUTATIONS, ...ENVELOPE_MUTATIONS, ...ADDRESS_MUTATIONS };

/** Mutates a valid request to each route of the OpenAPI document, and to each MCP tool, into many seeded invalid ones. */
export const badRequests: Scenario = {
  name: 'bad-requests',
  async run(harness) {
    const { client, database, report } = harness;
    const server = await harness.startServer();
    const routes = routesOf(await client.sendWithRetries<Document>(get('/openapi.json')));
    report.count('routes', routes.length);
    const strangers = await makeStrangers(harness);
    // Each request must succeed as it is, or a refusal would say nothing about the mutation. This also makes the day's
    // puzzles, which a GET stores, before the snapshot.
    await forEachConcurrently(CONCURRENCY, routes, async (route) => {
      const { request } = await targetFor(harness, route, strangers);
      const answer = await client.send(server, request);
      report.check(answer.status < 300, `A valid request failed: ${describeExchange(request, answer)}`);
    });
    for (const { request } of await toolTargets(harness)) {
      const answer = await client.send(server, request);
      report.check(verdictOn(answer) === 'granted', `A valid call failed: ${describeExchange(request, answer)}`);
    }
    const targets = await Promise.all(routes.map((route) => targetFor(harness, route, strangers)));
    const tools = await toolTargets(harness);
    report.count('MCP tools', tools.length);
    const total = harness.short ? 1500 : 500_000;
    const all = [...targets, ...tools];

    const before = await database.snapshot();
    await forEachConcurrently(CONCURRENCY, range(total), async (index) => {
      const target = at(all, index % all.length);
      report.count('bad requests');
      await ('route' in target
        ? sendBadRequest(harness, server, target, index)
        : sendBadToolCall(harness, server, target, index));
    });
    report.count('fewest to one route or tool', Math.floor(total / all.length));
    const after = await database.snapshot();
    for (const [table, rows] of after) report.check(before.get(table) === rows, `Bad requests changed ${table}`);
    report.count('tables compared', after.size);
    report.check(after.has('Game'), "The database's catalogue was not read");

    // A seed or a title may hold nearly anything. These may be granted, so they come after the comparison.
    const withText = targets.filter(({ route }) => route.textFields.length > 0);
    await forEachConcurrently(CONCURRENCY, range(total / 10), async (index) => {
      await sendChecked(harness, server, mutate(at(withText, index % withText.length), { oddText }, index).request);
      report.count('further requests with odd text');
    });
  },
};

async function sendBadRequest(harness: Harness, server: ServerProcess, target: Target, index: number): Promise<void> {
  const { name, request } = mutate(target, MUTATIONS, index);
  const answer = await sendChecked(harness, server, request);
  const missed = [404, 405].includes(answer.status) && !(name in ADDRESS_MUTATIONS);
  harness.report.check(
    answer.status >= 400 && !missed,
    `${name} was not refused as such: ${describeExchange(request, answer)}`,
  );
  harness.report.count(`  to routes, refused with ${answer.status}`);
}

async function sendBadToolCall(
  { client, report }: Harness,
  server: ServerProcess,
  target: ToolTarget,
  index: number,
): Promise<void> {
  const { name, request } = mutate(target, TOOL_MUTATIONS, index);
  const answer = await client.send(server, request);
  report.check(
    verdictOn(answer) === 'refused',
    `${name} was not refused by ${target.name}: ${describeExchange(request, answer)}`,
  );
  report.count('  to tools');
}

async function makeStrangers({ roster }: Harness): Promise<Headers[]> {
  const group = await roster.addGroup();
  const people = await Promise.all([roster.addPlayer(), roster.addPlayer(group), roster.addPlayer(group, 'key')]);
  return [bearer(group.key), ...people.map(({ credential }) => credential)];
}

/** Draws until a mutation applies. The index alone seeds it, so a request is the same in every run, but for its ids. */
function mutate<Valid extends { request: Request }>(
  target: Valid,
  mutations: Record<string, (target: Valid, random: Random) => Partial<Request> | null>,
  index: number,
) {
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
  if (problemCode(answer) !== null) {
    const { message } = JSON.parse(answer.text) as Problem;
    report.check(PLAIN_SENTENCE.test(message), `A problem's message is no plain sentence: ${message.slice(0, 160)}`);
  }
  return answer;
}
