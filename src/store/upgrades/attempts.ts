import { nameKey } from '../../common/name-keys';
import type { Attempt } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import type { StoredChallenge } from './challenges';
import { FIRST_DEFAULT_LIST } from './word-lists';

// Release 1.0.0 stored only an attempt's name and first round, and let that round expire. Its rows have no `repeats`.

/** An attempt, with what is known of it even when its games have expired. */
export interface KnownAttempt extends Attempt {
  name: string;
  startedAt: Date | null;
  /** The id that its entry has or would have. */
  entryId: string;
  /** Null if only its game could tell. */
  isRanked: true | null;
}

/** The fields of a stored game that every release has had. */
interface Round {
  id: string;
  entryId: string;
  round: number;
  nextGameId: string | null;
  createdAt: string;
}

/** Reads the attempts at one challenge, whichever release stored them. */
export function upgradeAttempts(reader: Client, challengeId: string, rows: Attempt[]): Promise<KnownAttempt[]> {
  let entries: ReturnType<typeof oldEntries> | undefined;
  return Promise.all(
    rows.map(async (row) => {
      const known = { ...row, name: row.nameKey, startedAt: row.createdAt, entryId: row.id, isRanked: null };
      if (row.repeats !== null) return known;

      const first = await readRound(reader, row.gameId);
      if (first) {
        const startedAt = first.round === 1 ? new Date(first.createdAt) : null;
        return { ...known, startedAt, gameId: (await presentRound(reader, first)).id };
      }
      const { byId, byName } = await (entries ??= oldEntries(reader, challengeId));
      // If its game had expired before the upgrade, only the name links it to its entry.
      const entry = byId.get(row.id) ?? byName.get(nameKey(row.nameKey));
      if (!entry) return { ...known, startedAt: null };
      return { ...known, startedAt: null, name: entry.name, score: entry.score, entryId: entry.id, isRanked: true };
    }),
  );
}

/** The keys of release 1.0.0 kept a name's spaces and invisible characters, so no index finds them by today's. */
export async function attemptByOldKey(
  reader: Client,
  challenge: StoredChallenge,
  key: string,
): Promise<Attempt | null> {
  // Only its own challenges can have such attempts.
  if (challenge.defaultList !== FIRST_DEFAULT_LIST) return null;
  const old = await reader.attempt.findMany({ where: { challengeId: challenge.id, repeats: null } });
  return old.find((attempt) => nameKey(attempt.nameKey) === key) ?? null;
}

async function readRound(reader: Client, id: string): Promise<Round | null> {
  const game = await reader.game.findUnique({ where: { id } });
  return game && (JSON.parse(game.data) as Round);
}

async function presentRound(reader: Client, round: Round): Promise<Round> {
  const next = round.nextGameId === null ? null : await readRound(reader, round.nextGameId);
  return next?.entryId === round.entryId ? presentRound(reader, next) : round;
}

async function oldEntries(reader: Client, challengeId: string) {
  const where = { board: `challenge-${challengeId}`, listPosition: { gt: '' }, seconds: null };
  const entries = await reader.result.findMany({ where });
  return {
    byId: new Map(entries.map((entry) => [entry.id, entry])),
    byName: new Map(entries.map((entry) => [nameKey(entry.name), entry])),
  };
}
