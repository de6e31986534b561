import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_GAMES } from '../../../src/games';
import type { HangmanView } from '../../../src/games/hangman/types';
import type { SimonView } from '../../../src/games/simon/types';
import { at, range } from '../../../src/kit/arrays';
import type { GameOf } from '../../../src/play/types';
import { bearer, type Headers } from '../../http';
import { asSeconds, atMost, sized, type Figure } from '../figures';
import { timed } from '../workload';
import { asCount, Crowd, ignoreRefusal, withDefaultServer } from './crowd';

const MEMBERS = sized(5000, 3);
const MINUTES = sized(10, 0.01);
const SAMPLED_DEALS = sized(10, 1);

type Choose = (game: GameOf, headers: Headers) => object | Promise<object>;

/** Simon played to 100 has the most moves, and hangman's five words the most deals. */
const HEAVIEST = {
  simon: ({ view }) => ({ buttons: (view as SimonView).sequence }),
  hangman: ({ legalMoves }) => at(legalMoves ?? [], 0),
} satisfies Record<string, Choose>;

async function makeGroup(crowd: Crowd): Promise<string> {
  return (await crowd.post<{ key: string }>('/v1/groups', {}, { name: 'Channel' })).key;
}

/** All that the bot does for one member: makes them, plays their daily to its end, and reads its leaderboard. */
async function playDaily(crowd: Crowd, key: string, member: number, kind: string, choose: Choose): Promise<void> {
  await crowd.post('/v1/players', bearer(key), { externalId: `U${member}`, name: `Member ${member}` });
  const headers = { ...bearer(key), 'Parlour-Player': `U${member}` };
  let game = await crowd.post<GameOf>(`/v1/games/${kind}/new`, headers, { daily: true });
  while (game.status === 'playing' || (game.view as Partial<HangmanView>).roundsLeft) {
    game = await (game.status === 'playing'
      ? crowd.post<GameOf>(game.links.play, headers, await choose(game, headers))
      : crowd.post<GameOf>(game.links.next, headers));
  }
  await crowd.get(`/v1/challenges/${game.challenge ?? ''}/leaderboard`, bearer(key));
}

/** Each group has deals of its own. The hints that choose the moves are not counted. */
async function requestsForOne(url: string, kind: string): Promise<Figure> {
  const uncounted = new Crowd(url);
  const followHint: Choose = async ({ links }, headers) =>
    (await uncounted.post<{ move: object }>(links.hint, headers)).move;
  const counts = await Promise.all(
    range(SAMPLED_DEALS).map(async () => {
      const crowd = new Crowd(url);
      await playDaily(crowd, await makeGroup(uncounted), 0, kind, kind === 'simon' ? HEAVIEST.simon : followHint);
      return crowd.sent;
    }),
  );
  return { name: `${kind}: requests for one member`, value: `${Math.min(...counts)} to ${Math.max(...counts)}` };
}

async function playForAll(url: string, kind: string, choose: Choose): Promise<Figure[]> {
  const crowd = new Crowd(url);
  const key = await makeGroup(crowd);
  const ms = await timed(() =>
    Promise.all(
      range(MEMBERS).map(async (member) => {
        await sleep((member / MEMBERS) * MINUTES * 60_000);
        await playDaily(crowd, key, member, kind, choose).catch(ignoreRefusal);
      }),
    ),
  );
  return [
    crowd.refusalsFigure(`${kind} for ${asCount(MEMBERS)} members`),
    // If the server falls behind, fewer requests arrive each minute, and having no refusals proves less.
    atMost(`time, at ${asCount(crowd.sent / (ms / 60_000))} requests a minute`, ms, MINUTES * 63_000, asSeconds),
  ];
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  await withDefaultServer(async (url) => {
    for (const { kind, scoring } of BUILT_IN_GAMES) if (scoring) figures.push(await requestsForOne(url, kind));
  });
  for (const [kind, choose] of Object.entries(HEAVIEST)) {
    if (kind !== (process.env.BENCH_DAILY ?? kind)) continue;
    figures.push(...(await withDefaultServer((url) => playForAll(url, kind, choose))));
  }
  return figures;
}
