import type { Score } from '../../generated/sqlite/client';
import type { Client } from '../engine/database';
import { periodsOf } from '../periods';
import { changeTallies, type TallyChange } from '../tallies';

export interface Achievement {
  /** Of the entry. */
  id: string;
  board: string;
  score: number;
  merit: number;
  achievedAt: Date;
}

export type ScoreWrite =
  /** Makes the entry; loses the race if it exists. */
  | { action: 'enter'; achievement: Achievement; name: string }
  /** Betters the entry. If there is none, it is made only if `name` is given. */
  | { action: 'raise'; achievement: Achievement; name?: string }
  | { action: 'remove'; id: string };

/** Keeps negative merits in order when they are compared as text. */
const MERIT_OFFSET = 5_000_000_000;

/** The columns that an achievement fills. */
export function scoreColumns(achievement: Achievement): Omit<Score, 'name'> {
  const { id, merit, achievedAt } = achievement;
  // Digits and lower-case hex of fixed widths sort the same under every collation.
  const position = `${MERIT_OFFSET + merit}${String(achievedAt.getTime()).padStart(14, '0')}${id}`;
  return { ...achievement, ...periodsOf(achievedAt), position };
}

export async function writeScores(writer: Client, writes: ScoreWrite[]): Promise<void> {
  const changes = [];
  for (const write of writes) changes.push(...(await writeScore(writer, write)));
  await changeTallies(writer, changes);
}

async function writeScore(writer: Client, write: ScoreWrite): Promise<TallyChange[]> {
  if (write.action === 'enter') {
    await writer.score.createMany({ data: { ...scoreColumns(write.achievement), name: write.name } });
    return [{ entry: write.achievement, by: 1 }];
  }

  const where = { id: write.action === 'remove' ? write.id : write.achievement.id };
  const old = await writer.score.findUnique({ where });
  if (!old && write.action === 'raise' && write.name !== undefined) {
    return writeScore(writer, { action: 'enter', achievement: write.achievement, name: write.name });
  }
  if (!old?.position) return [];
  if (write.action === 'remove') {
    await writer.score.updateMany({ where, data: { position: null, name: '' } });
    return [{ entry: old, by: -1 }];
  }

  if (write.achievement.merit <= old.merit) return [];
  await writer.score.updateMany({ where, data: scoreColumns(write.achievement) });
  return [
    { entry: old, by: -1 },
    { entry: write.achievement, by: 1 },
  ];
}
