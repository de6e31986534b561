// How many games end a second on several servers, whose database is some way off.
import type { SimonTypes } from '../../src/games/simon/types';
import { at } from '../../src/kit/arrays';
import type { GroupWithKey } from '../../src/people/types';
import type { GameOf } from '../../src/play/types';
import { ApiClient } from '../api-client';
import { withDatabase } from '../databases';
import { Relay } from '../faults/relay';
import { withConnection } from './connection';
import { asDecimal, atLeast, sized, type Figure } from './figures';
import { withServer } from './harness';

const DELAY_MS = 5;
const SERVERS = [1, 2, 4];
const CLIENTS_EACH = 8;
const SECONDS = sized(10, 0.3);

/** Gives the tokens of one server's clients. */
const CROWDS: Record<string, (anyone: ApiClient) => Promise<string[]>> = {
  async 'a class on each server'(anyone) {
    const { joinCode } = await anyone.post<GroupWithKey>('/v1/groups', { name: 'Class' });
    return anyone.signUp(CLIENTS_EACH, joinCode);
  },
  'everyone on one board': (anyone) => anyone.signUp(CLIENTS_EACH),
};

/** Each game scores 1, and so gets a result. Gives how many there were. */
function playUntil(end: number, url: string, token: string): Promise<number> {
  return withConnection(url, async (connection) => {
    const send = (path: string, body?: object) => connection.json<GameOf<SimonTypes>>('POST', path, body, token);
    for (let endings = 0; ; endings++) {
      if (performance.now() > end) return endings;
      const { links, view } = await send('/v1/games/simon/new');
      await send(links.play, { buttons: view.sequence });
      await send(links.resign);
    }
  });
}

async function endingsASecond(urls: string[], tokens: string[][], seconds: number): Promise<number> {
  const start = performance.now();
  const counts = await Promise.all(
    urls.flatMap((url, server) => at(tokens, server).map((token) => playUntil(start + seconds * 1000, url, token))),
  );
  return counts.reduce((sum, count) => sum + count) / ((performance.now() - start) / 1000);
}

async function compare(urls: string[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, signUp] of Object.entries(CROWDS)) {
    const tokens = await Promise.all(urls.map((url) => signUp(new ApiClient(url))));
    await endingsASecond(urls, tokens, SECONDS / 2);
    const rates: number[] = [];
    for (const count of SERVERS) rates.push(await endingsASecond(urls.slice(0, count), tokens, SECONDS));
    const value = rates.map((rate) => rate.toFixed(0)).join(', ');
    figures.push({ name: `${name}: endings a second on ${SERVERS.join(', ')} servers`, value });
    if (figures.length === 1) figures.push(atLeast('  four ÷ one', at(rates, 2) / at(rates, 0), 2, asDecimal));
  }
  return figures;
}

export function measure(): Promise<Figure[]> {
  return withDatabase('postgresql', async ({ url }) => {
    const relay = new Relay(url, DELAY_MS);
    const DATABASE_URL = await relay.open();
    const withMore = (urls: string[]): Promise<Figure[]> =>
      urls.length === Math.max(...SERVERS)
        ? compare(urls)
        : withServer((server) => withMore([...urls, server.url]), { DATABASE_URL });
    return withMore([]).finally(() => relay.close());
  });
}
