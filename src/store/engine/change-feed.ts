import { setTimeout as sleep } from 'node:timers/promises';
import { inRows } from '../../kit/arrays';
import type { Client, GameVersion } from './client';
import type { Listener } from './database';
import { join, sql } from './sql';

const MAX_IDS_PER_READ = 500;
const RETRY_MS = 500;

export interface Subscriber<Game> {
  /** The ids of the games that it cares about. */
  watched(): string[];
  /** This server has committed a game. */
  saved(game: Game): void;
  /** A game has reached a version, on whichever server. */
  heard(id: string, version: number): void;
}

/** Tells its subscriber which games have changed, on this server or another. */
export class ChangeFeed<Game> implements Listener {
  private subscriber?: Subscriber<Game>;
  private behind = false;
  private catchingUp = false;

  constructor(
    private readonly reader: Client,
    /** Is told of each version that is heard of, whether or not its game is watched. */
    private readonly onVersion: (game: GameVersion) => void,
  ) {}

  subscribe(subscriber: Subscriber<Game>): void {
    this.subscriber = subscriber;
  }

  saved(game: Game): void {
    this.subscriber?.saved(game);
  }

  changed(games: GameVersion[]): void {
    for (const game of games) {
      this.onVersion(game);
      this.subscriber?.heard(game.id, game.version);
    }
  }

  missed(): void {
    this.behind = true;
    if (!this.catchingUp) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.catchingUp = true;
    while (this.behind) {
      this.behind = false;
      try {
        for (const ids of inRows(this.subscriber?.watched() ?? [], MAX_IDS_PER_READ)) {
          this.changed(await this.reader.$queryRaw(sql`SELECT id, version FROM "Game" WHERE id IN (${join(ids)})`));
        }
      } catch {
        this.behind = true;
        await sleep(RETRY_MS);
      }
    }
    this.catchingUp = false;
  }
}
