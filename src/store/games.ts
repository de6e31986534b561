import { LRUCache } from 'lru-cache';
import type { Invitation } from '../generated/sqlite/client';
import { Batcher } from './engine/batcher';
import { ChangeFeed } from './engine/change-feed';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { join, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { GameReceipt } from './receipts';
import type { JoinedWrites } from './writes/joined';
import type { GameRow, MoveRow } from './writes/games';

const MAX_IDS_PER_READ = 256;
/** Bounds the moves that one commit deletes with their games, so that other writes are not held up. */
const MAX_DELETED_VERSIONS = 2000;
/** Measured in characters of JSON; the parsed games take a few times as many bytes. */
const CACHE_SIZE = 4_000_000;

const LEAVERS = sql`(
  SELECT string_agg(s."playerId", ' ') FROM "PlayerGame" s
  LEFT JOIN "Player" p ON p.id = s."playerId" LEFT JOIN "Group" g ON g.id = COALESCE(p."groupId", s."playerId")
  WHERE s.id = "Game".id AND COALESCE(p."deletedAt", g."deletedAt") IS NOT NULL)`;

export interface GameCodec<Game> {
  /** Reads a game that any release stored. */
  parse(json: string): Game;
  stringify(game: Game): string;
}

interface Versioned {
  version: number;
}

/** With the ids of the players and groups who have a seat in it, and whose deletion has begun. */
interface WithLeavers<Game> {
  game: Game;
  leavers: string[];
}

interface RowWithLeavers extends GameRow {
  leavers: string | null;
}

interface WithMoves<Game, Move> {
  game: Game;
  /** Those that are not stored yet. */
  moves: Move[];
}

/** Made together or not at all. */
interface GameCommit<Game, Move> {
  update?: WithMoves<Game, Move> & { replaces: number };
  insert?: WithMoves<Game, Move>;
  /** Kept with the updated game, or else with the new one. */
  receipt?: GameReceipt;
  invitation?: Invitation;
  joined?: JoinedWrites;
}

/** Keeps games and their moves as JSON, without knowing what is in them. */
export class GameStore<Game extends Versioned & { id: string }, Move extends Versioned> {
  readonly feed: ChangeFeed<Game>;
  private readonly cache = new LRUCache<string, Game>({ maxSize: CACHE_SIZE });
  private readonly rows = new Batcher((ids: string[]) => this.readRows(ids), MAX_IDS_PER_READ);

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
    private readonly codec: GameCodec<Game>,
  ) {
    this.feed = new ChangeFeed(reader, ({ id, version }) => {
      // A write from a stale game would cost its whole batch a second try.
      if ((this.cache.peek(id)?.version ?? version) < version) this.cache.delete(id);
    });
  }

  /** The game as it is committed now. */
  async read(id: string): Promise<Game | null> {
    return (await this.readWithLeavers(id))?.game ?? null;
  }

  async readWithLeavers(id: string): Promise<WithLeavers<Game> | null> {
    const row = await this.rows.add(id);
    return row && { game: this.codec.parse(row.data), leavers: row.leavers?.split(' ') ?? [] };
  }

  /** Those of the games that are gone or have leavers. It reads none of their data. */
  async reachedByDeletion(ids: string[]): Promise<string[]> {
    const rows = await this.reader
      .$queryRaw<{ id: string }[]>(sql`SELECT id FROM "Game" WHERE id IN (${join(ids)}) AND ${LEAVERS} IS NULL`)
      .catch(throwStoreError);
    const untouched = new Set(rows.map(({ id }) => id));
    return ids.filter((id) => !untouched.has(id));
  }

  /** The latest round of a streak that ended ranked; null if there is none, or it has expired or been deleted. */
  async latestOfStreak(id: string): Promise<Game | null> {
    const streak = await this.reader.streak.findUnique({ where: { id } }).catch(throwStoreError);
    return streak && this.read(streak.gameId);
  }

  /** The game as this server last committed it. Another server may have changed it since. */
  cached(id: string): Game | undefined {
    return this.cache.get(id);
  }

  /** False, with nothing changed, if the game has moved on or a joined write lost a race. */
  async commit({ update, insert, receipt, invitation, joined }: GameCommit<Game, Move>): Promise<boolean> {
    const gameId = (update ?? insert)?.game.id;
    const write = {
      update: update && Object.assign(this.rowOf(update.game), { replaces: update.replaces }),
      insert: insert && this.rowOf(insert.game),
      moves: [...moveRows(update), ...moveRows(insert)],
      receipt: receipt && gameId ? { gameId, ...receipt } : undefined,
      invitation,
      ...joined,
    };
    if (update) this.cache.delete(update.game.id);
    if (!(await this.queue.commit(write))) return false;
    if (update) this.cache.set(update.game.id, update.game, { size: write.update?.data.length });
    if (insert) this.cache.set(insert.game.id, insert.game, { size: write.insert?.data.length });
    if (update) this.feed.saved(update.game);
    return true;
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
      .catch(throwStoreError);
    return rows.map(({ data }) => JSON.parse(data) as Move);
  }

  invitation(code: string): Promise<Invitation | null> {
    return this.reader.invitation.findUnique({ where: { code } }).catch(throwStoreError);
  }

  receipt(gameId: string, key: string): Promise<GameReceipt | null> {
    return this.reader.gameReceipt.findUnique({ where: { gameId_key: { gameId, key } } }).catch(throwStoreError);
  }

  /**
   * The games last written before a time, a few hundred at a time. It walks the whole table, because an index on the
   * time would slow every move for the sake of a rare job.
   */
  async *idleSince(time: Date): AsyncGenerator<Game[]> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: { id: string; writtenAt: Date }[] = await this.reader.game
        .findMany({
          where: { id: { gt: after } },
          orderBy: { id: 'asc' },
          take: MAX_IDS_PER_READ,
          select: { id: true, writtenAt: true },
        })
        .catch(throwStoreError);
      const idle = await Promise.all(rows.filter(({ writtenAt }) => writtenAt < time).map(({ id }) => this.read(id)));
      yield idle.filter((game) => game !== null);
      // SQLite answers without leaving the thread, so requests get their turn here.
      await new Promise(setImmediate);
      after = rows.at(-1)?.id;
    }
  }

  /** Deletes these games with their moves, but for any that has been written since the time. Returns how many. */
  async deleteIdle(ids: string[], time: Date): Promise<number> {
    if (ids.length === 0) return 0;
    const where = { id: { in: ids }, writtenAt: { lt: time } };
    return (await this.queue.run((writer) => writer.game.deleteMany({ where }))).count;
  }

  /** Deletes these games with their moves, but for any that has changed since it was read. */
  async delete(games: Game[]): Promise<void> {
    for (const some of inSmallCommits(games)) {
      const ids = some.map(({ id }) => id);
      const statement = sql`
        DELETE FROM "Game" WHERE id IN (${join(ids)})
        AND id || ' ' || version IN (${join(some.map(({ id, version }) => `${id} ${version}`))})`;
      await this.queue.commit({ locks: ids, extraWrites: (writer) => writer.$executeRaw(statement) });
      for (const id of ids) this.cache.delete(id);
    }
  }

  private rowOf(game: Game): GameRow {
    return { id: game.id, version: game.version, data: this.codec.stringify(game) };
  }

  private async readRows(ids: string[]): Promise<(RowWithLeavers | null)[]> {
    const rows = await this.reader
      .$queryRaw<RowWithLeavers[]>(sql`SELECT id, data, ${LEAVERS} AS leavers FROM "Game" WHERE id IN (${join(ids)})`)
      .catch(throwStoreError);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id) ?? null);
  }
}

function* inSmallCommits<Game extends Versioned>(games: Game[]): Generator<Game[]> {
  let [start, versions] = [0, 0];
  for (const [index, { version }] of games.entries()) {
    versions += version;
    if (versions < MAX_DELETED_VERSIONS && index < games.length - 1) continue;
    yield games.slice(start, index + 1);
    [start, versions] = [index + 1, 0];
  }
}

function moveRows(stored: WithMoves<{ id: string }, Versioned> | undefined): MoveRow[] {
  if (!stored) return [];
  return stored.moves.map((move) => ({ gameId: stored.game.id, version: move.version, data: JSON.stringify(move) }));
}
