import { lookalikeKey } from '../common/name-keys';
import type { Slice } from '../common/paging';
import { randomId } from '../common/secrets';
import type { Player } from '../generated/sqlite/client';
import { Batcher } from './engine/batcher';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { execute, join, newestFirst, raw, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { StoredGroup } from './groups';
import { deleteReceipts, writeReceipt, type PendingReceipt } from './receipts';
import { eventStatements } from './writes/events';
import { livePlayers, type LivePlayer } from './writes/players';

const MAX_TOKENS = 20;
const MAX_CODES = 20;
const MAX_TOKENS_PER_READ = 128;

export type PlayerRow = Player;
export type StoredPlayer = Player & { group: StoredGroup | null };

/** A token to store, and the receipt of the request that is given it. */
export interface Grant {
  tokenDigest: string;
  receipt: PendingReceipt;
}

export interface SignedIn {
  player: PlayerRow;
  isNew: boolean;
  /** Whether they have been renamed or have lost an old token, so that what is cached of them is out of date. */
  hasChanged: boolean;
}

type Naming = Pick<PlayerRow, 'name' | 'nameKey'>;

type PlayerKey = { id: string } | { hostId: string } | { groupId_externalId: { groupId: string; externalId: string } };

/** Of no group. */
export function newPlayerRow(name: string, createdAt: Date): PlayerRow {
  const membership = { groupId: null, nameKey: null, externalId: null, isNameSet: false };
  const days = { timeZone: null, closedDay: null, closedAt: null };
  return { id: randomId(), name, ...membership, ...days, hostId: null, ban: null, createdAt, deletedAt: null };
}

/** A player whose deletion has begun, or whose group's has, is not found. */
export class PlayerStore {
  private readonly byToken = new Batcher(
    (digests: string[]) => this.readByTokens(digests).catch(throwStoreError),
    MAX_TOKENS_PER_READ,
  );

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  find(id: string): Promise<StoredPlayer | null> {
    return findLive(this.reader, { id }).catch(throwStoreError);
  }

  /** By id. */
  async findMany(ids: string[]): Promise<Map<string, PlayerRow>> {
    const where = { id: { in: ids }, deletedAt: null };
    const rows = ids.length > 0 ? await this.reader.player.findMany({ where }).catch(throwStoreError) : [];
    return new Map(rows.map((row) => [row.id, row]));
  }

  live(ids: string[]): Promise<Map<string, LivePlayer>> {
    return livePlayers(this.reader, ids).catch(throwStoreError);
  }

  /** Those of the players or groups that are gone, or whose deletion has begun. */
  async deletedAmong(ids: string[]): Promise<string[]> {
    const live = await this.live(ids);
    return ids.filter((id) => !live.has(id));
  }

  /** Those of the hashes that are of a player's token or a group's key, even one whose deletion has begun. */
  async storedCredentials(digests: string[]): Promise<Set<string>> {
    const rows = await this.reader
      .$queryRaw<{ digest: string }[]>(
        sql`SELECT digest FROM "PlayerToken" WHERE digest IN (${join(digests)})
            UNION ALL SELECT "keyDigest" FROM "Group" WHERE "keyDigest" IN (${join(digests)})`,
      )
      .catch(throwStoreError);
    return new Set(rows.map(({ digest }) => digest));
  }

  findByExternalId(groupId: string, externalId: string): Promise<StoredPlayer | null> {
    return findLive(this.reader, { groupId_externalId: { groupId, externalId } }).catch(throwStoreError);
  }

  findByToken(digest: string): Promise<StoredPlayer | null> {
    return this.byToken.add(digest);
  }

  private async readByTokens(digests: string[]): Promise<(StoredPlayer | null)[]> {
    const tokens = await this.reader.playerToken.findMany({ where: { digest: { in: digests } } });
    const ids = new Map(tokens.map(({ digest, playerId }) => [digest, playerId]));
    const where = { id: { in: [...ids.values()] } };
    const players = ids.size > 0 ? await this.reader.player.findMany({ where, include: { group: true } }) : [];
    return digests.map((digest) => ifLive(players.find(({ id }) => id === ids.get(digest))));
  }

  members(groupId: string, slice: Slice): Promise<PlayerRow[]> {
    return this.reader.player.findMany(newestFirst({ groupId, deletedAt: null }, slice)).catch(throwStoreError);
  }

  /** Everyone whose name holds this text. */
  async named(text: string, { after, take }: Slice): Promise<PlayerRow[]> {
    // SQLite knows the cases of ASCII letters alone, so others are tried as they are usually written.
    const lower = text.toLowerCase();
    const spellings = new Set([
      text,
      lower,
      text.toUpperCase(),
      lower.replace(/(?<=^| )./gu, (first) => first.toUpperCase()),
    ]);
    const patterns = [...spellings].map((each) => `%${each.replace(/[%_!]/g, '!$&')}%`);
    const matches = patterns.map((pattern) => sql`lower(p.name) LIKE lower(${pattern}) ESCAPE '!'`);
    const older = after ? sql`AND (p."createdAt", p.id) < (${after.createdAt}, ${after.id})` : raw('');
    const rows = await this.reader
      .$queryRaw<{ id: string }[]>(
        sql`SELECT p.id FROM "Player" p LEFT JOIN "Group" g ON g.id = p."groupId"
            WHERE (${join(matches, ' OR ')}) AND COALESCE(p."deletedAt", g."deletedAt") IS NULL ${older}
            ORDER BY p."createdAt" DESC, p.id DESC LIMIT ${take}`,
      )
      .catch(throwStoreError);
    const found = await this.findMany(rows.map(({ id }) => id));
    return rows.flatMap(({ id }) => found.get(id) ?? []);
  }

  /** The player with this row's `hostId`, under its name. If there is none, the row is stored. */
  async hosted(row: PlayerRow & { hostId: string }): Promise<StoredPlayer> {
    const where = { hostId: row.hostId };
    const known = await findLive(this.reader, where).catch(throwStoreError);
    if (known?.name === row.name) return known;
    return this.queue.run(async (writer) => {
      const player = await findLive(writer, where);
      if (player) await rename(writer, player, row, false);
      else await writer.player.createMany({ data: row });
      return { ...(player ?? row), name: row.name, group: null };
    });
  }

  /**
   * Makes a player, or renames the member who has their external id. With `joinCode`, the group must still have that
   * code and be open.
   */
  create(
    row: PlayerRow,
    grant: Grant,
    { joinCode, isByKey }: { joinCode?: string; isByKey: boolean },
  ): Promise<SignedIn | 'no-group' | 'closed' | 'name-taken' | 'name-set'> {
    return this.queue.run(async (writer) => {
      const { groupId, externalId } = row;
      if (groupId !== null) {
        const group = await writer.group.findFirst({ where: { id: groupId, deletedAt: null, joinCode } });
        if (!group) return 'no-group';
        if (joinCode !== undefined && !group.open) return 'closed';
        const known = externalId !== null && (await findLive(writer, { groupId_externalId: { groupId, externalId } }));
        if (known) {
          const renamed = await rename(writer, known, row, isByKey);
          if (typeof renamed === 'string') return renamed;
          const signedIn = await signIn(writer, renamed, grant, false);
          return { ...signedIn, hasChanged: signedIn.hasChanged || renamed !== known };
        }
        // A member whose deletion has begun may still have it.
        if (externalId) await writer.player.updateMany({ where: { groupId, externalId }, data: { externalId: null } });
      }
      if (await isNameTaken(writer, row)) return 'name-taken';
      await writer.player.createMany({ data: row });
      if (groupId !== null) {
        const joined = { groupId, type: 'player.joined', at: row.createdAt, playerId: row.id, game: null } as const;
        await execute(writer, eventStatements([joined]));
      }
      return signIn(writer, row, grant, true);
    });
  }

  /** Makes sure that a token which a player was given still holds. */
  restoreToken(id: string, tokenDigest: string): Promise<SignedIn | null> {
    return this.queue.run(async (writer) => {
      const player = await findLive(writer, { id });
      // Signing out deletes the receipts, and may have come in between.
      if (!player || (await writer.receipt.count({ where: { madeId: id } })) === 0) return null;
      await writer.playerToken.deleteMany({ where: { digest: tokenDigest } });
      return signIn(writer, player, { tokenDigest, receipt: null }, false);
    });
  }

  rename(id: string, naming: Naming, isByKey: boolean): Promise<PlayerRow | 'name-taken' | 'name-set' | null> {
    return this.queue.run(async (writer) => {
      const player = await findLive(writer, { id });
      return player && rename(writer, player, naming, isByKey);
    });
  }

  changeZone(id: string, change: (player: StoredPlayer) => Pick<Player, 'timeZone' | 'closedDay' | 'closedAt'>) {
    return this.queue.run(async (writer) => {
      const player = await findLive(writer, { id });
      if (player) await writer.player.updateMany({ where: { id }, data: change(player) });
    });
  }

  /** False if the player is gone. Their expired codes go now, and so do all but their newest. */
  addCode(playerId: string, digest: string, expiresAt: Date, now: Date): Promise<boolean> {
    return this.queue.run(async (writer) => {
      if (!(await findLive(writer, { id: playerId }))) return false;
      const codes = await writer.playerCode.findMany({ where: { playerId }, orderBy: { expiresAt: 'desc' } });
      const spent = codes.filter((code, index) => index >= MAX_CODES - 1 || code.expiresAt <= now);
      await writer.playerCode.deleteMany({ where: { digest: { in: spent.map((code) => code.digest) } } });
      await writer.playerCode.createMany({ data: { digest, playerId, expiresAt } });
      return true;
    });
  }

  async codeExpiry(digest: string): Promise<Date | null> {
    const code = await this.reader.playerCode.findUnique({ where: { digest } }).catch(throwStoreError);
    return code?.expiresAt ?? null;
  }

  async spendCode(digest: string, now: Date, grant: Grant): Promise<SignedIn | null> {
    const where = { digest, expiresAt: { gt: now } };
    // A wrong guess should not cost a commit.
    if (!(await this.reader.playerCode.findFirst({ where }).catch(throwStoreError))) return null;
    return this.queue.run(async (writer) => {
      const code = await writer.playerCode.findFirst({ where });
      const player = code && (await findLive(writer, { id: code.playerId }));
      if (!player) return null;
      await writer.playerCode.deleteMany({ where });
      return signIn(writer, player, grant, false);
    });
  }

  signOut(playerId: string): Promise<void> {
    return this.queue.run((writer) => signOut(writer, playerId));
  }
}

/** Takes away every way of getting in as the player. */
async function signOut(writer: Client, playerId: string): Promise<void> {
  await writer.playerToken.deleteMany({ where: { playerId } });
  await writer.playerCode.deleteMany({ where: { playerId } });
  await deleteReceipts(writer, [playerId]);
}

async function findLive(client: Client, where: PlayerKey): Promise<StoredPlayer | null> {
  return ifLive(await client.player.findUnique({ where, include: { group: true } }));
}

function ifLive(player: StoredPlayer | null | undefined): StoredPlayer | null {
  return player && !player.deletedAt && !player.group?.deletedAt ? player : null;
}

async function isNameTaken(writer: Client, { id, groupId, name, nameKey }: PlayerRow): Promise<boolean> {
  if (nameKey === null) return false;
  const look = lookalikeKey(name);
  // A key in ASCII is its own look. Any other must be worked out, but only one of the same length can match.
  const others = await writer.$queryRaw<Naming[]>(sql`
    SELECT name, "nameKey" FROM "Player" WHERE "groupId" = ${groupId} AND (
      "nameKey" IN (${nameKey}, ${look})
      OR (octet_length("nameKey") > length("nameKey") AND length("nameKey") = length(${look}))
    ) AND id <> ${id}`);
  return others.some((other) => other.nameKey === nameKey || lookalikeKey(other.name) === look);
}

/** A name that the group's key has set is the key's to change. */
async function rename(writer: Client, player: PlayerRow, { name, nameKey }: Naming, isByKey: boolean) {
  if (name === player.name) return player;
  if (player.isNameSet && !isByKey) return 'name-set';
  const data = { name, nameKey, isNameSet: isByKey };
  if (await isNameTaken(writer, { ...player, ...data })) return 'name-taken';
  await writer.player.updateMany({ where: { id: player.id }, data });
  // An entry that they signed with another name keeps it.
  await writer.result.updateMany({ where: { playerId: player.id, name: player.name }, data: { name } });
  return { ...player, ...data };
}

async function signIn(writer: Client, player: PlayerRow, grant: Grant, isNew: boolean): Promise<SignedIn> {
  const playerId = player.id;
  const held = isNew ? [] : await writer.playerToken.findMany({ where: { playerId }, orderBy: { serial: 'desc' } });
  const dropped = held.slice(MAX_TOKENS - 1).map(({ digest }) => digest);
  if (dropped.length > 0) await writer.playerToken.deleteMany({ where: { digest: { in: dropped } } });
  await writer.playerToken.createMany({
    data: { digest: grant.tokenDigest, playerId, serial: (held[0]?.serial ?? 0) + 1 },
  });
  await writeReceipt(writer, grant.receipt, playerId, isNew);
  return { player, isNew, hasChanged: dropped.length > 0 };
}
