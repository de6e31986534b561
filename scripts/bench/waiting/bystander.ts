// A process of its own, so that the work of sending a chore is not taken for the server's.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DRAW, httpPlayer, timed } from '../workload';

const PAUSE_MS = 2;
/** What a chore leaves to be done after its answer counts too. */
const AFTERMATH_MS = 300;

/** How long each move of one player takes until the work is done. Deals are timed too, so that no stall slips by. */
export type WaitsDuring = (work: () => Promise<unknown>) => Promise<number[]>;

/** With a player's token, each deal and ending also writes their list of games or their stats. */
export async function withBystander(
  url: string,
  use: (waitsDuring: WaitsDuring) => Promise<void>,
  token?: string,
): Promise<void> {
  const child = fork(__filename, token === undefined ? [url] : [url, token]);
  const ended = new AbortController();
  child.once('exit', () => ended.abort(new Error('The player stopped')));
  const answer = async () => (await once(child, 'message', { signal: ended.signal }))[0] as number[];
  try {
    await answer();
    await use(async (work) => {
      child.send('play');
      await work();
      await sleep(AFTERMATH_MS);
      child.send('stop');
      return answer();
    });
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
