import { randomInt } from 'node:crypto';
import { at } from '../../../src/kit/arrays';
import type { GameOf } from '../../../src/play/types';
import { bearer, describeExchange, post, problemCode, put, type Request } from '../../http';
import { waitUntil } from '../async';
import type { Harness } from '../harness';
import { CREDENTIAL_KINDS, type Person } from '../roster';
import { SimonPlayer, type SimonGame } from '../simon-player';

/** What a request may be told once its player is gone, or has been made to resign. */
const REFUSALS = ['unauthorized', 'forbidden', 'not-found', 'game-over'];

/** Sends a request as the player. Null if it is refused. */
type Send = <Body>(request: Request) => Promise<Body | null>;

/** Each way in which a player's name or id comes to be stored. */
const ACTIVITIES: ((send: Send, harness: Harness, person: Person) => Promise<unknown>)[] = [
  (send) => playSimon(send, { daily: true }),
  async (send) => {
    const game = await playSimon(send, {});
    if (!game) return;
    await send(put(game.links.score, {}));
    await send({ method: 'POST', path: game.links.next });
  },
  async (send, { client }) => {
    const anonymous = await SimonPlayer.deal(client);
    await anonymous.finishWith(1);
    await send(put(anonymous.game.links.score, {}));
  },
  async (send, { client }) => {
    const { links, online } = await client.sendWithRetries<GameOf>(post('/v1/games/tic-tac-toe/new', { online: true }));
    if (await send(post(links.join, { code: online?.joinCode }))) await send(post(links.resign));
  },
  async (send, _harness, { name }) => {
    await send({ ...post('/v1/players/me', { name: `${name} II` }), method: 'PATCH' });
    await send({ method: 'POST', path: '/v1/players/me/codes' });
  },
];

/** One server deletes a player who is busy on the other, which goes on taking their credential for a few seconds. */
export async function raceDeletion(harness: Harness, round: number): Promise<void> {
  const { client, database, report, roster } = harness;
  const way = [null, ...CREDENTIAL_KINDS][round % (CREDENTIAL_KINDS.length + 1)];
  const person = await (way ? roster.addPlayer(await roster.addGroup(), way) : roster.addPlayer());
  const [deleting, playing] = [at(client.servers, round % 2), at(client.servers, (round + 1) % 2)];
  let [granted, hasBegun, isDeleted] = [0, false, false];

  const send: Send = async <Body>(bare: Request) => {
    const request = { ...bare, headers: person.credential };
    const answer = await client.send(playing, request);
    report.count('racing requests');
    if (answer.status >= 300) {
      const isFair = hasBegun && REFUSALS.includes(problemCode(answer) ?? '');
      report.check(isFair, `A race with a deletion ended badly: ${describeExchange(request, answer)}`);
      return null;
    }
    granted++;
    return JSON.parse(answer.text) as Body;
  };
  const keepBusy = async (activity: (typeof ACTIVITIES)[number]) => {
    while (!isDeleted) await activity(send, harness, person);
    await activity(send, harness, person);
  };
  const remove = async () => {
    const goal = randomInt(10, 30);
    await waitUntil('the player to get going', () => granted >= goal);
    hasBegun = true;
    const headers = person.group ? bearer(person.group.key) : person.credential;
    const request = { method: 'DELETE', path: `/v1/players/${person.id}`, headers };
    const answer = await client.send(deleting, request);
    report.check(answer.status === 204, `A busy player was not deleted: ${describeExchange(request, answer)}`);
  };
  await Promise.all([remove().finally(() => (isDeleted = true)), ...ACTIVITIES.map(keepBusy)]);

  roster.people.delete(person);
  const finds = await database.find([person.name, person.id]);
  report.count('players deleted as they played');
  report.check(finds.length === 0, `A deleted player's name or id is still in ${finds.join(', ')}`);
}

/** Scores 1 and gives up. Null if any step is refused. */
async function playSimon(send: Send, options: object): Promise<SimonGame | null> {
  const dealt = await send<SimonGame>(post('/v1/games/simon/new', options));
  const scored = dealt && (await send<SimonGame>(post(dealt.links.play, { buttons: dealt.view.sequence })));
  return scored && send(post(scored.links.resign));
}
