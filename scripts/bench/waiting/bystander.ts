// A player whose requests are timed while the server is busy with something else. It plays in a process of its own, so
// that it is not delayed by the benchmark's own work.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, sized } from '../figures';
import { DRAW, httpPlayer, timed } from '../workload';

const PAUSE_MS = 2;
const IDLE_MS = sized(1500, 50);
/** What a chore leaves to be done after its answer counts too. */
const AFTERMATH_MS = sized(300, 20);

/** In milliseconds. */
interface Waits {
  /** How long the work took. */
  took: number;
  /** The bystander's median wait on an idle server. */
  idle: number;
  /** Each of the bystander's waits during the work, for deals as well as moves. */
  waits: number[];
}

/** With a player's token, each deal and ending also writes their list of games or their stats. */
export async function waitsDuring(url: string, work: () => Promise<unknown>, token?: string): Promise<Waits> {
  const child = fork(__filename, token === undefined ? [url] : [url, token]);
  const ended = new AbortController();
  child.once('exit', () => ended.abort(new Error('The player stopped')));
  const answer = async () => (await once(child, 'message', { signal: ended.signal }))[0] as number[];
  async function playDuring(task: () => Promise<unknown>) {
    child.send('play');
    const took = await timed(task);
    await sleep(AFTERMATH_MS);
    child.send('stop');
    return { took, waits: await answer() };
  }
  try {
    await answer();
    const idle = percentile((await playDuring(() => sleep(IDLE_MS))).waits, 0.5);
    return { idle, ...(await playDuring(work)) };
  } finally {
    child.kill();
  }
}

async function playUntilStopped(url: string): Promise<number[]> {
  const done = new AbortController();
  process.once('message', () => done.abort());
  const player = await httpPlayer(url, process.argv[3]);
  const waits: number[] = [];
  while (!done.signal.aborted) {
    for (const request of [() => player.deal(), ...DRAW.map((_, turn) => () => player.move(turn))]) {
      waits.push(await timed(request));
      await sleep(PAUSE_MS);
    }
  }
  player.close();
  return waits;
}

if (require.main === module) {
  process.on('message', (order) => {
    if (order === 'play') void playUntilStopped(process.argv[2] ?? '').then((waits) => process.send?.(waits));
  });
  process.send?.([]);
}
