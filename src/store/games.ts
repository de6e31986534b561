import { LRUCache } from 'lru-cache';
import { Batcher } from './engine/batcher';
import type { ChallengeAttempt } from './challenges';
import type { Client } from './engine/database';
import { overloaded, unavailable } from './engine/failures';
import type { GameRow, RetryKey } from './game-writes';
import { ChangeFeed } from './engine/change-feed';
import type { ScoreWrite } from './score-writes';
import { join, sql } from './engine/sql';
import { KeyedMutex } from './engine/keyed-mutex';
import type { Write, WriteQueue } from './engine/write-queue';

const MAX_IDS_PER_READ = 256;
/** Measured in characters of JSON; the parsed games take a few times as many bytes. */
const CACHE_SIZE = 4_000_000;
/** Each failed attempt means that another server changed the game, so this many are all but impossible. */
const MAX_ATTEMPTS = 50;

interface Versioned {
  version: number;
}

/** A game to store, and what is stored with it. */
export interface Saving<Game, Move> {
  game: Game;
  moves?: Move[];
  retryKey?: RetryKey;
  score?: ScoreWrite;
  attempt?: ChallengeAttempt;
}

/** What a request makes of the game that it found. */
export interface Decision<Game, Move, Answer> {
  answer: Answer;
  /** The game's next version. Without it nothing is written. */
  save?: Saving<Game, Move>;
  /** A new game that stands or falls with `save`. */
  create?: Saving<Game, Move>;
}

/** Keeps games and their moves as JSON, without knowing what is in them. */
export class GameStore<Game extends Versioned & { id: string }, Move extends Versioned> {
  readonly feed: ChangeFeed<Game>;
  private readonly cache = new LRUCache<string, Game>({ maxSize: CACHE_SIZE });
  private readonly mutex = new KeyedMutex();
  private readonly rows = new Batcher((ids: string[]) => this.readRows(ids), MAX_IDS_PER_READ);

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {
    this.feed = new ChangeFeed(reader);
  }

  /** The game as it is committed now. */
  async read(id: string): Promise<Game | null> {
    const row = await this.rows.add(id);
    return row && (JSON.parse(row.data) as Game);
  }

  /** False if something stored with the game lost a race. */
  create(create: Saving<Game, Move>): Promise<boolean> {
    return this.commit({ create });
  }

  /**
   * Lets `decide` see a game, and commits what it decides. If the game has changed meanwhile, `decide` is asked again,
   * so it must have no effect of its own.
   */
  change<Answer>(id: string, decide: (game: Game | null) => Promise<Decision<Game, Move, Answer>>): Promise<Answer> {
    return this.mutex.run(id, async () => {
      // Another server may have made the cached game stale. The version check catches that in a write, but nothing
      // would in a refusal or a plain answer, so those are decided again from the database.
      const cached = this.cache.get(id);
      if (cached) {
        const decision = await decide(cached).catch(() => null);
        if (decision?.save && (await this.commit(decision, cached))) return decision.answer;
      }
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const game = await this.read(id);
        const decision = await decide(game);
        if (!decision.save || (await this.commit(decision, game))) return decision.answer;
      }
      throw overloaded();
    });
  }

  /** The moves after a version, oldest first. */
  async moves(gameId: string, after: number, take: number): Promise<Move[]> {
    const rows = await this.reader.move
      .findMany({
        where: { gameId, version: { gt: after } },
        orderBy: { version: 'asc' },
        take,
        select: { data: true },
      })
      .catch(unavailable);
    return rows.map(({ data }) => JSON.parse(data) as Move);
  }

  retryKey(gameId: string, key: string): Promise<RetryKey | null> {
    return this.reader.retryKey.findUnique({ where: { gameId_key: { gameId, key } } }).catch(unavailable);
  }

  private async readRows(ids: string[]): Promise<(GameRow | null)[]> {
    const rows = await this.reader
      .$queryRaw<GameRow[]>(sql`SELECT id, data FROM "Game" WHERE id IN (${join(ids)})`)
      .catch(unavailable);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id) ?? null);
  }

  private async commit({ save, create }: Omit<Decision<Game, Move, never>, 'answer'>, found?: Game | null) {
    const attempt = create?.attempt;
    const write: Write = {
      update: save && found ? { ...rowOf(save.game), replaces: found.version } : undefined,
      insert: create && rowOf(create.game),
      moves: [...moveRows(save), ...moveRows(create)],
      retryKey: save?.retryKey && { ...save.retryKey, gameId: save.game.id },
      score: save?.score,
      extraWrites: attempt && ((writer) => writer.attempt.createMany({ data: attempt })),
    };
    if (found) this.cache.delete(found.id);
    if (!(await this.queue.commit(write))) return false;
    if (save) this.cache.set(save.game.id, save.game, { size: write.update?.data.length });
    if (create) this.cache.set(create.game.id, create.game, { size: write.insert?.data.length });
    if (save) this.feed.saved(save.game);
    return true;
  }
}

function rowOf(game: Versioned & { id: string }): GameRow {
  return { id: game.id, version: game.version, data: JSON.stringify(game) };
}

function moveRows(saving: Saving<{ id: string }, Versioned> | undefined): Required<Write>['moves'] {
  return (
    saving?.moves?.map((move) => ({ gameId: saving.game.id, version: move.version, data: JSON.stringify(move) })) ?? []
  );
}
