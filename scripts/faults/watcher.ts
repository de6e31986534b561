import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { range } from '../../src/games/lists';
import type { ServerProcess } from '../server-process';
import { SimonPlayer } from './simon-player';
import type { Stage } from './stage';
import { until } from './waiting';

/** Follows the event stream of one player's game. It never reconnects, so any catching up is the server's doing. */
export class Watcher {
  state: 'open' | 'ended' | 'broken' = 'open';
  private version = -1;

  constructor(
    { report }: Stage,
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
export async function watchNewGames(stage: Stage, server: ServerProcess, games: number): Promise<Watcher[]> {
  const players = await Promise.all(range(games).map(() => SimonPlayer.deal(stage.client)));
  const watchers = players.map((player) => new Watcher(stage, server, player));
  await caughtUp(watchers);
  return watchers;
}

export async function moveInEach(watchers: Watcher[]): Promise<void> {
  await Promise.all(watchers.map(({ player }) => player.pressRight()));
}

export function caughtUp(watchers: Watcher[]): Promise<number> {
  return until('every stream to reach the latest version', () => watchers.every((watcher) => watcher.isUpToDate()));
}
