import { at, range } from '../../../src/kit/arrays';
import type { DeviceCode, GroupWithKey, PlayerProfile, SignedInPlayer } from '../../../src/people/types';
import { bearer, get, post, withNewKey } from '../../http';
import type { Harness } from '../harness';
import { uniqueName } from '../names';
import { raceRequests, sendAtOnce } from './race-requests';

const RIVALS = 6;
const LOOK_ALIKES = [
  'Otter',
  'otter',
  'Ot ter',
  'Ot\u200dter',
  'Otter\ufe0f',
  'Ot\u034fter',
  'Otter\u3164',
  '\uff2ftter',
];

export async function raceForName(harness: Harness, round: number): Promise<void> {
  const group = await harness.roster.addGroup();
  // The first to be sent tends to win, so each form has its turn at the front.
  const names = LOOK_ALIKES.map((_, index) => at(LOOK_ALIKES, (index + round) % LOOK_ALIKES.length));
  const joins = names.map((name) => post('/v1/players', { name, code: group.joinCode }));
  const winners = await raceRequests<SignedInPlayer>(harness, joins, ['name-taken']);
  const members = await membersOf(harness, group);
  harness.report.count('names raced for');
  harness.report.check(
    winners.length === 1 && members.length === 1,
    `One name was granted ${winners.length} times, and made ${members.length} members`,
  );
}

export async function raceForExternalId(harness: Harness): Promise<void> {
  const group = await harness.roster.addGroup();
  const requests = range(RIVALS).map(() =>
    post('/v1/players', { name: uniqueName(), externalId: 'chat:otter' }, bearer(group.key)),
  );
  const answers = await sendAtOnce<SignedInPlayer>(harness, requests);
  const made = answers.filter(({ status }) => status === 201);
  const members = await membersOf(harness, group);
  harness.report.count('external ids raced for');
  harness.report.check(
    made.length === 1 && members.length === 1,
    `One external id got 201 ${made.length} times, and made ${members.length} members`,
  );
  for (const { body } of answers) await checkSignedIn(harness, body, at(members, 0).id);
}

export async function raceForCode(harness: Harness): Promise<void> {
  const { id, credential } = await harness.roster.addPlayer();
  const { code } = await harness.client.sendWithRetries<DeviceCode>({
    method: 'POST',
    path: '/v1/players/me/codes',
    headers: credential,
  });
  const requests = range(RIVALS).map(() => post('/v1/players', { code }));
  const winners = await raceRequests<SignedInPlayer>(harness, requests, ['not-found']);
  harness.report.count('codes raced for');
  harness.report.check(winners.length === 1, `One code was spent ${winners.length} times`);
  for (const { body } of winners) await checkSignedIn(harness, body, id);
}

/** Copies of a request that makes something must all get the same thing, with the same token. */
export async function raceWithOneIdempotencyKey(harness: Harness, round: number): Promise<void> {
  const { database, report, roster } = harness;
  const name = uniqueName();
  const creations = [
    { path: '/v1/players', body: { name }, rows: '"Player" WHERE name' },
    { path: '/v1/players', body: { name, code: (await roster.addGroup()).joinCode }, rows: '"Player" WHERE name' },
    { path: '/v1/groups', body: { name }, rows: '"Group" WHERE name' },
    { path: '/v1/challenges', body: { kind: 'simon', title: name }, rows: '"Challenge" WHERE title' },
    { path: '/v1/word-lists', body: { name, words: ['island'] }, rows: '"WordList" WHERE name' },
  ];
  const { path, body, rows } = at(creations, round % creations.length);
  const request = post(path, body, withNewKey());
  const answers = await sendAtOnce<SignedInPlayer | GroupWithKey>(
    harness,
    range(RIVALS).map(() => request),
  );
  const different = new Set(answers.map((answer) => JSON.stringify(answer.body))).size;
  const stored = await database.count(`${rows} = '${name}'`);
  report.count('idempotency keys raced with');
  report.check(different === 1 && stored === 1, `One key got ${different} answers from ${path}, and made ${stored}`);

  const made = at(answers, 0).body;
  if ('token' in made) await checkSignedIn(harness, made, made.id);
  if ('key' in made) await membersOf(harness, made);
}

function membersOf({ client }: Harness, { key }: GroupWithKey): Promise<PlayerProfile[]> {
  return client.allPages('/v1/groups/mine/players', bearer(key));
}

async function checkSignedIn({ client, report }: Harness, answer: SignedInPlayer, id: string): Promise<void> {
  const me = await client.sendWithRetries<PlayerProfile>(get('/v1/players/me', bearer(answer.token)));
  report.check(answer.id === id && me.id === id, 'A race gave the token of another player');
}
