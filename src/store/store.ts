import { resolve } from 'node:path';
import { ChallengeStore } from './challenge-store';
import type { Database } from './database';
import { unavailable } from './failures';
import { GameStore } from './game-store';
import { ScoreStore } from './score-store';
import { openSqlite } from './sqlite';
import { WordListStore } from './word-list-store';
import { WriteQueue } from './write-queue';

/** Everything that is kept, behind one write queue. */
export class Store<Game extends { id: string; version: number }, Move extends { version: number }> {
  readonly games: GameStore<Game, Move>;
  readonly scores: ScoreStore;
  readonly challenges: ChallengeStore;
  readonly wordLists: WordListStore;
  private readonly queue: WriteQueue;

  constructor(private readonly database: Database) {
    this.queue = new WriteQueue(database);
    this.games = new GameStore(database.reader, this.queue);
    this.scores = new ScoreStore(database.reader, this.queue);
    this.challenges = new ChallengeStore(database.reader, this.queue);
    this.wordLists = new WordListStore(database.reader, this.queue);
  }

  /** Throws `unavailable` unless the database answers. */
  async check(): Promise<void> {
    await this.database.reader.game.findUnique({ where: { id: '' }, select: { id: true } }).catch(unavailable);
  }

  async close(): Promise<void> {
    await this.queue.drained();
    await this.database.close();
  }
}

/** Opens the database at a URL, creating and migrating it as needed. */
export function openDatabase(url: string): Promise<Database> {
  return openSqlite(resolve(url.slice('file:'.length)));
}
