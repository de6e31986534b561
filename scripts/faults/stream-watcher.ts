import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { range } from '../../src/kit/arrays';
import type { ServerProcess } from '../server-process';
import { waitUntil } from './async';
import { auditGames } from './audit';
import type { Harness } from './harness';
import { SimonPlayer } from './simon-player';

/** Follows the event stream of one player's game. It never reconnects, so only the server can bring it up to date. */
export class StreamWatcher {
  state: 'open' | 'ended' | 'broken' = 'open';
  private version = -1;

  constructor(
    { report }: Harness,
    server: ServerProcess,
    readonly player: SimonPlayer,
  ) {
    const breakOff = () => (this.state = 'broken');
    const read = (input: IncomingMessage) => {
      input.on('end', () => (this.state = 'ended'));
      const lines = createInterface({ input }).on('error', breakOff);
      lines.on('line', (line) => {
        if (!line.startsWith('data:')) return;
        const { version } = JSON.parse(line.slice('data:'.length)) as { version: number };
        report.check(version > this.version, `A stream sent version ${version} after ${this.version}`);
        this.version = version;
      });
    };
    get(`${server.url}/v1/games/simon/${player.game.id}/events`, { agent: false }, read).on('error', breakOff);
  }

  isUpToDate(): boolean {
    return this.version === this.player.game.version;
  }
}

/** Deals games, and opens a stream of each on the server. */
export async function watchNewGames(harness: Harness, server: ServerProcess, games: number): Promise<StreamWatcher[]> {
  const players = await Promise.all(range(games).map(() => SimonPlayer.deal(harness.client)));
  const watchers = players.map((player) => new StreamWatcher(harness, server, player));
  await waitUntilCaughtUp(watchers);
  return watchers;
}

export async function moveInEach(watchers: StreamWatcher[]): Promise<void> {
  await Promise.all(watchers.map(({ player }) => player.pressRight()));
}

export function waitUntilCaughtUp(watchers: StreamWatcher[]): Promise<number> {
  return waitUntil('every stream to reach the latest version', () => watchers.every((watcher) => watcher.isUpToDate()));
}

export function auditWatchedGames(harness: Harness, watchers: StreamWatcher[]): Promise<void> {
  const players = watchers.map(({ player }) => player);
  return auditGames(harness, players);
}
