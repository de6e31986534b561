import type { Client } from '../engine/client';
import type { ScoreWrite } from './scores';
import type { ResultWrite } from './standings';

interface Claim {
  score?: ScoreWrite;
  result?: ResultWrite;
}

/**
 * Those of the writes that enter a streak which has gone to someone else. Its rounds are games of their own, and a
 * member's claim and an anonymous one write to different tables, so no version or key would stop the second.
 */
export async function lateClaims<Write extends Claim>(writer: Client, writes: Write[]): Promise<Set<Write>> {
  const credited = await present(writes.flatMap(listedOnly), (query) => writer.result.findMany(query));
  const listed = await present(writes.flatMap(creditedOnly), (query) => writer.score.findMany(query));
  const late = new Set<Write>();
  for (const write of writes) {
    if (listedOnly(write).some((id) => credited.has(id)) || creditedOnly(write).some((id) => listed.has(id))) {
      late.add(write);
      continue;
    }
    for (const id of listedOnly(write)) listed.add(id);
    for (const id of creditedOnly(write)) credited.add(id);
  }
  return late;
}

function listedOnly({ score }: Claim): string[] {
  return score?.action === 'enter' && score.playerId === undefined ? [score.achievement.id] : [];
}

function creditedOnly({ score, result }: Claim): string[] {
  return result?.action === 'enter' && !score ? [result.achievement.id] : [];
}

async function present(
  ids: string[],
  find: (query: { where: { id: { in: string[] } }; select: { id: true } }) => Promise<{ id: string }[]>,
): Promise<Set<string>> {
  const rows = ids.length > 0 ? await find({ where: { id: { in: ids } }, select: { id: true } }) : [];
  return new Set(rows.map(({ id }) => id));
}
