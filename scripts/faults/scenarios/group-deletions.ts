import { at, range } from '../../../src/kit/arrays';
import type { GroupWithKey } from '../../../src/people/types';
import { bearer, get, post } from '../../http';
import type { ServerProcess } from '../../server-process';
import { forEachConcurrently, waitUntil } from '../async';
import type { Harness, Scenario } from '../harness';
import { recount } from '../recount/recount';
import { CREDENTIAL_KINDS, type Person } from '../roster';
import { SimonPlayer } from '../simon-player';

const CONCURRENCY = 16;
/** The kill comes as soon as one of these tables has lost a row. Each is emptied at another stage of the deletion. */
const STAGES = ['Result', 'PlayerGame', 'Player'];
const LISTS = 20;
const MAX_MISSES = 3;
const MAX_REVOCATION_MS = 5000;
const HALFWAY = 'deletions killed halfway';

/** A server is killed while it deletes a group. The other must treat the group as gone, and the next must finish. */
export const groupDeletions: Scenario = {
  name: 'group-deletions',
  async run(harness) {
    const { report, roster } = harness;
    const [witness, first] = await Promise.all([harness.startServer(), harness.startServer()]);
    await fill(harness, await roster.addGroup(), 4);
    await fill(harness, null, 4);

    const wanted = harness.short ? 1 : STAGES.length;
    let victim = first;
    for (let tries = 0; report.total(HALFWAY) < wanted && tries < wanted + MAX_MISSES; tries++) {
      victim = await killHalfway(harness, victim, witness, at(STAGES, report.total(HALFWAY)));
    }
    report.check(report.total(HALFWAY) === wanted, 'The deletions finished before they could be killed');
    await recount(harness);
  },
};

/** Gives the server that replaces the victim. */
async function killHalfway(harness: Harness, victim: ServerProcess, witness: ServerProcess, table: string) {
  const { client, database, report, roster } = harness;
  const group = await roster.addGroup();
  const key = bearer(group.key);
  const members = await fill(harness, group, harness.short ? 30 : 70);
  // Each list takes a commit of its own at the end, which leaves time for the kill.
  for (const week of range(LISTS)) {
    await client.sendWithRetries(post('/v1/word-lists', { name: `Week ${week}`, words: ['island'] }, key));
  }
  await SimonPlayer.deal(client, key);
  await client.sendWithRetries(post('/v1/challenges', { kind: 'simon', title: 'Week 1' }, key));
  const isStored = async () => (await database.count(`"Group" WHERE id = '${group.id}'`)) > 0;

  const before = await database.count(`"${table}"`);
  const deletion = Promise.allSettled([
    client.send(victim, { method: 'DELETE', path: '/v1/groups/mine', headers: key }),
  ]);
  await waitUntil('the deletion to get under way', async () => (await database.count(`"${table}"`)) < before);
  await victim.kill('SIGKILL');
  await deletion;

  const probes = [get('/v1/daily', key), ...members.slice(-2).map(({ credential }) => get('/v1/daily', credential))];
  const took = await waitUntil("the group's key and tokens to be refused", async () => {
    const answers = await Promise.all(probes.map((probe) => client.send(witness, probe)));
    return answers.every(({ status }) => status === 401);
  });
  report.check(took < MAX_REVOCATION_MS, `A deleted group's credentials worked for ${Math.round(took)} ms`);
  if (await isStored()) report.count(HALFWAY);

  const next = await harness.startServer();
  const finishing = await waitUntil('the next server to finish the deletion', async () => !(await isStored()));
  report.recordMax('slowest finishing by the next server, ms', finishing);
  for (const member of members) roster.people.delete(member);
  report.count('members deleted', members.length);

  const finds = await database.find([group.id, ...members.flatMap(({ id, name }) => [id, name])]);
  report.check(finds.length === 0, `Something of a deleted group or its members is still in ${finds.join(', ')}`);
  return next;
}

/** Adds players who each have a finished game, and a daily puzzle under way. */
async function fill({ client, roster }: Harness, group: GroupWithKey | null, count: number): Promise<Person[]> {
  const people: Person[] = [];
  await forEachConcurrently(CONCURRENCY, range(count), async (index) => {
    const person = await roster.addPlayer(group, at(CREDENTIAL_KINDS, index % CREDENTIAL_KINDS.length));
    people.push(person);
    await (await SimonPlayer.deal(client, person.credential)).finishWith(1);
    await SimonPlayer.deal(client, person.credential, { daily: true });
  });
  return people;
}
