import { PERIODS, periodsOf, type Period } from '../../common/calendar';
import type { Score } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { changeTallies, type Tallied, type TallyChange } from '../tallies';

export interface Achievement {
  /** Of the entry. */
  id: string;
  board: string;
  score: number;
  merit: number;
  /** Null where it is not known. */
  seconds: number | null;
  achievedAt: Date;
}

export interface Signature {
  name: string;
  playerId?: string;
}

export type ScoreWrite =
  /** Makes the entry; loses the race if it exists. */
  | ({ action: 'enter'; achievement: Achievement } & Signature)
  /** Brings a streak's entry up to date. If there is none, it is made only if `name` is given. */
  | ({ action: 'raise'; achievement: Achievement } & Partial<Signature>)
  | { action: 'remove'; id: string };

/** Keeps negative merits in order when they are compared as text. */
export const MERIT_OFFSET = 5_000_000_000;

/** The columns that an achievement fills. */
export function scoreColumns(achievement: Achievement): Omit<Score, 'name' | 'playerId'> {
  const { id, merit, achievedAt } = achievement;
  // Digits and lower-case hex of fixed widths sort the same under every collation.
  const position = `${MERIT_OFFSET + merit}${String(achievedAt.getTime()).padStart(14, '0')}${id}`;
  return { ...achievement, ...periodsOf(achievedAt), position };
}

/** A later round that adds nothing to a streak's score adds its seconds, but does not make the score a new day's. */
export function raised(old: Achievement, achievement: Achievement): Achievement | null {
  if (achievement.merit < old.merit) return null;
  return achievement.merit > old.merit ? achievement : { ...achievement, achievedAt: old.achievedAt };
}

/** Where a merit is tallied for the period around a moment. */
export function talliedScore(board: string, period: Period, time: Date, merit: number): Tallied {
  return { board, period: period === 'all' ? period : `${period} ${periodsOf(time)[period]}`, value: merit };
}

export function scoreTallies({ board, achievedAt, merit }: Achievement, by: number): TallyChange[] {
  return PERIODS.map((period) => ({ ...talliedScore(board, period, achievedAt, merit), by }));
}

export async function writeScores(writer: Client, writes: ScoreWrite[]): Promise<void> {
  const changes = [];
  for (const write of writes) changes.push(...(await writeScore(writer, write)));
  await changeTallies(writer, changes);
}

async function writeScore(writer: Client, write: ScoreWrite): Promise<TallyChange[]> {
  if (write.action === 'enter') {
    const { achievement, name, playerId } = write;
    await writer.score.createMany({ data: { ...scoreColumns(achievement), name, playerId } });
    return scoreTallies(achievement, 1);
  }

  const where = { id: write.action === 'remove' ? write.id : write.achievement.id };
  const old = await writer.score.findUnique({ where });
  if (!old && write.action === 'raise' && write.name !== undefined) {
    // A player may have been renamed since their game was dealt.
    const player =
      write.playerId === undefined ? null : await writer.player.findUnique({ where: { id: write.playerId } });
    return writeScore(writer, { ...write, action: 'enter', name: player?.name ?? write.name });
  }
  if (!old?.position) return [];
  if (write.action === 'remove') {
    await writer.score.updateMany({ where, data: { position: null, name: '', playerId: null } });
    return scoreTallies(old, -1);
  }

  const achievement = raised(old, write.achievement);
  if (!achievement) return [];
  await writer.score.updateMany({ where, data: scoreColumns(achievement) });
  return [...scoreTallies(old, -1), ...scoreTallies(achievement, 1)];
}
