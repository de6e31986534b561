import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../server-process';
import { onEachEngine } from '../databases';
import { asMegabytes, asMs, asSeconds, atMost, percentile, type Figure } from '../figures';
import { withServer } from '../harness';
import { DRAW, httpPlayer, timed } from '../workload';
import { CHORES } from './chores';

const IDLE_MS = 1500;
const PAUSE_MS = 2;
/** What a chore leaves to be done after its answer counts too. */
const AFTERMATH_MS = 300;

/** How long each move of one player takes until the work is done. Deals are timed too, so that no stall slips by. */
async function waitsDuring(url: string, work: () => Promise<unknown>): Promise<number[]> {
  const player = await httpPlayer(url);
  const waits: number[] = [];
  const done = new AbortController();
  const play = async () => {
    while (!done.signal.aborted) {
      for (const request of [() => player.deal(), ...DRAW.map((_, turn) => () => player.move(turn))]) {
        waits.push(await timed(request));
        await sleep(PAUSE_MS);
      }
    }
  };
  await Promise.all([play(), work().finally(() => setTimeout(() => done.abort(), AFTERMATH_MS))]);
  player.close();
  return waits;
}

function peakMemory({ pid }: ServerProcess): number {
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/** Each chore gets a fresh server, so that what it loads on first use counts. BENCH_CHORE picks some by a word. */
export function measure(): Promise<Figure[]> {
  const chores = Object.entries(CHORES).filter(([name]) => name.includes(process.env.BENCH_CHORE ?? ''));
  return onEachEngine(async (engine) => {
    const figures: Figure[] = [];
    for (const [name, prepare] of chores) {
      const onServer = async (server: ServerProcess) => {
        const work = await prepare(server.url);
        const idle = percentile(await waitsDuring(server.url, () => sleep(IDLE_MS)), 0.5);
        let [took, outcome]: [number, unknown] = [0, undefined];
        const waits = await waitsDuring(
          server.url,
          async () => (took = await timed(async () => (outcome = await work()))),
        );
        const told = typeof outcome === 'string' ? `; ${outcome}` : '';
        const about = `${asSeconds(took)}${told}; median move ${asMs(percentile(waits, 0.5))}, idle ${asMs(idle)}`;
        figures.push(
          atMost(`${engine.name} ${name} (${about}): longest extra wait`, Math.max(...waits) - idle, 50, asMs),
          atMost('  its peak memory', peakMemory(server), 300e6, asMegabytes),
        );
      };
      await engine.withDatabase((DATABASE_URL) => withServer(onServer, { DATABASE_URL }));
    }
    return figures;
  });
}
