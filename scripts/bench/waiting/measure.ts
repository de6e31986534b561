import type { ServerProcess } from '../../server-process';
import { inPackage } from '../../tools';
import { onEachEngine } from '../databases';
import { asMegabytes, asMs, asSeconds, atMost, percentile, SHORT, type Figure } from '../figures';
import { peakMemory, withServer } from '../harness';
import { waitsDuring } from './bystander';
import { CHORES } from './chores';

const GAMES = `built-in,${inPackage('docs/four-in-a-row.mjs')}`;

/** Each chore gets a fresh server, so that what it loads on first use counts. BENCH_CHORE picks some by a word. */
export function measure(): Promise<Figure[]> {
  const chores = Object.entries(CHORES).filter(([name]) => name.includes(process.env.BENCH_CHORE ?? ''));
  return onEachEngine(async (engine) => {
    if (SHORT && engine.provider !== 'sqlite') return [];
    const figures: Figure[] = [];
    for (const [name, prepare] of chores) {
      const onServer = async (server: ServerProcess) => {
        const work = await prepare(server.url);
        let outcome: unknown;
        const { took, idle, waits } = await waitsDuring(server.url, async () => (outcome = await work()));
        const told = typeof outcome === 'string' ? `; ${outcome}` : '';
        const about = `${asSeconds(took)}${told}; median move ${asMs(percentile(waits, 0.5))}, idle ${asMs(idle)}`;
        figures.push(
          atMost(`${engine.name} ${name} (${about}): longest extra wait`, Math.max(...waits) - idle, 50, asMs),
          atMost('  its peak memory', peakMemory(server), 300e6, asMegabytes),
        );
      };
      await engine.withDatabase((DATABASE_URL) => withServer(onServer, { DATABASE_URL, GAMES }));
    }
    return figures;
  });
}
